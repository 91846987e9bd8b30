import type * as Lua from "luaparse";
import { parseChunk, spanOf, unquoted } from "../text/lua-chunk.ts";
import { assignment, binary, chainOf, Nesting, named, other, requiredBy, unary } from "./build.ts";
import type { Entry, Expression, Routine, Script, Statement } from "./syntax.ts";
import { lastNameOf } from "./walk.ts";

export function parseLuaScript(text: string): Script {
  return new Reader(text).script();
}

class Reader {
  readonly #text: string;
  readonly #nesting: Nesting;

  constructor(text: string) {
    this.#text = text;
    this.#nesting = new Nesting(text);
  }

  script(): Script {
    return this.#nesting.checked({ body: this.#statements(parseChunk(this.#text).body) });
  }

  #written(node: Lua.Node): string {
    const { from, to } = spanOf(node);
    return this.#text.slice(from, to);
  }

  #statements(nodes: readonly Lua.Statement[]): Statement[] {
    return nodes.flatMap((node) => this.#nesting.within(spanOf(node), () => this.#statement(node)));
  }

  #statement(node: Lua.Statement): readonly Statement[] {
    const at = spanOf(node);
    const loop = (over: Expression, body: Lua.Statement[]): Statement[] => [
      { kind: "loop", over, body: this.#statements(body), ...at },
    ];
    switch (node.type) {
      case "LocalStatement":
      case "AssignmentStatement":
        return this.#assignments(node);
      case "CallStatement": {
        const value = this.#expression(node.expression);
        const required = requiredBy(value);
        // A module that is required and not kept is there for its globals.
        return [required ? { kind: "import", name: "*", ...required, ...at } : { kind: "do", value, ...at }];
      }
      case "FunctionDeclaration": {
        const title = node.identifier!;
        const owner = title.type === "MemberExpression" ? this.#written(title.base) : undefined;
        return [{ kind: "function", name: lastNameOf(this.#expression(title))!, owner, ...this.#routine(node), ...at }];
      }
      case "IfStatement":
        return chainOf(
          node.clauses.map((clause) => ({
            tests: clause.type === "ElseClause" ? [] : [this.#expression(clause.condition)],
            body: this.#statements(clause.body),
            from: spanOf(clause).from,
            to: at.to,
          })),
        );
      case "DoStatement":
        return this.#statements(node.body);
      case "WhileStatement":
      case "RepeatStatement":
        return loop(this.#expression(node.condition), node.body);
      case "ForNumericStatement":
        return loop(this.#several([node.start, node.end, ...(node.step ? [node.step] : [])]), node.body);
      case "ForGenericStatement":
        return loop(this.#several(node.iterators), node.body);
      case "ReturnStatement":
        return [
          { kind: "return", value: node.arguments.length > 0 ? this.#several(node.arguments) : undefined, ...at },
        ];
      default:
        return [];
    }
  }

  #assignments(node: Lua.LocalStatement | Lua.AssignmentStatement): Statement[] {
    const at = spanOf(node);
    const values = node.init.map((value) => this.#expression(value));
    return node.variables.map((variable, index): Statement => {
      const value = values[index];
      if (variable.type === "Identifier") {
        const required = value && requiredBy(value);
        if (required) return { kind: "import", name: variable.name, ...required, ...at };
        if (node.type === "LocalStatement") return { kind: "declare", name: variable.name, value, ...at };
      }
      // A name past the last value takes a further result of that call.
      return assignment(this.#expression(variable), "=", value ?? other([], values.at(-1)!), at);
    });
  }

  #routine(node: Lua.FunctionDeclaration): Routine {
    const names = node.parameters.map((parameter) => this.#written(parameter));
    const parameters = names.slice(names[0] === "self" ? 1 : 0).map((name) => ({ name }));
    return { parameters, body: this.#statements(node.body) };
  }

  /** One value as it is, and more as a list. */
  #several(nodes: readonly Lua.Expression[]): Expression {
    const entries = this.#entries(nodes);
    if (entries.length === 1) return entries[0]!.value;
    return { kind: "table", entries, from: entries[0]!.value.from, to: entries.at(-1)!.value.to };
  }

  #entries(nodes: readonly Lua.Expression[]): Entry[] {
    return nodes.map((node) => ({ value: this.#expression(node) }));
  }

  #expression(node: Lua.Expression): Expression {
    return this.#nesting.within(spanOf(node), () => this.#read(node));
  }

  #read(node: Lua.Expression): Expression {
    const at = spanOf(node);
    const call = (base: Lua.Expression, values: readonly Lua.Expression[]): Expression => ({
      kind: "call",
      callee: this.#expression(base),
      entries: this.#entries(values),
      ...at,
    });
    switch (node.type) {
      case "NumericLiteral":
        // LuaJIT has imaginary numbers.
        return /i$/i.test(node.raw) ? other([], at) : { kind: "number", value: node.value, ...at };
      case "BooleanLiteral":
        return { kind: "boolean", value: node.value, ...at };
      case "StringLiteral":
        return { kind: "text", value: unquoted({ ...node, raw: this.#written(node) }), ...at };
      case "NilLiteral":
        return named("null", at);
      case "Identifier":
        return named(node.name, at);
      case "MemberExpression":
        return { kind: "member", of: this.#expression(node.base), name: node.identifier.name, ...at };
      case "IndexExpression":
        return { kind: "index", of: this.#expression(node.base), index: this.#expression(node.index), ...at };
      case "CallExpression":
        return call(node.base, node.arguments);
      case "TableCallExpression":
        return call(node.base, [node.arguments]);
      case "StringCallExpression":
        return call(node.base, [node.argument]);
      case "UnaryExpression":
        return unary(node.operator, this.#expression(node.argument), at);
      case "BinaryExpression":
      case "LogicalExpression": {
        const [left, right] = [this.#expression(node.left), this.#expression(node.right)];
        if (node.operator === "or" && left.kind === "binary" && left.operator === "and" && !isCondition(left.right)) {
          return { kind: "choice", test: left.left, yes: left.right, no: right, ...at };
        }
        return binary(node.operator.replace("^", "**"), left, right, at);
      }
      case "TableConstructorExpression":
        return { kind: "table", entries: node.fields.map((field) => this.#field(field)), ...at };
      case "FunctionDeclaration":
        return { kind: "lambda", ...this.#routine(node), ...at };
      default:
        return other([], at);
    }
  }

  #field(field: Lua.TableConstructorExpression["fields"][number]): Entry {
    const value = this.#expression(field.value);
    if (field.type === "TableKeyString") return { name: field.key.name, value };
    return field.type === "TableKey" && field.key.type === "StringLiteral"
      ? { name: unquoted(field.key), value }
      : { value };
  }
}

/** Whether it can plainly be false, so that `a and it or c` may still come to `c`. */
function isCondition(value: Expression): boolean {
  if (value.kind === "binary") return /^[<>=!]/.test(value.operator);
  return value.kind === "unary" ? value.operator === "not" : value.kind === "boolean" && !value.value;
}
