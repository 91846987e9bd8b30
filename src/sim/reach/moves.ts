import { firstTile, floorUnder, hasFloorLevel, lastTile } from "../body/collision.ts";
import { isSolid } from "../body/live-tiles.ts";
import { eachLooseHold } from "../body/loose-tiles.ts";
import type { Body, Sim } from "../body/sim.ts";
import { isAirborne, isGrounded, type Side } from "../body/state.ts";
import { ticksOf } from "../tuning/rules.ts";
import type { Foothold, SearchRunner } from "./footholds.ts";
import { DOWN, JUMP, LEFT, type Pad, RIGHT, ROPE, RUN, UP } from "./runner.ts";

// What can be done from a foothold. Each move is real buttons, and ends wherever `step` takes them.

const SIDES = [-1, 1] as const;
/** No move on foot needs longer than this, even at the slowest that a tuning allows. */
const LONGEST_MOVE = 15;
const NEAR_MIDDLE = 0.2;

/** `isLip` says that the next tick of these buttons would leave the floor. */
export type Ending = Readonly<{ runner: SearchRunner; isLip?: boolean }>;

const toward = (side: number): Pad => (side < 0 ? LEFT : side > 0 ? RIGHT : 0);

/** At top speed, with the run button only where it helps. */
export function fullSpeed({ rules: { tuning } }: Sim, side: number): Pad {
  return toward(side) | (side !== 0 && tuning.run_speed > tuning.walk_speed ? RUN : 0);
}

/** The moves that need no aim: a tile along, a mantle, a climb, a wait. Some end in the air. */
export function footwork({ footing, runner }: Foothold): Ending[] {
  switch (footing) {
    case "floor":
      return [...SIDES.flatMap((side) => stride(runner, side)), ...settle(runner), ...waitForCrumble(runner)];
    case "lip":
      return lowerOff(runner);
    case "hang":
      return [mantle(runner), ...waitForCrumble(runner)];
    case "rope":
      return [climb(runner, UP), climb(runner, DOWN)];
  }
}

function stride(from: SearchRunner, side: Side, pad = fullSpeed(from.sim, side)): Ending[] {
  const runner = from.fork();
  const { body } = runner.sim;
  const column = Math.floor(body.x);
  let stalls = 0;
  runner.hold(pad, LONGEST_MOVE, () => {
    stalls = body.vx === 0 ? stalls + 1 : 0;
    return Math.floor(body.x) !== column || !isGrounded(body) || stalls > 2;
  });
  if (isAirborne(body)) {
    const lip = from.fork();
    while (lip.sim.tick < runner.sim.tick - 1) lip.tick(pad);
    return [{ runner: lip, isLip: true }, { runner }];
  }
  const isLowWay = stalls > 2 && !(pad & DOWN) && !isSolid(runner.sim, column + side, lastTile(body.y));
  return isLowWay ? stride(runner, side, toward(side) | DOWN) : [{ runner }];
}

export const isSettled = ({ body }: Sim): boolean => body.vx === 0 && Math.abs((body.x % 1) - 0.5) < NEAR_MIDDLE;

/** Stops in the middle of the tile, where ropes, holes and gaps overhead line up with the body. */
function settle(from: SearchRunner): Ending[] {
  if (isSettled(from.sim)) return [];
  const runner = from.fork();
  const { body, memory, rules } = runner.sim;
  const middle = Math.floor(body.x) + 0.5;
  const restsAt = (): number =>
    body.x + (body.vx * Math.abs(body.vx) * rules.dt) / (2 * memory.pace * rules.brakePerTick);
  const side = Math.sign(middle - restsAt());
  runner.tick(toward(side));
  runner.hold(toward(side), LONGEST_MOVE, () => side * (middle - restsAt()) <= 0 || body.vx === 0 || !isGrounded(body));
  runner.hold(0, LONGEST_MOVE, () => body.vx === 0 || !isGrounded(body));
  return [{ runner }];
}

/** Stays put until a loose tile gives way. */
function waitForCrumble(from: SearchRunner): Ending[] {
  let loose = 0;
  eachLooseHold(from.sim, () => loose++);
  if (loose === 0) return [];
  const runner = from.fork();
  runner.tick(0);
  runner.hold(0, LONGEST_MOVE, () => isAirborne(runner.sim.body) || runner.sim.crumbling.length === 0);
  return [{ runner }];
}

