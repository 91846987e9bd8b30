// What the parsers of all languages put together in the same way.

import type { InputError } from "../../sim/common/input-error.ts";
import { errorAt } from "../text/error-at.ts";
import {
  type Arithmetic,
  type Expression,
  MAX_NESTING,
  type Operator,
  type Script,
  type Span,
  type Statement,
} from "./syntax.ts";
import { partsOf, type Syntax } from "./walk.ts";

const ARITHMETIC = ["+", "-", "*", "/", "%", "**"];
const OPERATORS = [...ARITHMETIC, "<", "<=", ">", ">=", "==", "!=", "and", "or"];
const SPELLINGS = new Map(
  Object.entries({ "&&": "and", "||": "or", "??": "or", "===": "==", "!==": "!=", "~=": "!=" }),
);

export const spanOf = ({ from, to }: Span): Span => ({ from, to });
export const named = (name: string, at: Span): Expression => ({ kind: "name", name, ...spanOf(at) });
export const other = (parts: readonly Expression[], at: Span, word?: string): Expression => ({
  kind: "other",
  ...(word && { word }),
  parts,
  ...spanOf(at),
});

/** A number that the code means but does not write, so its span is empty. */
const unwritten = (value: number, { to }: Span): Expression => ({ kind: "number", value, from: to, to });

export function binary(mark: string, left: Expression, right: Expression, at: Span): Expression {
  const operator = SPELLINGS.get(mark) ?? mark;
  if (!OPERATORS.includes(operator)) return other([left, right], at, mark);
  return { kind: "binary", operator: operator as Operator, left, right, ...spanOf(at) };
}

export function unary(mark: string, of: Expression, at: Span): Expression {
  if (mark === "-") return { kind: "unary", operator: "-", of, ...spanOf(at) };
  if (mark === "!" || mark === "not") return { kind: "unary", operator: "not", of, ...spanOf(at) };
  return mark === "+" ? of : other([of], at, mark);
}

/** The item that a place in `[a, b] = list` takes. */
export function itemOf(list: Expression, place: number): Expression {
  return { kind: "index", of: list, index: unwritten(place, list), ...spanOf(list) };
}

/** `mark` is `=`, `+=` or the like. */
export function assignment(target: Expression, mark: string, value: Expression, at: Span): Statement {
  const operator = mark.slice(0, -1);
  const plain = { kind: "assign", target, value, ...spanOf(at) } as const;
  if (ARITHMETIC.includes(operator)) return { ...plain, operator: operator as Arithmetic };
  return operator ? { ...plain, value: binary(operator, target, value, at) } : plain;
}

/** `mark` is `++` or `--`. */
export function increment(target: Expression, mark: string, at: Span): Statement {
  return assignment(target, `${mark[0]}=`, unwritten(1, at), at);
}

/** A branch with no tests is taken when no other is. */
export type Branch = Span & Readonly<{ tests: readonly Expression[]; body: readonly Statement[] }>;

function anyOf(tests: readonly Expression[]): Expression {
  return tests.reduce((left, right) => binary("or", left, right, { from: left.from, to: right.to }));
}

export function chainOf(branches: readonly Branch[]): readonly Statement[] {
  return branches.reduceRight(
    (no, { tests, body, from }): readonly Statement[] =>
      tests.length > 0 ? [{ kind: "if", test: anyOf(tests), yes: body, no, from, to: branches.at(-1)!.to }] : no,
    branches.find(({ tests }) => tests.length === 0)?.body ?? [],
  );
}

const tooDeep = (text: string, at: number): InputError =>
  errorAt(text, at, `the code nests more than ${MAX_NESTING} deep`);

/** Keeps a parser that calls itself, and whatever later walks its result, from running out of stack. */
export class Nesting {
  readonly #text: string;
  #depth = 0;

  constructor(text: string) {
    this.#text = text;
  }

  within<Value>({ from }: Span, read: () => Value): Value {
    if (++this.#depth > MAX_NESTING) throw tooDeep(this.#text, from);
    const value = read();
    this.#depth--;
    return value;
  }

  /** A chain of operators or cases is read in a loop, yet each link lies inside the next. */
  checked(script: Script): Script {
    let level = new Set<Syntax>(script.body);
    for (let depth = 1; level.size > 0; depth++) {
      const nodes = [...level];
      if (depth > MAX_NESTING) throw tooDeep(this.#text, nodes[0]!.from);
      level = new Set(nodes.flatMap(partsOf));
    }
    return script;
  }
}

/** What `require("module")` or `require("module").thing` takes, in JavaScript and in Lua. */
export function requiredBy(value: Expression): { module: string; imported?: string } | undefined {
  const call = value.kind === "member" ? value.of : value;
  if (call.kind !== "call" || call.callee.kind !== "name" || call.callee.name !== "require") return undefined;
  const module = call.entries[0]?.value;
  if (module?.kind !== "text") return undefined;
  return value.kind === "member" ? { module: module.value, imported: value.name } : { module: module.value };
}

/** `a, b = 1, 2` as an assignment to each. */
export function spreadAssignment(target: Expression, value: Expression, at: Span): Statement[] {
  if (target.kind !== "table") return [assignment(target, "=", value, at)];
  const items = (list: Expression): Expression[] =>
    list.kind === "table" ? list.entries.map((entry) => entry.value) : [];
  const [targets, values] = [items(target), items(value)];
  // After a `...rest`, a place says nothing of which item is taken.
  const isPlain = ![...targets, ...values].some((item) => item.kind === "other" && item.word === "...");
  return targets.flatMap((item, place) =>
    spreadAssignment(item, isPlain ? (values[place] ?? itemOf(value, place)) : other([value], value), at),
  );
}

/** A case's tests, with the further condition of its `when` or `if`. */
export function guarded(tests: readonly Expression[], guard: Expression | undefined): readonly Expression[] {
  if (!guard) return tests;
  return [tests[0] ? binary("and", anyOf(tests), guard, { from: tests[0].from, to: guard.to }) : guard];
}
