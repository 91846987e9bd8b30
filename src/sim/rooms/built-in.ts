import { calibrationRoom } from "./calibration.ts";
import { playgroundRoom } from "./playground.ts";
import type { Room } from "./room.ts";
import { parseRoom } from "./room-text.ts";
import { shaftRoom } from "./shaft.ts";

/** By name, in the order of their keys. Only the shaft reads the seed. */
export const builtInRooms: ReadonlyMap<string, (seed: number) => Room> = new Map([
  ["calibration", calibrationRoom],
  ["shaft", shaftRoom],
  ["walls", wallsRoom],
  ["playground", playgroundRoom],
]);

/** A seed short enough to read off the screen and type again. */
export function drawSeed(): number {
  return 1 + Math.floor(Math.random() * 99_999);
}

const DEPTH = 40;

/** A tall, smooth chute: nothing to grab but the two lips. */
export function wallsRoom(): Room {
  const chute = Array<string>(DEPTH).fill("######...######");
  return parseRoom(["...P", ...chute, "###############"].join("\n"));
}
