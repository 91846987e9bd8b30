import { InputError } from "../../sim/common/input-error.ts";
import { attempt, type Result } from "../../sim/common/result.ts";
import { builtInRooms } from "../../sim/rooms/built-in.ts";
import type { Grid, Room, Spot } from "../../sim/rooms/room.ts";
import { type Drawing, parseGrid, roomOf } from "../../sim/rooms/room-text.ts";
import { withSeed } from "../../sim/rooms/shaft.ts";
import { isFloorTile, Tile } from "../../sim/rooms/tiles.ts";
import { type Cell, isRoomKind } from "../notebook/file.ts";
import type { JsValue } from "./js.ts";
import type { Inputs } from "./kinds.ts";

/** The shaft that a cell gets when it gives no seed, so that its numbers repeat. */
export const SHAFT_SEED = 1;

/** A shaft's chunk needs no P. */
export function evaluateRoom(cell: Cell, inputs: Inputs): Room {
  const drawing = inputs.drawingIn(cell);
  return roomOf(
    drawing,
    drawing.starts.length === 0 && inputs.isChunk(cell.name) ? defaultStartIn(drawing) : undefined,
  );
}

/** Views ask `Graph.drawingIn` instead, which remembers. */
export function parseDrawing(cell: Cell): Drawing {
  return parseGrid(cell.text.replace(new RegExp(`^ {0,${indentOf(cell)}}`, "gm"), ""));
}

/** Markdown takes an indented fence's indent off each of its lines. In a room it would be columns of empty tiles. */
export const indentOf = ({ opening }: Cell): number => opening.length - opening.trimStart().length;

/** The first empty tile with a floor, or else the first empty tile. */
function defaultStartIn({ width, tiles }: Grid): Spot {
  const onFloor = tiles.findIndex((tile, index) => tile === Tile.empty && isFloorTile(tiles[index + width]));
  const index = onFloor >= 0 ? onFloor : tiles.indexOf(Tile.empty);
  if (index < 0) throw new InputError("the room has no empty tile");
  return { x: index % width, y: Math.floor(index / width) };
}

/** A cell of one of the room kinds, a js cell whose value is room text, or else a built-in room. */
export function readRoom(name: string, inputs: Inputs, seed?: number): Room {
  const kind = inputs.kindOf(name);
  if (kind === "js") return roomIn(inputs.read("js", name), name);
  const builtIn = kind ? undefined : builtInRooms.get(name);
  return builtIn ? builtIn(seed ?? SHAFT_SEED) : withSeed(inputs.read(isRoomKind(kind) ? kind : "room", name), seed);
}

export function roomResult(result: Result<JsValue>, name: string): Result<Room> {
  if (result.status === "failed") return result;
  if (result.status === "ready") return attempt(() => roomIn(result.value, name));
  return { status: "stale", value: result.value?.output.type === "room" ? result.value.output.room : undefined };
}

function roomIn({ output }: JsValue, name: string): Room {
  if (output.type === "room") return output.room;
  const why = output.type === "text" && output.whyNotRoom;
  throw new InputError(`the value of "${name}" is not room text${why ? `: ${why}` : ""}`);
}
