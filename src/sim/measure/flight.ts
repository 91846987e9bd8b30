import { wallWithin } from "../body/collision.ts";
import type { Buttons, Sim } from "../body/sim.ts";
import { copy } from "../body/start.ts";
import { isAirborne } from "../body/state.ts";
import { step } from "../body/step.ts";
import { FARTHEST, SKY } from "./bare-rooms.ts";
import { Pilot, type Plan, type Style } from "./pilot.ts";
import type { Trial } from "./plans.ts";
import type { RecordedPlay } from "./recorded-play.ts";

// Ways to play a plan out.

/** No flight is followed for longer, in seconds. */
const LONGEST = 300;

/** Flies until the body is out of the air, or `watch`, which is asked after each tick, says stop. Returns the ticks. */
export function fly(sim: Sim, pilot: Pilot, watch: () => boolean): number {
  const most = LONGEST * sim.rules.tuning.tick_rate;
  let ticks = 0;
  do {
    step(sim, pilot.buttons(sim));
    ticks++;
  } while (watch() && isAirborne(sim.body) && ticks < most);
  return ticks;
}

/** `score` is how far from its start the body got before it sank too low, and `lowest` the height of its deepest dip. */
export type OpenFlight = Trial & Readonly<{ lowest: number }>;

/**
 * Makes a plan's first move where the body is, and the rest in open air, until it has sunk to the height `floor`.
 * `visit` is given each tick's distance and height from the start. The score is Infinity if it outflies `FARTHEST`.
 */
export function flyInTheOpen(
  from: Sim,
  plan: Plan,
  style: Style,
  floor: number,
  visit?: (distance: number, height: number) => void,
): OpenFlight {
  const launched = copy(from);
  const pilot = new Pilot(plan, style);
  step(launched, pilot.buttons(launched));
  const sim = Object.assign(launched, { room: SKY });
  const { body } = sim;
  const side = style.crosses ? -1 : 1;
  // Far from the sky's sides and from its bottom.
  const [startX, startY] = [SKY.width / 2, -2 * FARTHEST];
  body.x += startX - from.body.x;
  body.y += startY - from.body.y;

  let [score, lowest, dip, sink, wasHighEnough, hasEnded] = [0, 0, 0, 0, floor <= 0, false];
  const watch = (): boolean => {
    const distance = side * (body.x - startX);
    const height = startY - body.y;
    visit?.(distance, height);
    dip = Math.min(dip, height);
    sink = Math.max(sink, body.vy);
    // A tick goes across before it goes down.
    if (wasHighEnough) [score, lowest] = [distance, dip];
    wasHighEnough = height >= floor;
    const isSpent = pilot.isDone && !wasHighEnough && body.state === "fall";
    hasEnded = isSpent || height < -FARTHEST || distance > FARTHEST;
    return !hasEnded;
  };
  watch();
  const ticks = fly(sim, pilot, watch);
  const isEndless = score > FARTHEST || (wasHighEnough && !hasEnded);
  return { score: isEndless ? Infinity : score, lowest, sink, ticks };
}

/** Plays a plan onto a ledge, for the record. It takes hold of a corner only with `grab`, and ends in no slide. */
export function flyToLedge(play: RecordedPlay, pilot: Pilot, grab: boolean): RecordedPlay {
  const { sim } = play;
  const last = sim.tick + LONGEST * sim.rules.tuning.tick_rate;
  const isUnwanted = (buttons: Buttons): boolean => {
    if (!isNearWall(sim)) return false;
    const next = copy(sim);
    step(next, buttons);
    return next.body.state === "hang" ? !grab : pilot.isDone && slidesInVain(next);
  };
  do {
    const buttons = pilot.buttons(sim);
    play.press(isUnwanted(buttons) ? { ...buttons, right: false } : buttons);
  } while (isAirborne(sim.body) && sim.tick < last);
  return play;
}

/** A slide that is slower than this, in tiles a second, is not waited for. */
const SLOWEST_SLIDE = 0.1;

/** Whether the body is in a slide that will not bring its hands down to the corner, which is at y = 0. */
const slidesInVain = ({ body }: Sim): boolean =>
  body.state === "wall_slide" && (body.vy < SLOWEST_SLIDE || body.y > body.height);

function isNearWall(sim: Sim): boolean {
  const { vx } = sim.body;
  const { walk_speed, run_speed } = sim.rules.tuning;
  return wallWithin(sim, Math.max(vx, walk_speed, run_speed) * sim.rules.dt + 1) !== undefined;
}

/** Holds the buttons until the body is out of the air. A slide may never end, so it lets go of any wall that it cannot grab. */
export function holdToLanding(play: RecordedPlay, buttons: Buttons): RecordedPlay {
  const { sim } = play;
  play.holdUntil(buttons, ({ body }) => !isAirborne(body) || body.state === "wall_slide");
  while (isAirborne(sim.body)) {
    const next = copy(sim);
    step(next, buttons);
    play.press(slidesInVain(next) ? { jump: true } : buttons);
  }
  return play;
}
