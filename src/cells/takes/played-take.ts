import type { Body, Sim } from "../../sim/body/sim.ts";
import { finish } from "../../sim/common/work.ts";
import { type Course, playThrough } from "../../sim/takes/course.ts";
import type { StagedTake } from "../../sim/takes/take.ts";
import { Tape } from "../../sim/takes/tape.ts";
import { rulesOf } from "../../sim/tuning/rules.ts";

/** A take as one tuning plays it: its tape, the path of the feet, and what comes of it. */
export class PlayedTake {
  readonly take: StagedTake;
  readonly tape: Tape;
  readonly path: (readonly [x: number, y: number])[] = [];
  readonly landings: Course["landings"];
  readonly end: Course["end"];
  readonly area: Course["area"];
  #lastSim: Sim | undefined;

  /** Without a course from the worker it is played here, which throws an InputError if the body does not fit. */
  constructor(take: StagedTake, { tape, path, landings, end, area }: Course = finish(playThrough(take))) {
    this.take = take;
    this.tape = Tape.unpack(tape, take.room, rulesOf(take.tuning));
    for (let at = 0; at < path.length; at += 2) this.path.push([path[at]!, path[at + 1]!]);
    this.landings = landings;
    this.end = end;
    this.area = area;
  }

  /** The play after its last tick. A ghost asks on every frame, so it is replayed only once. */
  get lastSim(): Readonly<Sim> {
    this.#lastSim ??= this.tape.simAt(this.tape.length);
    return this.#lastSim;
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
