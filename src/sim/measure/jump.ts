import { EPSILON } from "../body/collision.ts";
import type { Buttons, Sim } from "../body/sim.ts";
import { copy, start } from "../body/start.ts";
import { isAirborne } from "../body/state.ts";
import { step } from "../body/step.ts";
import type { Tuning } from "../tuning/constants.ts";
import { BODY_SPACE, flatRoom } from "./bare-rooms.ts";
import { RecordedPlay } from "./recorded-play.ts";

export type Gait = "walk" | "run";
export const TAP = 1;
export const HELD = Infinity;

/** The feet, measured from where and when they left the ground. */
type ArcPoint = Readonly<{ seconds: number; distance: number; height: number }>;
/** A point at the launch, and one after every tick up to the landing. */
export type Arc = Readonly<{ points: readonly ArcPoint[]; apex: ArcPoint; landing: ArcPoint }>;

export const steeringFor = (gait: Gait | undefined): Buttons => ({ right: gait !== undefined, run: gait === "run" });
export const topSpeed = (tuning: Tuning, gait: Gait): number => (gait === "run" ? tuning.run_speed : tuning.walk_speed);
export const fasterGait = ({ run_speed, walk_speed }: Tuning): Gait => (run_speed > walk_speed ? "run" : "walk");

export const standingJump = (tuning: Tuning, pressTicks: number): Arc => jumpOf(tuning, pressTicks, undefined);

/** A jump on level ground at top speed, with the direction held throughout. */
export const movingJump = (tuning: Tuning, pressTicks: number, gait: Gait): Arc => jumpOf(tuning, pressTicks, gait);

/** Charts, measures and the tuning's own panel all ask for the same few jumps, on every frame of a drag. */
const played = new WeakMap<Tuning, Map<string, Arc>>();

function jumpOf(tuning: Tuning, pressTicks: number, gait: Gait | undefined): Arc {
  const arcs = played.get(tuning) ?? new Map<string, Arc>();
  const which = `${pressTicks} ${gait}`;
  const arc = arcs.get(which) ?? trace(runUp(tuning, gait).sim, pressTicks, steeringFor(gait));
  played.set(tuning, arcs.set(which, arc));
  return arc;
}

/** The body about to jump on level ground: at top speed, or without a gait at rest. */
export function runUp(tuning: Tuning, gait?: Gait): RecordedPlay {
  if (!gait) return new RecordedPlay(flatRoom(BODY_SPACE), tuning);
  const speed = topSpeed(tuning, gait);
  const seconds = tuning.ground_accel_time + standingJump(tuning, HELD).landing.seconds + 1;
  const floor = flatRoom(Math.ceil(speed * seconds) + 2 * BODY_SPACE);
  return new RecordedPlay(floor, tuning).holdUntil(steeringFor(gait), ({ body }) => body.vx === speed);
}

function trace(sim: Sim, pressTicks: number, steering: Buttons): Arc {
  const { body } = sim;
  const launchX = body.x;
  const [down, up] = [
    { ...steering, jump: true },
    { ...steering, jump: false },
  ];
  let apex: ArcPoint = { seconds: 0, distance: 0, height: 0 };
  const points = [apex];
  do {
    step(sim, points.length <= pressTicks ? down : up);
    const point = {
      seconds: points.length / sim.rules.tuning.tick_rate,
      distance: body.x - launchX,
      height: 0 - body.y,
    };
    if (point.height > apex.height) apex = point;
    points.push(point);
  } while (isAirborne(body));
  return { points, apex, landing: points.at(-1)! };
}

export type PressApex = Readonly<{ ticks: number; seconds: number; height: number }>;

/** The apex of every length of press, up to the first that holding on no longer improves. */
export function apexByHold(tuning: Tuning): PressApex[] {
  const held = start(flatRoom(BODY_SPACE), tuning);
  const apexes: PressApex[] = [];
  const { air, launch } = held.rules;
  do {
    step(held, { jump: true });
    if (held.body.state !== "jump") break;
    const released = copy(held);
    let height = -released.body.y;
    while (released.body.state === "jump") {
      step(released, {});
      height = Math.max(height, -released.body.y);
    }
    apexes.push({ ticks: held.tick, seconds: held.tick / tuning.tick_rate, height });
  } while (held.tick < air.holdTicks || apexes.at(-1)!.height < launch.apexHeld - EPSILON);
  return apexes;
}
