import { parser } from "@lezer/python";
import { after, itemsOf, type Node, partsOf, refuseBroken, split, treeOf } from "../text/lezer.ts";
import {
  assignment,
  type Branch,
  binary,
  chainOf,
  guarded,
  Nesting,
  named,
  other,
  spanOf,
  spreadAssignment,
  unary,
} from "./build.ts";
import type { Entry, Expression, Routine, Script, Span, Statement } from "./syntax.ts";

const COMPARISON = /^(CompareOp|in|is|not)$/;

export function parsePython(text: string): Script {
  const top = treeOf(parser, respelt(text));
  refuseBroken(text, top, (error) => !isValidAnyway(error));
  return new Reader(text).script(top);
}

/** Puts what is valid in a way that the grammar knows. Nothing moves, and values are read from the original. */
function respelt(text: string): string {
  return text
    .replace(/^[\uFEFF\f]/gm, "\n")
    .replaceAll("\\\r\n", "\\\n ")
    .replace(/\bwith \((?=(?:(?!\bas\b)[^:]){1,400}\)(?: as\b|\.| \/))/g, "with-(") // with (a or b) as c
    .replace(/(?<= as )\([\w, ]+\)(?=[:,])/g, (names) => "_".repeat(names.length)) // with a as (b, c)
    .replace(/(?<![\w.])(\d[\d_]*)\.(?!\d)/g, (_, whole: string) => `${whole}0`); // 1.
}

function isValidAnyway(error: Node): boolean {
  const before = error.prevSibling?.name ?? "";
  const inside = error.parent?.name ?? "";
  const isEmptyPattern =
    /Pattern/.test(inside) && /^[)\]}]$/.test((error.nextSibling ?? error.parent?.nextSibling)?.name ?? "");
  return (error.from === error.to && (before === "yield" || isEmptyPattern)) || inside === "FormatReplacement";
}

