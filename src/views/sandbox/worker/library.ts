import * as Plot from "@observablehq/plot";
import * as d3 from "d3";
import type { builtInNames } from "../../../cells/js/built-ins.ts";
import * as sim from "../../../sim/index.ts";
import type { Spot } from "../../../sim/rooms/room.ts";
import { roomText } from "../../../sim/rooms/room-text.ts";
import { replayFrom } from "../../../sim/takes/replay.ts";
import type { StagedTake } from "../../../sim/takes/take.ts";
import { derived, jumpArc, measure } from "./measures.ts";

/** A js cell that makes a room has text for its value, so text will do wherever a room is wanted. */
const asRoom = (room: sim.Room | string): sim.Room => (typeof room === "string" ? sim.parseRoom(room) : room);

export const library: Readonly<Record<(typeof builtInNames)[number], unknown>> = Object.freeze({
  ...sim,
  Plot,
  d3,
  roomText: (room: sim.Room | string) => roomText(asRoom(room)),
  start: (room: sim.Room | string, tuning?: sim.Tuning, at?: Spot) => sim.start(asRoom(room), tuning, at),
  replay: (room: sim.Room | string, take: sim.Take, tuning?: sim.Tuning) => sim.replay(asRoom(room), take, tuning),
  play: (take: StagedTake, tuning = take.tuning) => replayFrom(sim.start(take.room, tuning, take.start), take),
  jumpArc,
  measure,
  derived,
});
