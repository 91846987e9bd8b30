import { attempt, type Result } from "../../sim/common/result.ts";
import { Progress, type Work } from "../../sim/common/work.ts";
import { begin, type Job, type Priority, type Tasks } from "./job.ts";

/** An order with no job gives another priority to the one that has its id, or with no priority either, drops it. */
export type Order = Readonly<{ id: number; job?: Job; priority?: Priority }>;
export type Answer = Readonly<{ id: number; result: Result }>;

/** Whose each slice is. A priority's share is the same however many jobs have it, and none but "spare" can be starved. */
const ROTA: readonly Priority[] = ["seen", "usual", "seen", "usual", "seen", "unseen", "spare"];

/** Jobs take turns, so that a long one holds up no other. */
export class Queue {
  readonly #tasks: Tasks;
  readonly #running: Readonly<Record<Priority, Map<number, Work<unknown>>>> = {
    seen: new Map(),
    usual: new Map(),
    unseen: new Map(),
    spare: new Map(),
  };
  #rotaAt = 0;

  constructor(tasks: Tasks) {
    this.#tasks = tasks;
  }

  get isEmpty(): boolean {
    return Object.values(this.#running).every(({ size }) => size === 0);
  }

  accept({ id, job, priority }: Order): void {
    const jobs = Object.values(this.#running).find((each) => each.has(id));
    const work = job ? begin(this.#tasks, job) : priority && jobs?.get(id);
    jobs?.delete(id);
    if (work) this.#running[priority ?? "usual"].set(id, work);
  }

  /** Works until nothing is left or the slice is over, and gives what was finished or has progressed. */
  slice(isOver: () => boolean): Answer[] {
    const answers: Answer[] = [];
    while (!this.isEmpty) {
      const jobs = this.#nextInRota();
      // A job that goes to the back of the map comes round again in this same loop.
      for (const [id, work] of jobs) {
        jobs.delete(id);
        const turn = attempt(() => work.next());
        if (turn.status === "failed") answers.push({ id, result: turn });
        else if (turn.value!.done) answers.push({ id, result: { status: "ready", value: turn.value!.value } });
        else {
          jobs.set(id, work);
          const news = turn.value!.value;
          if (news instanceof Progress)
            answers.push({ id, result: { status: "stale", value: news.value, isPartial: true } });
        }
        if (isOver()) return answers;
      }
    }
    return answers;
  }

  #nextInRota(): Map<number, Work<unknown>> {
    const { seen, unseen } = this.#running;
    const priority = ROTA[this.#rotaAt++ % ROTA.length]!;
    return priority === "spare" && seen.size + unseen.size > 0 ? this.#nextInRota() : this.#running[priority];
  }
}