const across = (nodes: readonly Span[]): Span => ({ from: nodes[0]!.from, to: nodes.at(-1)!.to });
const isExpression = ({ name, type }: Node): boolean => type.is("Expression") || name.endsWith("Expression");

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

  // Statements

  #statements(nodes: readonly Node[]): Statement[] {
    return nodes.flatMap((node) => this.#nesting.within(node, () => this.#statement(node)));
  }

  #body(node: Node): Statement[] {
    return this.#statements(partsOf(node.getChild("Body")!));
  }

  #statement(node: Node): readonly Statement[] {
    const parts = partsOf(node);
    const at = spanOf(node);
    switch (node.name) {
      case "Body":
      case "StatementGroup":
      case "DecoratedStatement":
      case "WithStatement":
        return this.#statements(parts);
      case "TryStatement":
        return this.#statements(parts.filter((_, index) => /^(try|else|finally)$/.test(parts[index - 1]?.name ?? "")));
      case "ExpressionStatement":
        return [{ kind: "do", value: this.#several(parts), ...at }];
      case "AssignStatement":
        return this.#assignments(parts, at);
      case "UpdateStatement": {
        const [target, value] = split(parts, "UpdateOp").map((side) => this.#several(side));
        return [assignment(target!, this.#written(node.getChild("UpdateOp")!), value!, at)];
      }
      case "ReturnStatement":
        return [{ kind: "return", value: parts[1] && this.#several(parts.slice(1)), ...at }];
      case "IfStatement":
        return chainOf(
          node.getChildren("Body").map((body): Branch => {
            const index = parts.findIndex(({ from }) => from === body.from);
            const head = parts[index - 1]!;
            const tests = head.name === "else" ? [] : [this.#expression(head)];
            return { tests, body: this.#statement(body), from: parts[index - 1 - tests.length]!.from, to: body.to };
          }),
        );
      case "MatchStatement":
        return this.#match(this.#expression(parts.at(-2)!), parts.at(-1)!);
      case "WhileStatement":
      case "ForStatement": {
        const start = node.name === "ForStatement" ? parts.findIndex(({ name }) => name === "in") : 0;
        const over = this.#several(
          parts.slice(
            start + 1,
            parts.findIndex(({ name }) => name === "Body"),
          ),
        );
        return [
          { kind: "loop", over, body: this.#body(node), ...at },
          ...this.#statements(node.getChildren("Body", "else")),
        ];
      }
      case "FunctionDefinition": {
        const name = this.#written(node.getChild("VariableName")!);
        const parameters = this.#parameters(itemsOf(node.getChild("ParamList")!));
        return [{ kind: "function", name, parameters, body: this.#body(node), ...at }];
      }
      case "ClassDefinition": {
        const bases = node.getChild("ArgList");
        const first = bases && itemsOf(bases).find((item) => item.length === 1);
        const base = first ? this.#written(first[0]) : undefined;
        return [{ kind: "class", name: this.#written(parts[1]!), base, body: this.#body(node), ...at }];
      }
      case "ImportStatement":
        return this.#imports(parts, at);
      default:
        return [];
    }
  }

  #assignments(parts: readonly Node[], at: Span): Statement[] {
    const sides = split(parts, "AssignOp");
    const value = sides.length > 1 ? this.#several(sides.pop()!) : undefined;
    return sides.flatMap((side): Statement[] => {
      const annotation = side.find(({ name }) => name === "TypeDef");
      const target = this.#several(side.filter((part) => part !== annotation));
      if (annotation && target.kind === "name") {
        return [{ kind: "declare", name: target.name, type: this.#written(annotation.lastChild!), value, ...at }];
      }
      return value ? spreadAssignment(target, value, at) : [];
    });
  }

  #match(subject: Expression, block: Node): readonly Statement[] {
    const testsOf = (pattern: Node): Expression[] =>
      this.#nesting.within(pattern, () => {
        if (pattern.name === "OrPattern") return pattern.getChildren("Pattern").flatMap(testsOf);
        return pattern.name === "CapturePattern" ? [] : [binary("==", subject, this.#expression(pattern), pattern)];
      });
    return chainOf(
      block.getChildren("MatchClause").map((clause) => {
        const guard = clause.getChild("Guard")?.lastChild;
        const patterns = clause.getChildren("Pattern");
        const tests = patterns.length > 1 ? [other([subject], across(patterns))] : testsOf(patterns[0]!);
        return {
          tests: guarded(tests, guard ? this.#expression(guard) : undefined),
          body: this.#body(clause),
          ...spanOf(clause),
        };
      }),
    );
  }

  #imports(parts: readonly Node[], at: Span): Statement[] {
    const joined = (nodes: readonly Node[]): string => nodes.map((node) => this.#written(node)).join("");
    const [head, tail] = split(parts, "import");
    const items = split(
      (tail ?? head!).filter(({ name }) => name !== "(" && name !== ")"),
      ",",
    );
    return items.map((item) => {
      const [path, alias] = split(item, "as").map(joined) as [string, string?];
      const name = alias ?? path;
      if (!tail) return { kind: "import", name, module: path, ...at };
      return { kind: "import", name, module: joined(head!.slice(1)), imported: path === "*" ? undefined : path, ...at };
    });
  }

  #parameters(items: readonly (readonly Node[])[]): Routine["parameters"] {
    return items.flatMap((item, index) => {
      const word = item.find(({ name }) => name === "VariableName");
      if (!word || (index === 0 && /^(self|cls)$/.test(this.#written(word)))) return [];
      const value = after(item, "AssignOp");
      return [{ name: this.#written(word), value: value && this.#expression(value) }];
    });
  }

  // Expressions

  /** One value, or a tuple that has no brackets. */
  #several(parts: readonly Node[]): Expression {
    if (parts.length === 1) return this.#expression(parts[0]!);
    return { kind: "table", entries: split(parts, ",").map((item) => this.#entry(item)), ...across(parts) };
  }

  #entry(item: readonly Node[]): Entry {
    const [first, second, third] = item as [Node, Node?, Node?];
    if (!second) return { value: this.#expression(first) };
    if (item.length === 3 && second.name === "AssignOp")
      return { name: this.#written(first), value: this.#expression(third!) };
    if (second.name !== ":")
      return { value: this.#other(item, across(item), first.name.startsWith("*") ? "..." : undefined) };
    const key = this.#expression(first);
    return { name: key.kind === "text" ? key.value : undefined, value: this.#expression(third!) };
  }

  #other(parts: readonly Node[], at: Span, word?: string): Expression {
    return other(
      parts.filter(isExpression).map((part) => this.#expression(part)),
      at,
      word,
    );
  }

  #expression(node: Node): Expression {
    return this.#nesting.within(node, () => this.#read(node));
  }

  #read(node: Node): Expression {
    const parts = partsOf(node);
    const [first, second] = parts as [Node, Node];
    const last = parts.at(-1)!;
    const at = spanOf(node);
    const written = this.#written(node);
    if (isLogic(node)) return this.#logic(node);
    switch (node.name) {
      case "Number":
        if (/j$/i.test(written)) break;
        return { kind: "number", value: Number(written.replaceAll("_", "")), ...at };
      case "Boolean":
        return { kind: "boolean", value: written === "True", ...at };
      case "String":
        return { kind: "text", value: written.replace(/^\w*("""|'''|"|')(.*)\1$/s, "$2"), ...at };
      case "None":
        return named("null", at);
      case "VariableName":
        return named(written, at);
      case "ParenthesizedExpression":
        return this.#several(parts.slice(1, -1));
      case "LiteralPattern":
        if (parts.length > 2) break;
        return first === last ? this.#expression(last) : unary("-", this.#expression(last), at);
      case "AttributePattern":
        return node
          .getChildren("PropertyName")
          .reduce<Expression>(
            (of, name) => ({ kind: "member", of, name: this.#written(name), from: at.from, to: name.to }),
            this.#expression(first),
          );
      case "UnaryExpression":
        return unary(this.#written(first), this.#expression(last), at);
      case "BinaryExpression": {
        const mark = this.#written(second);
        const chained = COMPARISON.test(second.name) && first.name === "BinaryExpression" && partsOf(first);
        const isChain = chained && COMPARISON.test(chained[1]!.name);
        const left = isChain ? chained.at(-1)! : first;
        const span = across([left, last]);
        const plain = binary(mark === "not" ? "in" : mark, this.#expression(left), this.#expression(last), span);
        const link = parts.length > 3 ? unary("not", plain, span) : plain;
        return isChain ? binary("and", this.#expression(first), link, at) : link;
      }
      case "ConditionalExpression": {
        const [yes, test, no] = [first, parts[2]!, last].map((part) => this.#expression(part));
        return { kind: "choice", test: test!, yes: yes!, no: no!, ...at };
      }
      case "MemberExpression": {
        const of = this.#expression(first);
        if (last.name === "PropertyName") return { kind: "member", of, name: this.#written(last), ...at };
        return { kind: "index", of, index: this.#several(partsOf(last).slice(1, -1)), ...at };
      }
      case "CallExpression": {
        // The commas of `f(a for a, b in c)` do not part arguments.
        const items = last.getChild("for") ? [partsOf(last).slice(1, -1)] : itemsOf(last);
        return {
          kind: "call",
          callee: this.#expression(first),
          entries: items.map((item) => this.#entry(item)),
          ...at,
        };
      }
      case "TupleExpression":
      case "ArrayExpression":
      case "SetExpression":
      case "DictionaryExpression":
        return { kind: "table", entries: itemsOf(node).map((item) => this.#entry(item)), ...at };
      case "LambdaExpression": {
        const parameters = this.#parameters(split(partsOf(second), ","));
        return {
          kind: "lambda",
          parameters,
          body: [{ kind: "return", value: this.#expression(last), ...spanOf(last) }],
          ...at,
        };
      }
    }
    return this.#other(parts, at);
  }

  /** The grammar reads `not a and b` as `not (a and b)`, so the words are laid in a row and grouped again. */
  #logic(top: Node): Expression {
    const rowOf = (node: Node): Node[] =>
      isLogic(node) ? this.#nesting.within(node, () => partsOf(node).flatMap(rowOf)) : [node];
    const grouped = (row: readonly Node[], [word, ...tighter]: readonly string[]): Expression => {
      if (word === undefined) {
        return row
          .slice(0, -1)
          .reduceRight((of, not) => unary("not", of, across([not, row.at(-1)!])), this.#expression(row.at(-1)!));
      }
      const [head, ...rest] = split(row, word);
      return rest.reduce(
        (left, run) => binary(word, left, grouped(run, tighter), across([row[0]!, run.at(-1)!])),
        grouped(head!, tighter),
      );
    };
    return grouped(rowOf(top), ["or", "and"]);
  }
}

function isLogic(node: Node): boolean {
  if (node.name === "UnaryExpression") return node.firstChild!.name === "not";
  return node.name === "BinaryExpression" && (node.getChild("and") ?? node.getChild("or")) !== null;
}
