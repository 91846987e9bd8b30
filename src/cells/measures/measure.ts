import { InputError } from "../../sim/common/input-error.ts";
import type { Work } from "../../sim/common/work.ts";
import { derivedOf } from "../../sim/measure/derived.ts";
import { deepestFreeDrop, dropInto } from "../../sim/measure/drop.ts";
import { widestGap } from "../../sim/measure/gap.ts";
import { highestLedge } from "../../sim/measure/ledge.ts";
import { outcomeOf } from "../../sim/takes/outcome.ts";
import type { StagedTake } from "../../sim/takes/take.ts";
import { tightestWindow } from "../../sim/takes/windows.ts";
import type { Tuning } from "../../sim/tuning/constants.ts";
import type { Arguments, Question, Reading, TakeMeasureName, Trial, TuningMeasureName } from "./measures.ts";
import { measureRoom } from "./rooms.ts";

export function* measure({
  question,
  take,
  room,
  against,
  tuning,
}: Trial & Readonly<{ tuning: Tuning }>): Work<Reading> {
  if (room) return yield* measureRoom(question, room, tuning, against);
  if (take) return yield* measureTake(question.measure as TakeMeasureName, { ...take, tuning });
  return measureTuning(question as Question<TuningMeasureName>, tuning);
}

/** Undefined under a tuning that is not valid, or for which the question has no answer. */
export function* measureIfAble(trial: Trial, makeTuning: () => Tuning): Work<Reading | undefined> {
  try {
    return yield* measure({ ...trial, tuning: makeTuning() });
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export function measureTuning(question: Question<TuningMeasureName>, tuning: Tuning): number {
  const { gait, grab, by, tiles } = question as Arguments;
  switch (question.measure) {
    case "jump_distance":
      return derivedOf(tuning)[`${gait}_distance`]!;
    case "widest_gap":
      return widestGap(tuning, gait, grab);
    case "highest_ledge":
      return highestLedge(tuning, grab);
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
    const { reachedGoal, damage, state } = yield* outcomeOf(take);
    return { goal_reached: reachedGoal, damage, end_state: state }[name];
  }
  const seconds = yield* tightestWindow(take);
  // Or a tuning under which the take no longer jumps at all would pass for the most forgiving.
  if (seconds === Infinity) throw new InputError("the take makes no jump, so it has no timing window");
  return seconds;
}
