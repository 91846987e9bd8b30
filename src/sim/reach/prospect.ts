import { airJumpsLeft } from "../body/air-jump.ts";
import { EPSILON } from "../body/collision.ts";
import { dashesLeft } from "../body/dash.ts";
import { hasCoyoteJump } from "../body/jump.ts";
import { ticksLeft } from "../body/memory.ts";
import type { Sim } from "../body/sim.ts";
import { firstWhere } from "../common/binary-search.ts";
import { ticksOf } from "../tuning/rules.ts";
import type { Box } from "./buckets.ts";
import { type Limits, LOOKAHEAD } from "./limits.ts";

/**
 * What a body in the air has left, until it next touches something that bears it, throws it or can be jumped from.
 * It errs on the side of hope: nothing counts as reached until `step` has got there.
 */
export type Prospect = Readonly<{
  limits: Limits;
  /** The centre and the feet. */
  x: number;
  y: number;
  vx: number;
  /** Whether it is a real body, which is already going one way and may have fallen. */
  isDrifting: boolean;
  /** At each of its limits' rates, what its flight is worth without an air jump or a dash. */
  worths: readonly number[];
  /** The same, and without a jump in coyote time. */
  flying: readonly number[];
  /** How much further it may get across than any move would take it. */
  carry: number;
  /** How far its head may be slid round a corner, in each row that it rises through. */
  nudge: number;
  /** How far it may be lifted by each wall whose top it clips on the way up. */
  stepUp: number;
  jumps: number;
  dashes: number;
}>;

export function prospectOf(sim: Sim, limits: Limits): Prospect {
  const { x, y, vx, vy, state } = sim.body;
  const { vys, worthsAt } = limits.arcOf(sim);
  // The tick of the arc that has at least as much left in it.
  const bySpeed = firstWhere(1, vys.length, (tick) => vys[tick]! >= vy) - 1;
  const phase = Math.min(Math.max(bySpeed, sim.memory.heldTicks), vys.length - 1);
  const isDashing = state === "dash";
  const canJump = hasCoyoteJump(sim) || (isDashing && sim.memory.isDashOnFloor);
  const coyote = ticksLeft(sim, "coyote");
  const flying = isDashing ? limits.nothing : worthsAt(phase);
  const worths = canJump
    ? flying.map((worth, at) => Math.max(worth, limits.jump[at]! + limits.rates[at]! * coyote))
    : flying;
  // A wall jump's kick is kept for a while, whatever is pressed.
  const carry = ticksLeft(sim, "wallLock") * Math.max(Math.abs(vx) - limits.topSpeed, 0) * sim.rules.dt;
  const dashes = dashesLeft(sim) + Number(isDashing);
  return {
    limits,
    x,
    y,
    vx,
    isDrifting: true,
    worths,
    flying,
    carry,
    nudge: sim.rules.tuning.corner_correction,
    stepUp: sim.rules.tuning.step_up,
    jumps: airJumpsLeft(sim),
    dashes,
  };
}

/** Of a body that jumps off a floor or a wall anywhere within `across` of here, either way, with all its moves. */
export function prospectAt(x: number, y: number, limits: Limits, across = 0, isOnWall = false): Prospect {
  const { tuning, dt } = limits.rules;
  const carry = across + limits.topSpeed * ticksOf(limits.rules, "coyote_time") * dt;
  const [vx, worths] = [limits.fastest, isOnWall ? limits.anyJump : limits.jump];
  return {
    limits,
    x,
    y,
    vx,
    isDrifting: false,
    worths,
    flying: worths,
    carry,
    nudge: tuning.corner_correction,
    stepUp: tuning.step_up,
    jumps: tuning.air_jumps,
    dashes: tuning.dash_count,
  };
}

/** Whether it will not rise on the next tick. */
export const isPastPeak = ({ body, rules }: Sim): boolean => body.vy + rules.air.gravity * rules.dt >= 0;

/** With no further press, and no luck. */
export const coasting = (prospect: Prospect): Prospect => ({
  ...prospect,
  worths: prospect.flying,
  nudge: 0,
  stepUp: 0,
  jumps: 0,
  dashes: 0,
});

/** The most height plus travel that it can have, at one of its limits' rates. */
const worthOf = ({ limits, worths }: Prospect, at: number, jumps: number, dashes: number): number =>
  worths[at]! + jumps * limits.airJump[at]! + dashes * limits.dash[at]!;

/**
 * The most height that steps can add to a flight. A rising body flies on from each, and the next may be a row higher.
 * A step on the way down is a landing, which the box of a place to stand allows for.
 */
function liftOf(prospect: Prospect, jumps: number, dashes: number): number {
  const { stepUp } = prospect;
  if (stepUp === 0) return 0;
  return stepUp * (Math.ceil(worthOf(prospect, 0, jumps, dashes) / (1 - stepUp)) + jumps + dashes);
}

/**
 * How many tiles lower it could be, and still get its centre and feet into the box or above it. Below 0, the box is out
 * of range. It may be asked with fewer moves, or of a flight that must last so many ticks.
 */
export function slackOf(
  prospect: Prospect,
  box: Box,
  jumps = prospect.jumps,
  dashes = prospect.dashes,
  leastTicks = 0,
): number {
  const { limits, x, y, vx } = prospect;
  const { rates } = limits;
  const rise = worthOf(prospect, 0, jumps, dashes);
  const lift = liftOf(prospect, jumps, dashes);
  const climb = y - lift - box.bottom - EPSILON;
  const gap = Math.max(box.left - x, x - box.right) - prospect.carry - Math.ceil(rise + lift) * prospect.nudge;
  // Any other move may turn it round at once.
  const speed =
    prospect.isDrifting && jumps + dashes === 0 ? (x < box.left ? vx : -vx) : Math.max(Math.abs(vx), limits.topSpeed);
  // A tick goes across before it goes down, so the last one costs no height.
  const ticks = Math.max(gap > 0 ? limits.ticksToCross(gap, speed) : 0, leastTicks) - 1;
  let least = rise;
  for (let at = 1; ticks > 0 && at < rates.length; at++) {
    const left = worthOf(prospect, at, jumps, dashes) - rates[at]! * ticks;
    if (left < least) least = left;
  }
  return least - climb;
}

/** All that its centre and feet could get to, down to so many tiles below. */
export function rangeOf(prospect: Prospect, depth = LOOKAHEAD): Box {
  const { limits, x, y, vx, carry, jumps, dashes } = prospect;
  const lift = liftOf(prospect, jumps, dashes);
  const rise = worthOf(prospect, 0, jumps, dashes) + lift;
  let ticks = Infinity;
  for (let at = 1; at < limits.rates.length; at++)
    ticks = Math.min(ticks, (worthOf(prospect, at, jumps, dashes) + lift + depth) / limits.rates[at]!);
  const speed = Math.max(Math.abs(vx), limits.topSpeed);
  const across = (ticks + 1) * speed * limits.rules.dt + carry + Math.ceil(rise) * prospect.nudge;
  return { left: x - across, right: x + across, top: y - rise, bottom: y + depth };
}
