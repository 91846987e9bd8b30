import { airJumpsLeft } from "../body/air-jump.ts";
import { dashesLeft, isDashReady } from "../body/dash.ts";
import type { Sim } from "../body/sim.ts";
import { copy } from "../body/start.ts";
import type { Side } from "../body/state.ts";
import { step } from "../body/step.ts";
import { EITHER_GAIT, quickestGait } from "../measure/pilot.ts";
import type { Box } from "./buckets.ts";
import type { SearchRunner } from "./footholds.ts";
import { isStill } from "./lift-times.ts";
import type { Limits } from "./limits.ts";
import { buttonsOf, DASH, JUMP, type Pad, RIGHT, RUN, toward, UP } from "./pads.ts";
import { coasting, type Prospect, prospectOf, slackOf } from "./prospect.ts";
import type { Target } from "./targets.ts";
import { LIFT_BEAT, liftBox } from "./wanting.ts";

/** `fly` plays one tick of a flight, and returns false if the flight is over. */
type Sky = Readonly<{ limits: Limits; fly(runner: SearchRunner, pad: Pad): boolean }>;

/** How often it looks again at whether the target is in range, in ticks. */
const LOOK_TICKS = 4;
/** With this much height to spare, a move can wait. */
const AMPLE = 1.5;
/** It steers this far inside the end of a floor. */
const INSET = 0.1;
/** A jump is not cut with less than this to spare. */
const SAFE = 0.5;
const LONGEST_FLIGHT = 60;

/**
 * Flies at a target as a player would: straight for it, braking in time, with each air jump and dash made only if it is
 * needed. It gives up once the target is out of range by more than the `allowance`.
 */
export function aimAt(sky: Sky, runner: SearchRunner, target: Target, allowance = 0): void {
  const { limits } = sky;
  const { sim } = runner;
  const { body, rules } = sim;
  let { box } = target;
  let lastSlack = -Infinity;
  const last = sim.tick + LONGEST_FLIGHT / rules.dt;
  for (let tick = 0; sim.tick < last; tick++) {
    const hasMoves = body.state !== "dash" && airJumpsLeft(sim) + dashesLeft(sim) > 0;
    const canMove = hasMoves && (body.vy >= 0 || isAsHighAsItGets(runner));
    let move: Pad | undefined;
    if (tick % LOOK_TICKS === 0 || canMove) {
      const prospect = prospectOf(sim, limits);
      if (slackOf(prospect, target.box) < -allowance) return;
      if (target.lift && !isStill(target.lift) && tick % LOOK_TICKS === 0) box = whereItMeets(sim, prospect, target);
      const best = canMove ? bestMove(sim, prospect, box, target) : undefined;
      // Falling first buys distance, until the fall is so fast that it costs more than it buys.
      const isDue =
        best && (best.slack >= AMPLE ? body.y > box.top : best.slack === best.headroom || best.slack < lastSlack);
      move = isDue ? best.pad : undefined;
      lastSlack = best && !isDue ? best.slack : -Infinity;
    }
    const steering = steeringFor(sim, box, target, limits);
    const reaches = target.kind === "rope" && Math.abs(body.x - target.x - 0.5) < 1 ? UP : 0;
    const pad = steering | reaches;
    // A jump needs a fresh press.
    if (move === JUMP && runner.pad & JUMP && !sky.fly(runner, pad)) return;
    const held = runner.held && isHighEnough(sim, target, pad, limits) ? 0 : runner.held;
    if (!sky.fly(runner, move === undefined ? pad | held : move === JUMP ? pad | JUMP : move)) return;
  }
}

/** Whether the jump can be cut now, where a full one would end in a fall that may hurt. */
function isHighEnough(sim: Sim, { kind, box }: Target, pad: Pad, limits: Limits): boolean {
  const [hurts] = sim.rules.tuning.fall_tiers;
  if (kind !== "stand" || !hurts || box.top - sim.body.y + limits.jump[0]! < hurts.tiles) return false;
  const cut = copy(sim);
  step(cut, buttonsOf[pad]!);
  return slackOf(coasting(prospectOf(cut, limits)), { ...box, bottom: box.top }) > SAFE;
}

