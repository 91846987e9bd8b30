import { type Constant, constants } from "../../sim/tuning/constants.ts";
import { type Contents, notes, type Target } from "./contents.ts";
import { header } from "./header.ts";
import { type Syntax, spell, spellConstants, spellTable } from "./spell.ts";

export const typeScriptTarget: Target = { title: "TypeScript", fileName: "tuning.ts", write: toTypeScript };

const typescript: Syntax = {
  indent: "  ",
  list: ["[", "]"],
  record: ["{ ", " }"],
  label: (key) => `${key}: `,
  scalar: (value) => JSON.stringify(value),
};

function toTypeScript(contents: Contents): string {
  const { tuning, derived, pixels, rules } = contents;
  const entry = (key: string, about: string, value: unknown, cast = ""): string =>
    `  /** ${about} */\n  ${key}: ${spell(typescript, key, value)}${cast},`;
  const timed = " as { tiles: number; damage: number; seconds: number; from_seconds: number }[]";
  const solved = Object.entries(derived).map(([key, value]) =>
    entry(key, notes[key]!, value, key === "fall_tiers" ? timed : ""),
  );
  return `${header("//", contents)}

export const tuning = {
${spellConstants((key, about) => entry(key, about, tuning[key], castFor(constants[key])))}
};

export const derived = {
${solved.join("\n")}
};
${pixels ? `\n/** ${notes.pixels} */\nexport const pixels = ${spellTable(typescript, pixels)};\n` : ""}
/** ${notes.fallDamage} */
export function fallDamage(seconds: number): number {
  for (const tier of derived.fall_tiers) {
    if (seconds >= tier.from_seconds) return tier.damage;
  }
  return 0;
}
${rules ? `\n/** ${notes.rules} */\nconst rules = ${spellTable(typescript, rules)};\n\n${TYPESCRIPT_MOVER}` : ""}`;
}

/** A constant has one type whatever its value, so that a game which compiles with one export compiles with the next. */
function castFor(constant: Constant): string {
  if (constant.type === "tiers") return " as { tiles: number; damage: number }[]";
  if (constant.type === "choice") return ` as ${constant.choices.map((choice) => `"${choice}"`).join(" | ")}`;
  return constant.default === "auto" ? ' as number | "auto"' : "";
}

const TYPESCRIPT_MOVER = `\
export type Buttons = { left?: boolean; right?: boolean; run?: boolean; jump?: boolean };

export class Mover {
  /** Move by these after each step. Set vx to 0 at a wall, and vy to 0 at a ceiling. */
  vx = 0;
  vy = 0;
  /** What the landing cost, if the last step was told of one. */
  damage = 0;

  private pace = rules.walk_speed;
  private jumpWasDown = false;
  private buffer = 0;
  private coyote = 0;
  private heldTicks = -1;
  private pressTicks = 0;
  private fallTime = 0;
  private lastY = 0;
  private lastDrop = 0;
  private lastFallTime = 0;

  /** Plays one tick. \`grounded\` is whether the last move ended on a floor, and \`y\` is where it ended. */
  step(buttons: Buttons, grounded: boolean, y: number): void {
    const standing = grounded && this.vy >= 0;
    this.land(standing, y);
    this.steer((buttons.right ? 1 : 0) - (buttons.left ? 1 : 0), !!buttons.run, standing);
    this.jump(!!buttons.jump, standing);
    this.fall(!!buttons.jump);
  }

  private land(grounded: boolean, y: number): void {
    // The tick of a landing counts only for the part that was used.
    const used = grounded && this.lastDrop > 0 ? Math.min(Math.abs(y - this.lastY) / this.lastDrop, 1) : 1;
    this.fallTime += this.lastFallTime * used;
    this.lastY = y;
    this.damage = grounded && this.fallTime > 0 ? fallDamage(this.fallTime) : 0;
    if (!grounded) return;
    this.vy = this.fallTime = 0;
    this.heldTicks = -1;
  }

  private steer(across: number, run: boolean, grounded: boolean): void {
    if (!grounded && across === 0) {
      this.vx = approach(this.vx * rules.drag_per_tick, 0, this.pace * rules.brake_per_tick * rules.air_brake);
      return;
    }
    const cap = run ? rules.run_speed : rules.walk_speed;
    const speed = Math.abs(this.vx);
    // After release, or above the cap, speed is lost at the pace at which it was gained.
    const braking = across === 0 || speed > cap;
    if (!braking) this.pace = cap;
    const control = grounded ? 1 : rules.air_control;
    const gain = this.pace * rules.gain_per_tick * control;
    let change = braking ? this.pace * rules.brake_per_tick * control : gain;
    if (this.vx * across < 0) {
      // A turn ends at rest, and what is left of that tick accelerates.
      const turn = this.pace * rules.turn_per_tick * (grounded ? 1 : rules.air_turning);
      change = turn > speed ? gain + speed * (1 - gain / turn) : turn;
    }
    this.vx = approach(this.vx, across * cap, change);
  }

  private jump(down: boolean, grounded: boolean): void {
    this.buffer = down && !this.jumpWasDown ? rules.buffer_ticks + 1 : Math.max(this.buffer - 1, 0);
    this.coyote = grounded ? rules.coyote_ticks + 1 : Math.max(this.coyote - 1, 0);
    this.jumpWasDown = down;
    if (this.buffer === 0 || this.coyote === 0) return;
    this.buffer = this.coyote = this.heldTicks = this.pressTicks = this.fallTime = 0;
    this.vy = -rules.launch_speed;
  }

  /** Gravity applies on the ground too, so that the body keeps touching the floor. */
  private fall(down: boolean): void {
    const before = this.vy;
    const tick = this.heldTicks;
    // A press that has missed a tick never catches up, so pressing again renews nothing.
    if (down && this.pressTicks === tick) this.pressTicks++;
    const held = tick >= 0 && before < rules.hang_speed && tick < Math.max(this.pressTicks, 1) + rules.lag_ticks;
    this.heldTicks = held ? tick + 1 : -1;

    const boosted = held && before < 0 && tick < rules.hold_ticks;
    let share = before < 0 ? 1 : rules.fall_gravity;
    if (boosted) share = rules.ramp_fraction + tick * rules.ramp_per_tick;
    else if (held && Math.abs(before) < rules.hang_speed) share = rules.hang_gravity;
    let vy = before + share * rules.gravity * rules.dt;
    if (rules.mode === "constant" && boosted && vy > 0) vy /= share;
    if (rules.mode === "cut" && !held) vy = Math.max(vy, -rules.ramp_fraction * rules.launch_speed);
    this.vy = Math.min(vy, rules.terminal_velocity);

    // A tick that peaks or hangs counts for as long as a plain fall takes to gain the same speed.
    const gained = before < 0 ? Math.max(this.vy, 0) / rules.gravity : share * rules.dt;
    this.lastFallTime = gained / rules.fall_gravity;
    this.lastDrop = this.vy * rules.dt;
  }
}

function approach(from: number, to: number, most: number): number {
  if (Math.abs(to - from) <= most + 1e-9) return to;
  return to > from ? from + most : from - most;
}
`;
