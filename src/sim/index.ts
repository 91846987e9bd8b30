// What a game gets from `import ... from "apexbook"`. Every name here is a promise to keep, so add sparingly.

export { type PlacedThing, thingsIn } from "./body/live-things.ts";
export { ropeAt, tileAt } from "./body/live-tiles.ts";
export type { Body, Buttons, Sim, SimEvent } from "./body/sim.ts";
export { copy, start } from "./body/start.ts";
export type { State } from "./body/state.ts";
export { step } from "./body/step.ts";
export type { Room } from "./rooms/room.ts";
export { parseRoom } from "./rooms/room-text.ts";
export type { TileName } from "./rooms/tiles.ts";
export { type Replay, replay } from "./takes/replay.ts";
export { parseTake, type Take } from "./takes/take.ts";
export { defaults, type Tuning } from "./tuning/constants.ts";
export { resolveTuning } from "./tuning/resolve.ts";
export { type Solution, solve } from "./tuning/solve.ts";
