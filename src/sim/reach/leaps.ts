import type { Side } from "../body/state.ts";
import { fastestToward } from "./aim.ts";
import type { Floods } from "./floods.ts";
import type { Foothold, SearchRunner } from "./footholds.ts";
import { LONGEST_MOVE } from "./footwork.ts";
import { LOOKAHEAD } from "./limits.ts";
import { fullSpeed, SIDES, sideOf, toward } from "./pads.ts";
import { prospectAt } from "./prospect.ts";
import type { Round } from "./round.ts";
import type { Target } from "./targets.ts";
import { Outlook } from "./wanting.ts";

// Flights that aim at nothing, and keep to one heading.

const MOST_BEYOND = 16;

/** Returns whether it is still in the air. */
function flyUntil(round: Round, runner: SearchRunner, side: Side | 0, isDone: () => boolean): boolean {
  const { sim } = runner;
  const last = sim.tick + 4 * LONGEST_MOVE * sim.rules.tuning.tick_rate;
  while (round.fly(runner, fastestToward(sim, side) | runner.held)) if (isDone() || sim.tick > last) return true;
  return false;
}

/** Runs off a lip, and jumps off it. In most levels that finds most floors, and by the quickest ways. */
export function leap(round: Round, foothold: Foothold, floods: Floods): void {
  const { body, rules } = foothold.runner.sim;
  const onward = fullSpeed(rules.tuning, Math.sign(body.vx));
  const [ran, jumped] = [foothold.runner.fork(), foothold.runner.fork()];
  ran.tick(onward);
  jumped.pressJump(onward);
  for (const runner of round.fliersFrom(foothold, [ran, jumped])) {
    if (fallsFar(round, runner, sideOf(onward), foothold) || isKilled(round, runner))
      round.plan("plunges", foothold, () => goDeeper(round, foothold, runner, floods));
  }
}

/** Falls far enough to see further, if anything is wanted down there. */
export function plunge(round: Round, foothold: Foothold, floods: Floods): void {
  if (beyond(round, foothold).length === 0) return;
  const fliers = round.fliersFrom(foothold);
  for (const flier of fliers) {
    for (const side of fliers.length > 1 ? [sideOf(flier.pad)] : ([-1, 0, 1] as const)) {
      const runner = flier.fork();
      if (fallsFar(round, runner, side, foothold) || isKilled(round, runner)) goDeeper(round, foothold, runner, floods);
    }
  }
}

function fallsFar(round: Round, runner: SearchRunner, side: Side | 0, { y }: Foothold): boolean {
  const { body } = runner.sim;
  const isFar = (): boolean => body.y > y + LOOKAHEAD / 2;
  return flyUntil(round, runner, side, () => isFar() || body.state === "wall_slide") && isFar();
}

/** On the way down, and not by falling out of the room. */
const isKilled = ({ ground }: Round, { sim: { body } }: SearchRunner): boolean =>
  body.state === "dead" && body.y < ground.rows;

/** Sets out again from where the fall has got to. If it was killed, other steering may get past what killed it. */
function goDeeper(round: Round, foothold: Foothold, runner: SearchRunner, floods: Floods): void {
  const targets = beyond(round, foothold);
  if (!isKilled(round, runner)) {
    if (targets.length > 0) round.follow({ runner }, false);
  } else floods.plan("plunges", foothold, targets);
}

/** A few of the wanted ends that are in range, but too far below to be aimed at. */
function beyond(round: Round, { runner: { sim }, cost }: Foothold): Target[] {
  const { x, y } = sim.body;
  const { limits, rows } = round.ground;
  const found: Target[] = [];
  if (y + LOOKAHEAD >= rows) return found;
  const outlook = new Outlook(sim, limits, round.purpose, undefined, prospectAt(x, y, limits), cost);
  for (const end of round.endsAt(cost)) {
    if (end.box.top > y + LOOKAHEAD && outlook.isWorthTrying(end) && found.push(end) === MOST_BEYOND) break;
  }
  return found;
}

/** Kicks off a wall and comes back to it, or crosses to another, however little that gains. It also slides down a tile. */
export function climbAndSlide(round: Round, { runner: from }: Foothold, side: Side): void {
  const { y, state } = from.sim.body;
  const { tuning } = from.sim.rules;
  for (const heading of tuning.wall_jump ? SIDES : []) {
    const runner = from.fork();
    const { body } = runner.sim;
    runner.pressJump(toward(side));
    flyUntil(round, runner, heading, () => body.vy > 0 && (body.y > y + 0.5 || body.vx === 0));
  }
  if (state === "wall_slide" && tuning.wall_slide_speed > 0) {
    const runner = from.fork();
    flyUntil(round, runner, side, () => runner.sim.body.y > y + 1);
  }
}
