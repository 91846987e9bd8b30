import { isAirborne, isGrounded, type Side } from "../body/state.ts";
import { firstWhere } from "../common/binary-search.ts";
import type { Foothold, SearchRunner } from "./footholds.ts";
import { hasBounced, LONGEST_MOVE, lastOnFloor } from "./footwork.ts";
import { fullSpeed, SIDES } from "./pads.ts";

// How far out on a lip or a spring a body takes off is a matter of chance at first, and can decide the longest jump.

/** For how many ticks a run-up may let go of the buttons. */
const STUTTERS = [1, 2, 3, 4, 5, 6];

/** The same foothold again, as far out as it can be got to at full speed. There is none if it has no edge, or is there already. */
export function atVeryEdges(foothold: Foothold): Foothold[] {
  const { footing, runner } = foothold;
  const runners =
    footing === "lip"
      ? [lipsEdge(foothold)]
      : footing === "spring"
        ? SIDES.map((side) => springsEdge(foothold, side))
        : [];
  return runners.flatMap((each) => (each === runner ? [] : { ...foothold, runner: each }));
}

/** Comes down on it again, having gone the other way for just long enough not to overshoot. */
function springsEdge({ runner: from, target }: Foothold, side: Side): SearchRunner {
  const { tuning } = from.sim.rules;
  if (!target) return from;
  const edge = side < 0 ? target.box.left : target.box.right;
  const comingBack = (awayTicks: number): SearchRunner => {
    const runner = from.fork();
    const { sim } = runner;
    const { body } = sim;
    const isOver = (): boolean =>
      sim.tick > from.sim.tick && (hasBounced(sim) || !isAirborne(body) || (body.vy > 0 && body.y > target.box.top));
    runner.hold(fullSpeed(tuning, -side), awayTicks / tuning.tick_rate, isOver);
    runner.hold(fullSpeed(tuning, side), LONGEST_MOVE, isOver);
    return runner;
  };
  const flightTicks = comingBack(0).sim.tick - from.sim.tick;
  const best = comingBack(firstWhere(0, flightTicks, (ticks) => side * (comingBack(ticks).sim.body.x - edge) < 0));
  return hasBounced(best.sim) ? best : from;
}

/** With the last tick on the floor as far over its end as a stutter in the run-up can put it. */
function lipsEdge({ runner: lip, before, region }: Foothold): SearchRunner {
  const side = Math.sign(lip.sim.body.vx);
  if (before?.region !== region || before.footing !== "floor") return lip;
  const pad = fullSpeed(lip.sim.rules.tuning, side);
  const tries = STUTTERS.map((ticks) => {
    const from = before.runner.fork();
    for (let tick = 0; tick < ticks; tick++) from.tick(0);
    const runner = from.fork();
    const { body } = runner.sim;
    runner.hold(pad, LONGEST_MOVE, () => !isGrounded(body) || runner.sim.tick > lip.sim.tick + 3 * ticks + 2);
    return isAirborne(body) ? lastOnFloor(from, pad, runner) : lip;
  });
  const isBetter = ({ sim: { body } }: SearchRunner, { sim: { body: other } }: SearchRunner): boolean =>
    isGrounded(body) && side * body.vx >= side * other.vx && side * body.x > side * other.x;
  return tries.reduce((best, runner) => (isBetter(runner, best) ? runner : best), lip);
}
