import { dequal } from "dequal";
import type { Body } from "../../sim/body/sim.ts";
import type { State } from "../../sim/body/state.ts";
import type { StagedTake } from "../../sim/takes/take.ts";
import { Tape } from "../../sim/takes/tape.ts";

/** Points of a path that are closer than this, in tiles, draw the same line. */
const PATH_SPACING = 0.1;

export type Landing = Readonly<{ x: number; y: number; damage: number }>;

/** A take as one tuning plays it: its tape, the path of the feet, and what comes of it. */
export class PlayedTake {
  readonly take: StagedTake;
  readonly tape: Tape;
  readonly path: (readonly [x: number, y: number])[] = [];
  readonly landings: Landing[] = [];
  readonly end: Readonly<{ state: State; damage: number; goalSeconds: number | undefined }>;
  /** All that the body covers. */
  readonly area: Readonly<{ left: number; top: number; right: number; bottom: number }>;

  /** Throws an InputError if the body does not fit at the start. */
  constructor(take: StagedTake) {
    this.take = take;
    this.tape = Tape.of(take);
    const area = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
    let last!: Body;
    for (const { body, events } of this.tape.replay()) {
      const { x, y, width, height } = body;
      const [lastX = Infinity, lastY = 0] = this.path.at(-1) ?? [];
      if (events.length > 0 || Math.abs(x - lastX) + Math.abs(y - lastY) > PATH_SPACING) this.path.push([x, y]);
      for (const event of events) if (event.type === "land") this.landings.push({ x, y, damage: event.damage });
      area.left = Math.min(area.left, x - width / 2);
      area.right = Math.max(area.right, x + width / 2);
      area.top = Math.min(area.top, y - height);
      area.bottom = Math.max(area.bottom, y);
      last = body;
    }
    this.path.push([last.x, last.y]);
    this.area = area;
    const goal = this.tape.moments.find(({ event }) => event.type === "goal");
    this.end = {
      state: last.state,
      damage: take.tuning.hp - last.hp,
      goalSeconds: goal && this.tape.secondsAt(goal.at),
    };
  }

  /** This very object, if it is already of that take. */
  for(take: StagedTake): PlayedTake {
    return dequal(take, this.take) ? this : new PlayedTake(take);
  }

  /** The body between two ticks, and whether it is crouched. */
  at(seconds: number): Readonly<{ body: Body; isCrouched: boolean }> {
    const position = this.tape.positionAt(seconds);
    const ticks = this.tape.replay(Math.floor(position), Math.ceil(position));
    const from = ticks.next().value!;
    const { x, y } = from.body;
    const { body, memory } = ticks.next().value ?? from;
    const share = position % 1;
    return { body: { ...body, x: x + (body.x - x) * share, y: y + (body.y - y) * share }, isCrouched: memory.crouched };
  }
}
