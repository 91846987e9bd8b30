import { EPSILON } from "../body/collision.ts";
import { readFall } from "../body/land.ts";
import type { Buttons, Sim } from "../body/sim.ts";
import { copy, start } from "../body/start.ts";
import { isGrounded } from "../body/state.ts";
import { step } from "../body/step.ts";
import type { Tuning } from "../tuning/constants.ts";
import { ticksOf } from "../tuning/rules.ts";
import { BODY_SPACE, holdUntil, pitRoom } from "./bare-rooms.ts";
import { RecordedPlay } from "./recorded-play.ts";

export const exits = ["walk", "jump", "hang"] as const;
/** How the body leaves the ledge: walking off, with a held jump from the lip, or lowering off and letting go. */
export type Exit = (typeof exits)[number];
/** `tiles` is what the landing read, which a jump makes more than the pit's depth and a hang less. */
export type Drop = Readonly<{ tiles: number; damage: number }>;

const RIGHT: Buttons = { right: true };

export function dropInto(tuning: Tuning, depth: number, by: Exit): Drop {
  const { tiles, damage } = landingOf(descend(tuning, depth, by).sim)!;
  return { tiles, damage };
}

/** From the top of a pit to the tick of landing in it. */
export function descend(tuning: Tuning, depth: number, by: Exit): RecordedPlay {
  const { play, buttons } = atLip(tuning, depth, by);
  return play.holdUntil(buttons, (sim) => landingOf(sim) !== undefined);
}

/** The body about to leave the ledge, and the buttons that take it down from there. */
function atLip(tuning: Tuning, depth: number, by: Exit): Readonly<{ play: RecordedPlay; buttons: Buttons }> {
  const hanging = by === "hang" ? hangOver(tuning, depth) : undefined;
  if (hanging) return { play: hanging, buttons: { down: true, jump: true } };

  // With nowhere to hang, the only way down is to walk off.
  const play = new RecordedPlay(pitRoom(depth), tuning);
  if (by === "jump") play.holdUntil(RIGHT, isLastStep);
  return { play, buttons: { right: true, jump: by === "jump" } };
}

const landingOf = ({ events }: Sim): Drop | undefined => events.find((event) => event.type === "land");

/** The body lowered off the lip, if it can hang there. */
function hangOver(tuning: Tuning, depth: number): RecordedPlay | undefined {
  // It starts with its leading edge at the lip, so that even a body that cannot crawl gets there.
  const lowering = new RecordedPlay(pitRoom(depth), tuning, { x: BODY_SPACE - tuning.hitbox_w / 2 - 0.5, y: -1 });
  const { body, rules } = lowering.sim;
  const lastTick = ticksOf(rules, "lower_off_hold") + ticksOf(rules, "lower_off_time") + 2;
  lowering.holdUntil({ right: true, down: true }, ({ tick }) => body.state === "hang" || tick > lastTick);
  return body.state === "hang" ? lowering : undefined;
}

/** The shallowest pit with room to hang in. */
function hangingDepth({ hitbox_h, hang_clearance }: Tuning): number {
  return Math.ceil(hitbox_h + hang_clearance);
}

function isLastStep(sim: Sim): boolean {
  const next = copy(sim);
  step(next, RIGHT);
  return next.body.y > sim.body.y;
}

/** The damage of every whole depth from 1 to `deepest`, at index depth - 1. */
export function damageByDepth(tuning: Tuning, deepest: number, by: Exit): number[] {
  const { play, buttons } = atLip(tuning, deepest, by);
  const { sim } = play;
  const fastestTick = tuning.terminal_velocity / tuning.tick_rate;
  // A fall is the same until it meets the floor. So there is one fall, and a copy of it lands in each pit on the way.
  return Array.from({ length: deepest }, (_, index) => {
    const depth = index + 1;
    // A pit may be too shallow to hang in, and is then walked into.
    if (by === "hang" && depth <= hangingDepth(tuning)) return dropInto(tuning, depth, by).damage;
    holdUntil(sim, buttons, () => sim.body.y + fastestTick + EPSILON >= depth);
    const landing = Object.assign(copy(sim), { room: pitRoom(depth) });
    holdUntil(landing, buttons, () => landingOf(landing) !== undefined);
    return landingOf(landing)!.damage;
  });
}

export type FallPoint = Readonly<{ tick: number; seconds: number; tiles: number; speed: number; damage: number }>;

/** A body dropped from rest: a point at the start, and one after every tick until it is `depth` tiles down. */
export function freeFall(tuning: Tuning, depth: number): FallPoint[] {
  const pit = pitRoom(Math.ceil(depth + tuning.terminal_velocity / tuning.tick_rate) + 1);
  const sim = start(pit, tuning, { x: BODY_SPACE + 2, y: -1 });
  const points: FallPoint[] = [{ tick: 0, seconds: 0, tiles: 0, speed: 0, damage: 0 }];
  while (sim.body.y < depth) {
    step(sim, {});
    const { y: tiles, vy: speed } = sim.body;
    points.push({ tick: sim.tick, seconds: sim.tick / tuning.tick_rate, tiles, speed, damage: readFall(sim).damage });
  }
  return points;
}

/** Seconds from the press to standing, or undefined if this tuning cannot hang. */
export function mantleTime(tuning: Tuning): number | undefined {
  const sim = hangOver(tuning, hangingDepth(tuning))?.sim;
  return sim && holdUntil(sim, { jump: true }, () => isGrounded(sim.body)) / tuning.tick_rate;
}

/** Every pit down to this many whole tiles costs nothing. It is Infinity if no pit costs anything. */
export function deepestFreeDrop(tuning: Tuning, by: Exit): number {
  const free = damageByDepth(tuning, depthPastEveryTier(tuning), by).findIndex((damage) => damage > 0);
  return free < 0 ? Infinity : free;
}

/** Deep enough to meet the last tier even from a hang, so that nothing deeper could cost anything new. */
export function depthPastEveryTier({ fall_tiers, hitbox_h, hang_clearance }: Tuning): number {
  return Math.ceil((fall_tiers.at(-1)?.tiles ?? 0) + hitbox_h + hang_clearance) + 1;
}
