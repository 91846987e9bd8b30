import { verdictOf } from "../../cells/reach/wording.ts";
import { tidy } from "../../formats/text/quantity.ts";
import type { Result } from "../../sim/common/result.ts";
import type { Change } from "../../sim/reach/impact.ts";
import { type Finding, holdsOf, isUndecided, type Played } from "../../sim/reach/reach-result.ts";
import { bare } from "../../sim/reach/reached.ts";
import { verbsAllowed } from "../../sim/reach/verbs.ts";
import { buttonLines } from "../../sim/takes/take.ts";
import { type Report, verbsTo, type Why } from "./report.ts";

export function roomJson(report: Report): object {
  const { room, tuning, result, compared } = report;
  const tiles = (test: (finding: Finding) => unknown): number[][] =>
    result.stands.filter(test).map(({ x, y }) => [x, y]);
  return {
    goals: result.goals.map((goal) => ({
      ...prizeJson(goal, report),
      damage: goal.way?.damage,
      ropes: goal.way?.ropes,
      verbs: verbsTo(goal, report),
    })),
    pickups: result.pickups.map((pickup) => ({ ...prizeJson(pickup, report), name: pickup.name ?? null })),
    stands: tiles(({ way }) => way),
    costs_health: tiles((stand) => verdictOf(stand) === "hurts"),
    needs_rope: tiles((stand) => verdictOf(stand) === "rope"),
    traps: tiles(({ isTrap }) => isTrap),
    verbs: verbsAllowed(room, tuning),
    unfinished: result.unfinished ?? null,
    change: compared && changeJson(compared.change),
    left_out: room.leftOut?.length ? room.leftOut : undefined,
    seed: room.shaft?.seed,
  };
}

function prizeJson(prize: Finding, { result, whys }: Report): object {
  const { x, y, name, way, miss, isSealed } = prize;
  const takeOf = (played: Played): string => `${buttonLines({ holds: holdsOf(result, played) }).join("\n")}\n`;
  const why = whys?.get(prize);
  return {
    x,
    y,
    name,
    reached: isUndecided(result, prize) ? null : way !== undefined,
    take: way ? takeOf(way) : null,
    sealed: isSealed,
    nearest_miss: miss && { toward: bare(miss.toward), across: miss.across, up: miss.up, take: takeOf(miss) },
    ...(why && whyJson(why)),
  };
}

function whyJson(why: Why): object {
  if ("margin" in why) {
    const { lowest, spare, isSure } = why.margin;
    return { margin: { lowest_jump: lowest, spare: tidy(spare) }, sure: isSure };
  }
  const { remedy, isSure } = why;
  const sets = remedy && Object.fromEntries([remedy, ...remedy.along].map(({ key, value }) => [key, value]));
  return { remedy: remedy ? { constant: remedy.key, from: remedy.was, to: remedy.value, sets } : null, sure: isSure };
}

function changeJson(change: Result<Change>): object {
  if (change.status === "failed") return { error: change.reason };
  const { lost, gained, dearer, gone, undecided } = change.value!;
  const lists = { lost, gained, dearer, gone, maybe_lost: undecided.lost, maybe_gained: undecided.gained };
  return Object.fromEntries(Object.entries(lists).map(([key, mentions]) => [key, mentions.map(bare)]));
}
