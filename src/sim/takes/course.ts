import type { Body, Sim } from "../body/sim.ts";
import type { State } from "../body/state.ts";
import type { Work } from "../common/work.ts";
import type { StagedTake } from "./take.ts";
import { type PackedTape, Tape } from "./tape.ts";

/** Points of a path that are closer than this, in tiles, draw the same line. */
const PATH_SPACING = 0.1;

type Landing = Readonly<{ x: number; y: number; damage: number }>;

/** All that it takes to show a take, as plain data. */
export type Course = Readonly<{
  tape: PackedTape;
  /** The feet's x and y by turns, which pass between threads far more quickly than pairs would. */
  path: Float64Array;
  landings: readonly Landing[];
  end: Readonly<{ state: State; damage: number; goalSeconds: number | undefined }>;
  /** All that the body covers. */
  area: Readonly<{ left: number; top: number; right: number; bottom: number }>;
}>;

/** Throws an InputError if the body does not fit at the start. */
export function* playThrough(take: StagedTake): Work<Course> {
  const path: number[] = [];
  const landings: Landing[] = [];
  const area = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  let last!: Body;
  const look = ({ body, events }: Sim): void => {
    const { x, y, width, height } = body;
    const moved = path.length === 0 ? Infinity : Math.abs(x - path.at(-2)!) + Math.abs(y - path.at(-1)!);
    if (events.length > 0 || moved > PATH_SPACING) path.push(x, y);
    for (const event of events) if (event.type === "land") landings.push({ x, y, damage: event.damage });
    area.left = Math.min(area.left, x - width / 2);
    area.right = Math.max(area.right, x + width / 2);
    area.top = Math.min(area.top, y - height);
    area.bottom = Math.max(area.bottom, y);
    last = body;
  };
  const tape = yield* Tape.recording(take, look);
  path.push(last.x, last.y);
  const goal = tape.moments.find(({ event }) => event.type === "goal");
  const end = { state: last.state, damage: take.tuning.hp - last.hp, goalSeconds: goal && tape.secondsAt(goal.at) };
  return { tape: tape.pack(), path: Float64Array.from(path), landings, end, area };
}
