import { attempt, latest } from "../../sim/common/result.ts";
import type { Work } from "../../sim/common/work.ts";
import type { NumberKey } from "../../sim/tuning/constants.ts";
import { linesOfMove } from "../tunings/lines.ts";
import { changeTester, dependsOn, firstFailure, type Suite } from "./suite.ts";

export type Range = readonly [lowest: number, highest: number];
type Asked = Readonly<{ suite: Suite; tuning: string; key: NumberKey; values: readonly number[] }>;

/**
 * The runs of these values of one constant at which every rule passes, with what its slider would carry along.
 * Each is tried, since runs may have gaps.
 */
export function* safeRanges({ suite, tuning, key, values }: Asked): Work<Range[]> {
  const affected = suite.cases.filter((each) => dependsOn(suite, each, tuning));
  if (yield* firstFailure({ ...suite, cases: suite.cases.filter((each) => !affected.includes(each)) })) return [];

  const passes = changeTester({ ...suite, cases: affected });
  const ranges: Range[] = [];
  let wasSafe = false;
  for (const value of values) {
    const lines = latest(attempt(() => linesOfMove(suite.tunings, tuning, { [key]: value })));
    const isSafe: boolean = lines !== undefined && (yield* passes(lines));
    if (isSafe) ranges.push([wasSafe ? ranges.pop()![0] : value, value]);
    wasSafe = isSafe;
  }
  return ranges;
}
