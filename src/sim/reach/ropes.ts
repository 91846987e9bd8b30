import { hasFloorLevel } from "../body/collision.ts";
import { hasRock, isSolid } from "../body/live-tiles.ts";
import { isAirborne, isGrounded } from "../body/state.ts";
import type { Cost } from "./cost.ts";
import type { Foothold, SearchRunner } from "./footholds.ts";
import { type Ending, LONGEST_MOVE } from "./footwork.ts";
import { LOOKAHEAD } from "./limits.ts";
import { DOWN, JUMP, ROPE, SIDES, toward, UP } from "./pads.ts";
import { prospectAt, rangeOf, slackOf } from "./prospect.ts";
import type { Round } from "./round.ts";
import { Outlook } from "./wanting.ts";

/** Whether anything that is wanted at this cost is in range from the top of a rope thrown here, or the end of one lowered. */
export function isWorthARope(round: Round, { runner: { sim } }: Foothold, cost: Cost): boolean {
  const { x, y, height } = sim.body;
  const { limits } = round.ground;
  const { rope_throw_speed, rope_throw_gravity, rope_length } = sim.rules.tuning;
  const highest = y - rope_throw_speed ** 2 / (2 * rope_throw_gravity) - limits.jump[0]! - 1;
  let feet = y;
  while (feet > highest && !hasRock(sim, Math.floor(x), Math.floor(feet - height) - 1)) feet--;
  const [top, end] = [prospectAt(x, feet - 1, limits, 2), prospectAt(x, y + rope_length + 2, limits, 2)];
  const fromEnd = new Outlook(sim, limits, round.purpose, undefined, end, cost);
  return round
    .wantedWithin({ ...rangeOf(top), bottom: end.y + LOOKAHEAD }, cost)
    .some((target) => slackOf(top, target.box) >= 0 && (slackOf(end, target.box) < 0 || fromEnd.isWorthTrying(target)));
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
