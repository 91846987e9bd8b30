import { InputError } from "../../../sim/common/input-error.ts";
import { constants, defaults, isKey, isNumberKey, type NumberKey, type Tuning } from "../../../sim/tuning/constants.ts";
import { changeTuning } from "../../../sim/tuning/resolve.ts";
import { formulaText } from "./formula.ts";
import { movementOf } from "./movement.ts";
import { type Numbers, valueIn } from "./numbers.ts";
import { type Bindings, type Role, roleNames, sizeOf, units } from "./roles.ts";
import { bindingsOf, type GameSettings, underKey } from "./settings.ts";

/** A game cell's keys, with the numbers that they lead to. */
export type Game = Readonly<{ settings: GameSettings; bindings: Bindings; numbers: Numbers }>;

export const gameOf = (settings: GameSettings, numbers: Numbers): Game => ({
  settings,
  bindings: bindingsOf(settings),
  numbers,
});

/** A verdict could not be trusted with one of these held to its range. */
const ESSENTIAL: Partial<Record<NumberKey, Role>> = {
  gravity: "gravity",
  jump_apex_held: "jump_speed",
  walk_speed: "walk_speed",
};

/** The constants as the game's numbers give them, which may be out of range. A mistake has the key of its role. */
export function exactConstantsOf({ settings, bindings, numbers }: Game): Partial<Tuning> {
  const amounts = roleNames.flatMap((role) => {
    const binding = bindings[role];
    if (!binding) return [];
    const { formula, unit } = binding;
    const value = underKey(role, () => valueIn(formula, numbers));
    if (!(value >= 0 && value < Infinity)) {
      const advice = value < 0 ? ": give it the other sign" : "";
      throw new InputError(`${role} cannot be ${value}, which ${formulaText(formula)} comes to${advice}`, {
        key: role,
      });
    }
    const amount = value * sizeOf(unit, settings.tile_px, settings.tick_rate);
    return [[role, { amount, unit, measure: units[unit].measure }]];
  });
  return movementOf(Object.fromEntries(amounts), settings);
}

/** `changes` are the tuning as a cell's lines. `notices` say where it is not quite the game. */
export type GameTuning = Readonly<{ tuning: Tuning; changes: Partial<Tuning>; notices: readonly string[] }>;

/** A mistake has the key of its role or constant. */
export function tuningOf(game: Game): GameTuning {
  const { settings, bindings } = game;
  const notices: string[] = [];
  const inRange = (key: NumberKey, exact: number): number => {
    const [least, most] = constants[key].range;
    const value = Number(exact.toPrecision(9));
    if (value >= least && value <= most) return value;
    const fault = `${key} comes to ${Number(value.toPrecision(4))}, and must be from ${least} to ${most}`;
    const role = ESSENTIAL[key];
    if (role)
      throw new InputError(`${fault}: check the unit of ${role}, and that a tile is ${settings.tile_px} px`, {
        key: role,
      });
    const advice = key.startsWith("hitbox") && value > most ? " With a larger size of tile, it would fit." : "";
    if (key !== "hitbox_h_crouch") notices.push(`${fault}, so the nearest is played.${advice}`);
    return value < least ? least : most;
  };
  const bound = Object.entries(exactConstantsOf(game)).map(([key, value]) => [
    key,
    typeof value === "number" && isKey(key) && isNumberKey(key) ? inRange(key, value) : value,
  ]);
  const own = settings.constants ?? {};
  // The game has no crouch, whichever of the two gives its height.
  const crouch = "hitbox_h" in own && { hitbox_h_crouch: own.hitbox_h };
  const changes = { ...Object.fromEntries(bound), ...crouch, ...own };
  const tuning = changeTuning(defaults, changes);

  if (Object.entries(bindings).some(([role, { unit }]) => role !== "air_friction" && units[unit].measure === "ease")) {
    notices.push("Where the script eases toward a speed, a steady change that loses as much ground is played.");
  }
  if (bindings.release_gravity || bindings.jump_cut?.unit.startsWith("kept")) {
    notices.push("A tap and a held jump are as high as in the script. A jump that is let go halfway is only close.");
  }
  return { tuning, changes, notices };
}
