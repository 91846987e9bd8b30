import type { Expression, Operator } from "../../scripts/syntax.ts";
import { partsOf, pathOf } from "../../scripts/walk.ts";

// Expressions that are put together from a script's own, and so stand nowhere in its text.

const NOWHERE = { from: 0, to: 0 };

export const number = (value: number): Expression => ({ kind: "number", value, ...NOWHERE });
export const named = (name: string): Expression => ({ kind: "name", name, ...NOWHERE });
export const member = (of: Expression, name: string): Expression => ({ kind: "member", of, name, ...NOWHERE });
export const not = (of: Expression): Expression => ({ kind: "unary", operator: "not", of, ...NOWHERE });
export const vector = (x: Expression, y: Expression): Expression => ({
  kind: "call",
  callee: named("Vector2"),
  entries: [{ value: x }, { value: y }],
  ...NOWHERE,
});
export const UNKNOWN: Expression = { kind: "other", parts: [], ...NOWHERE };

export function binary(left: Expression, operator: Operator, right: Expression): Expression {
  return { kind: "binary", operator, left, right, ...NOWHERE };
}

export function choice(test: Expression, yes: Expression, no: Expression): Expression {
  return yes === no ? yes : { kind: "choice", test, yes, no, ...NOWHERE };
}

/** These and all that is in them, each once however often it has been put in. What a lambda does is left out. */
export function within(expressions: readonly Expression[]): Expression[] {
  const found = new Set(expressions);
  for (const each of found) if (each.kind !== "lambda") for (const part of partsOf(each)) found.add(part as Expression);
  return [...found];
}

/** "is on floor" for `isOnFloor` and for `is_on_floor`. */
export const wordsOf = (name: string): string =>
  name
    .replace(/([a-z])([A-Z])|([A-Z])([A-Z][a-z])/g, "$1$3 $2$4")
    .toLowerCase()
    .replace(/[^a-z]+/g, " ")
    .trim();

/** A local variable or a call of the script's own, with what it comes to. Its name may say more than that does. */
export function answered(question: Expression, answer: Expression): Expression {
  return { kind: "other", word: "answered", parts: [question, answer], ...NOWHERE };
}

export const answerOf = (expression: Expression): Expression | undefined =>
  expression.kind === "other" && expression.word === "answered" ? expression.parts[1] : undefined;

/** The names and texts in an expression as it is written. */
export function namesWithin(expression: Expression, depth = 0): string[] {
  if (expression.kind === "text") return [expression.value];
  if (expression.kind === "name") return [expression.name];
  if (expression.kind === "lambda" || expression.kind === "table" || depth > 6) return [];
  const parts = partsOf(expression).slice(0, answerOf(expression) ? 1 : undefined) as Expression[];
  return [
    ...parts.flatMap((part) => namesWithin(part, depth + 1)),
    ...(expression.kind === "member" ? [expression.name] : []),
  ];
}

/** As `pathOf`, with a local variable known by its name, and a pair's items as `x` and `y`. */
export function pathTo(expression: Expression): string[] | undefined {
  if (expression.kind === "other") return answerOf(expression) && pathTo(expression.parts[0]!);
  if (expression.kind !== "member" && expression.kind !== "index") return pathOf(expression);
  const start = pathTo(expression.of);
  if (expression.kind === "member") return start && [...start, expression.name];
  const { index } = expression;
  const name = index.kind === "text" ? index.value : index.kind === "number" ? "xy"[index.value] : undefined;
  return start && name !== undefined ? [...start, name] : undefined;
}

export const isDelta = (name: string): boolean =>
  /^_?(dt|delta|(fixed_?)?delta_?time|elapsed|get_?(physics_?)?process_?delta_?time)$/i.test(name);
