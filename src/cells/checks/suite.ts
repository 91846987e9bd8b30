import { attempt } from "../../sim/common/result.ts";
import type { Work } from "../../sim/common/work.ts";
import { defaults, type Tuning } from "../../sim/tuning/constants.ts";
import { changeTuning } from "../../sim/tuning/resolve.ts";
import type { TuningValue } from "../kinds/tuning.ts";
import type { Trial } from "../measures/measures.ts";
import { measureIfAble } from "../measures/measuring.ts";
import { holds, type Rule } from "../measures/rule.ts";

export type Case = Readonly<{ rule: Rule; trial: Trial; under: string }>;
export type TuningLines = Pick<TuningValue, "from" | "changes">;

/** A notebook's rules and tunings, as plain data on which changes can be tried. */
export type Suite = Readonly<{ cases: readonly Case[]; tunings: ReadonlyMap<string, TuningLines> }>;

/** The tuning of that name, and then each that it inherits from. */
export function lineageOf({ tunings }: Suite, name: string | undefined): string[] {
  const lineage = [];
  for (let next = name; next !== undefined && tunings.has(next); next = tunings.get(next)!.from) lineage.push(next);
  return lineage;
}

/** Whether a change to this tuning can change the case's verdict. */
export function dependsOn(suite: Suite, { under, rule }: Case, tuning: string): boolean {
  return [under, rule.question.against].some((name) => lineageOf(suite, name).includes(tuning));
}

/** A rule about a room takes a whole search for each value that is tried. */
export const isSlow = ({ rule }: Pick<Case, "rule">): boolean => rule.question.room !== undefined;

/** The suite as it would be with these lines in one tuning's cell. */
export function withLines(suite: Suite, name: string, lines: TuningLines["changes"]): Suite {
  const written = suite.tunings.get(name);
  if (!written) return suite;
  const changes = { ...written.changes, ...lines };
  // A cell holds a preset or its own tiers, and never both.
  if (lines.fall_preset) delete changes.fall_tiers;
  if (lines.fall_tiers) delete changes.fall_preset;
  return { ...suite, tunings: new Map(suite.tunings).set(name, { ...written, changes }) };
}

/** Throws if the tuning is not valid. */
export function tuningIn(suite: Suite, name: string): Tuning {
  const changes = lineageOf(suite, name).map((each) => suite.tunings.get(each)!.changes);
  return changes.reduceRight<Tuning>(changeTuning, defaults);
}

/** Stops at the first rule that fails, and gives it. */
export function* firstFailure(suite: Suite): Work<Case | undefined> {
  const made = new Map<string, Tuning>();
  const tuningNamed = (name: string): Tuning => made.get(name) ?? made.set(name, tuningIn(suite, name)).get(name)!;
  for (const each of suite.cases) {
    const { against } = each.rule.question;
    // The tuning that it is set against may be changing too.
    const other = against === undefined ? undefined : attempt(() => tuningNamed(against));
    if (other?.status === "failed") return each;
    const reading = yield* measureIfAble({ ...each.trial, against: other?.value }, () => tuningNamed(each.under));
    if (reading === undefined || !holds(each.rule, reading)) return each;
    yield;
  }
  return undefined;
}

/** Tries one change after another. The rule that failed last is the likeliest to fail again, so it goes first. */
export function changeTester(suite: Suite): (name: string, lines: TuningLines["changes"]) => Work<boolean> {
  let { cases } = suite;
  return function* (name, lines) {
    yield;
    const changed = withLines({ ...suite, cases }, name, lines);
    if (attempt(() => tuningIn(changed, name)).status === "failed") return false;
    const failed = yield* firstFailure(changed);
    if (failed) cases = [failed, ...cases.filter((each) => each !== failed)];
    return !failed;
  };
}
