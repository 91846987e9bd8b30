import { damageText } from "../formats/text/wording.ts";
import { start } from "../sim/body/start.ts";
import { InputError } from "../sim/common/input-error.ts";
import { type Replay, replayFrom } from "../sim/takes/replay.ts";
import { chooseTuning, chosenName, openFile, tuningFlags } from "./choose-tuning.ts";
import { findRoom, findTake } from "./find-by-name.ts";
import { parseFlags } from "./flags.ts";
import { inFile } from "./io/files.ts";
import { columns, printResult } from "./io/output.ts";

const options = {
  ...tuningFlags,
  room: { type: "string" },
  take: { type: "string" },
  json: { type: "boolean" },
} as const;

export function runCommand(args: string[]): void {
  const { file, flags } = parseFlags(args, options);
  if (flags.take === undefined) throw new InputError("run needs --take: a take cell, or a file of button lines");
  const source = openFile(file);
  const kept = findTake(source, flags.take);
  const roomName = flags.room ?? kept.room;
  if (roomName === undefined)
    throw new InputError("run needs --room: a room cell, a built-in room or a file of room text");

  const choice = { ...flags, tuning: flags.tuning ?? kept.tuning };
  const tuning = chooseTuning(source, choice);
  const room = findRoom(source, roomName, kept.seed);
  // A take's start is a tile of its own room, and means nothing in another.
  const sim = inFile(roomName, () => start(room, tuning, roomName === kept.room ? kept.start : undefined));
  const replay = inFile(flags.take, () => replayFrom(sim, kept.take));
  printResult(flags.json ? { ...replay, seed: room.shaft?.seed } : describe(replay), chosenName(source, choice));
}

/** A row for each tick on which something happened, and for the last. */
function describe({ ticks, landings, goal_tick }: Replay): string {
  const landingAt = new Map(landings.map((landing) => [landing.tick, landing]));
  const rows = ticks.flatMap(({ state, x, y, vx, vy, hp, ropes }, tick) => {
    const [before, landing] = [ticks[tick - 1], landingAt.get(tick)];
    const isNews = state !== before?.state || ropes !== before.ropes || landing || tick === goal_tick;
    if (!isNews && tick < ticks.length - 1) return [];
    const fall = landing ? `${landing.tiles.toFixed(2)} tiles, ${damageText(landing.damage)}` : "";
    return [[state, `${tick}`, ...[x, y, vx, vy].map((value) => value.toFixed(3)), `${hp}`, `${ropes}`, fall]];
  });
  const table = columns([["state", "tick", "x", "y", "vx", "vy", "hp", "ropes", "landing"], ...rows]);
  return `${table}\n\n${goal_tick === null ? "No goal was reached." : `The goal was reached on tick ${goal_tick}.`}`;
}
