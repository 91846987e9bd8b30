import { attempt, latest } from "../../sim/common/result.ts";
import type { Work } from "../../sim/common/work.ts";
import type { Key, Tuning } from "../../sim/tuning/constants.ts";
import { APEX_TOLERANCE } from "../../sim/tuning/launch.ts";
import { findMiss } from "../../sim/tuning/miss.ts";
import { hasMove } from "../../sim/tuning/optional-moves.ts";
import { lineageOf, linesOfMove, type Tunings, tuningIn, withLines } from "../tunings/lines.ts";
import { nudgesOf } from "./nudges.ts";
import { changeTester, firstFailure, type Suite } from "./suite.ts";

export type Fix = Readonly<{ tuning: string; key: Key; was: Tuning[Key]; value: Tuning[Key] }>;

/** What a fix sets. A character with no run button has one speed, which is written twice. */
export const changesOf = (before: Tuning, key: Key, value: Tuning[Key]): Partial<Tuning> => ({
  [key]: value,
  ...(key === "walk_speed" && !hasMove(before, "run") && { run_speed: value as number }),
});

/** The least change to one constant of one tuning with which every rule passes, or null if the search finds none. */
export function* smallestFix(suite: Suite): Work<Fix | null> {
  const candidates = (yield* tuningsBehindFailures(suite))
    .flatMap((tuning) =>
      nudgesOf(tuningIn(suite.tunings, tuning), suite.tunings.get(tuning)?.game).map((nudge) => ({ ...nudge, tuning })),
    )
    .sort((a, b) => a.size - b.size);

  const passes = changeTester(suite);
  let lastResort: Fix | null = null;
  for (const { tuning, key, value } of candidates) {
    const before = tuningIn(suite.tunings, tuning);
    const changes = changesOf(before, key, value);
    const lines = suite.tunings.get(tuning)?.game
      ? latest(attempt(() => linesOfMove(suite.tunings, tuning, changes)))
      : new Map([[tuning, changes]]);
    if (!lines || !(yield* passes(lines))) continue;
    const fixed = withLines(suite.tunings, lines);
    if (spoilsRun(suite.tunings, fixed)) continue;
    const after = tuningIn(fixed, tuning);
    const fix = { tuning, key, was: before[key], value };
    // Weakening the jump until it misses its own apex may pass the rules, but trades one warning for another.
    if (missOf(after) <= missOf(before) + APEX_TOLERANCE) return fix;
    lastResort ??= fix;
  }
  return lastResort;
}

/** Whether some character, perhaps a variant of the one changed, gains a run button or now runs slower than it walks. */
function spoilsRun(before: Tunings, after: Tunings): boolean {
  const isSlower = ({ run_speed, walk_speed }: Tuning): boolean => run_speed < walk_speed;
  return [...before.keys()].some((name) => {
    const [was, is] = [before, after].map((tunings) => latest(attempt(() => tuningIn(tunings, name))));
    return was && is && ((hasMove(is, "run") && !hasMove(was, "run")) || (isSlower(is) && !isSlower(was)));
  });
}

function missOf(tuning: Tuning): number {
  const miss = findMiss(tuning);
  return miss ? Math.abs((miss.target ?? 0) - miss.reached) : 0;
}

/**
 * The tunings that every failing rule reads.
 * A variant comes before its base, so that of two equal changes the narrower wins.
 */
function* tuningsBehindFailures(suite: Suite): Work<string[]> {
  let common: string[] | undefined;
  for (const each of suite.cases) {
    if (!(yield* firstFailure({ ...suite, cases: [each] }))) continue;
    const lineage = lineageOf(suite.tunings, each.under);
    common = (common ?? lineage).filter((name) => lineage.includes(name));
  }
  return common ?? [];
}