/** Whether a second jump would start no higher for waiting a tick. A button that is held takes a tick to let go. */
function isAsHighAsItGets({ sim, pad }: SearchRunner): boolean {
  if (sim.body.vy < -3 * sim.rules.air.gravity * sim.rules.dt) return false;
  const feetAfter = (pads: readonly Pad[]): number => {
    const tried = copy(sim);
    for (const each of pads) step(tried, buttonsOf[each]!);
    return tried.body.y;
  };
  return pad & JUMP ? feetAfter([0]) <= feetAfter([JUMP, 0]) : sim.body.y <= feetAfter([0]);
}

/** `pad` is JUMP, or a dash with its aim. `slack` is what there would be after it, and `headroom` that for height alone. */
type Move = Readonly<{ pad: Pad; slack: number; headroom: number }>;

/** The move that would leave most to spare if it were made now, or none if it can get there as it is. */
function bestMove(sim: Sim, prospect: Prospect, box: Box, { floor }: Target): Move | undefined {
  const { x } = sim.body;
  const { limits, jumps, dashes } = prospect;
  // Hands or a step will do only from beside a corner.
  const needed = floor && !(floor.isSolid && (x <= box.left || x >= box.right)) ? { ...box, bottom: box.top } : box;
  if (slackOf(coasting(prospect), needed) >= 0) return undefined;
  const after = (pad: Pad, worths: readonly number[], jumpsLeft: number, dashesLeft: number): Move => {
    const next = { ...prospect, worths, jumps: jumpsLeft, dashes: dashesLeft, isDrifting: false, nudge: 0, stepUp: 0 };
    return { pad, slack: slackOf(next, needed), headroom: slackOf(next, { ...needed, left: x, right: x }) };
  };
  // A jump goes before a dash, which would take away the speed that it keeps.
  const jump = jumps > 0 ? after(JUMP, limits.airJump, jumps - 1, dashes) : undefined;
  if (!isDashReady(sim)) return jump;
  const ahead = toward((box.left + box.right) / 2 - x);
  const dash = [...limits.dashes]
    .map(([aim, worths]) => after(DASH | (aim & RIGHT ? (aim & ~RIGHT) | ahead : aim), worths, 0, dashes - 1))
    .reduce((best, move) => (move.slack > best.slack ? move : best));
  return jump && (dash.slack < AMPLE || slackOf(prospect, needed, 1, 0) >= 0) ? jump : dash;
}

function steeringFor(sim: Sim, box: Box, { floor, side: wall, kind }: Target, limits: Limits): Pad {
  const { x, y, vx, width, height } = sim.body;
  const inset = kind === "rope" ? 0 : width / 2 + INSET;
  let [left, right] = floor ? [floor.left + INSET, floor.right - INSET] : [box.left + inset, box.right - inset];
  if (wall !== 0) left = right = box.left + wall;
  if (left > right) left = right = (left + right) / 2;
  // From under a solid floor, the way up is past its nearer end.
  if (floor?.isSolid && y - height > box.top + 1) {
    const isLeft = x < (left + right) / 2;
    left = isLeft ? floor.left - width / 2 - 4 * INSET : floor.right + width / 2;
    right = left + 4 * INSET;
  }
  const stopsAt = x + Math.sign(vx) * limits.stoppingDistance(Math.abs(vx));
  const side = stopsAt < left ? 1 : stopsAt > right ? -1 : x < left ? 1 : x > right ? -1 : 0;
  return fastestToward(sim, side);
}

export function fastestToward(sim: Sim, side: Side | 0): Pad {
  const gait = side !== 0 && quickestGait(sim, side, EITHER_GAIT);
  return gait ? toward(side) | (gait === "run" ? RUN : 0) : 0;
}

/** Where the lift will be when the body comes down to it, or can stay above it no longer. */
function whereItMeets(sim: Sim, prospect: Prospect, target: Target): Box {
  const beat = Math.ceil(LIFT_BEAT / sim.rules.dt);
  const { x } = sim.body;
  const staysAbove = (ticks: number, jumps: number, dashes: number): boolean =>
    slackOf(prospect, { ...liftBox(sim, target.lift!, ticks), left: x, right: x }, jumps, dashes, ticks) >= 0;
  const [jumps, dashes] = slackOf(prospect, target.box, 0, 0) >= 0 ? [0, 0] : [prospect.jumps, prospect.dashes];
  let meets = 0;
  for (let ticks = 0; slackOf(prospect, target.box, jumps, dashes, ticks) >= 0; ticks += beat)
    if (staysAbove(ticks, jumps, dashes)) meets = ticks;
  return liftBox(sim, target.lift!, meets);
}
