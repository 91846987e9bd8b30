// What a game gets from `import ... from "apexbook"`. Every name here is a promise to keep, so add sparingly.

export type { Body, Buttons, Sim, SimEvent, State } from "./body/sim.ts";
export { copy, start } from "./body/start.ts";
export { step } from "./body/step.ts";
export { ropeAt, tileAt } from "./body/tiles.ts";
export { parseRoom } from "./rooms/parse-room.ts";
export type { Room, TileName } from "./rooms/room.ts";
export { type Replay, replay } from "./takes/replay.ts";
export { parseTake, type Take } from "./takes/take.ts";
export { defaults, type Tuning } from "./tuning/constants.ts";
export { resolveTuning } from "./tuning/resolve.ts";
export { type Solution, solve } from "./tuning/solve.ts";
