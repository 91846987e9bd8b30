import type { NumberKey } from "../../../sim/tuning/constants.ts";
import { type Formula, namesIn } from "./formula.ts";
import type { Game } from "./game.ts";
import { isWritten, sourcesOf, symbolOf, valueIn, withValues } from "./numbers.ts";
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
function leadsOf(game: Game): Map<Role, string> {
  const { bindings, numbers } = game;
  const choices = roleNames.flatMap((role) => {
    const formula = bindings[role]?.formula ?? 0;
    // Of a jump's height and its time to the peak, the height is what makes it faster as it grows.
    const isInverse = (name: string): boolean =>
      role === "jump_speed" &&
      valueIn(formula, withValues(numbers, new Map([[name, 2 * valueIn(name, numbers)]]))) < valueIn(formula, numbers);
    const ranked = sourcesOf(formula, numbers)
      .map((name) => ({ name, rank: rankOf(name, formula, game), isInverse: isInverse(name) }))
      .sort((a, b) => a.rank - b.rank || Number(a.isInverse) - Number(b.isInverse));
    const symbols = new Set(ranked.filter(({ rank }) => rank < Rank.fixed).map(({ name }) => symbolOf(name)));
    return ranked.length > 0 ? [{ role, ranked, count: symbols.size }] : [];
  });
  const isJump = ({ role }: Readonly<{ role: Role }>): number => Number(role === "jump_speed");
  const leads = new Map<Role, string>();
  const taken = new Set<string>();
  for (const { role, ranked } of choices.sort((a, b) => a.count - b.count || isJump(b) - isJump(a))) {
    const free = ranked.find(({ name, rank }) => rank < Rank.fixed && !taken.has(symbolOf(name)));
    const { name } = free ?? ranked[0]!;
    leads.set(role, name);
    taken.add(symbolOf(name));
  }
  return leads;
}

/** A project's setting moves other bodies too. What is `fixed` is the size of a tile, a sign, or the 2 of a law. */
const Rank = { own: 0, setting: 1, factor: 2, fixed: 3 };

/** `binding` is the formula that the number feeds. */
function rankOf(name: string, binding: Formula, { numbers, settings }: Game): number {
  const entry = numbers.get(name);
  if (!isWritten(entry)) return Rank.fixed;
  const isTile = entry.value === settings.tile_px && /tile|met(er|re)|unit|block|cell|ppm/i.test(name);
  if (isTile || /(^|\.)scale\.[xy]$/.test(name)) return Rank.fixed;
  const whole = numbers.get(symbolOf(name));
  const isPart = whole !== undefined && !isWritten(whole);
  const beside = isPart ? namesIn(whole) : settings.places?.[name] ? namesIn(binding) : [];
  const isFactor = isPart && beside.some((part) => symbolOf(part) !== symbolOf(name));
  if (Math.abs(entry.value) === 2 && beside.length > 2 && (isFactor || !isPart)) return Rank.fixed;
  if (isFactor) return Math.abs(entry.value) === 1 ? Rank.fixed : Rank.factor;
  return /project\.godot$|\.asset$/.test(entry.file) ? Rank.setting : Rank.own;
}
