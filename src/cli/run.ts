import { counted, damageText } from "../formats/text/wording.ts";
import { start } from "../sim/body/start.ts";
import { InputError } from "../sim/common/input-error.ts";
import { finish } from "../sim/common/work.ts";
import { type Replay, replayFrom } from "../sim/takes/replay.ts";
import { type TimingWindow, timingWindows, WIDEST_SHIFT } from "../sim/takes/windows.ts";
import { chooseTuning, chosenName, openFile, tuningFlags } from "./choose-tuning.ts";
import { findRoom, findTake } from "./find-by-name.ts";
import { parseFlags } from "./flags.ts";
import { inFile } from "./io/files.ts";
import { columns, printResult } from "./io/output.ts";

const options = {
  ...tuningFlags,
  room: { type: "string" },
  take: { type: "string" },
  windows: { type: "boolean" },
  json: { type: "boolean" },
} as const;

export async function runCommand(args: string[]): Promise<void> {
  const { file, flags } = parseFlags(args, options);
  if (flags.take === undefined) throw new InputError("run needs --take: a take cell, or a file of button lines");
  const source = await openFile(file);
  const kept = findTake(source, flags.take);
  const roomName = flags.room ?? kept.room;
  if (roomName === undefined)
    throw new InputError("run needs --room: a room cell, a built-in room or a file of room text");

  const choice = { ...flags, tuning: flags.tuning ?? kept.tuning };
  const tuning = chooseTuning(source, choice);
  const room = findRoom(source, roomName, kept.seed);
  // A take's start is a tile of its own room, and means nothing in another.
  const from = (roomName === kept.room && kept.start) || room.start;
  const sim = inFile(roomName, () => start(room, tuning, from));
  const replay = inFile(flags.take, () => replayFrom(sim, kept.take));
  const windows = flags.windows ? finish(timingWindows({ ...kept.take, room, start: from, tuning })) : undefined;
  const text = (): string => [describe(replay), ...(windows ? [describeWindows(windows)] : [])].join("\n\n");
  printResult(flags.json ? { ...replay, windows, seed: room.shaft?.seed } : text(), chosenName(source, choice));
}

/** A row for each tick on which something happened, and for the last. */
function describe({ ticks, landings, goal_tick, pickups }: Replay): string {
  const landingAt = new Map(landings.map((landing) => [landing.tick, landing]));
  const rows = ticks.flatMap(({ state, x, y, vx, vy, hp, ropes }, tick) => {
    const [before, landing] = [ticks[tick - 1], landingAt.get(tick)];
    const isNews = state !== before?.state || ropes !== before.ropes || landing || tick === goal_tick;
    if (!isNews && tick < ticks.length - 1) return [];
    const fall = landing ? `${landing.tiles.toFixed(2)} tiles, ${damageText(landing.damage)}` : "";
    return [[state, `${tick}`, ...[x, y, vx, vy].map((value) => value.toFixed(3)), `${hp}`, `${ropes}`, fall]];
  });
  const table = columns([["state", "tick", "x", "y", "vx", "vy", "hp", "ropes", "landing"], ...rows]);
  const goal = goal_tick === null ? "No goal was reached." : `The goal was reached on tick ${goal_tick}.`;
  const taken = pickups.map(({ tick, x, y }) => `[${x}, ${y}] on tick ${tick}`).join(", ");
  return `${table}\n\n${goal}${taken && `\nIt collected ${counted(pickups.length, "pickup")}: ${taken}.`}`;
}

function describeWindows(windows: readonly TimingWindow[]): string {
  if (windows.length === 0) return "It has no jump or dash to time.";
  const ms = (seconds: number, slack = 0): string =>
    `${slack >= WIDEST_SHIFT ? ">=" : ""}${Math.round(seconds * 1000)}`;
  const rows = windows.map(({ move, pressed, early, late, width, buffer, coyote }) => [
    move,
    pressed.toFixed(2),
    ...(width > 0
      ? [ms(early, early), ms(late, late), ms(width, Math.max(early, late)), ms(buffer), ms(coyote)]
      : ["", "", "no ledge"]),
  ]);
  return columns([["move", "at (s)", "early", "late", "window (ms)", "buffer", "coyote"], ...rows]);
}
