import { type Phrase, phraseIn, type Unit } from "../common/phrase.ts";
import { type FallPreset, type FallTier, presetTiers } from "./fall-tiers.ts";

// The one declaration of the constants: the editor, validation, exports and docs all read it.
// Defaults are part of the file format and never change; a valid range only ever widens.

// biome-ignore format: one line reads best
export const groups = ["jump", "style", "move", "air", "walls", "dash", "forgiveness", "body", "ledges", "ropes", "falls", "room", "camera"] as const;
export type Group = (typeof groups)[number];
export type { Unit };

type About = Readonly<{ group: Group; meaning: string; reference?: string | Phrase }>;

export type NumberConstant<Value = number | "auto"> = About &
  Readonly<{
    type: "number";
    default: Value;
    unit: Unit;
    range: readonly [min: number, max: number];
    /** The useful part of the range. */
    slider: readonly [min: number, max: number, step: number];
    whole?: true;
  }>;
type SwitchConstant = About & Readonly<{ type: "switch"; default: boolean }>;
type ChoiceConstant<Value = string> = About & Readonly<{ type: "choice"; default: Value; choices: readonly Value[] }>;
type TiersConstant = About & Readonly<{ type: "tiers"; default: readonly FallTier[] }>;
export type Constant = NumberConstant | SwitchConstant | ChoiceConstant | TiersConstant;

const number = (about: Omit<NumberConstant<number>, "type">): NumberConstant<number> => ({ type: "number", ...about });
const solvable = (about: Omit<NumberConstant, "type">): NumberConstant => ({ type: "number", ...about });
const toggle = (about: Omit<SwitchConstant, "type">): SwitchConstant => ({ type: "switch", ...about });
const choice = <Value>(about: Omit<ChoiceConstant<Value>, "type">): ChoiceConstant<Value> => ({
  type: "choice",
  ...about,
});
const tiers = (about: Omit<TiersConstant, "type">): TiersConstant => ({ type: "tiers", ...about });

const length = phraseIn("tiles");
const speed = phraseIn("tiles/s");
const acceleration = phraseIn("tiles/s²");
const time = phraseIn("s");
/** "Classic" in a reference is Spelunky Classic, which counts time in steps of this many seconds. */
const STEP = 1 / 30;

