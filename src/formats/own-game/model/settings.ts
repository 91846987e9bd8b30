import * as v from "valibot";
import { InputError } from "../../../sim/common/input-error.ts";
import { attempt, latest } from "../../../sim/common/result.ts";
import { constants } from "../../../sim/tuning/constants.ts";
import { fields, oneOf, wholeNumber, word } from "../../text/yaml.ts";
import { type Bindings, neededRoles, parseBinding, type Role, roleNames, type Unit, unitsFor } from "./roles.ts";

// The keys of a game cell.

export const engines = ["godot", "phaser", "love", "arcade", "pygame", "unity", "other"] as const;
export type Engine = (typeof engines)[number];

/** With gravity first, a jump's first move is at its full speed. */
export const orders = ["gravity, jump, move", "jump, gravity, move"] as const;
export type Order = (typeof orders)[number];

const [SLOWEST, FASTEST] = constants.tick_rate.range;
const TILE_PX = "tile_px must be the size of a tile in the script's pixels, above 0";
const AT = 'at must be a name, or code with @ for the number, such as "velocity.y *= @"';
const EDIT = "an edit is { was: -300, now: -280 }";
const STORED = "a snapshot's entry is a formula, or a number and its file, as in [-300, player.gd]";

const path = word("expected a path");
const name = word("expected a name");
const byName = <Item extends v.GenericSchema>(item: Item, message: string) =>
  v.optional(v.record(v.string(), item, message));
const binding = v.optional(word("a binding is a formula and its unit, such as -JUMP_VELOCITY px/s"));
const stored = v.union([v.number(), v.boolean()]);

/** A number with no name in the player's script. `in` is its function, and every item of `at` is the same number. */
const placeSchema = fields({
  file: v.optional(path),
  node: v.optional(name),
  in: v.optional(name),
  at: v.union([v.string(), v.pipe(v.array(v.string()), v.minLength(1, AT))], AT),
});
export type Place = Readonly<v.InferOutput<typeof placeSchema>>;

export const gameSchema = fields({
  engine: oneOf("engine", engines),
  /** The game's top folder, from the notebook's. The other paths count from it. */
  root: v.optional(path),
  script: path,
  scene: v.optional(path),
  node: v.optional(name),
  tile_px: v.pipe(v.number(TILE_PX), v.finite(TILE_PX), v.gtValue(0, TILE_PX)),
  tick_rate: wholeNumber(SLOWEST, FASTEST, `tick_rate must be a whole number from ${SLOWEST} to ${FASTEST}`),
  order: oneOf("order", orders),
  bindings: fields(Object.fromEntries(roleNames.map((role) => [role, binding])) as Record<Role, typeof binding>),
  places: byName(placeSchema, "places must give a name to each place"),
  constants: byName(v.unknown(), "constants must be keys and values, such as hitbox_w: 0.75"),
  not_modelled: v.optional(v.array(v.string(), "not_modelled must be a list of sentences")),
  guessed: v.optional(v.string("guessed is written by init, and must be text")),
  edits: byName(fields({ was: v.number(EDIT), now: v.pipe(v.number(EDIT), v.finite(EDIT)) }), EDIT),
  snapshot: byName(
    v.union(
      [v.string(), v.strictTuple([stored, v.string()]), v.strictTuple([stored, v.string(), v.literal("whole")])],
      STORED,
    ),
    STORED,
  ),
});
export type GameSettings = Readonly<v.InferOutput<typeof gameSchema>>;

/** The keys that say which numbers to read. */
export type Whereabouts = Pick<GameSettings, "script" | "scene" | "node" | "bindings" | "places">;

/** A mistake has the key of its role. */
export function bindingsOf({ bindings }: Pick<GameSettings, "bindings">): Bindings {
  const missing = neededRoles.find((role) => bindings[role] === undefined);
  if (missing)
    throw new InputError(`${missing} must be bound, as in ${missing}: NAME px/s${missing === "gravity" ? "²" : ""}`, {
      key: missing,
    });
  return Object.fromEntries(
    roleNames.flatMap((role) => {
      const written = bindings[role];
      return written === undefined ? [] : [[role, underKey(role, () => parseBinding(role, written))]];
    }),
  );
}

/** The unit that the role had, or else one that the script's other numbers are in. */
export function unitFor({ bindings, engine }: GameSettings, role: Role): Unit {
  const allowed = unitsFor(role);
  const inUse = [role, ...roleNames].flatMap(
    (each) => latest(attempt(() => parseBinding(each, bindings[each] ?? "").unit)) ?? [],
  );
  const isPerTick = inUse.some((unit) => unit.startsWith("px/tick"));
  const usual: Unit[] =
    engine === "unity" ? ["tiles", "tiles/s", "tiles/s²"] : isPerTick ? ["px/tick", "px/tick²", "ticks"] : [];
  const own = role === "jump_cut" && !bindings[role] ? [] : [...inUse, ...usual];
  return own.find((unit) => allowed.includes(unit)) ?? allowed[0]!;
}

/** What a designer is shown, to write a binding of their own by. */
export const sampleBinding = (settings: GameSettings, role: Role): string => `NAME ${unitFor(settings, role)}`.trim();

/** Gives a mistake the key of the cell that it is to be shown at. */
export function underKey<Value>(key: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.message, { key }) : error;
  }
}
