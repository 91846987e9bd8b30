import { attempt, type Result } from "../../sim/common/result.ts";
import { Progress, type Work } from "../../sim/common/work.ts";
import { begin, type Job, type Tasks } from "./job.ts";

/** An order with no job drops the one that has its id. */
export type Order = Readonly<{ id: number; job?: Job }>;
export type Answer = Readonly<{ id: number; result: Result }>;

/** Jobs take turns, so that a long one holds up no other. */
export class Queue {
  readonly #tasks: Tasks;
  readonly #running = new Map<number, Work<unknown>>();

  constructor(tasks: Tasks) {
    this.#tasks = tasks;
  }

  get isEmpty(): boolean {
    return this.#running.size === 0;
  }

  accept({ id, job }: Order): void {
    if (job) this.#running.set(id, begin(this.#tasks, job));
    else this.#running.delete(id);
  }

  /** Works until nothing is left or the slice is over, and gives what was finished or has progressed. */
  slice(isOver: () => boolean): Answer[] {
    const answers: Answer[] = [];
    // A job that goes to the back of the map comes round again in this same loop.
    for (const [id, work] of this.#running) {
      this.#running.delete(id);
      const turn = attempt(() => work.next());
      if (turn.status === "failed") answers.push({ id, result: turn });
      else if (turn.value!.done) answers.push({ id, result: { status: "ready", value: turn.value!.value } });
      else {
        this.#running.set(id, work);
        const news = turn.value!.value;
        if (news instanceof Progress)
          answers.push({ id, result: { status: "stale", value: news.value, isPartial: true } });
      }
      if (isOver()) break;
    }
    return answers;
  }
}
