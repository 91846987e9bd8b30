import { parser } from "@lezer/javascript";
import { type Node, partsOf, refuseBroken, treeOf } from "../text/lezer.ts";
import { CODE, calculate, type Data, type Entry, member, RESULT, Table, type Value, wrappers } from "./table.ts";

// Lezer reads on past mistakes in a game's other code, where acorn would stop. It cannot serve js cells in turn, as it
// gives no reason for an error and lets `let a; let a` pass.

type Source = Readonly<{ text: string; names: Table }>;

const scriptParser = parser.configure({ dialect: "ts" });
const expressionParser = parser.configure({ top: "SingleExpression" });

/** The top-level names of a TypeScript or JavaScript file. */
export function parseJavaScript(text: string): Table {
  const source = { text, names: new Table({ from: 0, to: text.length }) };
  const script = treeOf(scriptParser, text);
  refuseBroken(text, script, breaksTable);
  for (const statement of partsOf(script)) readStatement(source, statement);
  return source.names;
}

/** Read as JavaScript, which tells where each value is and forgives the comments and last commas that people add. */
export function parseJson(text: string): Table {
  const source = { text, names: new Table({ from: 0, to: text.length }) };
  const top = treeOf(expressionParser, text);
  refuseBroken(text, top, () => true);
  source.names.assign(entryOf(top, RESULT, evaluate(source, partsOf(top)[0]!)));
  return source.names;
}

/** The grammar lacks some valid TypeScript, so a game's other code is left for its own compiler to judge. */
function breaksTable(error: Node): boolean {
  if (error.parent?.type.isTop) return error.getChild("}") !== null;
  for (let node = error.parent; node; node = node.parent) {
    if (/Function|Block|Class/.test(node.name)) return false;
    if (node.name === "ObjectExpression" || node.name === "ArrayExpression") return true;
  }
  return false;
}

function readStatement(source: Source, statement: Node): void {
  const parts = partsOf(statement);
  const [first, second, third] = parts;
  if (statement.name === "ExportDeclaration" && second) {
    if (second.name !== "default") readStatement(source, second);
    else if (third) source.names.assign(entryOf(statement, RESULT, evaluate(source, third)));
  } else if (statement.name === "VariableDeclaration") {
    for (const [index, name] of parts.entries()) {
      const [equals, initial] = parts.slice(index + (parts[index + 1]?.name === "TypeAnnotation" ? 2 : 1));
      if (name.name !== "VariableDefinition" || equals?.name !== "Equals" || !initial) continue;
      source.names.assign(entryOf(statement, textOf(source, name), evaluate(source, initial)));
    }
  } else if (statement.name === "ExpressionStatement" && first?.name === "AssignmentExpression") {
    readAssignment(source, first);
  }
}

function readAssignment(source: Source, assignment: Node): void {
  const [target, operator, right] = partsOf(assignment);
  if (!target || !right) return;
  const value = operator?.name === "Equals" ? evaluate(source, right) : valueAt(assignment, CODE);
  const [owner, key] = target.name === "MemberExpression" ? memberOf(source, target) : [];
  if (owner instanceof Table && typeof key === "string") owner.assign(entryOf(assignment, key, value));
  else source.names.assign(entryOf(assignment, textOf(source, target), value));
}

/** A cast is left outside the value's span, so that it survives an update. */
function evaluate(source: Source, node: Node): Value {
  const [first, second] = partsOf(node);
  if (node.name === "PrefixCast") return evaluate(source, node.lastChild!);
  const isCast = node.name === "BinaryExpression" && (second?.name === "as" || second?.name === "satisfies");
  return isCast ? evaluate(source, first!) : valueAt(node, dataOf(source, node));
}

function dataOf(source: Source, node: Node): Data {
  const parts = partsOf(node);
  const text = textOf(source, node);
  const dataAt = (index: number): Data => (parts[index] ? evaluate(source, parts[index]).data : CODE);
  switch (node.name) {
    case "Number":
      return Number(text.replaceAll("_", ""));
    case "String":
    case "TemplateString":
      return text.slice(1, -1);
    case "BooleanLiteral":
      return text === "true";
    case "null":
      return null;
    case "VariableName":
      return text === "undefined" ? null : member(source.names, text);
    case "MemberExpression":
      return member(...memberOf(source, node));
    case "ParenthesizedExpression":
      return dataAt(1);
    case "UnaryExpression":
      return calculate(0, textOf(source, parts[0]!), dataAt(1));
    case "BinaryExpression":
      // The grammar groups a ** b ** c from the left, and JavaScript from the right.
      if (parts[0]!.name === "BinaryExpression" && textOf(source, parts[1]!) === "**") return CODE;
      return calculate(dataAt(0), textOf(source, parts[1]!), dataAt(2));
    case "CallExpression": {
      const table = wrappers.has(textOf(source, parts[0]!)) && partsOf(parts.at(-1)!)[1];
      return table ? evaluate(source, table).data : CODE;
    }
    case "ArrayExpression":
    case "ObjectExpression": {
      const items = parts.slice(1, -1).filter(({ name }) => name !== ",");
      return new Table(
        { from: node.from, to: node.to },
        items.map((item) => readItem(source, item)),
      );
    }
    default:
      return CODE;
  }
}

function readItem(source: Source, item: Node): Entry {
  if (item.name !== "Property") return entryOf(item, undefined, evaluate(source, item));
  const parts = partsOf(item);
  const [name, second] = parts as [Node, ...Node[]];
  if (name.name === "Spread") return entryOf(item, undefined, valueAt(item, CODE));
  if (!second) {
    const key = textOf(source, name);
    if (name.name === "PropertyDefinition") return entryOf(item, key, valueAt(item, member(source.names, key)));
    return entryOf(item, undefined, evaluate(source, name));
  }
  const label = name.name === "[" ? second : (item.getChild("PropertyDefinition") ?? name);
  const spelt = dataOf(source, label);
  const value = parts.at(-2)!.name === ":" ? evaluate(source, parts.at(-1)!) : valueAt(item, CODE);
  return entryOf(item, typeof spelt === "string" ? spelt : textOf(source, label), value);
}

function memberOf(source: Source, node: Node): [owner: Data, key: Data] {
  const [owner, , key] = partsOf(node);
  if (!owner || !key) return [CODE, CODE];
  return [evaluate(source, owner).data, key.name === "PropertyName" ? textOf(source, key) : dataOf(source, key)];
}

const textOf = ({ text }: Source, { from, to }: Node): string => text.slice(from, to);
const valueAt = ({ from, to }: Node, data: Data): Value => ({ from, to, data });
const entryOf = ({ from, to }: Node, key: string | undefined, value: Value): Entry => ({ from, to, key, value });
