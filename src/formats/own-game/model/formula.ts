import { dequal } from "dequal";
import { InputError, unknownWord } from "../../../sim/common/input-error.ts";

// Arithmetic on the names in a game's files, as a binding writes it: `-jump_velocity * 0.8`.

// biome-ignore format: a table
const operations = {
  "+": (a: number, b: number) => a + b, "-": (a: number, b: number) => a - b,
  "*": (a: number, b: number) => a * b, "/": (a: number, b: number) => a / b,
  negative: (a: number) => -a,
  abs: Math.abs, max: Math.max, min: Math.min, pow: Math.pow, sqrt: Math.sqrt, trunc: Math.trunc,
};
export type Operation = keyof typeof operations;
const FUNCTIONS = ["abs", "max", "min", "pow", "sqrt", "trunc"];
export const isFunction = (name: string): name is Operation => FUNCTIONS.includes(name);

/** A number, a name, or an operation on formulas. */
export type Formula = number | string | readonly [Operation, ...Formula[]];

export function evaluate(formula: Formula, numberOf: (name: string) => number): number {
  if (typeof formula === "number") return formula;
  if (typeof formula === "string") return numberOf(formula);
  const [operation, ...parts] = formula;
  return (operations[operation] as (...values: number[]) => number)(...parts.map((part) => evaluate(part, numberOf)));
}

export function namesIn(formula: Formula): string[] {
  if (typeof formula === "number") return [];
  return typeof formula === "string" ? [formula] : formula.slice(1).flatMap(namesIn);
}

export function withNames(formula: Formula, rename: (name: string) => Formula): Formula {
  if (typeof formula !== "object") return typeof formula === "string" ? rename(formula) : formula;
  const [operation, ...parts] = formula;
  return combined(operation, ...parts.map((part) => withNames(part, rename)));
}

const withoutSign = (formula: Formula): Formula | undefined => {
  if (typeof formula === "number") return formula < 0 ? -formula : undefined;
  return typeof formula === "object" && formula[0] === "negative" ? formula[1] : undefined;
};

/** The operation, less what changes nothing, and with any minus sign at the front. */
export function combined(operation: Operation, ...parts: Formula[]): Formula {
  const [a, b] = parts as [Formula, Formula];
  if (parts.every((part) => typeof part === "number")) return evaluate([operation, ...parts], Number) + 0;
  if (operation === "negative") return withoutSign(a) ?? [operation, a];
  if (operation === "+" || operation === "-") {
    if (b === 0) return a;
    if (a === 0) return operation === "+" ? b : combined("negative", b);
    const [left, right] = [withoutSign(a), withoutSign(b)];
    const opposite = operation === "+" ? "-" : "+";
    if (right !== undefined) return combined(opposite, a, right);
    if (left !== undefined && operation === "-") return ["negative", combined("+", left, b)];
  }
  if (operation === "*" || operation === "/") {
    if (a === 0 || (b === 0 && operation === "*")) return 0;
    if (b === 1) return a;
    if (a === 1 && operation === "*") return b;
    const [left, right] = [withoutSign(a), withoutSign(b)];
    if (left !== undefined) return combined("negative", combined(operation, left, b));
    if (right !== undefined) return combined("negative", combined(operation, a, right));
  }
  return [operation, ...parts];
}

function factorsOf(formula: Formula): [above: Formula[], below: Formula[]] {
  if (typeof formula !== "object" || (formula[0] !== "*" && formula[0] !== "/")) return [[formula], []];
  const [[above, below], right] = [factorsOf(formula[1]!), factorsOf(formula[2]!)];
  const [over, under] = formula[0] === "*" ? right : right.toReversed();
  return [
    [...above, ...over!],
    [...below, ...under!],
  ];
}

/** The quotient, less the factors that are on both sides. */
export function divided(dividend: Formula, divisor: Formula): Formula {
  const [above, below] = factorsOf(["/", dividend, divisor]);
  const left = below.filter((factor) => {
    const twin = above.findIndex((other) => dequal(other, factor));
    if (twin >= 0) above.splice(twin, 1);
    return twin < 0;
  });
  const product = above.reduce<Formula>((all, factor) => combined("*", all, factor), 1);
  return left.reduce<Formula>((all, factor) => combined("/", all, factor), product);
}

/** A Godot node's path may have slashes up to its first dot. Any other name goes in backticks. */
const NAME = String.raw`(?:\$[%\p{L}\p{N}_/]+|[\p{L}_][\p{L}\p{N}_]*)(?:[.#][\p{L}\p{N}_]+)*`;
const PLAIN_NAME = new RegExp(`^${NAME}$`, "u");
const TOKEN = new RegExp(String.raw`(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|${NAME}|\x60[^\x60]+\x60|\S`, "gu");
const MAX_TOKENS = 500;

const RANKS: Partial<Record<Operation, number>> = { "+": 1, "-": 1, "*": 2, "/": 2 };

export function formulaText(formula: Formula, least = 0): string {
  if (typeof formula === "number") return String(Number(formula.toPrecision(12)));
  if (typeof formula === "string") return PLAIN_NAME.test(formula) ? formula : `\`${formula}\``;
  const [operation, ...parts] = formula;
  if (isFunction(operation)) return `${operation}(${parts.map((part) => formulaText(part)).join(", ")})`;
  const rank = RANKS[operation] ?? 2;
  const first = formulaText(parts[0]!, rank);
  const text = parts.length === 1 ? `-${first}` : `${first} ${operation} ${formulaText(parts[1]!, rank + 1)}`;
  return rank < least ? `(${text})` : text;
}

export function parseFormula(text: string): Formula {
  const tokens = [...(text.match(TOKEN) ?? [])];
  if (tokens.length > MAX_TOKENS) throw new InputError(`a formula may have at most ${MAX_TOKENS} parts`);
  const fail = (wanted: string): never => {
    throw new InputError(`expected ${wanted} ${tokens.length > 0 ? `before "${tokens[0]}" in` : "after"} "${text}"`);
  };
  const accept = (mark: string): boolean => tokens[0] === mark && tokens.shift() !== undefined;
  const closed = (formula: Formula): Formula => (accept(")") ? formula : fail(")"));

  const operand = (): Formula => {
    if (accept("-")) return ["negative", operand()];
    if (accept("(")) return closed(operation(1));
    if (!/^(\.?\d|[\p{L}_]|[$`].)/u.test(tokens[0] ?? "")) fail("a name or a number");
    const token = tokens.shift()!;
    if (/^[\d.]/.test(token)) return Number(token);
    if (!accept("(")) return token.replaceAll("`", "");
    if (!isFunction(token)) throw new InputError(unknownWord("function", token, FUNCTIONS));
    const parts = [operation(1)];
    while (accept(",")) parts.push(operation(1));
    return closed([token, ...parts]);
  };
  const operation = (least: number): Formula => {
    let left = operand();
    while ((RANKS[tokens[0] as Operation] ?? 0) >= least) {
      const mark = tokens.shift() as Operation;
      left = [mark, left, operation(RANKS[mark]! + 1)];
    }
    return left;
  };
  const formula = operation(1);
  return tokens.length === 0 ? formula : fail("+, -, * or /");
}
