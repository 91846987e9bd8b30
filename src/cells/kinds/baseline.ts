import * as v from "valibot";
import { checkShape, fields, type Mapping, readMapping, wholeNumber, word } from "../../formats/text/yaml.ts";
import { InputError } from "../../sim/common/input-error.ts";
import { type Mention, placeCount, type Reached, type Run } from "../../sim/reach/reached.ts";
import { builtInRooms } from "../../sim/rooms/built-in.ts";
import type { Cell } from "../notebook/file.ts";

/**
 * What was reached in each room, or undefined for one that is only listed, to be stored at the next renewal.
 * It reads no other cell, so no edit elsewhere can change it.
 */
export type BaselineValue = Readonly<{ tuning: string | undefined; rooms: ReadonlyMap<string, Reached | undefined> }>;

/** No search has more places, goals and pickups than this. */
const MOST = 20_000;

const ROOMS = "rooms must give each room's name, with its goals, pickups and places under it";
const PRIZE = "expected a name, a tile such as [4, 2], or { name: coin, count: 3 }";
const PLACES = 'places must give each row and its columns, such as "4: 0-6, 9"';

const whole = v.pipe(v.number(PRIZE), v.integer(PRIZE));
const count = wholeNumber(1, MOST, `count must be a whole number from 1 to ${MOST}`);
const prize = v.union(
  [word(PRIZE), v.strictTuple([whole, whole]), v.strictObject({ name: word(PRIZE), count })],
  PRIZE,
);
const prizes = v.nullish(v.array(prize, 'expected a list, with lines such as "- exit"'), []);
const anyKeys = (message: string): v.GenericSchema<unknown, Record<string, unknown>> =>
  v.nullish(
    v.custom<Record<string, unknown>>((value) => typeof value === "object" && !Array.isArray(value), message),
    {},
  );

const cellSchema = fields({
  tuning: v.optional(v.string("tuning must be the name of a tuning")),
  rooms: anyKeys(ROOMS),
});
const roomSchema = fields({ goals: prizes, pickups: prizes, places: anyKeys(PLACES) });

export function evaluateBaseline({ text }: Pick<Cell, "text">): BaselineValue {
  const mapping = readMapping(text);
  const { tuning, rooms } = checkShape(mapping, cellSchema);
  const read = (name: string, values: unknown): Reached =>
    readReached({ values: values as Mapping["values"], lineOf: (path) => mapping.lineOf(["rooms", name, ...path]) });
  const entries = Object.entries(rooms).map(
    ([name, values]) => [name, values === null ? undefined : read(name, values)] as const,
  );
  return { tuning, rooms: new Map(entries) };
}

function readReached(mapping: Mapping): Reached {
  const refusal = (reason: string, ...path: string[]): InputError =>
    new InputError(reason, { line: mapping.lineOf(path) });
  if (Array.isArray(mapping.values)) throw refusal(ROOMS);
  const { goals, pickups, places } = checkShape(mapping, roomSchema);
  const runs = Object.entries(places).flatMap(([row, columns]) => {
    const found = runsIn(row, columns);
    if (!found) throw refusal(PLACES, "places", row);
    if (found.some(({ from, to }, at) => to < from || from <= (found[at - 1]?.to ?? -1)))
      throw refusal("a row's columns must go from left to right, each once", "places", row);
    return found;
  });
  const things = [...goals, ...pickups].reduce((sum: number, each) => sum + (Object(each).count ?? 1), 0);
  if (placeCount({ runs }) + things > MOST) throw refusal(`a room holds at most ${MOST} places, goals and pickups`);
  return { prizes: [...mentions("goal", goals), ...mentions("pickup", pickups)], runs };
}

function runsIn(row: string, columns: unknown): Run[] | undefined {
  if (!/^-?\d+$/.test(row) || typeof columns === "object") return undefined;
  const spans = String(columns)
    .split(",")
    .map((span) => /^\s*(\d{1,9})(?:-(\d{1,9}))?\s*$/.exec(span));
  if (spans.includes(null)) return undefined;
  return spans.map((span) => ({ y: Number(row), from: Number(span![1]), to: Number(span![2] ?? span![1]) }));
}

function mentions(kind: "goal" | "pickup", written: readonly v.InferOutput<typeof prize>[]): Mention[] {
  return written.flatMap((each): Mention[] => {
    if (typeof each === "string") return [{ kind, name: each }];
    return Array.isArray(each) ? [{ kind, x: each[0], y: each[1] }] : Array(each.count).fill({ kind, name: each.name });
  });
}

/** Throws if the baseline of that name does not hold the room. */
export function storedRoom({ rooms }: BaselineValue, name: string, room: string): Reached {
  const stored = rooms.get(room);
  if (stored) return stored;
  const first = builtInRooms.has(room) && !rooms.has(room) ? `write "${room}:" under its rooms, and ` : "";
  throw new InputError(`the baseline "${name}" holds no room "${room}": ${first}renew it`);
}
