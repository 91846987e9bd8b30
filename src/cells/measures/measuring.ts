import { InputError } from "../../sim/common/input-error.ts";
import type { Work } from "../../sim/common/work.ts";
import { derivedOf } from "../../sim/measure/derived.ts";
import { deepestFreeDrop, dropInto } from "../../sim/measure/drop.ts";
import { widestGap } from "../../sim/measure/gap.ts";
import { highestLedge } from "../../sim/measure/ledge.ts";
import { climbsOneWall, widestShaft } from "../../sim/measure/walls.ts";
import { outcomeOf } from "../../sim/takes/outcome.ts";
import { sampleTakes } from "../../sim/takes/samples.ts";
import type { StagedTake } from "../../sim/takes/take.ts";
import { tightestWindow } from "../../sim/takes/windows.ts";
import { withMoved } from "../../sim/tuning/carry.ts";
import type { NumberKey, Tuning } from "../../sim/tuning/constants.ts";
import type { Ask, Tasks } from "../slow/job.ts";
import { type GameNumbers, movedInGame } from "../tunings/game-moves.ts";
import { measureRoom, recordRoom } from "./measure-room.ts";
import {
  type Arguments,
  type Measured,
  measures,
  type Named,
  type Question,
  type Reading,
  type TakeMeasureName,
  type Trial,
  type TuningMeasureName,
} from "./measures.ts";

function* measure({ tuning, ...trial }: Trial & Readonly<{ tuning: Tuning }>): Work<Measured> {
  const { question, take, room } = trial;
  if (room) return yield* measureRoom(trial, { room, tuning });
  if (take) return { reading: yield* measureTake(question.measure as TakeMeasureName, { ...take, tuning }) };
  const reading = measureTuning(question as Question<TuningMeasureName>, tuning);
  return { reading: measures[question.measure].answers ? reading === 1 : reading };
}

/** Undefined under a tuning that is not valid, or for which the question has no answer or is undecided. */
export function* measureIfAble(trial: Trial, makeTuning: () => Tuning): Work<Reading | undefined> {
  try {
    return (yield* measure({ ...trial, tuning: makeTuning() })).reading;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** True is 1, and false is 0. */
export function measureTuning(question: Question<TuningMeasureName>, tuning: Tuning): number {
  const { gait, grab, by, tiles } = question as Arguments;
  switch (question.measure) {
    case "jump_distance":
      return derivedOf(tuning)[`${gait}_distance`]!;
    case "widest_gap":
      return widestGap(tuning, gait, grab);
    case "highest_ledge":
      return highestLedge(tuning, grab);
    case "climbs_one_wall":
      return Number(climbsOneWall(tuning));
    case "widest_shaft":
      return widestShaft(tuning);
    case "deepest_free_drop":
      return deepestFreeDrop(tuning, by);
    case "drop_damage":
      return dropInto(tuning, tiles, by).damage;
    default:
      return derivedOf(tuning)[question.measure]!;
  }
}

function* measureTake(name: TakeMeasureName, take: StagedTake): Work<Reading> {
  if (name !== "tightest_window") {
    const { reachedGoal, damage, state, pickups } = yield* outcomeOf(take);
    return { goal_reached: reachedGoal, damage, end_state: state, pickups }[name];
  }
  const seconds = yield* tightestWindow(take);
  // Or a tuning under which the take no longer jumps at all would pass for the most forgiving.
  if (seconds === Infinity) throw new InputError("the take makes no jump or dash, so it has no timing window");
  return seconds;
}

export type Sweep = Readonly<{ question: Question; constant: NumberKey; values: readonly number[] }>;
/** A curve has a reading for each value, with 1 for true and 0 for false, unless `measureIfAble` has none. */
export type Swept = Sweep &
  Readonly<{ curves: readonly Readonly<{ tuning: string; readings: readonly (number | undefined)[] }>[] }>;

/** With a `game`, the constant moves as that game moves it. */
type Moved = Named & Readonly<{ game?: GameNumbers }>;

function* sweep(asked: Sweep & Trial & Readonly<{ tunings: readonly Moved[] }>): Work<Swept> {
  const { question, constant, values } = asked;
  const curves = [];
  for (const { name, tuning, game } of asked.tunings) {
    const readings = [];
    for (const value of values) {
      const reading = yield* measureIfAble(asked, () =>
        game ? movedInGame(game, { [constant]: value }) : withMoved(tuning, constant, value),
      );
      readings.push(reading === undefined ? undefined : Number(reading));
      yield;
    }
    curves.push({ tuning: name, readings });
  }
  return { question, constant, values, curves };
}

export const cellTasks = { measure, sweep, sampleTakes, recordRoom } satisfies Tasks;
export type AskForCell = Ask<typeof cellTasks>;