/** Brakes, since the lip is met at speed, and crawls over it. */
function lowerOff(from: SearchRunner): Ending[] {
  const runner = from.fork();
  const { body } = runner.sim;
  const side = hasFloorLevel(runner.sim, firstTile(body.x - body.width / 2)) ? 1 : -1;
  runner.hold(toward(side) | DOWN, LONGEST_MOVE, () => body.state === "hang" || isAirborne(body));
  return [{ runner }];
}

function mantle(from: SearchRunner): Ending {
  const runner = from.fork();
  runner.pressJump(0);
  runner.hold(0, LONGEST_MOVE, () => runner.sim.body.state !== "climb_up");
  return { runner };
}

/** Counts quarter tiles, since how high a jump off a rope starts can decide it. */
export const rungOf = ({ y, height }: Body): number => firstTile(4 * (y - height));

function climb(from: SearchRunner, pad: Pad): Ending {
  const runner = from.fork();
  const { body } = runner.sim;
  const rung = rungOf(body);
  runner.tick(pad);
  runner.hold(pad, LONGEST_MOVE, () => rungOf(body) !== rung || body.state !== "rope" || body.vy === 0);
  return { runner };
}

/** The ways to leave a foothold for the air, a tick or so into each. */
export function takeoffs({ footing, runner: from }: Foothold): SearchRunner[] {
  const { sim } = from;
  const leave = (pad: Pad, after = 0): SearchRunner => {
    const runner = from.fork();
    for (let tick = 0; tick < after; tick++) runner.tick(pad);
    runner.pressJump(pad);
    return runner;
  };
  if (footing === "hang") return [leave(DOWN), leave(fullSpeed(sim, -sim.memory.gripSide))];
  const jumps = [-1, 0, 1].map((side) => leave(fullSpeed(sim, side)));
  if (footing === "lip")
    return [...jumps, leave(fullSpeed(sim, Math.sign(sim.body.vx)), ticksOf(sim.rules, "coyote_time"))];
  const isOnPlatform = footing === "floor" && floorUnder(sim)?.isOneWay;
  return isOnPlatform ? [...jumps, leave(DOWN)] : jumps;
}

/** The ways to spend a rope and get onto it: thrown up, thrown from the top of a jump, or lowered over an edge. */
export function throws({ footing, runner: from, x, y }: Foothold): Ending[] {
  const after = (prepare: (runner: SearchRunner) => unknown): Ending => {
    const runner = from.fork();
    prepare(runner);
    return { runner: catchThrown(runner) };
  };
  const thrown = after((runner) => runner.tick(ROPE));
  if (footing === "hang") return [thrown, after((runner) => runner.tick(ROPE | DOWN))];
  const fromApex = after((runner) => {
    runner.pressJump(0);
    runner.hold(JUMP, LONGEST_MOVE, () => runner.sim.body.state !== "jump");
    runner.tick(ROPE);
  });
  const edges = SIDES.filter((side) => !isSolid(from.sim, x + side, y) && !hasFloorLevel(from.sim, x + side));
  return [thrown, fromApex, ...edges.map((side) => after((runner) => runner.tick(toward(side) | ROPE | DOWN)))];
}

function catchThrown(runner: SearchRunner): SearchRunner {
  const { sim } = runner;
  const { body } = sim;
  const isCaught = (): boolean => body.state === "rope";
  runner.hold(
    0,
    LONGEST_MOVE,
    () => sim.coils.length === 0 && !isAirborne(body) && sim.ropes.every(({ paidOut }) => paidOut < 0),
  );
  const rope = sim.ropes.at(-1);
  if (!rope) return runner;
  const side = Math.sign(rope.column + 0.5 - body.x);
  runner.hold(
    toward(side) | UP,
    LONGEST_MOVE,
    () => isCaught() || body.state === "hang" || side * (rope.column + 0.5 - body.x) <= 0,
  );
  runner.tick(UP);
  if (isGrounded(body)) {
    runner.pressJump(UP);
    runner.hold(JUMP | UP, LONGEST_MOVE, () => !isAirborne(body));
  }
  return runner;
}
