import * as v from "valibot";
import { checkShape, fields, readMapping } from "../../formats/text/yaml.ts";
import { InputError } from "../../sim/common/input-error.ts";
import { attempt, latest } from "../../sim/common/result.ts";
import type { Room } from "../../sim/rooms/room.ts";
import { stack } from "../../sim/rooms/shaft.ts";
import type { Cell } from "../notebook/file.ts";
import type { Inputs } from "./kinds.ts";
import { readRoom, SHAFT_SEED } from "./room.ts";
import { seedSchema } from "./take.ts";

export const MAX_CHUNKS = 100;
const MAX_SHAFT_TILES = 250_000;

/** Without `hasSeed`, the shaft is seed 1's, and whoever plays it draws another. */
export type ShaftValue = Room & Readonly<{ chunkNames: readonly string[]; hasSeed: boolean }>;

const CHUNKS = "chunks must be a list of room cells, such as [top, pit]";

const schema = fields({
  chunks: v.pipe(
    v.array(v.string(CHUNKS), CHUNKS),
    v.nonEmpty(CHUNKS),
    v.maxLength(MAX_CHUNKS, ({ received }) => `${received} chunks is over the limit of ${MAX_CHUNKS}`),
  ),
  seed: v.optional(seedSchema),
});

export function evaluateShaft({ text }: Cell, inputs: Inputs): ShaftValue {
  const mapping = readMapping(text);
  const { chunks: chunkNames, seed } = checkShape(mapping, schema);
  const chunks = chunkNames.map((name, index) => {
    try {
      const chunk = readRoom(name, inputs);
      if (chunk.shaft) throw new InputError(`"${name}" has no end, so it cannot be a chunk`);
      if (chunk.things.length > 0)
        throw new InputError(`"${name}" has lines after its grid, and a chunk is tiles alone`);
      return chunk;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(error.reason, { line: mapping.lineOf(["chunks", index]) });
    }
  });
  const width = Math.max(...chunks.map((chunk) => chunk.width));
  const rows = chunks.reduce((sum, { height }) => sum + height, 0);
  if (width * rows > MAX_SHAFT_TILES) {
    throw new InputError(`together the chunks are ${width} × ${rows}, over the limit of ${MAX_SHAFT_TILES} tiles`, {
      line: mapping.lineOf(["chunks"]),
    });
  }
  return { ...stack(chunks[0]!, chunks, seed ?? SHAFT_SEED), chunkNames, hasSeed: seed !== undefined };
}

const listed = new WeakMap<Cell, unknown>();

/** Asked of the text alone, since the shaft's value waits on its chunks'. */
export function listsChunk(shaft: Cell, name: string): boolean {
  if (!listed.has(shaft)) listed.set(shaft, latest(attempt(() => readMapping(shaft.text).values.chunks)));
  return [listed.get(shaft)].flat().includes(name);
}
