import { exact, type Scale, scaleOf, toShown, type Units } from "../../formats/text/units.ts";
import { allOf, counted, valueText } from "../../formats/text/wording.ts";
import { unitOf } from "../../sim/tuning/constants.ts";
import { type FallTier, LETHAL } from "../../sim/tuning/fall-tiers.ts";
import { type MeasureName, measures, type Question, type Reading } from "../measures/measures.ts";
import { type Comparison, holds, type Rule } from "../measures/rule.ts";
import { argumentText, readingText, scaleFor } from "../measures/wording.ts";
import type { Range } from "./safe-ranges.ts";
import type { Fix } from "./smallest-fix.ts";

// Rules, and what is found out about them, as a designer would say it.

export const comparisonWords: Readonly<Record<Comparison, string>> = {
  at_least: "at least",
  at_most: "at most",
  is: "exactly",
};

type Phrases = Readonly<Record<"gait" | "grab" | "by" | "take" | "depth" | "room" | "against", string>>;

type SaidApart = "climbs_one_wall" | "goal_reached" | "end_state" | "pickups" | "goal_reachable" | "all_reachable";

/** Each goes on with a comparison and an amount. */
const openings: Readonly<Record<Exclude<MeasureName, SaidApart>, (words: Phrases) => string>> = {
  apex_tap: () => "A tapped jump rises",
  apex_held: () => "A held jump rises",
  time_to_apex: () => "A held jump peaks after",
  air_time: () => "A held jump stays in the air for",
  jump_distance: ({ gait }) => `A ${gait} jump carries`,
  widest_gap: ({ gait, grab }) => `The widest gap cleared ${gait} ${grab} is`,
  highest_ledge: ({ grab }) => `The highest ledge reached ${grab} is`,
  widest_shaft: () => "The widest shaft that can be climbed is",
  deepest_free_drop: ({ by }) => `The deepest free drop ${by} is`,
  drop_damage: ({ depth, by }) => `A drop of ${depth}, ${by}, costs`,
  damage: ({ take }) => `The take ${take} costs`,
  tightest_window: ({ take }) => `The tightest jump in ${take} has a window of`,
  things_lost: ({ room, against }) => `The goals and pickups lost ${room} ${against} number`,
  places_lost: ({ room, against }) => `The places lost ${room} ${against} number`,
  places_gained: ({ room, against }) => `The places gained ${room} ${against} number`,
};

export function sentenceOf({ question, comparison, target }: Rule, units: Units): string {
  const { measure, take } = question;
  if (measure === "climbs_one_wall") return `A single wall ${target ? "can" : "cannot"} be climbed`;
  if (measure === "goal_reached") return `The take ${take} ${target ? "reaches" : "does not reach"} the goal`;
  if (measure === "end_state") return `The take ${take} ends in the state ${target}`;
  if (measure === "pickups")
    return `The take ${take} collects ${comparisonWords[comparison]} ${counted(target as number, "pickup")}`;
  if (measure === "all_reachable") {
    const which = target ? "A route is found to every goal and pickup" : "No route is found to some goal or pickup";
    return `${which} in ${question.room} ${argumentText("except", question.except)}`.trimEnd();
  }
  if (measure === "goal_reachable") {
    const budget = (["max_damage", "ropes"] as const).flatMap((name) =>
      question[name] === undefined ? [] : ` ${argumentText(name, question[name])}`,
    );
    const which = target ? "A route is found to at least one goal" : "No route is found to any goal";
    return `${which} in ${question.room}${budget.join(",")}`;
  }
  if (measure === "things_lost" && target === 0 && comparison !== "at_least")
    return `No goal or pickup is lost in ${question.room} against ${question.against}`;
  const opening = openings[measure](phrasesOf(question, units));
  if (measures[measure].unit === "HP") {
    if (target === 0 && comparison !== "at_least") return `${opening} nothing`;
    if (target === LETHAL && comparison !== "at_most") return opening.replace(/costs$/, "kills");
  }
  return `${opening} ${comparisonWords[comparison]} ${exact(target as number, scaleFor(measure, units))}`;
}

function phrasesOf({ gait, grab, by, take = "", tiles = 0, room, against }: Question, units: Units): Phrases {
  return {
    gait: argumentText("gait", gait),
    grab: argumentText("grab", grab),
    by: argumentText("by", by),
    take,
    room: argumentText("room", room),
    against: argumentText("against", against),
    depth: exact(tiles, scaleOf("tiles", units)),
  };
}

/** The reading, with more digits if it misses its target by less than the usual ones would show. */
export function readingBeside(rule: Rule, reading: Reading, units: Units): string {
  const { measure } = rule.question;
  const textOf = (value: Reading, digits?: number): string => readingText(measure, value, units, digits);
  const looksMet = !holds(rule, reading) && textOf(reading) === textOf(rule.target);
  return textOf(reading, looksMet ? 6 : undefined);
}

export function rangesText(ranges: readonly Range[], stops: readonly number[], scale: Scale): string {
  const [first] = ranges;
  if (!first) return "No value here passes every rule";
  if (first[0] === stops[0] && first[1] === stops.at(-1)) return "Every value here passes the rules";
  const parts = ranges.map(([lowest, highest]) =>
    lowest === highest
      ? `at ${toShown(lowest, scale)}`
      : `from ${toShown(lowest, scale)} to ${toShown(highest, scale)}`,
  );
  return `Rules pass ${allOf(parts)} ${scale.label}`.trimEnd();
}

/** A constant that is worked out from a game's numbers has more digits than anyone would type. */
const brief = (value: number): number =>
  value === Number(value.toPrecision(5)) ? value : Number(value.toPrecision(4));

/** Such as "from 2 to 1.9 tiles". Of the tiers, it gives only the one that moves. */
export function fixText({ key, was, value }: Omit<Fix, "tuning">, units: Units): string {
  const scale = scaleOf(unitOf(key), units);
  if (typeof was === "number" && typeof value === "number")
    return `from ${toShown(brief(was), scale)} to ${exact(brief(value), scale)}`;
  if (key !== "fall_tiers") return `from ${valueText(was, scale)} to ${valueText(value, scale)}`;
  const [before, after] = [was as readonly FallTier[], value as readonly FallTier[]];
  const moved = before.findIndex(({ tiles, damage }, at) => tiles !== after[at]!.tiles || damage !== after[at]!.damage);
  return `from “${valueText([before[moved]!], scale)}” to “${valueText([after[moved]!], scale)}”`;
}
