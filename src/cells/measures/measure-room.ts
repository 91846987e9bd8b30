import { leftOutNear } from "../../formats/levels/left-out.ts";
import { InputError } from "../../sim/common/input-error.ts";
import type { Work } from "../../sim/common/work.ts";
import { changeSince } from "../../sim/reach/impact.ts";
import { isDemanded, isPrize } from "../../sim/reach/places.ts";
import { type ReachQuery, reach } from "../../sim/reach/reach.ts";
import { isUndecided, prizesOf } from "../../sim/reach/reach-result.ts";
import { bare, type Mention, type Reached, reachedIn } from "../../sim/reach/reached.ts";
import { hasPrize } from "../../sim/rooms/prizes.ts";
import type { Spot } from "../../sim/rooms/room.ts";
import type { Measured, Question, Trial } from "./measures.ts";

// The measures that take a search. A route that is found is proof, however the search ends.

type Searched = Pick<ReachQuery, "room" | "tuning">;

export function measureRoom(trial: Trial, searched: Searched): Work<Measured> {
  const { question } = trial;
  if (question.measure === "goal_reachable") return anyGoal(question, searched);
  return question.measure === "all_reachable" ? everyPrize(question, searched) : countChange(trial, searched);
}

function* anyGoal(question: Question, searched: Searched): Work<Measured> {
  // Or a rule that it cannot be reached would pass in a room that has lost its G.
  if (!hasPrize(searched.room, "goal")) throw new InputError(`the room "${question.room}" has no goal`);
  const budget = { damage: question.max_damage, ropes: question.ropes };
  const result = yield* reach({ ...searched, budget, until: "goal" });
  if (result.goals.some(({ way }) => way)) return { reading: true };
  const undecided = result.goals.filter((goal) => isUndecided(result, goal));
  return undecided.length > 0
    ? { undecided: undecided.map(bare) }
    : { reading: false, ...lacking(searched, result.goals) };
}

function* everyPrize({ except = [], room: name }: Question, searched: Searched): Work<Measured> {
  const result = yield* reach({ ...searched, until: "all", awaits: (prize) => isDemanded(prize, except) });
  const demanded = prizesOf(result).filter((finding) => isDemanded(finding, except));
  if (demanded.length === 0) throw new InputError(`the room "${name}" has no goal or pickup to reach`);
  const unreached = demanded.filter(({ way }) => !way);
  if (unreached.length === 0) return { reading: true };
  const missing = unreached.filter((finding) => !isUndecided(result, finding));
  return missing.length > 0
    ? { reading: false, missing: missing.map(bare), ...lacking(searched, missing) }
    : { undecided: unreached.map(bare) };
}

function* countChange({ question: { measure }, against, stored }: Trial, { room, tuning }: Searched): Work<Measured> {
  const ofThings = measure === "things_lost";
  const until = ofThings ? "all" : "explored";
  const before = stored ?? (yield* reach({ room, tuning: against!, until }));
  const change = changeSince(before, yield* reach({ room, tuning, until }));
  const counting = (all: readonly Mention[]): Mention[] => all.filter((each) => isPrize(each) === ofThings).map(bare);
  const fate = measure === "places_gained" ? "gained" : "lost";
  const [found, undecided] = [counting(change[fate]), counting(change.undecided[fate])];
  if (undecided.length > 0) return { undecided };
  return {
    reading: found.length,
    ...(ofThings && found.length > 0 && { missing: found, gone: counting(change.gone), ...lacking({ room }, found) }),
  };
}

function lacking({ room }: Pick<Searched, "room">, missed: readonly Mention[]): Pick<Measured, "leftOut"> {
  // A baseline keeps no place for what has a name.
  const places = missed.flatMap(({ name, x, y }): readonly Spot[] =>
    x === undefined || y === undefined
      ? room.things.filter((thing) => "name" in thing && thing.name === name)
      : [{ x, y }],
  );
  const leftOut = leftOutNear(room, ...(places.length > 0 ? places : [room.start]));
  return leftOut ? { leftOut } : {};
}

/** What a baseline stores of a room, or null if the search passed its budget. */
export function* recordRoom(searched: Searched): Work<Reached | null> {
  const result = yield* reach(searched);
  return result.unfinished ? null : reachedIn(result);
}
