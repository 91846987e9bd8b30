import { EPSILON } from "../body/collision.ts";
import { readFall } from "../body/land.ts";
import type { Buttons, Sim } from "../body/sim.ts";
import { copy, start } from "../body/start.ts";
import { isGrounded } from "../body/state.ts";
import { step } from "../body/step.ts";
import type { Tuning } from "../tuning/constants.ts";
import { tiersMet } from "../tuning/fall-tiers.ts";
import { hasMove } from "../tuning/optional-moves.ts";
import { ticksOf } from "../tuning/rules.ts";
import { BODY_SPACE, holdUntil, pitRoom } from "./bare-rooms.ts";
import { RecordedPlay } from "./recorded-play.ts";

export const exits = ["walk", "jump", "hang"] as const;
/** How the body leaves the ledge: walking off, with a held jump from the lip, or lowering off and letting go. */
export type Exit = (typeof exits)[number];
/** `tiles` is what the landing read, which a jump makes more than the pit's depth and a hang less. */
export type Drop = Readonly<{ tiles: number; damage: number }>;

const DEEPEST_PIT = 4000;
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
  const damages = Array<number>(deepest);
  const dropTo = dropsDownTo(tuning, deepest, by);
  const tierAt = (depth: number): number => {
    const { tiles, damage } = dropTo(depth);
    damages[depth - 1] = damage;
    return tiersMet(tuning.fall_tiers, tiles, tuning.fall_tier_epsilon);
  };
  // A deeper pit never reads less, so all that lies between two drops of one tier is of that tier too.
  const fillBetween = (shallow: number, shallowTier: number, deep: number, deepTier: number): void => {
    if (shallowTier === deepTier) damages.fill(damages[shallow - 1]!, shallow, deep);
    else if (deep - shallow > 1) {
      const middle = Math.floor((shallow + deep) / 2);
      const middleTier = tierAt(middle);
      fillBetween(shallow, shallowTier, middle, middleTier);
      fillBetween(middle, middleTier, deep, deepTier);
    }
  };
  // Except that a pit too shallow to hang in is walked into, and may read more than the next. Each of those is tried.
  const first = by === "hang" ? Math.min(hangingDepth(tuning), deepest) : 1;
  for (let depth = 1; depth < first; depth++) tierAt(depth);
  fillBetween(first, tierAt(first), deepest, tierAt(deepest));
  return damages;
}

/** As `dropInto`. A fall is the same until it meets the floor, so it is played once, and a copy lands in each pit. */
function dropsDownTo(tuning: Tuning, deepest: number, by: Exit): (depth: number) => Drop {
  const { play, buttons } = atLip(tuning, deepest, by);
  const { sim } = play;
  const fastestTick = tuning.terminal_velocity / tuning.tick_rate + EPSILON;
  const aboveFloors = Array.from({ length: deepest }, (_, index) => {
    holdUntil(sim, buttons, () => sim.body.y + fastestTick >= index + 1);
    return copy(sim);
  });
  return (depth) => {
    if (by === "hang" && depth <= hangingDepth(tuning)) return dropInto(tuning, depth, by);
    const landing = Object.assign(aboveFloors[depth - 1]!, { room: pitRoom(depth) });
    holdUntil(landing, buttons, () => landingOf(landing) !== undefined);
    return landingOf(landing)!;
  };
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
  if (!hasMove(tuning, "fall_damage")) return Infinity;
  // A jump that hangs is read as a shorter fall than it is, so the first pit that hurts may be deeper than any tier.
  for (let deepest = depthPastEveryTier(tuning); deepest <= DEEPEST_PIT; deepest *= 2) {
    const free = damageByDepth(tuning, deepest, by).findIndex((damage) => damage > 0);
    if (free >= 0) return free;
  }
  return Infinity;
}

/** Deep enough to meet the last tier even from a hang. */
export function depthPastEveryTier({ fall_tiers, hitbox_h, hang_clearance }: Tuning): number {
  return Math.ceil((fall_tiers.at(-1)?.tiles ?? 0) + hitbox_h + hang_clearance) + 1;
}
