import { parser } from "@lezer/javascript";
import { after, itemsOf, type Node, partsOf, refuseBroken, split, treeOf } from "../text/lezer.ts";
import {
  assignment,
  binary,
  chainOf,
  increment,
  itemOf,
  Nesting,
  named,
  other,
  requiredBy,
  spanOf,
  spreadAssignment,
  unary,
} from "./build.ts";
import type { Entry, Expression, Parameter, Parse, Routine, Script, Span, Statement } from "./syntax.ts";

/** The grammar lacks some of what may be written in these, and none of them holds a number to follow. */
const TYPES =
  /^(Type(Annotation|Predicate|AliasDeclaration|ParamList|ArgList)|(Interface|Ambient)Declaration|\w+Type)$/;
const KEY = /^((Private)?Property(Definition|Name)|VariableDefinition|String|Number|\[)$/;

export function javaScriptParser(extension: string): Parse {
  const dialect = extension === "tsx" ? "ts jsx" : extension.endsWith("ts") ? "ts" : "jsx";
  const grammar = parser.configure({ dialect });
  return (text) => {
    const top = treeOf(grammar, respelt(text));
    refuseBroken(
      text,
      top,
      (error) => !isInType(error) && !isLongObject(error.parent!) && !isDecoratedExport(text, error),
    );
    return new Reader(text).script(top);
  };
}

/** What is valid but unknown to the grammar, and can be left out. */
const UNKNOWN = new RegExp(
  [
    / (?:with|assert) ?\{[^{}\n]{0,200}\}(?<=\bfrom ?["'].{1,400})/, // import a from "a.json" with { type: "json" }
    /: ?(?:any|unknown)(?<=\bcatch ?\(\w{1,40}: ?\w+)/, // catch (error: unknown)
    /\btypeof(?= import\()/,
    /\btype(?= (?!as )\w)(?<=\bexport \{[^}]{0,2000})/, // export { type A }
    /(?<=\): )(?:asserts )?\w+ is(?= )/, // (a): a is A => ...
    /!(?=:| [-+*/]?= )(?<=[\w\])]!)/, // let a!: A, and a[0]! += 1
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);
/** The `=` of `[a.x, a.y] = list`, for which a comma stands in. */
const MEMBER_TARGETS =
  /=(?![=>])(?<=(?:^[ \t]{0,80}|; ?|\) |\belse )\[(?=[^\n=]{0,400}[.[])[^\n=,]{1,200},[^\n=]{1,200}\] ?=)/gm;

/** Nothing moves, and values are read from the original. */
function respelt(text: string): string {
  return text.replace(UNKNOWN, (found) => found.replace(/./g, " ")).replace(MEMBER_TARGETS, ",");
}

/** After some dozens of bare names, the grammar takes `{ a, b }` for the start of `{ a, b } = c`, and misses the rest. */
function isLongObject(node: Node): boolean {
  return (
    node.name === "AssignmentExpression" && node.firstChild?.name === "ObjectPattern" && partsOf(node).length === 1
  );
}

function isDecoratedExport(text: string, error: Node): boolean {
  return (
    error.parent?.firstChild?.name === "Decorator" && /^\s*export\b/.test(text.slice(error.from, error.from + 200))
  );
}

function isInType(error: Node): boolean {
  // A type that runs to the end of the file has swallowed the code after it.
  if (!error.cursor().next(false)) return false;
  for (let node = error.parent; node; node = node.parent) if (TYPES.test(node.name)) return true;
  return false;
}

class Reader {
  readonly #text: string;
  readonly #nesting: Nesting;

  constructor(text: string) {
    this.#text = text;
    this.#nesting = new Nesting(text);
  }

  script(top: Node): Script {
    return this.#nesting.checked({ body: this.#statements(partsOf(top)) });
  }

  #written({ from, to }: Span): string {
    return this.#text.slice(from, to);
  }

  #word(node: Node): string {
    return node.name === "String" ? this.#written(node).slice(1, -1) : this.#written(node);
  }

  /** The name of a property or method, unless it is computed. */
  #key(parts: readonly Node[]): string | undefined {
    const key = parts.find(({ name }) => KEY.test(name));
    const spelt = key?.name === "[" ? after(parts, "[") : key;
    return spelt && (spelt === key || spelt.name === "String") ? this.#word(spelt) : undefined;
  }

  // Statements

  #statements(nodes: readonly (Node | null | undefined)[]): Statement[] {
    return nodes.flatMap((node) => (node ? this.#nesting.within(node, () => this.#statement(node)) : []));
  }

  #statement(node: Node): readonly Statement[] {
    const parts = partsOf(node);
    const at = spanOf(node);
    switch (node.name) {
      case "Block":
      case "StaticBlock":
      case "ClassBody":
      case "TryStatement":
      case "FinallyClause":
      case "LabeledStatement":
      case "WithStatement":
        return this.#statements(parts);
      case "NamespaceDeclaration":
        return [{ kind: "class", name: this.#word(parts[1]!), body: this.#statements([parts.at(-1)]), ...at }];
      case "ExpressionStatement":
        return this.#effects(parts[0]!);
      case "VariableDeclaration":
        return split(parts.slice(parts[0]!.name === "await" ? 2 : 1), ",").flatMap((run) => this.#variable(run, at));
      case "PropertyDeclaration": {
        const name = this.#key(parts);
        return name === undefined ? [] : [{ kind: "declare", name, ...this.#typeAndValue(parts), ...at }];
      }
      case "FunctionDeclaration":
      case "MethodDeclaration":
        if (!node.getChild("Block")) return [];
        return [{ kind: "function", name: this.#key(parts) ?? "default", ...this.#routine(node), ...at }];
      case "ClassDeclaration": {
        // Decorators before `export` are read as a class of their own, which has no name.
        const name = node.getChild("VariableDefinition");
        return name ? [this.#class(node, this.#written(name))] : [];
      }
      case "EnumDeclaration": {
        const list = node.getChild("EnumBody")!;
        const entries = itemsOf(list).map(([name, , value]) => ({
          name: this.#written(name),
          value: value ? this.#expression(value) : other([], name),
        }));
        const name = this.#written(node.getChild("TypeDefinition")!);
        return [{ kind: "declare", name, value: { kind: "table", entries, ...spanOf(list) }, ...at }];
      }
      case "IfStatement": {
        const [yes, no] = [this.#statements([parts[2]]), this.#statements([parts[4]])];
        return [{ kind: "if", test: this.#expression(parts[1]!), yes, no, ...at }];
      }
      case "SwitchStatement":
        return this.#switch(this.#expression(parts[1]!), parts[2]!);
      case "WhileStatement":
      case "DoStatement": {
        const over = this.#expression(node.getChild("ParenthesizedExpression")!);
        return [{ kind: "loop", over, body: this.#statements([node.getChild("Statement")]), ...at }];
      }
      case "ForStatement":
        return this.#for(parts.at(-2)!, this.#statements([parts.at(-1)]), at);
      case "ReturnStatement":
        return [
          { kind: "return", value: parts[1] && parts[1].name !== ";" ? this.#expression(parts[1]) : undefined, ...at },
        ];
      case "ImportDeclaration":
        return this.#imports(parts, at);
      case "ExportDeclaration":
        return this.#exports(parts, at);
      default:
        return [];
    }
  }

  /** An expression that stands as a statement. */
  #effects(node: Node): Statement[] {
    return this.#nesting.within(node, (): Statement[] => {
      const parts = partsOf(node);
      const [first, second, third] = parts as [Node, Node, Node];
      const at = spanOf(node);
      switch (node.name) {
        case "ParenthesizedExpression":
          return this.#effects(second);
        case "SequenceExpression":
          if (this.#written(second) === "=")
            return spreadAssignment(this.#expression(first), this.#expression(third), at);
          return split(parts, ",").flatMap(([item]) => this.#effects(item));
        case "ConditionalExpression":
          return [
            {
              kind: "if",
              test: this.#expression(first),
              yes: this.#effects(third),
              no: this.#effects(parts[4]!),
              ...at,
            },
          ];
        case "AssignmentExpression": {
          if (isLongObject(node)) break;
          const earlier = third.name === "AssignmentExpression" && !isLongObject(third) ? this.#effects(third) : [];
          const value = this.#expression(earlier.length > 0 ? third.firstChild! : third);
          const [target, mark] = [this.#expression(first), this.#written(second)];
          return [
            ...earlier,
            ...(mark === "=" ? spreadAssignment(target, value, at) : [assignment(target, mark, value, at)]),
          ];
        }
        case "UnaryExpression":
        case "PostfixExpression": {
          const [mark, target] = node.name === "UnaryExpression" ? [first, second] : [second, first];
          if (/^(\+\+|--)$/.test(this.#written(mark)))
            return [increment(this.#expression(target), this.#written(mark), at)];
        }
      }
      return [{ kind: "do", value: this.#expression(node), ...at }];
    });
  }

  #typeAndValue(parts: readonly Node[]): { type?: string; value?: Expression } {
    const type = parts.find(({ name }) => name === "TypeAnnotation")?.lastChild;
    const value = after(parts, "Equals");
    return { type: type ? this.#written(type) : undefined, value: value && this.#expression(value) };
  }

  #variable(parts: readonly [Node, ...Node[]], at: Span): Statement[] {
    const initial = after(parts, "Equals");
    if (initial?.name === "ClassExpression") return [this.#class(initial, this.#written(parts[0]))];
    const { type, value } = this.#typeAndValue(parts);
    return this.#declare(parts[0], value, at, type);
  }

  #declare(pattern: Node, value: Expression | undefined, at: Span, type?: string): Statement[] {
    if (pattern.name === "VariableDefinition") {
      const name = this.#written(pattern);
      const required = value && requiredBy(value);
      return [required ? { kind: "import", name, ...required, ...at } : { kind: "declare", name, value, type, ...at }];
    }
    return this.#nesting.within(pattern, () => {
      let place = 0;
      return partsOf(pattern).flatMap((item) => {
        if (item.name === ",") place++;
        const parts = item.name === "PatternProperty" ? partsOf(item) : [item];
        const inner = parts.find(({ name }) => /^(VariableDefinition|\w+Pattern)$/.test(name));
        if (!inner) return [];
        if (!value || inner.prevSibling?.name === "Spread") return this.#declare(inner, undefined, at);
        if (inner === item) return this.#declare(inner, itemOf(value, place), at);
        const name = this.#key(parts);
        const member =
          name === undefined ? undefined : ({ kind: "member", of: value, name, ...spanOf(parts[0]!) } as const);
        const fallback = after(parts, "Equals");
        return this.#declare(
          inner,
          member && fallback ? binary("??", member, this.#expression(fallback), item) : member,
          at,
        );
      });
    });
  }

  #class(node: Node, name: string): Statement {
    const base = after(partsOf(node), "extends");
    const body = this.#statements([node.getChild("ClassBody")]);
    return { kind: "class", name, base: base && this.#written(base).replace(/<.*/s, ""), body, ...spanOf(node) };
  }

  #switch(subject: Expression, block: Node): readonly Statement[] {
    const branches: { labels: Node[]; lines: Node[] }[] = [];
    for (const part of partsOf(block).slice(1, -1)) {
      const isLabel = part.name.endsWith("Label");
      if (isLabel && branches.at(-1)?.lines.length !== 0) branches.push({ labels: [], lines: [] });
      branches.at(-1)?.[isLabel ? "labels" : "lines"].push(part);
    }
    return chainOf(
      branches.map(({ labels, lines }) => ({
        tests: labels.some(({ name }) => name === "DefaultLabel")
          ? []
          : labels.map((label) => binary("==", subject, this.#expression(partsOf(label)[1]!), label)),
        body: this.#statements(lines),
        from: labels[0]!.from,
        to: (lines.at(-1) ?? labels.at(-1)!).to,
      })),
    );
  }

  #for(head: Node, body: Statement[], at: Span): Statement[] {
    const parts = partsOf(head).slice(1, -1);
    if (head.name !== "ForSpec") return [{ kind: "loop", over: this.#expression(parts.at(-1)!), body, ...at }];
    const clauses: (Node | undefined)[] = [];
    let index = 0;
    for (const part of parts) {
      if (part.name !== ";") clauses[index] = part;
      // A declaration holds its own semicolon.
      if (part.name === ";" || part.name === "VariableDeclaration") index++;
    }
    const [start, test, step] = clauses;
    const before = !start || start.name === "VariableDeclaration" ? this.#statements([start]) : this.#effects(start);
    const steps = step ? this.#effects(step) : [];
    return [...before, { kind: "loop", over: test && this.#expression(test), body: [...body, ...steps], ...at }];
  }

  /** What `{ a, b as c }` takes, and the names that it gives them. */
  #group(group: Node): { name: string; imported: string }[] {
    return itemsOf(group).map((item) => ({
      name: this.#word(item.at(-1)!),
      imported: this.#word(item.at(-3) ?? item.at(-1)!),
    }));
  }

  #imports(parts: readonly Node[], at: Span): Statement[] {
    const source = after(parts, "from");
    if (!source) return [];
    const common = { kind: "import", module: this.#word(source), ...at } as const;
    const whole = after(parts, "as");
    if (parts.some(({ name }) => name === "Star")) return [{ ...common, name: whole ? this.#word(whole) : "*" }];
    return parts.flatMap((part) => {
      if (part.name === "VariableDefinition") return [{ ...common, name: this.#word(part), imported: "default" }];
      return part.name.endsWith("Group") ? this.#group(part).map((names) => ({ ...common, ...names })) : [];
    });
  }

  #exports(parts: readonly Node[], at: Span): Statement[] {
    if (after(parts, "from")) return this.#imports(parts, at);
    const declared = (name: string, value: Expression): Statement => ({ kind: "declare", name, value, ...at });
    const group = parts.find(({ name }) => name === "ExportGroup");
    if (group) {
      const renamed = this.#group(group).filter(({ name, imported }) => name !== imported);
      return renamed.map(({ name, imported }) => declared(name, named(imported, group)));
    }
    const main = after(parts, "default") ?? after(parts, "Equals");
    if (!main) return this.#statements(parts);
    if (main.name === "ClassExpression") return [this.#class(main, "default")];
    const name = main.name.endsWith("Declaration") && main.getChild("VariableDefinition");
    if (!name) return [declared("default", this.#expression(main))];
    return [...this.#statements([main]), declared("default", named(this.#written(name), name))];
  }

  #routine(node: Node): Routine {
    const list = node.getChild("ParamList")!;
    const items = list.firstChild?.name === "(" ? itemsOf(list) : [[list]];
    const parameters = items
      .filter(([first]) => first!.name !== "this")
      .map((item): Parameter => {
        const pattern = item.find(({ name }) => /^(VariableDefinition|\w+Pattern)$/.test(name)) ?? item[0]!;
        return { name: this.#written(pattern), value: this.#typeAndValue(item).value };
      });
    const last = partsOf(node).at(-1)!;
    if (last.name === "Block") return { parameters, body: this.#statements([last]) };
    const inner = last.name === "ParenthesizedExpression" ? partsOf(last)[1]! : last;
    if (inner.name === "AssignmentExpression") return { parameters, body: this.#effects(inner) };
    return { parameters, body: [{ kind: "return", value: this.#expression(last), ...spanOf(last) }] };
  }

  // Expressions

  #expression(node: Node): Expression {
    return this.#nesting.within(node, () => this.#read(node));
  }

  #read(node: Node): Expression {
    const parts = partsOf(node);
    const [first, second] = parts as [Node, Node];
    const last = parts.at(-1)!;
    const at = spanOf(node);
    const written = this.#written(node);
    switch (node.name) {
      case "Number":
        return { kind: "number", value: Number(written.replace(/_|n$/g, "")), ...at };
      case "BooleanLiteral":
        return { kind: "boolean", value: written === "true", ...at };
      case "String":
      case "TemplateString":
        if (node.getChild("Interpolation")) break;
        return { kind: "text", value: written.slice(1, -1), ...at };
      case "this":
        return named("self", at);
      case "null":
      case "super":
      case "VariableName":
      case "VariableDefinition":
      case "PropertyDefinition":
        return named(written === "undefined" ? "null" : written, at);
      case "ParenthesizedExpression":
      case "Interpolation":
        return this.#expression(second);
      case "PrefixCast":
        return this.#expression(last);
      case "InstantiationExpression":
        return this.#expression(first);
      case "PostfixExpression":
        return this.#written(second) === "!"
          ? this.#expression(first)
          : other([this.#expression(first)], at, this.#written(second));
      case "UnaryExpression":
      case "AwaitExpression":
        return unary(this.#written(first), this.#expression(last), at);
      case "BinaryExpression":
      case "AssignmentExpression":
        return isLongObject(node)
          ? { kind: "table", entries: this.#entries(first), ...spanOf(first) }
          : this.#operation(node);
      case "ConditionalExpression": {
        const [test, yes, no] = [first, parts[2]!, last].map((part) => this.#expression(part));
        return { kind: "choice", test: test!, yes: yes!, no: no!, ...at };
      }
      case "MemberExpression": {
        const of = this.#expression(first);
        if (last.name === "]") return { kind: "index", of, index: this.#expression(parts.at(-2)!), ...at };
        return { kind: "member", of, name: this.#written(last), ...at };
      }
      case "CallExpression":
      case "NewExpression": {
        const callee = this.#expression(node.name === "NewExpression" ? second : first);
        return { kind: "call", callee, entries: last.name === "ArgList" ? this.#entries(last) : [], ...at };
      }
      case "ArrayExpression":
      case "ArrayPattern":
      case "ObjectExpression":
        return { kind: "table", entries: this.#entries(node), ...at };
      case "ArrowFunction":
      case "FunctionExpression":
      case "FunctionDeclaration":
        return { kind: "lambda", ...this.#routine(node), ...at };
    }
    const inside = parts.filter(({ type }) => type.is("Expression") || type.name === "Interpolation");
    return other(
      inside.map((part) => this.#expression(part)),
      at,
    );
  }

  #operation(node: Node): Expression {
    const [left, mark, right] = partsOf(node) as [Node, Node, Node];
    const word = this.#written(mark);
    if (word === "as" || word === "satisfies") return this.#expression(left);
    // The grammar groups a ** b ** c from the left, and JavaScript from the right.
    let [base, power] = [left, this.#expression(right)];
    while (word === "**" && base.name === "BinaryExpression") {
      const [inner, , middle] = partsOf(base) as [Node, Node, Node];
      [base, power] = [inner, binary(word, this.#expression(middle), power, { from: middle.from, to: right.to })];
    }
    return binary(word, this.#expression(base), power, node);
  }

  #entries(list: Node): Entry[] {
    return itemsOf(list).map((item): Entry => {
      const parts = item[0].name.endsWith("Property") ? partsOf(item[0]) : item;
      const [first, last] = [parts[0]!, parts.at(-1)!];
      if (first.name === "Spread")
        return { value: other([this.#expression(last)], { from: first.from, to: last.to }, "...") };
      if (parts === item) return { value: this.#expression(first) };
      const name = this.#key(parts);
      if (last.name !== "Block") return { name, value: this.#expression(last) };
      return { name, value: { kind: "lambda", ...this.#routine(item[0]), ...spanOf(item[0]) } };
    });
  }
}
