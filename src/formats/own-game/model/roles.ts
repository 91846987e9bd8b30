import { InputError } from "../../../sim/common/input-error.ts";
import { anyOf } from "../../text/wording.ts";
import { type Formula, formulaText, parseFormula } from "./formula.ts";

// What a number in a game can be for, and the units that it can be in.

/** `ease` closes a share of the gap to a speed, as `lerp` does. `kept` is the share of a speed that is left. */
export type Measure = "length" | "speed" | "acceleration" | "time" | "ease" | "kept" | "plain";

/** One of a unit, in tiles and seconds, is `pixel ** px * tick ** ticks * factor`. */
type UnitRow = Readonly<{ measure: Measure; px?: number; ticks?: number; factor?: number }>;

export const units = {
  px: { measure: "length", px: 1 },
  tiles: { measure: "length" },
  "px/s": { measure: "speed", px: 1 },
  "px/tick": { measure: "speed", px: 1, ticks: -1 },
  "tiles/s": { measure: "speed" },
  "px/s²": { measure: "acceleration", px: 1 },
  "px/tick²": { measure: "acceleration", px: 1, ticks: -2 },
  "px/s a tick": { measure: "acceleration", px: 1, ticks: -1 },
  "px/tick a second": { measure: "acceleration", px: 1, ticks: -1 },
  "tiles/s²": { measure: "acceleration" },
  "tiles/s a tick": { measure: "acceleration", ticks: -1 },
  s: { measure: "time" },
  ms: { measure: "time", factor: 0.001 },
  ticks: { measure: "time", ticks: 1 },
  "of the gap a tick": { measure: "ease" },
  "of the gap a second": { measure: "ease", ticks: 1 },
  kept: { measure: "kept" },
  "kept a tick": { measure: "kept" },
  "": { measure: "plain" },
} as const satisfies Record<string, UnitRow>;
export type Unit = keyof typeof units;

export function sizeOf(unit: Unit, tilePx: number, tickRate: number): number {
  const { px = 0, ticks = 0, factor = 1 }: UnitRow = units[unit];
  return factor / (tilePx ** px * tickRate ** ticks);
}

const role = (title: string, ...measures: Measure[]): Readonly<{ title: string; measures: readonly Measure[] }> => ({
  title,
  measures,
});

export const roles = {
  gravity: role("Gravity", "acceleration"),
  jump_speed: role("Jump speed", "speed"),
  jump_cut: role("Jump cut", "kept", "speed"),
  jump_hold_time: role("How long holding keeps the jump speed", "time"),
  release_gravity: role("Gravity after letting go", "acceleration"),
  fall_gravity: role("Gravity on the way down", "acceleration"),
  max_fall: role("Fastest fall", "speed"),
  max_rise: role("Fastest rise", "speed"),
  walk_speed: role("Walk speed", "speed"),
  run_speed: role("Run speed", "speed"),
  acceleration: role("Acceleration", "acceleration", "ease"),
  friction: role("Friction", "acceleration", "ease"),
  turn_acceleration: role("Turning", "acceleration", "ease"),
  air_acceleration: role("Acceleration in the air", "acceleration", "ease"),
  air_friction: role("Friction in the air", "acceleration", "ease"),
  air_jumps: role("Air jumps", "plain"),
  air_jump_speed: role("Air jump speed", "speed"),
  air_jump_boost: role("Sideways speed after an air jump, as a multiple", "plain"),
  wall_slide_speed: role("Wall slide speed", "speed"),
  wall_jump_x: role("Wall jump speed, outward", "speed"),
  wall_jump_y: role("Wall jump speed, upward", "speed"),
  wall_jump_lock: role("Time without steering after a wall jump", "time"),
  wall_coyote_time: role("Wall coyote time", "time"),
  dash_speed: role("Dash speed", "speed"),
  dash_time: role("Dash time", "time"),
  dash_cooldown: role("Dash cooldown", "time"),
  dash_count: role("Dashes", "plain"),
  coyote_time: role("Coyote time", "time"),
  jump_buffer: role("Jump buffer", "time"),
  body_width: role("Body width", "length"),
  body_height: role("Body height", "length"),
};
export type Role = keyof typeof roles;
export const roleNames = Object.keys(roles) as Role[];
export const neededRoles: readonly Role[] = ["gravity", "jump_speed", "walk_speed"];

/** The formula carries the sign, so that it never comes out below 0. */
export type Binding = Readonly<{ formula: Formula; unit: Unit }>;
export type Bindings = Readonly<Partial<Record<Role, Binding>>>;

export const unitsFor = (name: Role): Unit[] =>
  roles[name].measures.flatMap((measure) =>
    (Object.keys(units) as Unit[]).filter((unit) => units[unit].measure === measure),
  );

export const bindingText = ({ formula, unit }: Binding): string => `${formulaText(formula)} ${unit}`.trim();

export function parseBinding(name: Role, written: string): Binding {
  const text = written.trim().replace(/\^2$/, "²");
  const allowed = unitsFor(name);
  const unit = allowed.find((each) => each === "" || text.endsWith(` ${each}`));
  if (unit === undefined) throw new InputError(`${name} must end with its unit: ${anyOf(allowed)}`);
  return { formula: parseFormula(text.slice(0, text.length - unit.length).trim()), unit };
}
