import { measured, scaleOf, type Units } from "../../formats/text/units.ts";
import { allOf, counted, listed } from "../../formats/text/wording.ts";
import { countEach } from "../../sim/common/sets.ts";
import type { Impact } from "../../sim/reach/impact.ts";
import { isPrize, isSamePlace } from "../../sim/reach/places.ts";
import type { Finding, NearestMiss, ReachResult, Way } from "../../sim/reach/reach-result.ts";
import type { Mention } from "../../sim/reach/reached.ts";
import { fixText } from "../checks/sentence.ts";
import type { Measured, Question } from "../measures/measures.ts";
import type { Margin, Remedy } from "./what-if.ts";

// What a search found, as people say it. It can miss a route, so nothing is ever called impossible.

export const verdicts = { free: "free", hurts: "costs health", rope: "needs a rope", none: "no route found" } as const;
export type Verdict = keyof typeof verdicts;

export function verdictOf({ way }: Finding): Verdict {
  return !way ? "none" : way.ropes > 0 ? "rope" : way.damage > 0 ? "hurts" : "free";
}

export function costText({ damage, ropes }: Way): string {
  const parts = [damage > 0 && `${damage} HP`, ropes > 0 && counted(ropes, "rope")].filter(Boolean);
  return parts.length > 0 ? `for ${parts.join(" and ")}` : "for free";
}

/** Such as `Pickup "key" [4, 2]`, or just the tile for a place. */
export function findingTitle({ kind, name, x, y }: Finding): string {
  const what = kind === "goal" ? "Goal " : kind === "pickup" ? "Pickup " : "";
  return `${what}${name === undefined ? "" : `${JSON.stringify(name)} `}[${x}, ${y}]`;
}

/** The goal with the cheapest way, and of those the quickest. */
export function bestGoal({ goals }: ReachResult): Finding | undefined {
  const rank = ({ way: a }: Finding, { way: b }: Finding): number =>
    a!.ropes - b!.ropes || a!.damage - b!.damage || a!.ticks - b!.ticks;
  return goals.filter(({ way }) => way).sort(rank)[0];
}

/** Of the goals or pickups in one sentence, so many are named. */
const MOST_NAMED = 6;

/** As a sentence has it: `Coin7`, `the exit`, or `the pickup at [4, 2]`. */
function prizeText({ kind, name, x, y }: Mention): string {
  if (name === undefined) return `the ${kind} at [${x}, ${y}]`;
  return kind === "goal" && /^[a-z]+$/.test(name) ? `the ${name}` : name;
}

/** Goals matter most, and pickups with no name least. */
const rankOf = ({ kind, name }: Mention): number => (kind === "goal" ? 0 : name === undefined ? 2 : 1);
const isUnnamedPickup = (prize: Mention): boolean => rankOf(prize) === 2;

/** By name within a rank, since a search and a baseline list them in different orders. */
const byRank = (a: Mention, b: Mention): number =>
  rankOf(a) - rankOf(b) || prizeText(a).localeCompare(prizeText(b), "en", { numeric: true });

/** Those that share a name are counted. */
function namesOf(prizes: readonly Mention[]): string[] {
  const counts = countEach(prizes.toSorted(byRank).map(prizeText));
  return [...counts].map(([name, count]) => (count > 1 ? `${name} ×${count}` : name));
}

/** Such as "the exit, Coin7 and the pickup at [4, 2]". */
export function prizesText(prizes: readonly Mention[], most = MOST_NAMED): string {
  const names = namesOf(prizes);
  return names.length > most ? listed(names, most) : allOf(names);
}

/** For what a change does, which is read at a glance: "the exit, Coin7 and 12 unnamed pickups". */
function briefText(prizes: readonly Mention[]): string {
  const unnamed = prizes.filter(isUnnamedPickup);
  if (unnamed.length < 2) return prizesText(prizes);
  const names = namesOf(prizes.filter((prize) => !isUnnamedPickup(prize)));
  const more = names.length > MOST_NAMED ? [`${names.length - MOST_NAMED} more`] : [];
  return allOf([...names.slice(0, MOST_NAMED), ...more, `${unnamed.length} unnamed pickups`]);
}

/** Such as "loses the exit and Coin7; 12 places cut off". Empty if nothing has changed. */
export function impactText({ lost, gained, dearer }: Impact<Mention>): string {
  const prizes = (findings: readonly Mention[], fate: string): string[] =>
    findings.some(isPrize) ? [`${fate} ${briefText(findings.filter(isPrize))}`] : [];
  const places = (findings: readonly Mention[], fate: string): string[] => {
    const count = findings.filter(({ kind }) => kind === "stand").length;
    return count > 0 ? [`${counted(count, "place")} ${fate}`] : [];
  };
  const counts = [...places(lost, "cut off"), ...places(gained, "newly open"), ...places(dearer, "dearer")].join(", ");
  const named = [...prizes(lost, "loses"), ...prizes(gained, "opens"), ...prizes(dearer, "pays more for")];
  return [...named, counts].filter(Boolean).join("; ");
}

type RoomImpact = Readonly<{ name: string; impact: Impact<Mention> }>;

