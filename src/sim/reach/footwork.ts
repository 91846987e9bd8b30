import { firstTile, hasFloorLevel, lastTile } from "../body/collision.ts";
import { liftPlace } from "../body/live-things.ts";
import { isSolid } from "../body/live-tiles.ts";
import { eachLooseHold } from "../body/loose-tiles.ts";
import type { Sim } from "../body/sim.ts";
import { isAirborne, isGrounded, type Side } from "../body/state.ts";
import type { Lift } from "../rooms/things.ts";
import { type Foothold, isAloft, isSettled, type SearchRunner } from "./footholds.ts";
import { isStill, phaseOf } from "./lift-times.ts";
import { DOWN, fullSpeed, type Pad, SIDES, toward, UP } from "./pads.ts";

// The moves that need no aim. Each is real buttons, and ends wherever `step` takes them.

/** No move on foot needs longer than this, even at the slowest that a tuning allows. */
export const LONGEST_MOVE = 15;

/** `isLip` says that the next tick of these buttons would leave the floor. */
export type Ending = Readonly<{ runner: SearchRunner; isLip?: boolean }>;

export const hasBounced = ({ contents, events }: Sim): boolean =>
  contents.hasSprings && events.some(({ type }) => type === "spring");

/** Carrying on: a tile along, a mantle, a climb, a ride. Some end in the air. */
export function onward(foothold: Foothold): Ending[] {
  const { footing, runner, lift, focus } = foothold;
  const heading = headingOf(foothold);
  const moves = SIDES.filter((side) => side !== -heading).flatMap((side) => stepTo(foothold, side));
  if (footing === "hang") return [mantle(runner), ...openLoose(runner)];
  if (footing !== "floor") return moves;
  return [...moves, ...(lift && !isStill(lift) ? [ride(runner, lift, focus?.grain ?? 1)] : openLoose(runner))];
}

export function turnBack(foothold: Foothold): Ending[] {
  const heading = headingOf(foothold);
  return heading === 0 ? [] : stepTo(foothold, -heading as Side);
}

/** Coming to rest: on the floor, or hanging from its lip. */
export function pause({ footing, runner, lift, focus }: Foothold): Ending[] {
  if (footing === "lip") return lowerOff(runner);
  if (footing !== "floor" || (lift && !isStill(lift))) return [];
  return focus && focus.grain < 1 ? stop(runner) : settle(runner);
}

/** The way that footwork has brought it, along a floor or a rope. */
function headingOf({ footing, runner, region, before }: Foothold): Side | 0 {
  const { vx, vy } = runner.sim.body;
  return before?.region === region && !isAloft(before.footing)
    ? (Math.sign(footing === "rope" ? vy : vx) as Side | 0)
    : 0;
}

function stepTo({ footing, runner, lift, focus }: Foothold, side: Side): Ending[] {
  const length = focus?.grain ?? 1;
  if (footing === "rope") return [climb(runner, side < 0 ? UP : DOWN, length)];
  return footing === "floor" ? stride(runner, side, lift, length) : [];
}

/** To the next multiple of `length`, along the floor or the lift. */
function stride(from: SearchRunner, side: Side, lift: Lift | undefined, length: number, isCrawl = false): Ending[] {
  const runner = from.fork();
  const { sim } = runner;
  const { body } = sim;
  const pad = isCrawl ? toward(side) | DOWN : fullSpeed(sim.rules.tuning, side);
  const along = (): number => Math.floor((body.x - (lift ? liftPlace(sim, lift).x : 0)) / length);
  const began = along();
  let stalls = 0;
  runner.hold(pad, LONGEST_MOVE, () => {
    stalls = body.vx === 0 ? stalls + 1 : 0;
    return along() !== began || !isGrounded(body) || stalls > 2;
  });
  if (isAirborne(body)) {
    const lip = lastOnFloor(from, pad, runner);
    // A lip's takeoffs include running off it, but only for a body that is already on its way.
    const isRunOff = lip.sim.body.vx * side > 0 && !isCrawl && !hasBounced(sim);
    return [{ runner: lip, isLip: true }, ...(isRunOff ? [] : [{ runner }])];
  }
  if (isCrawl) return [{ runner }];
  // Spikes overhead, or a low roof.
  if (body.state === "dead") return stride(from, side, lift, length, true);
  const isLowWay = stalls > 2 && !isSolid(sim, Math.floor(body.x) + side, lastTile(body.y));
  return isLowWay ? stride(runner, side, lift, length, true) : [{ runner }];
}