// biome-ignore format: a constant's numbers read best on one line
export const constants = {
  jump_apex_held: number({
    group: "jump", default: 1.6, unit: "tiles", range: [0.05, 20], slider: [0.4, 4, 0.05],
    meaning: "Height of a jump with the button held",
    reference: length`Classic ${1.44} to ${1.63}`,
  }),
  jump_apex_tap: number({
    group: "jump", default: 0.8, unit: "tiles", range: [0.05, 20], slider: [0.2, 3, 0.05],
    meaning: "Height of the shortest possible press",
    reference: length`Classic about ${0.9}`,
  }),
  jump_hold_time: number({
    group: "jump", default: 0.3, unit: "s", range: [0, 5], slider: [0, 1, 0.01],
    meaning: "How long holding keeps gravity light",
    reference: time`Classic ${10 * STEP}`,
  }),
  gravity: number({
    group: "jump", default: 50, unit: "tiles/s²", range: [2, 1000], slider: [15, 150, 1],
    meaning: "Downward acceleration",
    reference: acceleration`Classic ${56}, Celeste ${112}`,
  }),
  jump_ramp_from: solvable({
    group: "jump", default: "auto", unit: "", range: [0, 1], slider: [0, 1, 0.01],
    meaning: "Share of gravity at launch, or of speed after a cut",
    reference: "auto solves for it",
  }),
  terminal_velocity: number({
    group: "jump", default: 18, unit: "tiles/s", range: [1, 500], slider: [5, 40, 0.5],
    meaning: "Fastest fall",
    reference: speed`Classic ${18.75}, Celeste ${20}`,
  }),

  jump_hold_mode: choice<"ramp" | "constant" | "cut">({
    group: "style", default: "ramp", choices: ["ramp", "constant", "cut"],
    meaning: "What holding, or letting go, does to a jump",
    reference: "Classic ramp, Mario constant, Sonic cut",
  }),
  fall_gravity: number({
    group: "style", default: 1, unit: "", range: [0.5, 5], slider: [0.5, 3, 0.05],
    meaning: "Gravity on the way down, as a multiple",
  }),
  jump_release_lag: number({
    group: "style", default: 0, unit: "s", range: [0, 0.1], slider: [0, 0.1, 0.001],
    meaning: "How long a jump still counts as held after release",
    reference: time`Classic ${STEP}, Mario ${1 / 60}`,
  }),
  apex_hang_speed: number({
    group: "style", default: 0, unit: "tiles/s", range: [0, 20], slider: [0, 8, 0.1],
    meaning: "A held jump slower than this hangs; 0 is off",
    reference: speed`Celeste ${5}`,
  }),
  apex_hang_gravity: number({
    group: "style", default: 0.5, unit: "", range: [0.1, 1], slider: [0.1, 1, 0.05],
    meaning: "Share of gravity while a jump hangs",
    reference: "Celeste 0.5",
  }),

  walk_speed: number({
    group: "move", default: 5.5, unit: "tiles/s", range: [0.1, 200], slider: [1, 15, 0.1],
    meaning: "Top speed without the run button",
    reference: speed`Classic ${5.6}, Spelunky 2 ${4.35}`,
  }),
  run_speed: number({
    group: "move", default: 10, unit: "tiles/s", range: [0.1, 200], slider: [2, 25, 0.1],
    meaning: "Top speed with the run button",
    reference: speed`Classic ${11.25}, Spelunky 2 ${8.7}`,
  }),
  crawl_speed: number({
    group: "move", default: 1.5, unit: "tiles/s", range: [0, 200], slider: [0, 5, 0.1],
    meaning: "Top speed while crouched",
    reference: speed`Classic about ${1.9} on screen`,
  }),
  ground_accel_time: number({
    group: "move", default: 0.06, unit: "s", range: [0, 10], slider: [0, 0.6, 0.01],
    meaning: "Time from rest to top speed",
    reference: time`Classic ${2 * STEP} to ${3 * STEP}`,
  }),
  ground_brake_time: solvable({
    group: "move", default: "auto", unit: "s", range: [0, 10], slider: [0, 0.6, 0.01],
    meaning: "Time from top speed to rest, after letting go",
    reference: "auto is ground_accel_time",
  }),
  ground_turn_time: solvable({
    group: "move", default: "auto", unit: "s", range: [0, 10], slider: [0, 0.6, 0.01],
    meaning: "Time from top speed to rest, pressing the other way",
    reference: "auto is the shorter of the two above",
  }),
  air_control: number({
    group: "move", default: 0.65, unit: "", range: [0, 5], slider: [0, 1.5, 0.05],
    meaning: "Steering in the air, as a share of the ground's",
    reference: "Celeste 0.65",
  }),
  air_turn: solvable({
    group: "move", default: "auto", unit: "", range: [0, 5], slider: [0, 1.5, 0.05],
    meaning: "Turning in the air, as a share of the ground's",
    reference: "auto is air_control",
  }),
  air_brake: number({
    group: "move", default: 0, unit: "", range: [0, 5], slider: [0, 1.5, 0.05],
    meaning: "Braking in the air, as a share of the ground's, besides drag",
    reference: "Celeste 0.65",
  }),
  air_drag_halflife: number({
    group: "move", default: 0.1, unit: "s", range: [0, 100], slider: [0, 1, 0.01],
    meaning: "Time for unsteered air speed to halve",
    reference: time`Classic ${0.104}, keeping 0.8 of its speed a step`,
  }),
  drop_through: toggle({
    group: "move", default: true,
    meaning: "Whether down with jump drops through a platform or lift",
  }),

  air_jumps: number({
    group: "air", default: 0, unit: "", range: [0, 9], slider: [0, 3, 1], whole: true,
    meaning: "Jumps that need no floor",
  }),
  air_jump_apex: solvable({
    group: "air", default: "auto", unit: "tiles", range: [0.05, 20], slider: [0.4, 4, 0.05],
    meaning: "Height that a held air jump gains",
    reference: "auto is the held jump's",
  }),
  air_jump_boost: number({
    group: "air", default: 1, unit: "", range: [0, 5], slider: [0, 3, 0.05],
    meaning: "Sideways speed after an air jump, as a multiple",
    reference: "Godot's platformer demo 2.5",
  }),

  wall_slide: toggle({
    group: "walls", default: false,
    meaning: "Whether pressing into a wall slows a fall",
  }),
  wall_slide_speed: number({
    group: "walls", default: 2.5, unit: "tiles/s", range: [0, 500], slider: [0, 10, 0.1],
    meaning: "Fastest slide down a wall; 0 clings",
    reference: speed`Celeste starts at ${2.5}`,
  }),
  wall_jump: toggle({
    group: "walls", default: false,
    meaning: "Whether a wall can be jumped from",
  }),
  wall_jump_apex: solvable({
    group: "walls", default: "auto", unit: "tiles", range: [0.05, 20], slider: [0.4, 4, 0.05],
    meaning: "Height that a held wall jump gains",
    reference: "auto is the held jump's",
  }),
  wall_jump_kick: number({
    group: "walls", default: 8, unit: "tiles/s", range: [0, 200], slider: [0, 20, 0.25],
    meaning: "Speed of a wall jump away from the wall",
    reference: speed`Celeste ${16.25}`,
  }),
  wall_jump_lock: number({
    group: "walls", default: 0.16, unit: "s", range: [0, 2], slider: [0, 0.5, 0.01],
    meaning: "How long that speed is kept, whatever is pressed",
    reference: time`Celeste ${0.16}`,
  }),
  wall_jump_reach: number({
    group: "walls", default: 0.1, unit: "tiles", range: [0, 1.5], slider: [0, 0.6, 0.025],
    meaning: "How far from a wall a wall jump still works",
    reference: length`Celeste ${0.375}`,
  }),
  wall_coyote_time: number({
    group: "walls", default: 0, unit: "s", range: [0, 2], slider: [0, 0.3, 0.01],
    meaning: "How long after leaving a wall a wall jump still works",
  }),
  wall_refills: toggle({
    group: "walls", default: false,
    meaning: "Whether a slide or wall jump gives back air jumps and dashes",
  }),

  dash_count: number({
    group: "dash", default: 0, unit: "", range: [0, 9], slider: [0, 3, 1], whole: true,
    meaning: "Dashes between refills",
    reference: "Celeste 1",
  }),
  dash_distance: number({
    group: "dash", default: 4.5, unit: "tiles", range: [0.1, 50], slider: [1, 10, 0.1],
    meaning: "How far a dash goes",
    reference: length`Celeste ${4.5}`,
  }),
  dash_time: number({
    group: "dash", default: 0.15, unit: "s", range: [0.01, 2], slider: [0.05, 0.5, 0.01],
    meaning: "How long a dash lasts",
    reference: time`Celeste ${0.15}`,
  }),
  dash_aim: choice<"facing" | "eight_way">({
    group: "dash", default: "facing", choices: ["facing", "eight_way"],
    meaning: "Whether a dash goes ahead, or the way that is held",
    reference: "Celeste eight_way",
  }),
  dash_exit_speed: solvable({
    group: "dash", default: "auto", unit: "tiles/s", range: [0, 200], slider: [0, 25, 0.25],
    meaning: "Speed when a dash ends",
    reference: speed`auto is walk_speed; Celeste ${20}`,
  }),
  dash_cooldown: number({
    group: "dash", default: 0.2, unit: "s", range: [0, 10], slider: [0, 1, 0.01],
    meaning: "Time from one dash's start to the next",
    reference: time`Celeste ${0.2}`,
  }),

  coyote_time: number({
    group: "forgiveness", default: 0.08, unit: "s", range: [0, 2], slider: [0, 0.3, 0.01],
    meaning: "How long after an edge a jump still works",
    reference: time`Celeste ${0.1}, Hollow Knight ${0.04}, Classic ${0}`,
  }),
  jump_buffer: number({
    group: "forgiveness", default: 0.08, unit: "s", range: [0, 2], slider: [0, 0.3, 0.01],
    meaning: "How long an early press is remembered",
    reference: time`Celeste ${0.08}`,
  }),
  corner_correction: number({
    group: "forgiveness", default: 0.25, unit: "tiles", range: [0, 1.5], slider: [0, 0.6, 0.05],
    meaning: "Overlap at which a head slides round a ceiling",
    reference: length`Celeste ${0.5}`,
  }),
  step_up: number({
    group: "forgiveness", default: 0, unit: "tiles", range: [0, 0.5], slider: [0, 0.5, 0.025],
    meaning: "How far below a wall's top the feet can be and get onto it",
    reference: "Python Arcade: one tick's travel",
  }),

  hitbox_w: number({
    group: "body", default: 0.6, unit: "tiles", range: [0.1, 3], slider: [0.2, 1.5, 0.05],
    meaning: "Width of the body",
    reference: length`Spelunky 2 ${0.56}`,
  }),
  hitbox_h: number({
    group: "body", default: 0.8, unit: "tiles", range: [0.1, 4], slider: [0.5, 2.5, 0.05],
    meaning: "Height of the standing body",
    reference: length`Spelunky 2 ${0.7}`,
  }),
  hitbox_h_crouch: number({
    group: "body", default: 0.45, unit: "tiles", range: [0.1, 4], slider: [0.2, 1.5, 0.05],
    meaning: "Height of the crouched body, at most hitbox_h",
  }),
  tick_rate: number({
    group: "body", default: 120, unit: "Hz", range: [30, 240], slider: [30, 240, 1], whole: true,
    meaning: "Simulation ticks a second",
    reference: "Godot 60 Hz, Unity 50 Hz",
  }),

  ledge_grab: toggle({
    group: "ledges", default: true,
    meaning: "Whether the body grabs ledges and lowers off them",
  }),
  hand_window: number({
    group: "ledges", default: 0.25, unit: "tiles", range: [0, 1.5], slider: [0, 0.6, 0.05],
    meaning: "How far below a corner the head can be and grab",
    reference: length`Classic ${0.25}`,
  }),
  hang_clearance: number({
    group: "ledges", default: 0.5, unit: "tiles", range: [0, 4], slider: [0, 1.5, 0.05],
    meaning: "Free space needed under hanging feet",
  }),
  hang_lockout: number({
    group: "ledges", default: 0.15, unit: "s", range: [0, 2], slider: [0, 0.5, 0.01],
    meaning: "Time after a drop before the next grab",
    reference: time`Classic ${5 * STEP}`,
  }),
  hang_kick: number({
    group: "ledges", default: 2.75, unit: "tiles/s", range: [0, 100], slider: [0, 10, 0.25],
    meaning: "Outward speed of a jump away from a hang",
    reference: "half of walking",
  }),
  climb_up_speed: number({
    group: "ledges", default: 8, unit: "tiles/s", range: [0.5, 200], slider: [2, 20, 0.5],
    meaning: "Speed of a mantle",
    reference: speed`Celeste's ledge hop leaves at ${15}`,
  }),
  lower_off_hold: number({
    group: "ledges", default: 0.12, unit: "s", range: [0, 2], slider: [0, 0.5, 0.01],
    meaning: "How long to press over a lip before lowering off",
  }),
  lower_off_time: number({
    group: "ledges", default: 0.15, unit: "s", range: [0, 2], slider: [0, 0.6, 0.01],
    meaning: "How long lowering off takes",
    reference: time`Classic ${11 * STEP} or ${12 * STEP}`,
  }),

  rope_count: number({
    group: "ropes", default: 4, unit: "", range: [0, 99], slider: [0, 10, 1], whole: true,
    meaning: "Ropes in the bag at the start",
    reference: "Classic 4",
  }),
  rope_length: number({
    group: "ropes", default: 8, unit: "tiles", range: [1, 100], slider: [2, 16, 1], whole: true,
    meaning: "Longest that a rope unrolls",
    reference: length`Classic ${8}`,
  }),
  rope_throw_speed: number({
    group: "ropes", default: 22, unit: "tiles/s", range: [0, 200], slider: [8, 40, 0.5],
    meaning: "Upward speed of a thrown coil",
    reference: speed`Classic ${22.5}`,
  }),
  rope_throw_gravity: number({
    group: "ropes", default: 34, unit: "tiles/s²", range: [2, 1000], slider: [10, 100, 1],
    meaning: "Gravity on a thrown coil",
    reference: acceleration`Classic ${34}`,
  }),
  rope_unroll_speed: number({
    group: "ropes", default: 15, unit: "tiles/s", range: [0.5, 500], slider: [3, 40, 1],
    meaning: "How fast a rope unrolls",
    reference: speed`Classic ${15}`,
  }),
  rope_climb_speed: number({
    group: "ropes", default: 3, unit: "tiles/s", range: [0.1, 100], slider: [0.5, 10, 0.1],
    meaning: "Speed up and down a rope",
    reference: speed`Classic ${1.9}`,
  }),
  rope_snap: number({
    group: "ropes", default: 0.25, unit: "tiles", range: [0, 1.5], slider: [0, 0.5, 0.05],
    meaning: "How far off centre the body can catch a rope",
    reference: length`Classic ${0.25}`,
  }),
  rope_jump_kick: number({
    group: "ropes", default: 4, unit: "tiles/s", range: [0, 100], slider: [0, 12, 0.25],
    meaning: "Sideways speed of a jump off a rope",
    reference: speed`Classic ${7.5} before drag`,
  }),
  rope_lockout: number({
    group: "ropes", default: 0.15, unit: "s", range: [0, 2], slider: [0, 0.6, 0.01],
    meaning: "Time after climbing off the end before the next catch",
    reference: time`Classic ${10 * STEP}`,
  }),
  rope_lockout_jump: number({
    group: "ropes", default: 0.3, unit: "s", range: [0, 2], slider: [0, 0.6, 0.01],
    meaning: "Time after jumping off before the next catch",
    reference: time`Classic ${5 * STEP}`,
  }),

  fall_preset: choice<FallPreset>({
    group: "falls", default: "spelunky", choices: ["spelunky", "prince", "none", "custom"],
    meaning: "Which heights cost health",
    reference: length`spelunky: ${8}, ${16}, ${24}; prince: ${4}, ${8}, ${12}`,
  }),
  fall_tiers: tiers({
    group: "falls", default: presetTiers.spelunky,
    meaning: "Heights in tiles and their damage; 99 kills at any hp",
    reference: "from the preset",
  }),
  fall_tier_epsilon: number({
    group: "falls", default: 0.02, unit: "tiles", range: [0, 0.5], slider: [0, 0.1, 0.005],
    meaning: "Slack when a height meets a tier",
  }),
  hp: number({
    group: "falls", default: 4, unit: "", range: [1, 999], slider: [1, 10, 1], whole: true,
    meaning: "Health at the start",
  }),

  spring_apex: number({
    group: "room", default: 5, unit: "tiles", range: [0.05, 200], slider: [1, 12, 0.1],
    meaning: "How high a spring throws, unless it gives its own",
  }),
  loose_time: number({
    group: "room", default: 0.4, unit: "s", range: [0, 10], slider: [0, 1.5, 0.05],
    meaning: "How long a loose tile bears weight",
  }),
  loose_hidden: toggle({
    group: "room", default: false,
    meaning: "Whether loose tiles look solid until tapped",
  }),
  loose_tap_time: number({
    group: "room", default: 0.5, unit: "s", range: [0, 5], slider: [0, 1.5, 0.05],
    meaning: "How long the body stands still to tap for loose tiles",
  }),
  slip_limit: number({
    group: "room", default: 0, unit: "", range: [0, 99], slider: [0, 10, 1], whole: true,
    meaning: "Slips that end the attempt; 0 is no limit",
  }),

  cam_anchor: number({
    group: "camera", default: 0.4, unit: "", range: [0, 2], slider: [0.1, 0.9, 0.05],
    meaning: "Share of the view above the character",
  }),
  cam_tween: number({
    group: "camera", default: 0.2, unit: "per 1/60 s", range: [0.01, 1], slider: [0.02, 1, 0.02],
    meaning: "Share of the gap that the view closes",
    reference: "Spelunky 2 0.2",
  }),
  cam_lead: number({
    group: "camera", default: 0.25, unit: "s", range: [0, 2], slider: [0, 0.6, 0.01],
    meaning: "How far ahead of a rise or fall the view looks",
  }),
  peek_delay: number({
    group: "camera", default: 0.4, unit: "s", range: [0, 5], slider: [0, 1.5, 0.05],
    meaning: "How long to hold up or down before the view scrolls",
    reference: time`Classic ${1}`,
  }),
  peek_speed: number({
    group: "camera", default: 8, unit: "tiles/s", range: [0, 100], slider: [0, 20, 0.5],
    meaning: "How fast a peek scrolls",
    reference: speed`Classic ${7.5}`,
  }),
  peek_max: number({
    group: "camera", default: 6, unit: "tiles", range: [0, 40], slider: [0, 8, 0.5],
    meaning: "How far a peek scrolls",
    reference: length`Classic about ${3}`,
  }),
};

