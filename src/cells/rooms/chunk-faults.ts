import { dequal } from "dequal";
import { anyOf } from "../../formats/text/wording.ts";
import { widened } from "../../sim/rooms/shaft.ts";
import { type Fault, shaftFaults } from "../../sim/rooms/shaft-faults.ts";
import type { Sketch } from "../../sim/rooms/sketch.ts";
import type { ShaftValue } from "../kinds/shaft.ts";

/** `below` are the chunks that block this one, if it is not blocked by itself. */
export type ChunkFault = Readonly<{ name: string; below: readonly string[]; text: string }>;

/** The shaft as it would be if the named chunk were repainted. One that has changed its size is left as it was. */
export function withChunk(value: ShaftValue, name: string, sketch: Sketch): ShaftValue {
  const { chunkNames, width, shaft } = value;
  const before = shaft!.chunks[chunkNames.indexOf(name)];
  if (sketch.width > width || sketch.height * width !== before?.length) return value;
  const tiles = widened(sketch, width);
  const chunks = shaft!.chunks.map((chunk, index) => (chunkNames[index] === name ? tiles : chunk));
  const start = (chunkNames[0] === name && sketch.start) || value.start;
  if (dequal([tiles, start], [before, value.start])) return value;
  return { ...value, start, tiles: chunks[0]!, shaft: { ...shaft!, chunks } };
}

/** The gallery asks, and so does every chunk's editor. */
const found = new WeakMap<ShaftValue, readonly ChunkFault[]>();

/** A sentence for each chunk that does not connect. One that is listed twice is spoken of once. */
export function chunkFaults(shaft: ShaftValue): readonly ChunkFault[] {
  if (!found.has(shaft)) {
    const faults = shaftFaults(shaft).map((fault) => inWords(fault, shaft.chunkNames));
    found.set(shaft, [...new Map(faults.map((fault) => [fault.text, fault])).values()]);
  }
  return found.get(shaft)!;
}

function inWords(fault: Fault, names: readonly string[]): ChunkFault {
  const name = names[fault.chunk]!;
  if (fault.type !== "join") {
    const from = fault.type === "start" ? "the start" : "its top row";
    return { name, below: [], text: `"${name}" has no way from ${from} to its bottom row.` };
  }
  const below = [...new Set(fault.below.map((chunk) => names[chunk]!))];
  const others = anyOf(below.map((other) => `"${other}"`));
  return { name, below, text: `A way down "${name}" is blocked when ${others} comes under it.` };
}
