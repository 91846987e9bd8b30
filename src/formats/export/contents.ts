import { type Key, keys, type Tuning, unitOf } from "../../sim/tuning/constants.ts";
import { secondsToFall } from "../../sim/tuning/fall-table.ts";
import { LETHAL, tierThreshold } from "../../sim/tuning/fall-tiers.ts";
import { rulesOf } from "../../sim/tuning/rules.ts";
import { solve, type TimedTier } from "../../sim/tuning/solve.ts";
import { moverRules } from "./mover-rules.ts";
import type { Values } from "./spell.ts";

// What every export holds, whatever its language.

export const EXPORT_VERSION = 1;

export const INTEGRATION_ORDER = [
  "The numbers assume this order, at a fixed dt = 1 / tick_rate, with y growing downward:",
  "  1. A jump sets vy = -launch_speed, and moves on the tick of the press, which is air tick 0.",
  "  2. After a press of p ticks (at least 1), air tick n is held if n < p + round(jump_release_lag / dt).",
  "     A held tick is boosted while vy < 0 and n * dt < jump_hold_time, unless jump_hold_mode is cut.",
  "  3. vy += share * gravity * dt. With f for ramp_fraction, share is the first of these that applies:",
  "       boosted, in ramp mode              f + (1 - f) * n * dt / jump_hold_time",
  "       boosted, in constant mode          f; and if that leaves vy > 0, then vy /= f",
  "       held, and |vy| < apex_hang_speed   apex_hang_gravity",
  "       vy < 0                             1",
  "       otherwise                          fall_gravity",
  "  4. In cut mode, on a tick that is not held, vy = max(vy, -f * launch_speed).",
  "  5. vy = min(vy, terminal_velocity).",
  "  6. Move by vx * dt, then by vy * dt.",
  "The other moves fit into it so:",
  "  - A press goes to the floor or coyote time, else to a wall, else to an air jump. Those two jump as above, with",
  "    wall_jump_speed or air_jump_speed for launch_speed. A wall jump sets vx to wall_jump_kick, away from the wall,",
  "    and steering waits for wall_jump_lock. An air jump multiplies vx by air_jump_boost.",
  "  - A wall slide sets vy = min(vy, wall_slide_speed) between the two moves of step 6.",
  "  - A dash skips steps 1 to 5, and moves at dash_speed for ceil(dash_time / dt) ticks. It leaves at dash_exit_speed.",
  "  - A spring ends the tick and sets vy = -spring_speed. After a spring or a dash no tick is held, and step 4 is skipped.",
];

/** The comment on each part, and on each derived value. */
export const notes: Readonly<Record<string, string>> = {
  launch_speed: "Upward speed before the first tick of a jump (tiles/s)",
  ramp_fraction: "Share of gravity on the first tick of a jump; in cut mode, of the launch speed that a release keeps",
  air_jump_speed: "Upward speed before the first tick of an air jump (tiles/s)",
  wall_jump_speed: "Upward speed before the first tick of a wall jump (tiles/s)",
  dash_speed: "Speed along a dash, whatever its direction (tiles/s)",
  spring_speed: "Upward speed with which a spring throws the body spring_apex high (tiles/s)",
  fall_tiers:
    "Deepest first. A fall from rest takes `seconds` to cover `tiles`, and `from_seconds` to come within the epsilon.",
  fall_heights: "Tiles fallen from rest after each tick. Past the end, each tick adds terminal_velocity / tick_rate.",
  pixels: "The same values, with every length in pixels.",
  rules: "What the mover reads. These follow from the constants, so to change them, export again.",
  fallDamage: `The damage of a landing after this many seconds of descent. ${LETHAL} kills at any hp.`,
};

export type ExportOptions = Readonly<{
  /** Adds the values in pixels, which the mover then works in. */
  tilePx?: number;
  mover?: boolean;
  /** Lua assigns the global `T`, in place of returning the table. */
  global?: boolean;
  /** The tuning's, where its notebook has others. */
  name?: string | undefined;
  /** C# names its class after the file. */
  fileName?: string;
}>;

/** What the solver gives each move to go by. */
export const speeds = ["launch_speed", "air_jump_speed", "wall_jump_speed", "dash_speed", "spring_speed"] as const;
type Speeds = Readonly<Record<(typeof speeds)[number], number>>;

export type Contents = Readonly<{
  tuning: Tuning;
  derived: Speeds &
    Readonly<{
      ramp_fraction: number;
      fall_tiers: readonly (TimedTier & Readonly<{ from_seconds: number }>)[];
      fall_heights: readonly number[];
    }>;
  pixels: Values | undefined;
  /** The mover's numbers, if there is to be one. */
  rules: Values | undefined;
  options: ExportOptions;
}>;

/** A language to export in. */
export type Target = Readonly<{
  title: string;
  /** The usual one. Its extension is the target's. */
  fileName: string;
  write(contents: Contents): string;
  /** It holds no code, and so no mover. */
  isDataOnly?: true;
  canBeGlobal?: true;
  /** The engine that the language most likely means, if it has a fixed tick rate of its own. */
  engine?: Readonly<{ name: string; tickRate: number }>;
}>;

export function contentsOf(tuning: Tuning, options: ExportOptions): Contents {
  const { falls } = rulesOf(tuning);
  const solution = solve(tuning);
  const derived = {
    ...speedsOf(solution),
    ramp_fraction: solution.ramp_fraction,
    fall_tiers: solution.fall_tiers.toReversed().map((tier) => ({
      ...tier,
      from_seconds: secondsToFall(falls, tierThreshold(tier, tuning.fall_tier_epsilon)),
    })),
    fall_heights: falls.heights,
  };
  const { tilePx, mover } = options;
  const pixels = tilePx === undefined ? undefined : inPixels(tuning, derived, tilePx);
  return { tuning, derived, pixels, rules: mover ? moverRules(tuning, scaleTo(tilePx)) : undefined, options };
}

const speedsOf = (solved: Speeds, scale = scaleTo(undefined)): Speeds =>
  Object.fromEntries(speeds.map((key) => [key, scale(solved[key])])) as Speeds;

function scaleTo(tilePx: number | undefined): (tiles: number) => number {
  // 0.6 tiles of 24 px is 14.4, not 14.399999999999999.
  return (tiles) => (tilePx === undefined ? tiles : Number((tiles * tilePx).toPrecision(15)));
}

/** Speeds and accelerations count too. */
export const isLength = (key: Key): boolean => unitOf(key).startsWith("tiles");

function inPixels(tuning: Tuning, derived: Contents["derived"], tilePx: number): Values {
  const scale = scaleTo(tilePx);
  const scaled = keys.map((key) => {
    const value = tuning[key];
    return [key, isLength(key) && typeof value === "number" ? scale(value) : value];
  });
  return {
    tile_px: tilePx,
    ...speedsOf(derived, scale),
    ramp_fraction: derived.ramp_fraction,
    ...Object.fromEntries(scaled),
    fall_tiers: derived.fall_tiers.map(({ tiles, ...timing }) => ({ pixels: scale(tiles), ...timing })),
    fall_heights: derived.fall_heights.map(scale),
  };
}
