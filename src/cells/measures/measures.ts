import { type State, states } from "../../sim/body/state.ts";
import { type DerivedMeasure, derivedMeasures } from "../../sim/measure/derived.ts";
import { type Exit, exits } from "../../sim/measure/drop.ts";
import type { Gait } from "../../sim/measure/jump.ts";
import type { Mention, Reached } from "../../sim/reach/reached.ts";
import type { Room } from "../../sim/rooms/room.ts";
import type { StagedTake } from "../../sim/takes/take.ts";
import type { Tuning, Unit } from "../../sim/tuning/constants.ts";

// The one list of what can be measured. Names and arguments are part of the file format.
// measuring.ts takes the readings.

export type Arguments = Readonly<{
  gait: Gait;
  grab: boolean;
  by: Exit;
  tiles: number;
  take: string;
  room: string;
  against: string;
  max_damage: number;
  ropes: number;
  except: readonly string[];
}>;
export type Argument = keyof Arguments;
export type Reading = number | boolean | State;

/** The first of each is the default. */
export const choices = { gait: ["walk", "run"], grab: [false, true], by: exits } as const;
export const MAX_DROP_TILES = 1000;

export type MeasureInfo = Readonly<{
  title: string;
  args: readonly Argument[];
  /** `ms` is only how it is shown: files and readings hold seconds. */
  unit: Unit | "HP" | "ms";
  /** Decimals worth showing. With none, the measure is a whole number. */
  digits: number;
  /** Every reading, of a measure that is not a number. */
  words?: readonly Reading[];
  /** What a measure that is true or false is shown as. */
  answers?: readonly [ifTrue: string, ifFalse: string];
}>;

function yesOrNo(title: string, args: readonly Argument[], answers: MeasureInfo["answers"]): MeasureInfo {
  return { title, args, unit: "", digits: 0, words: [true, false], answers };
}

/** A measure that is also shown beside the sliders and in the `solution` table. */
function derived(key: DerivedMeasure["key"], args: readonly Argument[] = []): MeasureInfo {
  const { title, unit, digits } = derivedMeasures.find((measure) => measure.key === key)!;
  return { title, args, unit, digits };
}

export const tuningMeasures = {
  apex_tap: derived("apex_tap"),
  apex_held: derived("apex_held"),
  time_to_apex: derived("time_to_apex"),
  air_time: derived("air_time"),
  jump_distance: derived("walk_distance", ["gait"]),
  widest_gap: { title: "Widest gap", args: ["gait", "grab"], unit: "tiles", digits: 0 },
  highest_ledge: { title: "Highest ledge", args: ["grab"], unit: "tiles", digits: 0 },
  climbs_one_wall: yesOrNo("Climbs one wall", [], ["climbs", "does not climb"]),
  widest_shaft: { title: "Widest shaft", args: [], unit: "tiles", digits: 0 },
  deepest_free_drop: { title: "Deepest free drop", args: ["by"], unit: "tiles", digits: 0 },
  drop_damage: { title: "Drop damage", args: ["tiles", "by"], unit: "HP", digits: 0 },
} satisfies Record<string, MeasureInfo>;

const takeMeasures = {
  goal_reached: yesOrNo("Goal reached", ["take"], ["reached", "not reached"]),
  damage: { title: "Damage", args: ["take"], unit: "HP", digits: 0 },
  end_state: { title: "End state", args: ["take"], unit: "", digits: 0, words: states },
  tightest_window: { title: "Tightest window", args: ["take"], unit: "ms", digits: 3 },
  pickups: { title: "Pickups", args: ["take"], unit: "", digits: 0 },
} satisfies Record<string, MeasureInfo>;

const roomMeasures = {
  goal_reachable: yesOrNo("Any goal reachable", ["room", "max_damage", "ropes"], ["reached", "no route found"]),
  all_reachable: yesOrNo("All reachable", ["room", "except"], ["all reached", "not all reached"]),
  things_lost: { title: "Things lost", args: ["room", "against"], unit: "", digits: 0 },
  places_lost: { title: "Places lost", args: ["room", "against"], unit: "", digits: 0 },
  places_gained: { title: "Places gained", args: ["room", "against"], unit: "", digits: 0 },
} satisfies Record<string, MeasureInfo>;

export type TuningMeasureName = keyof typeof tuningMeasures;
export type TakeMeasureName = keyof typeof takeMeasures;
export type MeasureName = TuningMeasureName | TakeMeasureName | keyof typeof roomMeasures;

export const measures: Readonly<Record<MeasureName, MeasureInfo>> = {
  ...tuningMeasures,
  ...takeMeasures,
  ...roomMeasures,
};
export const measureNames = Object.keys(measures) as MeasureName[];

/** A measure, with every argument that it takes. */
export type Question<Name extends MeasureName = MeasureName> = Readonly<{ measure: Name }> & Partial<Arguments>;
/** A question, with whatever it names, ready to be asked of any tuning. It is set `against` a tuning, or what is `stored`. */
export type Trial = Readonly<{
  question: Question;
  take?: Omit<StagedTake, "tuning">;
  room?: Room;
  against?: Tuning;
  stored?: Reached;
}>;

/** What came of a trial: a reading, or else what a search left `undecided` when it passed its budget. */
export type Measured = Readonly<{
  reading?: Reading;
  undecided?: readonly Mention[];
  /** The goals and pickups without a route that are behind the reading, and those of them that the room no longer has. */
  missing?: readonly Mention[];
  gone?: readonly Mention[];
  /** Where no route is found in an imported room, the words for what that room lacks. */
  leftOut?: string;
}>;

/** A tuning, under the name that a cell or a game gives it. */
export type Named = Readonly<{ name: string; tuning: Tuning }>;
