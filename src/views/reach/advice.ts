import { changesOf } from "../../cells/checks/smallest-fix.ts";
import { moveAfresh } from "../../cells/edits/move-constants.ts";
import type { GameSource } from "../../cells/kinds/game.ts";
import type { Named } from "../../cells/measures/measures.ts";
import type { Edit } from "../../cells/notebook/editor.ts";
import type { RoomReach } from "../../cells/reach/room-reach.ts";
import type { Margin, Remedy, RemedyAnswer } from "../../cells/reach/what-if.ts";
import type { Store } from "../../cells/store/store.ts";
import { numbersOnly } from "../../cells/tunings/game-moves.ts";
import type { Dispatcher } from "../../cells/worker/dispatcher.ts";
import { latest, type Result } from "../../sim/common/result.ts";
import { isPrize } from "../../sim/reach/places.ts";
import { type Finding, isUndecided } from "../../sim/reach/reach-result.ts";

/** The margin of a goal or pickup that is reached, or the smallest remedy for one with no route. */
export type Advice = Result<Margin | RemedyAnswer>;

const NOT_YET: Advice = { status: "stale" };

/** An answer is kept for as long as the search that it is about. */
const answers = new WeakMap<Finding, Advice>();

/** Asks about one goal or pickup at a time, since each answer takes many searches. */
export class Adviser {
  static #count = 0;
  readonly #label = `advice ${++Adviser.#count}`;
  readonly #store: Store;
  readonly #worker: Dispatcher;

  constructor(store: Store, worker: Dispatcher) {
    this.#store = store;
    this.#worker = worker;
  }

  /** Undefined where there can be none. It waits for the room's search to end, and for a drag to. */
  on(prize: Finding | undefined, { room, comparison, now }: RoomReach): Advice | undefined {
    const isDecided = prize && (now.status !== "ready" || !isUndecided(now.value, prize));
    if (!isDecided || !isPrize(prize) || prize.isSealed) return void this.rest();
    if (answers.has(prize) || now.status !== "ready" || this.#store.isPreviewing) {
      this.rest();
      return answers.get(prize) ?? NOT_YET;
    }
    const { kind, x, y, thing, way } = prize;
    const { name, tuning } = comparison.now;
    const game = latest(this.#store.graph.tuning(name))?.game;
    const input = { room, tuning, prize: { kind, x, y, thing }, ...(game && { game: numbersOnly(game) }) };
    const advice: Advice = way
      ? this.#worker.ask(
          this.#label,
          { task: "marginOf", input: { ...input, way } },
          { priority: "spare", hint: { last: now.value } },
        )
      : this.#worker.ask(this.#label, { task: "smallestRemedy", input }, { priority: "spare" });
    if (advice.status === "ready") answers.set(prize, advice);
    // The value that would stand in is about another question.
    return advice.status === "stale" && !advice.isPartial ? NOT_YET : advice;
  }

  /** Drops the question that is being worked on. */
  rest(): void {
    this.#worker.withdraw(this.#label);
  }
}

export const applyRemedy = ({ name, tuning }: Named, { key, value }: Remedy, games?: GameSource): Edit =>
  moveAfresh(name, changesOf(tuning, key, value), games);
