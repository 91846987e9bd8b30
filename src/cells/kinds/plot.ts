import * as v from "valibot";
import { checkShape, oneOf, readMapping } from "../../formats/text/yaml.ts";
import { damageByDepth, type Exit, exits, type FallPoint, freeFall } from "../../sim/measure/drop.ts";
import { type Band, ENVELOPE_DEPTH, reachEnvelope } from "../../sim/measure/envelope.ts";
import {
  type Arc,
  apexByHold,
  type Gait,
  HELD,
  movingJump,
  type PressApex,
  standingJump,
  TAP,
} from "../../sim/measure/jump.ts";
import { ascendByJump } from "../../sim/measure/ledge.ts";
import { type SpeedChange, speedChanges } from "../../sim/measure/speed.ts";
import { type Climb, gainsHeight, oneWallClimb, shaftClimb } from "../../sim/measure/walls.ts";
import { numberIn } from "../../sim/tuning/rules.ts";
import { solve, type TimedTier } from "../../sim/tuning/solve.ts";
import type { Named } from "../measures/measures.ts";
import type { Cell } from "../notebook/file.ts";
import { depthOfInterest, evaluateFigure, type Figure, plotOptions } from "./figure.ts";
import type { Inputs } from "./kinds.ts";
import { evaluateSweep, type SweepValue } from "./sweep-plot.ts";
import { evaluateTakePlot, type TakePlotValue } from "./take-plot.ts";

const presses = ["held", "tap"] as const;
type Press = (typeof presses)[number];
const pressTicks: Readonly<Record<Press, number>> = { held: HELD, tap: TAP };

export const LEDGE_HEIGHTS = [1, 2, 3] as const;

/** `target` is the apex that the tuning asks for, which the arc may miss. */
export type Jump = Readonly<{ tuning: string; press: Press; target: number; arc: Arc }>;
export type JumpArcs = Readonly<{
  jumps: readonly (Jump & Readonly<{ gait: Gait }>)[];
  /** `hands` is the highest corner that a held jump could catch; the others are the highest ledges that it gets to. */
  reaches: readonly Readonly<{ tuning: string; hands: number | undefined; hop: number; grab: number }>[];
}>;
export type HoldCurve = Readonly<{ tuning: string; points: readonly PressApex[] }>;
/** The first damage is that of a pit `tiles` deep, and each pit is that much deeper than the last. */
export type TierCurve = Readonly<{ tuning: string; by: Exit; tiles: number; damages: readonly number[] }>;
export type FallCurve = Readonly<{ tuning: string; points: readonly FallPoint[]; tiers: readonly TimedTier[] }>;
export type SpeedCurve = SpeedChange & Readonly<{ tuning: string }>;
/** `tiles` is how far below the takeoff it goes, and `dials` are the constants that the chart's handles start from. */
export type Envelope = Readonly<{
  tuning: string;
  bands: readonly Band[];
  tiles: number;
  dials: Readonly<{ runSpeed: number; airApex: number; airJumps: number; dashDistance: number; dashes: number }>;
}>;
/** `height` is what one round gains. `isHelped` if it takes air jumps or dashes, which the wall gives back. */
export type WallClimb = Pick<Climb, "paths"> & Readonly<{ height: number; climbs: boolean; isHelped: boolean }>;
/** With the wall jump off it has no `shaft` or `dials`, and a `wall` only if that gives moves back. `tiles` is a width. */
export type WallJumps = Readonly<{
  tuning: string;
  wall: WallClimb | undefined;
  shaft: (WallClimb & Readonly<{ tiles: number }>) | undefined;
  body: Readonly<{ tiles: number }>;
  dials: Readonly<{ apex: number; kick: number }> | undefined;
}>;

const wallClimbOf = (climb: Climb): WallClimb => ({
  paths: climb.paths,
  height: climb.gain,
  climbs: gainsHeight(climb),
  isHelped: climb.round.length > 1,
});

