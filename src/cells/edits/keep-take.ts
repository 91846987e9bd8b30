import { dequal } from "dequal";
import { setKey } from "../../formats/text/yaml-edit.ts";
import { InputError } from "../../sim/common/input-error.ts";
import { attempt, latest } from "../../sim/common/result.ts";
import type { Room, Spot } from "../../sim/rooms/room.ts";
import { roomOf, roomText } from "../../sim/rooms/room-text.ts";
import { chunkEnd } from "../../sim/rooms/shaft.ts";
import { buttonLines } from "../../sim/takes/take.ts";
import type { Tape } from "../../sim/takes/tape.ts";
import { parseDrawing } from "../kinds/room.ts";
import type { Named } from "../measures/measures.ts";
import { type Block, isCell, isTuningKind, type Notebook } from "../notebook/file.ts";
import { sourceOf } from "./source.ts";
import { addBlock, freeName } from "./structure.ts";

/** `isInLevel` says that the tape's room is that of the level cell `roomName`, which a take should follow, not copy. */
export type Attempt = Readonly<{ tape: Tape; start: Spot; roomName: string; playing: Named; isInLevel?: boolean }>;

/**
 * The notebook with a take cell of this attempt, and that cell's name. A copy of its room goes before it, unless a room
 * cell already holds just that. The very same take is not added twice.
 */
export function keepTake(
  notebook: Notebook,
  wantedName: string,
  played: Attempt,
): Readonly<{ notebook: Notebook; name: string }> {
  const { tape, start, roomName, playing, isInLevel } = played;
  if (!Number.isInteger(start.x) || !Number.isInteger(start.y)) {
    throw new InputError("this demonstration starts between two tiles, and a take has to start on one");
  }
  const tiles = isInLevel ? "" : `${visitedRoom(tape)}\n`;
  const take = tape.toTake(playing.tuning.tick_rate);
  const kept = isInLevel ? roomName : roomCellOf(notebook, tiles, roomName);
  const room = kept ?? freeName(notebook, `${roomName}_copy`);
  const hasTuning = notebook.blocks.some(
    (block) => isCell(block) && isTuningKind(block.kind) && block.name === playing.name,
  );
  const keys = { room, start: [start.x, start.y], rate: take.rate, ...(hasTuning && { tuning: playing.name }) };
  const head = Object.entries(keys).reduce((lines, [key, value]) => setKey(lines, key, value, "\n"), "");
  const buttons = buttonLines(take).map((line) => `  ${line}\n`);
  const text = `${head}buttons: |\n${buttons.join("")}`;

  const same = notebook.blocks.filter(isCell).find((cell) => cell.kind === "take" && `${sourceOf(cell)}\n` === text);
  if (same && kept) return { notebook, name: same.name };
  const withRoom = kept ? notebook : addBlock({ kind: "room", name: room, text: tiles })(notebook);
  const name = freeName(withRoom, wantedName);
  return { notebook: addBlock({ kind: "take", name, text })(withRoom), name };
}

/** Whether it will replay as it was seen, which a take can do under only one tuning. */
export function isPlayedUnder(tape: Tape, { tuning }: Named): boolean {
  return tape.tunings.every((played) => dequal(played, tuning));
}

/** Of a shaft, the chunks that were visited and one more, for a tuning that falls further. */
function visitedRoom(tape: Tape): string {
  const { room } = tape.simAt(0);
  if (!room.shaft) return roomText(room);
  let deepest = 0;
  for (const { body } of tape.replay()) deepest = Math.max(deepest, body.y);
  return roomText(room, chunkEnd(room.shaft, chunkEnd(room.shaft, Math.floor(deepest))));
}

function roomCellOf({ blocks }: Notebook, text: string, preferred: string): string | undefined {
  const holds = (block: Block): boolean => {
    const room: Room | undefined =
      block.kind === "room" ? latest(attempt(() => roomOf(parseDrawing(block)))) : undefined;
    return room !== undefined && `${roomText(room)}\n` === text;
  };
  const names = blocks
    .filter(isCell)
    .filter(holds)
    .map((cell) => cell.name);
  return names.find((name) => name === preferred) ?? names[0];
}
