import type { Node } from "web-tree-sitter";
import { syntaxErrorAt } from "../text/error-at.ts";
import { withoutLoneCr } from "../text/splice.ts";
import {
  assignment,
  type Branch,
  binary,
  chainOf,
  guarded,
  increment,
  itemOf,
  Nesting,
  named,
  other,
  spreadAssignment,
  unary,
} from "./build.ts";
import { cSharpGrammar } from "./c-sharp-grammar.ts";
import type { Entry, Expression, Parse, Routine, Script, Span, Statement } from "./syntax.ts";

/** What holds statements or members, and itself leaves no trace. */
const WRAPPER =
  /^(compilation_unit|(file_scoped_)?namespace_declaration|declaration_list|block|finally_clause|preproc_(if|elif|else)|(global|try|using|lock|checked|unsafe|fixed|labeled|local_declaration)_statement)$/;
const EXPORTING = /(^|\.)(SerializeField|Export)(Attribute)?$/;

export async function cSharpParser(): Promise<Parse> {
  const grammar = await cSharpGrammar();
  return (text) => {
    // The grammar wants a line break after a last `#endif`.
    const tree = grammar.parse(`${withoutLoneCr(text)}\n`)!;
    try {
      if (tree.rootNode.hasError) throw syntaxErrorAt(text, Math.min(firstMistake(tree.rootNode), text.length));
      return new Reader(text).script(tree.rootNode);
    } finally {
      tree.delete();
    }
  };
}

function firstMistake(top: Node): number {
  let node = top;
  for (let inner: Node | undefined = top; inner; inner = node.children.find((child) => child.hasError)) node = inner;
  // What is missing is missing from the line before, and not from the one where the code goes on.
  return node.isMissing ? Math.max(node.startIndex - 1, 0) : node.startIndex;
}

const spanOf = (node: Node): Span => ({ from: node.startIndex, to: node.endIndex });
/** A node's children, less comments, marks and keywords. */
const partsOf = (node: Node | null | undefined): Node[] =>
  node?.children.filter((child) => (child.isNamed && !child.isExtra) || child.type === "this") ?? [];
const partOf = (node: Node, type: string): Node | undefined => partsOf(node).find((part) => part.type === type);
const field = (node: Node, name: string): Node => node.childForFieldName(name)!;

/** A name or type, less its generic arguments. */
const nameOf = (node: Node): string => node.text.replace(/^@|<.*/gs, "");

/** What follows the `=` of a variable, parameter or property. */
function initialOf(node: Node): Node | undefined {
  return node.children.some(({ type }) => type === "=") ? partsOf(node).at(-1) : undefined;
}

function isExported(member: Node): boolean {
  const parts = partsOf(member);
  const modifiers = parts.filter(({ type }) => type === "modifier").map(({ text }) => text);
  const attributes = parts.filter(({ type }) => type === "attribute_list").flatMap(partsOf);
  if (attributes.some((part) => part.type === "attribute" && EXPORTING.test(field(part, "name").text))) return true;
  // No editor can override a value that the code fixes.
  const isFixed =
    modifiers.some((word) => /^(const|static|readonly)$/.test(word)) || partOf(member, "arrow_expression_clause");
  return modifiers.includes("public") && !isFixed;
}

class Reader {
  readonly #nesting: Nesting;

  constructor(text: string) {
    this.#nesting = new Nesting(text);
  }

  script(top: Node): Script {
    return this.#nesting.checked({ body: this.#statements([top]) });
  }

  // Statements

