import { existsSync } from "node:fs";
import { SHAFT_SEED } from "../cells/kinds/room.ts";
import type { TakeValue } from "../cells/kinds/take.ts";
import { type CellKind, isName, roomKinds } from "../cells/notebook/file.ts";
import { chunkFaults } from "../cells/rooms/chunk-faults.ts";
import { InputError, unknownWord } from "../sim/common/input-error.ts";
import { builtInRooms, drawSeed } from "../sim/rooms/built-in.ts";
import type { Room } from "../sim/rooms/room.ts";
import { parseRoom } from "../sim/rooms/room-text.ts";
import { withSeed } from "../sim/rooms/shaft.ts";
import { parseTake } from "../sim/takes/take.ts";
import type { Source } from "./choose-tuning.ts";
import { FileError, inFile, readText } from "./io/files.ts";
import { NotebookFile } from "./io/notebook-file.ts";
import { warn } from "./io/output.ts";

// A name on the command line is a cell's, else a built-in room's, else a file's.

/** `seed` overrides a shaft's own, and `pickSeed` is for one that has none. */
export function findRoom(source: Source, name: string, seed: number | undefined, pickSeed = announcedSeed): Room {
  if (hasCell(source, name)) return roomInCell(source, name, seed, pickSeed);
  const builtIn = builtInRooms.get(name)?.(seed ?? SHAFT_SEED);
  if (builtIn) return builtIn.shaft ? withSeed(builtIn, seed ?? pickSeed()) : builtIn;
  const text = readNamed(source, roomKinds, name, [...builtInRooms.keys()]);
  return inFile(name, () => parseRoom(text));
}

function roomInCell(source: NotebookFile, name: string, seed: number | undefined, pickSeed: () => number): Room {
  if (source.graph.cell(name)!.kind === "js") {
    throw new InputError(`"${name}" is a js cell, and those run only in the page: copy its room into a room cell`);
  }
  const { kind } = inFile(source.path, () => source.graph.findRoom(name));
  if (kind !== "shaft") return source.read(kind, name);
  const shaft = source.read(kind, name);
  for (const { text } of chunkFaults(shaft)) warn(text);
  return withSeed(shaft, seed ?? (shaft.hasSeed ? undefined : pickSeed()));
}

function announcedSeed(): number {
  const seed = drawSeed();
  warn(`drew seed ${seed}; a take cell's seed fixes the shaft`);
  return seed;
}

/** A file of button lines has no room, start, seed or tuning. */
export function findTake(source: Source, name: string): Pick<TakeValue, "take"> & Partial<TakeValue> {
  if (hasCell(source, name)) return source.read("take", name);
  const text = readNamed(source, ["take"], name, []);
  const take = inFile(name, () => parseTake(text));
  if (take.holds.length === 0) throw new FileError(name, 'the file has no button lines, such as "50 right"');
  return { take };
}

function hasCell(source: Source, name: string): source is NotebookFile {
  return source instanceof NotebookFile && source.graph.cell(name) !== undefined;
}

function readNamed(source: Source, kinds: readonly CellKind[], name: string, builtIn: readonly string[]): string {
  const known = [...(source instanceof NotebookFile ? source.graph.namesOf(...kinds) : []), ...builtIn];
  if (isName(name) && known.length > 0 && !existsSync(name)) throw new InputError(unknownWord(kinds[0]!, name, known));
  return readText(name);
}
