import * as v from "valibot";
import { atKey, checkShape, fields, type Mapping, readMapping, wholeNumber } from "../../formats/text/yaml.ts";
import { InputError } from "../../sim/common/input-error.ts";
import type { Spot } from "../../sim/rooms/room.ts";
import { MAX_SEED } from "../../sim/rooms/shaft.ts";
import { parseTake, type StagedTake, type Take } from "../../sim/takes/take.ts";
import { defaults } from "../../sim/tuning/constants.ts";
import { validValue } from "../../sim/tuning/validate.ts";
import type { Cell } from "../notebook/file.ts";
import type { Inputs } from "./kinds.ts";
import { readRoom } from "./room.ts";

export type TakeValue = Readonly<{
  take: Take;
  room: string;
  /** The tile in which the feet start, if not the room's own. */
  start: Spot | undefined;
  seed: number | undefined;
  tuning: string | undefined;
}>;

const SEED = `seed must be a whole number from 0 to ${MAX_SEED}`;
const START = "start must be a tile's [column, row]";
const coordinate = v.pipe(v.number(START), v.safeInteger(START));

export const seedSchema = wholeNumber(0, MAX_SEED, SEED);

const schema = fields({
  room: v.string("room must be the name of a room"),
  rate: v.unknown(),
  buttons: v.pipe(
    v.union([v.string(), v.number()], "buttons must be lines of TICKS [BUTTON...], after a |"),
    v.toString(),
  ),
  start: v.optional(v.strictTuple([coordinate, coordinate], START)),
  seed: v.optional(seedSchema),
  tuning: v.optional(v.string("tuning must be the name of a tuning")),
});

/** A cell that names its tuning is evaluated on every frame of a drag, and may have thousands of lines. */
const parsed = new WeakMap<Cell, Readonly<{ mapping: Mapping; value: TakeValue }>>();

export function evaluateTake(cell: Cell, inputs: Inputs): TakeValue {
  if (!parsed.has(cell)) {
    const mapping = readMapping(cell.text);
    parsed.set(cell, { mapping, value: readTake(mapping) });
  }
  const { mapping, value } = parsed.get(cell)!;
  const { room, tuning } = value;
  atKey(mapping, "room", () => readRoom(room, inputs));
  if (tuning !== undefined) atKey(mapping, "tuning", () => inputs.read("tuning", tuning));
  return value;
}

function readTake(mapping: Mapping): TakeValue {
  const { room, rate, buttons, start, seed, tuning } = checkShape(mapping, schema);
  const tickRate = atKey(mapping, "rate", () => validValue("tick_rate", rate));
  try {
    const take = parseTake(`rate ${tickRate}\n${buttons}`);
    return { take, room, start: start && { x: start[0], y: start[1] }, seed, tuning };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // The rate line stands where the "buttons: |" line does.
    const offset = buttons.includes("\n") ? (error.place.line ?? 1) - 1 : 0;
    throw new InputError(error.reason, { line: mapping.lineOf(["buttons"])! + offset });
  }
}

/** Under the named tuning, or else the take's own, or else the notebook's first. */
export function stageTake(name: string, inputs: Inputs, tuningName?: string): StagedTake {
  const { take, room: roomName, start, seed, tuning: own } = inputs.read("take", name);
  const room = readRoom(roomName, inputs, seed);
  const tuning = tuningName ?? own ?? inputs.first("tuning");
  return {
    ...take,
    room,
    start: start ?? room.start,
    tuning: tuning === undefined ? defaults : inputs.read("tuning", tuning).tuning,
  };
}
