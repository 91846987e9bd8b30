import type { Expression, Statement } from "./syntax.ts";

export type Syntax = Expression | Statement;

export function partsOf(node: Syntax): readonly Syntax[] {
  switch (node.kind) {
    case "member":
    case "unary":
      return [node.of];
    case "index":
      return [node.of, node.index];
    case "call":
      return [node.callee, ...node.entries.map(({ value }) => value)];
    case "table":
      return node.entries.map(({ value }) => value);
    case "binary":
      return [node.left, node.right];
    case "choice":
      return [node.test, node.yes, node.no];
    case "other":
      return node.parts;
    case "lambda":
    case "function":
      return [...node.parameters.flatMap(({ value }) => value ?? []), ...node.body];
    case "declare":
    case "return":
    case "do":
      return node.value ? [node.value] : [];
    case "assign":
      return [node.target, node.value];
    case "if":
      return [node.test, ...node.yes, ...node.no];
    case "loop":
      return node.over ? [node.over, ...node.body] : node.body;
    case "class":
      return node.body;
    default:
      return [];
  }
}

/** These nodes and all that is in them, in the order of the text. */
export function everythingIn(nodes: readonly Syntax[]): Syntax[] {
  const found: Syntax[] = [];
  const waiting = nodes.toReversed();
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    found.push(node);
    for (const part of partsOf(node).toReversed()) waiting.push(part);
  }
  return found;
}

/** `self.body.velocity.y` as its names, less `self`. Undefined unless it is only names. */
export function pathOf(expression: Expression): string[] | undefined {
  if (expression.kind === "name") return expression.name === "self" ? [] : [expression.name];
  if (expression.kind !== "member" && expression.kind !== "index") return undefined;
  const start = pathOf(expression.of);
  if (expression.kind === "member") return start && [...start, expression.name];
  return start && expression.index.kind === "text" ? [...start, expression.index.value] : undefined;
}

/** The last name of what a call calls, or of what a member reads. */
export function lastNameOf(expression: Expression): string | undefined {
  if (expression.kind === "call") return lastNameOf(expression.callee);
  return expression.kind === "name" || expression.kind === "member" ? expression.name : undefined;
}
