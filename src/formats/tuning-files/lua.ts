import type { Expression, Node, TableConstructorExpression } from "luaparse";
import { parseChunk, spanOf, unquoted } from "../text/lua-chunk.ts";
import { CODE, calculate, type Data, type Entry, member, RESULT, Table, type Value, wrappers } from "./table.ts";

type Source = Readonly<{ text: string; names: Table }>;

/** The top-level names of a Lua file, local or not. */
export function parseLua(text: string): Table {
  const source = { text, names: new Table({ from: 0, to: text.length }) };
  for (const statement of parseChunk(text).body) {
    if (statement.type === "ReturnStatement" && statement.arguments[0]) {
      source.names.assign({ ...spanOf(statement), key: RESULT, value: evaluate(source, statement.arguments[0]) });
    } else if (statement.type === "LocalStatement" || statement.type === "AssignmentStatement") {
      const values = statement.init.map((initial) => evaluate(source, initial));
      for (const [index, target] of statement.variables.entries()) {
        const value = values[index];
        if (value) assign(source, target, value);
      }
    }
  }
  return source.names;
}

function assign(source: Source, target: Expression, value: Value): void {
  const span = { from: spanOf(target).from, to: value.to };
  const [owner, key] = memberOf(source, target);
  if (owner instanceof Table && typeof key === "string") owner.assign({ ...span, key, value });
  else source.names.assign({ ...span, key: textOf(source, target), value });
}

function evaluate(source: Source, node: Expression): Value {
  return { ...spanOf(node), data: dataOf(source, node) };
}

function dataOf(source: Source, node: Expression): Data {
  switch (node.type) {
    case "NumericLiteral":
    case "BooleanLiteral":
    case "NilLiteral":
      return node.value;
    case "StringLiteral":
      return unquoted(node);
    case "Identifier":
      return member(source.names, node.name);
    case "MemberExpression":
    case "IndexExpression":
      return member(...memberOf(source, node));
    case "UnaryExpression":
      return calculate(0, node.operator, dataOf(source, node.argument));
    case "BinaryExpression":
      return calculate(dataOf(source, node.left), node.operator.replace("^", "**"), dataOf(source, node.right));
    case "LogicalExpression": {
      // T = T or {}
      if (node.operator !== "or" || node.right.type !== "TableConstructorExpression") return CODE;
      const existing = dataOf(source, node.left);
      return existing instanceof Table ? existing : dataOf(source, node.right);
    }
    case "CallExpression":
      return wrappers.has(textOf(source, node.base)) && node.arguments[0] ? dataOf(source, node.arguments[0]) : CODE;
    case "TableConstructorExpression":
      return new Table(
        spanOf(node),
        node.fields.map((field) => readField(source, field)),
      );
    default:
      return CODE;
  }
}

function readField(source: Source, field: TableConstructorExpression["fields"][number]): Entry {
  const entry = { ...spanOf(field), value: evaluate(source, field.value) };
  if (field.type === "TableValue") return { ...entry, key: undefined };
  const spelt = field.type === "TableKey" ? dataOf(source, field.key) : field.key.name;
  return { ...entry, key: typeof spelt === "string" ? spelt : textOf(source, field.key) };
}

function memberOf(source: Source, node: Expression): [owner: Data, key: Data] {
  if (node.type === "MemberExpression") return [dataOf(source, node.base), node.identifier.name];
  return node.type === "IndexExpression" ? [dataOf(source, node.base), dataOf(source, node.index)] : [CODE, CODE];
}

function textOf({ text }: Source, node: Node): string {
  const { from, to } = spanOf(node);
  return text.slice(from, to);
}