/** The tick before a run that set out `from` there has `left` the floor. */
export function lastOnFloor(from: SearchRunner, pad: Pad, left: SearchRunner): SearchRunner {
  const runner = from.fork();
  while (runner.sim.tick < left.sim.tick - 1) runner.tick(pad);
  return runner;
}

/** Stops in the middle of the tile, where ropes, holes and gaps overhead line up with the body. */
export function settle(from: SearchRunner): Ending[] {
  if (isSettled(from.sim)) return [];
  const runner = from.fork();
  const { body, memory, rules } = runner.sim;
  const middle = Math.floor(body.x) + 0.5;
  const restsAt = (): number =>
    body.x + (body.vx * Math.abs(body.vx) * rules.dt) / (2 * memory.pace * rules.brakePerTick);
  const side = Math.sign(middle - restsAt());
  runner.tick(toward(side));
  runner.hold(toward(side), LONGEST_MOVE, () => side * (middle - restsAt()) <= 0 || body.vx === 0 || !isGrounded(body));
  return [{ runner: braked(runner) }];
}

const stop = (from: SearchRunner): Ending[] => (from.sim.body.vx === 0 ? [] : [{ runner: braked(from.fork()) }]);

export function braked(runner: SearchRunner): SearchRunner {
  const { body } = runner.sim;
  runner.hold(0, LONGEST_MOVE, () => body.vx === 0 || !isGrounded(body));
  return runner;
}

/** Stays where it is until the lift is in its next phase, or it has lost its hold. */
export function waitOn(runner: SearchRunner, lift: Lift, grain = 1, pad = 0): SearchRunner {
  const { sim } = runner;
  const phase = phaseOf(sim, lift, 0, grain);
  runner.hold(pad, lift.seconds!, () => phaseOf(sim, lift, 0, grain) !== phase || isAirborne(sim.body));
  return runner;
}

/** Standing, or ducking where that would kill it. */
function ride(from: SearchRunner, lift: Lift, grain: number): Ending {
  const standing = waitOn(braked(from.fork()), lift, grain);
  return { runner: standing.sim.body.state === "dead" ? waitOn(from.fork(), lift, grain, DOWN) : standing };
}

/** Stays until a loose tile gives way. Where slips are limited, it also steps off, lets it go, and comes back. */
function openLoose(from: SearchRunner): Ending[] {
  if (!isOnLoose(from.sim)) return [];
  const wait = (runner: SearchRunner): SearchRunner => {
    runner.tick(0);
    runner.hold(0, LONGEST_MOVE, () => isAirborne(runner.sim.body) || runner.sim.crumbling.length === 0);
    return runner;
  };
  const stepOff = (side: Side): Ending => {
    const runner = from.fork();
    const { sim } = runner;
    runner.hold(fullSpeed(sim.rules.tuning, side), 1, () => !isOnLoose(sim));
    wait(runner).hold(toward(-side), 1, () => !isGrounded(sim.body));
    return { runner };
  };
  return [{ runner: wait(from.fork()) }, ...(from.sim.rules.tuning.slip_limit > 0 ? SIDES.map(stepOff) : [])];
}

function isOnLoose(sim: Sim): boolean {
  let loose = 0;
  eachLooseHold(sim, () => loose++);
  return loose > 0;
}

/** Brakes, since the lip is met at speed, and crawls over it. */
function lowerOff(from: SearchRunner): Ending[] {
  const runner = from.fork();
  const { body } = runner.sim;
  const side = Math.sign(body.vx) || (hasFloorLevel(runner.sim, firstTile(body.x - body.width / 2)) ? 1 : -1);
  runner.hold(toward(side) | DOWN, LONGEST_MOVE, () => body.state === "hang" || isAirborne(body));
  return [{ runner }];
}

function mantle(from: SearchRunner): Ending {
  const runner = from.fork();
  runner.pressJump(0);
  runner.hold(0, LONGEST_MOVE, () => runner.sim.body.state !== "climb_up");
  return { runner };
}

function climb(from: SearchRunner, pad: Pad, length: number): Ending {
  const runner = from.fork();
  const { body } = runner.sim;
  const rungOf = (): number => firstTile((body.y - body.height) / length);
  const rung = rungOf();
  runner.tick(pad);
  runner.hold(pad, LONGEST_MOVE, () => rungOf() !== rung || body.state !== "rope" || body.vy === 0);
  return { runner };
}
