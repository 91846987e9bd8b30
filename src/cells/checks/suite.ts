import { attempt, latest } from "../../sim/common/result.ts";
import type { Work } from "../../sim/common/work.ts";
import type { Tuning } from "../../sim/tuning/constants.ts";
import type { Trial } from "../measures/measures.ts";
import { measureIfAble } from "../measures/measuring.ts";
import { holds, type Rule } from "../measures/rule.ts";
import { lineageOf, type NewLines, type Tunings, tuningIn, withLines } from "../tunings/lines.ts";

export type Case = Readonly<{ rule: Rule; trial: Trial; under: string }>;

/** A notebook's rules and tunings, as plain data on which changes can be tried. */
export type Suite = Readonly<{ cases: readonly Case[]; tunings: Tunings }>;

/** Whether a change to this tuning can change the case's verdict. */
export function dependsOn(suite: Suite, { under, rule }: Case, tuning: string): boolean {
  return [under, rule.question.against].some((name) => lineageOf(suite.tunings, name).includes(tuning));
}

/** A rule about a room takes a whole search for each value that is tried. */
export const isSlow = ({ rule }: Pick<Case, "rule">): boolean => rule.question.room !== undefined;

/** Stops at the first rule that does not pass, and gives it. */
export function* firstFailure(suite: Suite): Work<Case | undefined> {
  const made = new Map<string, Tuning>();
  const tuningNamed = (name: string): Tuning =>
    made.get(name) ?? made.set(name, tuningIn(suite.tunings, name)).get(name)!;
  for (const each of suite.cases) {
    const { against } = each.rule.question;
    // The tuning that it is set against may be changing too.
    const other = against === undefined || each.trial.stored ? undefined : attempt(() => tuningNamed(against));
    if (other?.status === "failed") return each;
    const tuning = latest(attempt(() => tuningNamed(each.under)));
    const trial = { ...each.trial, against: other?.value };
    if (!tuning) return each;
    const reading = yield* measureIfAble(trial, () => tuning);
    if (reading === undefined || !holds(each.rule, reading)) return each;
    yield;
  }
  return undefined;
}

/** Tries one change after another. The rule that failed last is the likeliest to fail again, so it goes first. */
export function changeTester(suite: Suite): (lines: NewLines) => Work<boolean> {
  let { cases } = suite;
  return function* (lines) {
    yield;
    const tunings = withLines(suite.tunings, lines);
    if (attempt(() => [...lines.keys()].map((name) => tuningIn(tunings, name))).status === "failed") return false;
    const failed = yield* firstFailure({ cases, tunings });
    if (failed) cases = [failed, ...cases.filter((each) => each !== failed)];
    return !failed;
  };
}
