import type { Sim } from "../body/sim.ts";
import { start } from "../body/start.ts";
import { step } from "../body/step.ts";
import type { Tuning, Unit } from "../tuning/constants.ts";
import { hasMove, type MoveName } from "../tuning/optional-moves.ts";
import { rulesOf } from "../tuning/rules.ts";
import { FARTHEST, SKY, tallWall } from "./bare-rooms.ts";
import { widestGap } from "./gap.ts";
import { fasterGait } from "./jump.ts";
import { highestLedge } from "./ledge.ts";
import { climbsOneWall, onWall, widestShaft } from "./walls.ts";

/** What follows from the moves that a character may lack. It is shown if any move that it `needs` is on. */
export type MoveMeasure = Readonly<{
  key: string;
  title: string;
  unit: Unit;
  digits: number;
  needs: readonly MoveName[];
  /** Whether a character without those moves has it too. */
  isCommon?: true;
  /** Whether it is found by a search, which can take longer than a frame. */
  isSearched?: true;
  /** A number is Infinity where there is no limit. */
  of(tuning: Tuning): number | boolean;
}>;

// biome-ignore format: a measure's wording reads best on one line
const moveMeasures: readonly MoveMeasure[] = [
  {
    key: "air_jump_speed", title: "Air jump speed", unit: "tiles/s", digits: 3, needs: ["air_jump"],
    of: (tuning) => rulesOf(tuning).airJump.speed,
  },
  {
    key: "air_jump_height", title: "Air jump height", unit: "tiles", digits: 3, needs: ["air_jump"],
    of: (tuning) => heldRise(start(SKY, tuning, { x: FARTHEST, y: -FARTHEST })),
  },
  {
    key: "wall_slide_time", title: "Sliding one tile", unit: "s", digits: 3, needs: ["wall_slide"],
    of: slideTime,
  },
  {
    key: "wall_jump_speed", title: "Wall jump speed", unit: "tiles/s", digits: 3, needs: ["wall_jump"],
    of: (tuning) => rulesOf(tuning).wallJump.speed,
  },
  {
    key: "wall_jump_height", title: "Wall jump height", unit: "tiles", digits: 3, needs: ["wall_jump"],
    of: (tuning) => heldRise(onWall(tallWall(), tuning)),
  },
  {
    key: "climbs_one_wall", title: "Climbs one wall", unit: "", digits: 0, needs: ["wall_slide", "wall_jump"],
    isSearched: true, of: climbsOneWall,
  },
  {
    key: "widest_shaft", title: "Widest shaft", unit: "tiles", digits: 0, needs: ["wall_jump"],
    isSearched: true, of: widestShaft,
  },
  {
    key: "dash_speed", title: "Dash speed", unit: "tiles/s", digits: 3, needs: ["dash"],
    of: (tuning) => rulesOf(tuning).dash.speed,
  },
  {
    key: "widest_gap", title: "Widest gap", unit: "tiles", digits: 0, needs: ["air_jump", "dash"],
    isCommon: true, isSearched: true,
    of: (tuning) => widestGap(tuning, fasterGait(tuning), false),
  },
  {
    key: "highest_ledge", title: "Highest ledge", unit: "tiles", digits: 0, needs: ["air_jump", "wall_jump", "dash"],
    isCommon: true, isSearched: true,
    of: (tuning) => highestLedge(tuning, false),
  },
];

const appliesTo = ({ needs }: MoveMeasure, tuning: Tuning): boolean => needs.some((move) => hasMove(tuning, move));

/** Those that any of these tunings has, in the order in which they are shown. */
export const moveMeasuresOf = (...tunings: readonly Tuning[]): MoveMeasure[] =>
  moveMeasures.filter((measure) => tunings.some((tuning) => appliesTo(measure, tuning)));

export const derivedOfMoves = (tuning: Tuning): Record<string, number | boolean> =>
  Object.fromEntries(moveMeasuresOf(tuning).map(({ key, of }) => [key, of(tuning)]));

/** The value, or a word where it is no quantity. */
export function shownValue(measure: MoveMeasure, tuning: Tuning): number | string {
  if (!measure.isCommon && !appliesTo(measure, tuning)) return "off";
  const value = measure.of(tuning);
  if (typeof value === "boolean") return value ? "yes" : "no";
  return value === Infinity ? "no limit" : value;
}

/** The height that holding jump gains, from rest in the air. */
function heldRise(sim: Sim): number {
  const { body } = sim;
  const from = body.y;
  let top = from;
  do {
    step(sim, { jump: true });
    top = Math.min(top, body.y);
  } while (body.vy < 0);
  return from - top;
}

/** Seconds for each tile, once the slide has stopped gaining speed. A body that clings takes for ever. */
function slideTime(tuning: Tuning): number {
  const sim = onWall(tallWall(), tuning);
  const { body } = sim;
  body.vy = tuning.terminal_velocity;
  step(sim, { right: true });
  return 1 / body.vy;
}