export type Key = keyof typeof constants;
/** Every constant, in tiles and seconds. Treat one as a value: to change it, make another. */
export type Tuning = { readonly [K in Key]: (typeof constants)[K]["default"] };
export type NumberKey = { [K in Key]: (typeof constants)[K] extends NumberConstant ? K : never }[Key];

export const keys = Object.keys(constants) as Key[];
export const isKey = (word: string): word is Key => Object.hasOwn(constants, word);
export const isNumberKey = (key: Key): key is NumberKey => constants[key].type === "number";

/** For `fall_tiers`, the unit of its heights. */
export function unitOf(key: Key): Unit {
  const constant: Constant = constants[key];
  return constant.type === "number" ? constant.unit : constant.type === "tiers" ? "tiles" : "";
}

export const defaults: Tuning = Object.freeze(
  Object.fromEntries(keys.map((key) => [key, constants[key].default])) as Tuning,
);

/** Whether this tuning reads the constant at all, given its style of jump and the moves that it has. */
export function isInUse(key: Key, tuning: Tuning): boolean {
  if (key === "jump_hold_time") return tuning.jump_hold_mode !== "cut";
  if (key === "apex_hang_gravity") return tuning.apex_hang_speed > 0;
  if (key.startsWith("air_jump_")) return tuning.air_jumps > 0;
  if (key === "wall_slide_speed") return tuning.wall_slide;
  if (key.startsWith("wall_jump_") || key === "wall_coyote_time") return tuning.wall_jump;
  if (key === "wall_refills") return tuning.wall_slide || tuning.wall_jump;
  if (key.startsWith("dash_") && key !== "dash_count") return tuning.dash_count > 0;
  if (key === "loose_tap_time") return tuning.loose_hidden;
  return true;
}