const plotKinds = {
  jump_arcs: (tunings: readonly Named[]): JumpArcs => ({
    jumps: tunings.flatMap(({ name, tuning }) =>
      (["walk", "run"] as const).flatMap((gait) =>
        presses.map((press) => ({
          tuning: name,
          press,
          gait,
          target: tuning[`jump_apex_${press}`],
          arc: movingJump(tuning, pressTicks[press], gait),
        })),
      ),
    ),
    reaches: tunings.map(({ name, tuning }) => ({
      tuning: name,
      hands: tuning.ledge_grab
        ? standingJump(tuning, HELD).apex.height + tuning.hitbox_h + tuning.hand_window
        : undefined,
      hop: ascendByJump(tuning, false).tiles,
      grab: ascendByJump(tuning, true).tiles,
    })),
  }),

  jump_height: (tunings: readonly Named[]): Jump[] =>
    tunings.flatMap(({ name, tuning }) =>
      presses.map((press) => ({
        tuning: name,
        press,
        target: tuning[`jump_apex_${press}`],
        arc: standingJump(tuning, pressTicks[press]),
      })),
    ),

  apex_by_hold: (tunings: readonly Named[]): HoldCurve[] =>
    tunings.map(({ name, tuning }) => ({ tuning: name, points: apexByHold(tuning) })),

  fall_tiers: (tunings: readonly Named[]): TierCurve[] =>
    tunings.flatMap(({ name, tuning }) =>
      exits.map((by) => ({ tuning: name, by, tiles: 1, damages: damageByDepth(tuning, depthOfInterest(tunings), by) })),
    ),

  fall_height: (tunings: readonly Named[]): FallCurve[] =>
    tunings.map(({ name, tuning }) => ({
      tuning: name,
      points: freeFall(tuning, depthOfInterest(tunings)),
      tiers: solve(tuning).fall_tiers,
    })),

  speed: (tunings: readonly Named[]): SpeedCurve[] =>
    tunings.flatMap(({ name, tuning }) => speedChanges(tuning).map((change) => ({ tuning: name, ...change }))),

  reach_envelope: (tunings: readonly Named[]): Envelope[] =>
    tunings.map(({ name, tuning }) => ({
      tuning: name,
      bands: reachEnvelope(tuning),
      tiles: ENVELOPE_DEPTH,
      dials: {
        runSpeed: tuning.run_speed,
        airApex: numberIn(tuning, "air_jump_apex"),
        airJumps: tuning.air_jumps,
        dashDistance: tuning.dash_distance,
        dashes: tuning.dash_count,
      },
    })),

  wall_jumps: (tunings: readonly Named[]): WallJumps[] =>
    tunings.map(({ name, tuning }) => {
      const [wall, shaft] = [oneWallClimb(tuning), shaftClimb(tuning)];
      return {
        tuning: name,
        wall: wall && wallClimbOf(wall),
        shaft: shaft && { ...wallClimbOf(shaft), tiles: shaft.width },
        body: { tiles: tuning.hitbox_w },
        dials: shaft && { apex: numberIn(tuning, "wall_jump_apex"), kick: tuning.wall_jump_kick },
      };
    }),
};

export type PlotValue = Figure<typeof plotKinds>;

export const plotKindNames = [...Object.keys(plotKinds), "sweep", "take"];

export function evaluatePlot(cell: Cell, inputs: Inputs): PlotValue | SweepValue | TakePlotValue {
  const mapping = readMapping(cell.text);
  // The kind comes first, since it decides which other keys there may be.
  const { kind } = checkShape(mapping, v.object({ kind: v.optional(oneOf("kind", plotKindNames)) }));
  if (kind === "take") return evaluateTakePlot(cell, mapping, inputs);
  if (kind === "sweep") return evaluateSweep(cell, mapping, inputs);
  return evaluateFigure(mapping, inputs, plotKinds, plotOptions);
}