  #statements(nodes: readonly (Node | null | undefined)[]): Statement[] {
    return nodes.flatMap((node) => (node ? this.#nesting.within(spanOf(node), () => this.#statement(node)) : []));
  }

  #statement(node: Node): readonly Statement[] {
    const parts = partsOf(node);
    const at = spanOf(node);
    const block = (name: string): Statement[] => this.#statements([node.childForFieldName(name)]);
    if (WRAPPER.test(node.type)) return this.#statements(parts);
    switch (node.type) {
      case "using_directive": {
        const alias = node.childForFieldName("name");
        if (!alias && !node.children.some(({ type }) => type === "static")) return [];
        return [{ kind: "import", name: alias?.text ?? "*", module: nameOf(parts.at(-1)!), ...at }];
      }
      case "class_declaration":
      case "struct_declaration":
      case "record_declaration": {
        const [base] = partsOf(partOf(node, "base_list"));
        const name = nameOf(field(node, "name"));
        return [{ kind: "class", name, base: base && nameOf(base).replace(/\(.*/s, ""), body: block("body"), ...at }];
      }
      case "enum_declaration": {
        const list = field(node, "body");
        const members = partsOf(list).filter(({ type }) => type === "enum_member_declaration");
        const entries = members.map((member) => ({
          name: nameOf(field(member, "name")),
          value: this.#optional(initialOf(member)) ?? other([], spanOf(member)),
        }));
        return [
          {
            kind: "declare",
            name: nameOf(field(node, "name")),
            value: { kind: "table", entries, ...spanOf(list) },
            ...at,
          },
        ];
      }
      case "field_declaration":
        return this.#variables(partOf(node, "variable_declaration")!, at, isExported(node));
      case "variable_declaration":
        return this.#variables(node, at, false);
      case "property_declaration": {
        const type = nameOf(field(node, "type"));
        const given = node.childForFieldName("value");
        const value = given ? this.#optional(given, type) : this.#gotten(field(node, "accessors"));
        return [
          { kind: "declare", name: nameOf(field(node, "name")), type, value, isExported: isExported(node), ...at },
        ];
      }
      case "method_declaration":
      case "constructor_declaration":
      case "local_function_statement":
        return [{ kind: "function", name: nameOf(field(node, "name")), ...this.#routine(node), ...at }];
      case "expression_statement":
        return this.#effects(parts[0]!);
      case "if_statement":
        return [
          {
            kind: "if",
            test: this.#expression(field(node, "condition")),
            yes: block("consequence"),
            no: block("alternative"),
            ...at,
          },
        ];
      case "switch_statement":
        return this.#switch(this.#expression(field(node, "value")), field(node, "body"));
      case "for_statement":
      case "foreach_statement":
      case "while_statement":
      case "do_statement": {
        const clause = (name: string): Statement[] =>
          node.childrenForFieldName(name).flatMap((part) => {
            if (!part.isNamed) return [];
            return part.type === "variable_declaration" ? this.#statements([part]) : this.#effects(part);
          });
        const over = this.#optional(node.childForFieldName("condition") ?? node.childForFieldName("right"));
        return [...clause("initializer"), { kind: "loop", over, body: [...block("body"), ...clause("update")], ...at }];
      }
      case "return_statement":
        return [{ kind: "return", value: this.#optional(parts[0]), ...at }];
      case "yield_statement":
        return parts.map((part) => ({ kind: "do", value: this.#expression(part), ...at }));
      default:
        return [];
    }
  }

  #variables(declaration: Node, at: Span, isExported: boolean): Statement[] {
    const written = field(declaration, "type");
    const type = written.type === "implicit_type" ? undefined : nameOf(written);
    const declarators = partsOf(declaration).filter((part) => part.type === "variable_declarator");
    return declarators.flatMap((declarator): Statement[] => {
      const value = this.#optional(initialOf(declarator), type);
      const pattern = partOf(declarator, "tuple_pattern");
      if (!pattern)
        return [{ kind: "declare", name: nameOf(field(declarator, "name")), type, value, isExported, ...at }];
      return partsOf(pattern).map((name, place) => {
        const item = value?.kind === "table" ? value.entries[place]?.value : value && itemOf(value, place);
        return { kind: "declare", name: nameOf(name), value: item, ...at };
      });
    });
  }

  /** What a property's `get` returns, if that is all that it does. */
  #gotten(accessors: Node): Expression | undefined {
    const getter = partsOf(accessors).find((accessor) => accessor.children.some(({ type }) => type === "get"));
    const [only] = getter ? this.#routine(getter).body : [];
    return only?.kind === "return" ? only.value : undefined;
  }

  /** An expression that stands as a statement. */
  #effects(node: Node): Statement[] {
    const at = spanOf(node);
    if (node.type === "assignment_expression") {
      const [right, mark] = [field(node, "right"), field(node, "operator").text];
      const earlier = right.type === node.type ? this.#nesting.within(at, () => this.#effects(right)) : [];
      const target = this.#expression(field(node, "left"));
      const value = this.#expression(earlier.length > 0 ? field(right, "left") : right);
      return [
        ...earlier,
        ...(mark === "=" ? spreadAssignment(target, value, at) : [assignment(target, mark, value, at)]),
      ];
    }
    const step = node.children.find(({ type }) => type === "++" || type === "--");
    if (step) return [increment(this.#expression(partsOf(node)[0]!), step.type, at)];
    return [{ kind: "do", value: this.#expression(node), ...at }];
  }

  #switch(subject: Expression, block: Node): readonly Statement[] {
    const branches: Branch[] = [];
    let labels: Node[] = [];
    for (const section of partsOf(block)) {
      labels.push(section);
      const lines = partsOf(section).filter(({ type }) => /^block$|_statement$|^preproc_if$/.test(type));
      if (lines.length === 0) continue;
      const each = labels.map((label) => (label.firstChild?.type === "case" ? this.#tests(subject, label) : []));
      const tests = each.some(({ length }) => length === 0) ? [] : each.flat();
      branches.push({ tests, body: this.#statements(lines), from: labels[0]!.startIndex, to: section.endIndex });
      labels = [];
    }
    return chainOf(branches);
  }

  /** Of a case of a `switch`, which begins with its pattern. */
  #tests(subject: Expression, label: Node): readonly Expression[] {
    const pattern = partsOf(label)[0]!;
    const guard = this.#optional(partsOf(partOf(label, "when_clause"))[0]);
    return guarded(pattern.type === "discard" ? [] : [this.#matches(subject, pattern, spanOf(pattern))], guard);
  }

  #matches(subject: Expression, pattern: Node, at: Span): Expression {
    const [first, second] = partsOf(pattern) as [Node, Node];
    const inner = (part: Node): Expression =>
      this.#nesting.within(at, () => this.#matches(subject, part, spanOf(part)));
    switch (pattern.type) {
      case "or_pattern":
      case "and_pattern":
        return binary(field(pattern, "operator").text, inner(first), inner(second), at);
      case "negated_pattern":
        return unary("not", inner(first), at);
      case "parenthesized_pattern":
        return inner(first);
      case "relational_pattern":
        return binary(pattern.firstChild!.text, subject, this.#expression(first), at);
      case "constant_pattern":
        return binary("==", subject, this.#expression(first), at);
      case "declaration_pattern":
      case "type_pattern":
        return other([subject, named(nameOf(first), spanOf(first))], at, "is");
      default:
        return pattern.type.endsWith("_pattern")
          ? other([subject], at)
          : binary("==", subject, this.#expression(pattern), at);
    }
  }

  #routine(node: Node): Routine {
    const list = node.childForFieldName("parameters");
    const items = list?.type === "implicit_parameter" ? [list] : partsOf(list);
    const parameters = items
      .filter(({ type }) => /parameter$|^identifier$/.test(type))
      .map((item) => ({
        name: nameOf(item.childForFieldName("name") ?? item),
        value: this.#optional(initialOf(item)),
      }));
    const given = node.childForFieldName("body") ?? partOf(node, "block");
    if (!given || given.type === "block") return { parameters, body: this.#statements([given]) };
    const value = given.type === "arrow_expression_clause" ? partsOf(given)[0]! : given;
    const isAction = value.type === "assignment_expression" || node.childForFieldName("returns")?.text === "void";
    if (isAction) return { parameters, body: this.#effects(value) };
    return { parameters, body: [{ kind: "return", value: this.#expression(value), ...spanOf(value) }] };
  }

  // Expressions

  #optional(node: Node | null | undefined, type?: string): Expression | undefined {
    return node ? this.#expression(node, type) : undefined;
  }

  /** `type` is what a bare `new()` would make here. */
  #expression(node: Node, type = "new"): Expression {
    return this.#nesting.within(spanOf(node), () => this.#read(node, type));
  }

  #read(node: Node, type: string): Expression {
    const parts = partsOf(node);
    const [first, last] = [parts[0]!, parts.at(-1)!];
    const at = spanOf(node);
    const part = (name: string): Expression => this.#expression(field(node, name));
    switch (node.type) {
      case "integer_literal":
      case "real_literal": {
        const suffix = node.type === "real_literal" ? /_|[fdm]$/gi : /_|[ul]+$/gi;
        return { kind: "number", value: Number(node.text.replace(suffix, "")), ...at };
      }
      case "boolean_literal":
        return { kind: "boolean", value: node.text === "true", ...at };
      case "string_literal":
      case "verbatim_string_literal":
      case "raw_string_literal":
      case "character_literal":
        return { kind: "text", value: node.text.replace(/^@?("{3,}|"|')(.*)\1(u8)?$/s, "$2"), ...at };
      case "this":
        return named("self", at);
      case "base":
      case "null_literal":
      case "identifier":
      case "generic_name":
      case "predefined_type":
        return named(nameOf(node), at);
      case "declaration_expression": {
        // The grammar takes the argument `a * b` for the declaration of a pointer.
        const declared = field(node, "type");
        if (declared.type !== "pointer_type") return part("name");
        return binary("*", this.#expression(declared.firstChild!), part("name"), at);
      }
      case "cast_expression":
        return part("value");
      case "as_expression":
        return part("left");
      case "parenthesized_expression":
      case "arrow_expression_clause":
        return this.#expression(first, type);
      case "prefix_unary_expression":
      case "await_expression":
        return unary(node.firstChild!.text, this.#expression(node.lastChild!), at);
      case "postfix_unary_expression": {
        const [of, mark] = [this.#expression(node.firstChild!), node.lastChild!.text];
        return mark === "!" ? of : other([of], at, mark);
      }
      case "binary_expression":
      case "assignment_expression":
        return binary(field(node, "operator").text, part("left"), part("right"), at);
      case "is_expression":
        return other([part("left"), named(nameOf(last), spanOf(last))], at, "is");
      case "is_pattern_expression":
        return this.#matches(part("expression"), field(node, "pattern"), at);
      case "conditional_expression":
        return { kind: "choice", test: part("condition"), yes: part("consequence"), no: part("alternative"), ...at };
      case "switch_expression": {
        const subject = this.#expression(node.firstChild!);
        const arms = parts.filter((arm) => arm.type === "switch_expression_arm");
        return arms.reduceRight(
          (no, arm, index): Expression => {
            const [[test], yes] = [this.#tests(subject, arm), this.#expression(arm.lastChild!, type)];
            return test
              ? { kind: "choice", test, yes, no, from: index > 0 ? arm.startIndex : at.from, to: at.to }
              : yes;
          },
          other([], at),
        );
      }
      case "member_access_expression":
      case "qualified_name":
        return this.#member(node.firstChild!, field(node, "name"));
      case "conditional_access_expression":
      case "element_access_expression": {
        if (last.type === "member_binding_expression") return this.#member(node.firstChild!, field(last, "name"));
        const entries = this.#entries(last);
        const index: Expression =
          entries.length === 1 ? entries[0]!.value : { kind: "table", entries, ...spanOf(last) };
        return { kind: "index", of: this.#expression(node.firstChild!), index, ...at };
      }
      case "invocation_expression":
        return { kind: "call", callee: part("function"), entries: this.#entries(last), ...at };
      case "object_creation_expression":
      case "implicit_object_creation_expression": {
        const callee = node.childForFieldName("type") ? part("type") : named(type, spanOf(node.firstChild!));
        const entries = ["argument_list", "initializer_expression"].flatMap((list) =>
          this.#entries(partOf(node, list)),
        );
        return { kind: "call", callee, entries, ...at };
      }
      case "array_creation_expression":
      case "implicit_array_creation_expression":
        return { kind: "table", entries: this.#entries(partOf(node, "initializer_expression")), ...at };
      case "initializer_expression":
      case "tuple_expression":
      case "collection_expression":
      case "element_binding_expression":
        return { kind: "table", entries: this.#entries(node), ...at };
      case "collection_element":
      case "expression_element":
        return this.#expression(first);
      case "lambda_expression":
      case "anonymous_method_expression":
        return { kind: "lambda", ...this.#routine(node), ...at };
      default:
        return other(
          parts.map((inner) => this.#expression(inner)),
          at,
        );
    }
  }

  #member(of: Node, name: Node): Expression {
    const word = name.type === "generic_name" ? name.firstChild! : name;
    return { kind: "member", of: this.#expression(of), name: nameOf(word), from: of.startIndex, to: word.endIndex };
  }

  #entries(list: Node | undefined): Entry[] {
    return partsOf(list).map((item): Entry => {
      if (item.type === "argument")
        return { name: item.childForFieldName("name")?.text, value: this.#expression(item.lastChild!) };
      if (item.type !== "assignment_expression") return { value: this.#expression(item) };
      const key = field(item, "left").text;
      return {
        name: /^\w+$/.test(key) ? key : /^\["(.*)"\]$/.exec(key)?.[1],
        value: this.#expression(field(item, "right")),
      };
    });
  }
}
