import * as v from "valibot";
import { checkShape, oneOf, readMapping } from "../../formats/text/yaml.ts";
import { damageByDepth, type Exit, exits, type FallPoint, freeFall } from "../../sim/measure/drop.ts";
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
import { highestLedge } from "../../sim/measure/ledge.ts";
import { type SpeedChange, speedChanges } from "../../sim/measure/speed.ts";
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
  /** `hands` is the highest corner that a held jump could catch; the others are the highest ledges actually reached. */
  reaches: readonly Readonly<{ tuning: string; hands: number | undefined; hop: number; grab: number }>[];
}>;
export type HoldCurve = Readonly<{ tuning: string; points: readonly PressApex[] }>;
/** The first damage is that of a pit `tiles` deep, and each pit is that much deeper than the last. */
export type TierCurve = Readonly<{ tuning: string; by: Exit; tiles: number; damages: readonly number[] }>;
export type FallCurve = Readonly<{ tuning: string; points: readonly FallPoint[]; tiers: readonly TimedTier[] }>;
export type SpeedCurve = SpeedChange & Readonly<{ tuning: string }>;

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
      hop: highestLedge(tuning, false),
      grab: highestLedge(tuning, true),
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
