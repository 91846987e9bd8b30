import { marginOf, smallestRemedy } from "../../cells/reach/what-if.ts";
import { InputError, unknownWord } from "../../sim/common/input-error.ts";
import { finish } from "../../sim/common/work.ts";
import { type Finding, isUndecided, prizesOf } from "../../sim/reach/reach-result.ts";
import { isRead, type Report, type Row, type Why } from "./report.ts";
import { prizeLines, whyText } from "./text.ts";

/** Tells which goals and pickups to explain: all, or `only` those with a name or at a tile. Throws if that is none. */
export function askedIn(rows: readonly Row[], only: string | undefined): (prize: Finding) => boolean {
  // PowerShell passes a comma as a space.
  const tile = /^\[?(-?\d+)[, ]+(-?\d+)\]?$/.exec(only ?? "");
  const isAsked = ({ name, x, y }: Finding): boolean =>
    only === undefined || name === only || (x === Number(tile?.[1]) && y === Number(tile?.[2]));
  const prizes = rows.filter(isRead).flatMap(({ result }) => prizesOf(result));
  if (only !== undefined && !prizes.some(isAsked)) {
    const names = prizes.flatMap(({ name }) => name ?? []);
    const reason = tile
      ? `no goal or pickup is at [${tile[1]}, ${tile[2]}]`
      : unknownWord("goal or pickup", only, names);
    throw new InputError(`--only: ${reason}`);
  }
  return isAsked;
}

/** With a remedy or a margin for each goal and pickup that is asked about. */
export function explained(report: Report, isAsked: (prize: Finding) => boolean): Report {
  const asked = prizesOf(report.result).filter(isAsked);
  return { ...report, whys: new Map(asked.map((prize) => [prize, whyOf(prize, report)])) };
}

/** Each answer takes many searches, so each is printed as soon as it is known. */
export function printWhys(report: Report, isAsked: (prize: Finding) => boolean): void {
  for (const [at, prize] of prizesOf(report.result).filter(isAsked).entries()) {
    if (at === 0) console.log(`\nIn ${report.name}:`);
    console.log(prizeLines(prize, report));
    const why = whyOf(prize, report);
    if (why) console.log(`  ${whyText(why)}`);
  }
}

function whyOf(prize: Finding, { room, tuning, game, result }: Report): Why | undefined {
  if (prize.isSealed || isUndecided(result, prize)) return undefined;
  if (prize.way) return { margin: finish(marginOf({ room, tuning, game, prize, way: prize.way, last: result })) };
  return finish(smallestRemedy({ room, tuning, game, prize }));
}