/** Such as "the exit of cave; Coin7 of level_3". No room's pickups come before another's goal. */
function acrossRooms(rooms: readonly RoomImpact[], fate: keyof Impact): string {
  const all = rooms.flatMap(({ name, impact }) => impact[fate].filter(isPrize).map((prize) => ({ name, prize })));
  const clauses: { name: string; prizes: Mention[] }[] = [];
  for (const { name, prize } of all.sort((a, b) => rankOf(a.prize) - rankOf(b.prize))) {
    if (clauses.at(-1)?.name !== name) clauses.push({ name, prizes: [] });
    clauses.at(-1)!.prizes.push(prize);
  }
  const said = clauses.slice(0, MOST_NAMED).map(({ name, prizes }) => `${briefText(prizes)} of ${name}`);
  const others = new Set(clauses.slice(MOST_NAMED).map(({ name }) => name)).size;
  return [...said, ...(others > 0 ? [`and more in ${counted(others, "room")}`] : [])].join("; ");
}

/** Such as "This change loses the exit and Coin7 of level_3." Undefined if no room loses a goal or a pickup. */
export function lossText(rooms: readonly RoomImpact[]): string | undefined {
  const lost = acrossRooms(rooms, "lost");
  return lost ? `This change loses ${lost}.` : undefined;
}

/** Such as "This change opens key of cave." With no goal or pickup to name, it counts places, unless some are cut off. */
export function gainText(rooms: readonly RoomImpact[]): string | undefined {
  const places = (fate: keyof Impact): number => rooms.reduce((sum, { impact }) => sum + impact[fate].length, 0);
  const isAllGain = places("gained") > 0 && places("lost") === 0;
  const gained = acrossRooms(rooms, "gained") || (isAllGain && counted(places("gained"), "place"));
  return gained ? `This change opens ${gained}.` : undefined;
}

/** Such as "the exit and Coin7, and 12 places". */
export function mentionsText(mentions: readonly Mention[]): string {
  const prizes = mentions.filter(isPrize);
  const places = mentions.length - prizes.length;
  return [prizesText(prizes), places > 0 && counted(places, "place")].filter(Boolean).join(", and ");
}

/** By name, what is behind the reading of a rule about a room, or what keeps it from having one. */
export function behindText(
  { measure, room }: Question,
  { undecided, missing, gone = [], leftOut }: Measured,
): string | undefined {
  if (undecided) return `The search of ${room} passed its budget before it had decided ${mentionsText(undecided)}.`;
  if (!missing) return leftOut && `${leftOut}.`;
  const lacks = leftOut ? ` ${leftOut}.` : "";
  if (measure === "all_reachable") return `No route found to ${prizesText(missing)} in ${room}.${lacks}`;
  return `This loses ${briefText(missing)} of ${room}.${goneText(gone)}${lacks}`;
}

/** To follow a sentence that says what is lost. */
export const goneText = (gone: readonly Mention[]): string =>
  gone.length > 0 ? ` The room no longer has ${mentionsText(gone)}.` : "";

/** A lift's tile is on the stretch of its path that was aimed at, which may be far from where it is drawn. */
const aimTitles: Partial<Record<NearestMiss["toward"]["kind"], string>> = {
  stand: "the floor",
  lift: "the lift's path",
};

/** Such as "The nearest try is 0.3 tiles too low." */
export function missText(prize: Finding, { toward, across, up }: NearestMiss, units: Units): string {
  const length = (tiles: number): string => measured(tiles, tiles < 0.1 ? 3 : 2, scaleOf("tiles", units));
  const gaps = [
    up > 0 && `${length(up)} too low`,
    up < 0 && `${length(-up)} too high`,
    across > 0 && `${length(across)} short`,
  ];
  const place = aimTitles[toward.kind] ?? `the ${toward.kind}`;
  const what = isSamePlace(toward, prize) ? "" : ` at ${place} at [${toward.x}, ${toward.y}], on the way,`;
  return `The nearest try${what} is ${allOf(gaps.filter((gap) => gap !== false))}.`;
}

/** What a remedy changes besides its own constant: in a game, the numbers in its files. Empty if nothing. */
export function alongText({ along, numbers = [], endsShortHop }: Remedy, units: Units): string {
  if (numbers.length > 0) {
    const edits = allOf(numbers.map(({ name, was, now }) => `${name} ${was} → ${now}`));
    return `In your game, that is ${edits}${endsShortHop ? ", which leaves no short hop" : ""}.`;
  }
  const changes = allOf(along.map((change) => `${change.key} ${fixText(change, units)}`));
  if (!changes) return endsShortHop ? "That leaves no short hop." : "";
  return `That also changes ${changes}${endsShortHop ? ", which leaves no short hop" : ""}.`;
}

export function marginText({ lowest, spare, isSure }: Margin, units: Units): string {
  if (lowest === 0) return "It needs no jump to speak of.";
  const length = (tiles: number): string => measured(tiles, 2, scaleOf("tiles", units));
  const doubt = isSure ? "" : " A lower one may too: a search passed its budget.";
  return `The lowest jump that gets there is ${length(lowest)}: ${spare < 0.005 ? "nothing" : length(spare)} to spare.${doubt}`;
}

export const unfinishedText = {
  places:
    "The search passed its budget before it had finished. What it did not reach is undecided, and so are traps. What it reached may have a cheaper route.",
  traps: "The search passed its budget while it looked for traps, so none is marked.",
} as const;
