import type { NumberKey } from "../../../sim/tuning/constants.ts";
import { namesIn } from "./formula.ts";
import type { Game } from "./game.ts";
import { isWritten, type Numbers, sourcesOf, symbolOf } from "./numbers.ts";
import { type Role, roleNames, units } from "./roles.ts";

/** A constant that the game can express. To move it is to move `number`, the written number that leads its role. */
export type Control = Readonly<{ key: NumberKey; role: Role; number: string }>;

/** A constant comes after those that it is worked out from. */
// biome-ignore format: a table
const KEYS: Readonly<Record<Role, NumberKey>> = {
  gravity: "gravity", fall_gravity: "fall_gravity", max_fall: "terminal_velocity", jump_hold_time: "jump_hold_time",
  jump_speed: "jump_apex_held", max_rise: "jump_apex_held", jump_cut: "jump_apex_tap", release_gravity: "jump_apex_tap",
  walk_speed: "walk_speed", run_speed: "run_speed",
  acceleration: "ground_accel_time", friction: "ground_brake_time", turn_acceleration: "ground_turn_time",
  air_acceleration: "air_control", air_friction: "air_brake",
  air_jumps: "air_jumps", air_jump_speed: "air_jump_apex", air_jump_boost: "air_jump_boost",
  wall_slide_speed: "wall_slide_speed", wall_jump_y: "wall_jump_apex", wall_jump_x: "wall_jump_kick",
  wall_jump_lock: "wall_jump_lock", wall_coyote_time: "wall_coyote_time",
  dash_count: "dash_count", dash_time: "dash_time", dash_speed: "dash_distance", dash_cooldown: "dash_cooldown",
  coyote_time: "coyote_time", jump_buffer: "jump_buffer", body_width: "hitbox_w", body_height: "hitbox_h",
};

/** One for each bound role that a written number feeds. Two roles may have the same constant, or the same number. */
export function controlsOf(game: Game): Control[] {
  const leads = leadsOf(game);
  return (Object.keys(KEYS) as Role[]).flatMap((role) => {
    const number = leads.get(role);
    if (number === undefined) return [];
    const isDrag = role === "air_friction" && units[game.bindings[role]!.unit].measure === "ease";
    return [{ key: isDrag ? "air_drag_halflife" : KEYS[role], role, number }];
  });
}

/**
 * Gives each role a number of its own where it can, those with the least choice first. So with
 * `JUMP = sqrt(2 * GRAVITY * HEIGHT)`, the jump moves `HEIGHT`, and with `ACCELERATION = SPEED * 6` it is the 6 that moves.
 */
function leadsOf({ bindings, numbers, settings }: Game): Map<Role, string> {
  const choices = roleNames.flatMap((role) => {
    const sources = bindings[role] ? sourcesOf(bindings[role].formula, numbers) : [];
    const ranked = sources
      .map((name) => ({ name, rank: rankOf(name, numbers, settings.tile_px) }))
      .sort((a, b) => a.rank - b.rank);
    const symbols = new Set(ranked.filter(({ rank }) => rank < Rank.factor).map(({ name }) => symbolOf(name)));
    return ranked.length > 0 ? [{ role, ranked, count: symbols.size }] : [];
  });
  const leads = new Map<Role, string>();
  const taken = new Set<string>();
  for (const { role, ranked } of choices.sort((a, b) => a.count - b.count)) {
    const free = ranked.find(({ name, rank }) => rank < Rank.scale && !taken.has(symbolOf(name)));
    const { name } = free ?? ranked[0]!;
    leads.set(role, name);
    taken.add(symbolOf(name));
  }
  return leads;
}

/** A project's setting moves other bodies too, a factor may be the 2 of a law, and the size of a tile moves everything. */
const Rank = { own: 0, setting: 1, factor: 2, scale: 3 };

function rankOf(name: string, numbers: Numbers, tilePx: number): number {
  const entry = numbers.get(name);
  if (!isWritten(entry)) return Rank.scale;
  const isTile = entry.value === tilePx && /tile|met(er|re)|unit|block|cell|ppm/i.test(name);
  if (isTile || /(^|\.)scale\.[xy]$/.test(name)) return Rank.scale;
  const whole = numbers.get(symbolOf(name));
  if (whole !== undefined && !isWritten(whole) && namesIn(whole).some((part) => symbolOf(part) !== symbolOf(name))) {
    return Math.abs(entry.value) === 1 ? Rank.scale : Rank.factor;
  }
  return /project\.godot$|\.asset$/.test(entry.file) ? Rank.setting : Rank.own;
}
