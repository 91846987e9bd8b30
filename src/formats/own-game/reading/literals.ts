import { InputError, unknownWord } from "../../../sim/common/input-error.ts";
import { madeOnce } from "../../../sim/common/sets.ts";
import type { Expression, ExpressionOf, Span } from "../../scripts/syntax.ts";
import { everythingIn, lastNameOf, partsOf, pathOf, type Syntax } from "../../scripts/walk.ts";
import { type Splice, spliced } from "../../text/splice.ts";
import type { Written } from "../model/numbers.ts";
import { type Ledger, type Spot, spelled } from "./ledger.ts";
import type { Source } from "./scripts.ts";

// A number with no name is known by the code around it, as in `velocity.y *= @`, which outlasts edits elsewhere.

/** A number or a switch as written. `value` has the sign that stands before `digits`. */
export type Literal = Readonly<{ value: number; digits: Span; isSwitch: boolean }>;

/** `routine` is the function that it is in, if any. */
export type Located = Literal & Readonly<{ routine: string | undefined; pattern(): string }>;

export function literalOf(expression: Expression): Literal | undefined {
  if (expression.kind === "boolean") return { value: Number(expression.value), digits: expression, isSwitch: true };
  const isNegative = expression.kind === "unary" && expression.operator === "-";
  const digits = isNegative ? expression.of : expression;
  if (digits.kind !== "number" || digits.from === digits.to) return undefined;
  return { value: isNegative ? -digits.value : digits.value, digits, isSwitch: false };
}

/** Enters one number that is written in each of these places. Only its size is ever rewritten, so each keeps its sign. */
export function enterLiterals(
  ledger: Ledger,
  name: string,
  { file, text }: Source,
  literals: readonly Literal[],
  isWhole = false,
): string {
  const { value, isSwitch, digits } = literals[0]!;
  const type = isSwitch ? "switch" : isWhole ? "whole" : undefined;
  const written: Written = { value, file, ...(type && { type }) };
  return ledger.written(name, written, String(digits.from), (given) =>
    literals.map(({ digits: { from, to } }): Spot => {
      const was = text.slice(from, to);
      return { file, from, to, spell: (numberOf) => spelled(Math.abs(numberOf(given)), was, file) };
    }),
  );
}

const COMPARISONS = ["<", "<=", ">", ">=", "==", "!="];
const known = new WeakMap<Source, Located[]>();

/** Every number in the script, in order. */
export function literalsIn(source: Source): readonly Located[] {
  return madeOnce(known, source, () => locate(source));
}

function locate({ text, script }: Source): Located[] {
  const found: Located[] = [];
  /** The code of a part, with @ for the number, _ for any other, and … for a function. */
  const code = (part: Expression, digits: Span): string => {
    const splices: Splice[] = [];
    for (const node of everythingIn([part]).sort((a, b) => a.from - b.from)) {
      const [from, to] = [node.from - part.from, node.to - part.from];
      if (from < (splices.at(-1)?.to ?? 0) || from === to) continue;
      if (node.kind === "number") splices.push({ from, to, insert: node === digits ? "@" : "_" });
      if (node.kind === "lambda" || node.kind === "table") splices.push({ from, to, insert: "…" });
    }
    return spliced(text.slice(part.from, part.to), splices).replace(/\s+/g, " ");
  };
  type Pattern = (digits: Span) => string;
  const callPattern =
    (call: ExpressionOf<"call">): Pattern =>
    (digits) => {
      const entries = call.entries.map(({ name, value }) => (name ? `${name}=` : "") + code(value, digits));
      // With its object, or an enemy's call could be taken for the player's.
      return `${pathOf(call.callee)?.join(".") ?? lastNameOf(call) ?? ""}(${entries.join(", ")})`;
    };
  const patternOf = (node: Syntax): Pattern | undefined => {
    if (node.kind === "call") return callPattern(node);
    if (node.kind === "declare") return (digits) => `${node.name} = ${code(node.value!, digits)}`;
    if (node.kind === "return") return (digits) => `return ${code(node.value!, digits)}`;
    if (node.kind === "assign") {
      return (digits) => `${code(node.target, digits)} ${node.operator ?? ""}= ${code(node.value, digits)}`;
    }
    return node.kind === "binary" && COMPARISONS.includes(node.operator) ? (digits) => code(node, digits) : undefined;
  };
  const visit = (node: Syntax, routine: string | undefined, around: Pattern, key?: string): void => {
    const literal = node.kind === "number" || node.kind === "unary" ? literalOf(node) : undefined;
    if (literal && !literal.isSwitch) found.push({ ...literal, routine, pattern: () => around(literal.digits) });
    else if (node.kind === "table") {
      for (const { name, value } of node.entries) {
        visit(value, routine, (digits) => `${[key, name].filter(Boolean).join(".")}: ${code(value, digits)}`, name);
      }
    } else {
      const isStatement = ["if", "loop", "function", "lambda", "do"].includes(node.kind);
      const pattern = isStatement ? () => "@" : (patternOf(node) ?? around);
      for (const part of partsOf(node)) visit(part, node.kind === "function" ? node.name : routine, pattern);
    }
  };
  for (const statement of script.body) visit(statement, undefined, () => "@");
  return found;
}

const bare = (pattern: string): string => pattern.replace(/\s/g, "");

function matching(source: Source, routine: string | undefined, pattern: string): Located[] {
  return literalsIn(source).filter((each) => each.routine === routine && bare(each.pattern()) === bare(pattern));
}

/** The `at` of a place. Where the code is the same in several, it says which, and of how many. */
export function atOf(source: Source, literal: Located): string {
  const pattern = literal.pattern();
  const all = matching(source, literal.routine, pattern);
  return all.length > 1 ? `${pattern} (${all.indexOf(literal) + 1} of ${all.length})` : pattern;
}

export function literalAt(source: Source, routine: string | undefined, at: string): Located {
  const [, pattern = "", which = "1", count = "1"] = /^(.*?)(?: \((\d+) of (\d+)\))?$/s.exec(at)!;
  const all = matching(source, routine, pattern);
  const where = `${routine === undefined ? "outside the functions of" : `in ${routine} in`} ${source.file}`;
  const literal = all[Number(which) - 1];
  if (literal && all.length === Number(count)) return literal;
  if (all.length > 0) {
    const advice = all.length > 1 ? `"${pattern} (1 of ${all.length})"` : `"${pattern}"`;
    throw new InputError(
      `${where}, the count of "${pattern}" is now ${all.length}: say which is meant, as in ${advice}`,
    );
  }
  const near = literalsIn(source).filter((each) => each.routine === routine);
  const routines = [...new Set(literalsIn(source).flatMap((each) => each.routine ?? []))];
  if (near.length === 0 && routine)
    throw new InputError(`in ${source.file}: ${unknownWord("function", routine, routines)}`);
  throw new InputError(
    `${where}: ${unknownWord(
      "code",
      pattern,
      near.map((each) => each.pattern()),
    )}`,
  );
}
