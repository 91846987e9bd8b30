import { parseRoom, resolveTuning, start, step } from "../../src/sim/index.ts";

// One run that has each move, for the guides' characters to play on their engines' own collision.

/** The wall's face is at x = 0 in an engine, which is 12.5 tiles left of the start. */
const room = parseRoom(`${"#...............\n".repeat(12)}#............P..\n################`);
const [WALL, FLOOR] = [1, 13];

/** The first jump is pressed before the dash ends, and the last with no direction held. */
const holds = [
  [0.1, "left"],
  [0.1, "left", "dash"],
  [0.3, "left", "jump"],
  [0.1, "left"],
  [0.3, "left", "jump"],
  [0.3, "left", "up", "dash"],
  [0.8, "left"],
  [0.1],
  [0.3, "jump"],
  [1],
] as const;

export function courseAt(tick_rate) {
  const moves = { air_jumps: 1, wall_slide: true, wall_jump: true, dash_count: 1, dash_aim: "eight_way" } as const;
  const tuning = resolveTuning({ ...moves, tick_rate });
  const ticks = holds.flatMap(([seconds, ...buttons]) => Array(Math.round(seconds * tick_rate)).fill(buttons));
  const sim = start(room, tuning);
  const made: string[] = [];
  const truth = ticks.map((buttons) => {
    const wasSliding = sim.body.state === "wall_slide";
    step(sim, Object.fromEntries(buttons.map((button) => [button, true])));
    for (const event of sim.events) {
      if (event.type === "dash") made.push("dash");
      if (event.type === "jump") made.push(event.from ? `${event.from} jump` : "jump");
    }
    if (sim.body.state === "wall_slide" && !wasSliding) made.push("wall slide");
    return [sim.body.x - WALL, FLOOR - sim.body.y];
  });
  /** The furthest, in tiles, that a path is from `step`'s. It has the body's x and its height after each tick. */
  const strayOf = (path, tilePx = 1) =>
    Math.max(
      ...truth.map(([x, height], tick) => Math.hypot(path[tick][0] / tilePx - x, path[tick][1] / tilePx - height)),
    );
  return { tuning, ticks, moves: made, strayOf };
}
