import type { Failure } from "../../sim/common/result.ts";
import type { Job, Priority } from "../slow/job.ts";
import type { Answer, Order } from "../slow/queue.ts";

export const BROKEN: Failure = {
  status: "failed",
  reason: "the background worker stopped or did not load; the next edit tries again",
  place: {},
};

/** Each holds a search's memory, and all their answers go through the one page. */
const MOST_WORKERS = 4;

/** With more than three cores, one is left to the page. */
export const workersFor = (cores = 1): number => Math.min(Math.ceil(cores * 0.75), MOST_WORKERS);

/** How much a job is in the way of a new one on the same worker. */
const WEIGHTS: Readonly<Record<Priority, number>> = { seen: 8, usual: 4, unseen: 2, spare: 1 };

/** A worker, the jobs that it has, and the orders that it has yet to be sent. */
type Hand = Readonly<{ worker: Worker; jobs: Map<number, Priority>; orders: Order[] }>;

/** Shares jobs out among workers, and starts another only for a job that would otherwise have to share one or wait. */
export class Pool {
  readonly #openWorker: () => Worker;
  readonly #most: number;
  readonly #receive: (answers: readonly Answer[]) => void;
  readonly #hands = new Set<Hand>();
  /** The jobs that no worker has yet, the oldest first. */
  readonly #waiting = new Map<number, Readonly<{ job: Job; priority: Priority }>>();
  #isDue = false;

  constructor(openWorker: () => Worker, most: number, receive: (answers: readonly Answer[]) => void) {
    this.#openWorker = openWorker;
    this.#most = most;
    this.#receive = receive;
  }

  add(id: number, job: Job, priority: Priority): void {
    this.#waiting.set(id, { job, priority });
    this.#sendSoon();
  }

  /** Gives a job another priority, or with none, drops it. */
  change(id: number, priority: Priority | undefined): void {
    const waiting = this.#waiting.get(id);
    if (waiting && priority) this.#waiting.set(id, { ...waiting, priority });
    else this.#waiting.delete(id);
    for (const { jobs, orders } of this.#hands) {
      if (!jobs.has(id)) continue;
      if (priority) jobs.set(id, priority);
      else jobs.delete(id);
      orders.push({ id, priority });
    }
    this.#sendSoon();
  }

  /** An edit's orders travel together, so that a tuning which they share is copied and solved once. */
  #sendSoon(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    queueMicrotask(() => {
      this.#isDue = false;
      this.#shareOut();
      for (const { worker, orders } of this.#hands) if (orders.length > 0) worker.postMessage(orders.splice(0));
    });
  }

  #shareOut(): void {
    const give = (wanted: Priority, handFor: () => Hand | undefined): void => {
      for (const [id, { job, priority }] of this.#waiting) {
        if (priority !== wanted) continue;
        const hand = handFor();
        if (!hand) return;
        this.#waiting.delete(id);
        hand.jobs.set(id, priority);
        hand.orders.push({ id, job, priority });
      }
    };
    give("seen", () => this.#leastBusy());
    // Most of these are over sooner than another worker would start.
    let together: Hand | undefined;
    give("usual", () => (together ??= this.#leastBusy()));
    // A worker takes one of these at a time, so that answers come one by one and few searches are in memory.
    give("unseen", () => this.#leastBusy("seen", "unseen"));
    give("spare", () => this.#leastBusy("seen", "unseen", "spare"));
  }

  /** Of the workers that have no job of these priorities. */
  #leastBusy(...without: readonly Priority[]): Hand | undefined {
    const loadOf = ({ jobs }: Hand): number => [...jobs.values()].reduce((sum, each) => sum + WEIGHTS[each], 0);
    const [least] = [...this.#hands]
      .filter(({ jobs }) => ![...jobs.values()].some((each) => without.includes(each)))
      .sort((a, b) => loadOf(a) - loadOf(b));
    return least?.jobs.size === 0 || this.#hands.size >= this.#most ? least : this.#start();
  }

  #start(): Hand {
    const hand: Hand = { worker: this.#openWorker(), jobs: new Map(), orders: [] };
    const answer = (answers: readonly Answer[]): void => {
      for (const { id, result } of answers) if (result.status !== "stale") hand.jobs.delete(id);
      this.#sendSoon();
      this.#receive(answers);
    };
    hand.worker.onmessage = ({ data }: MessageEvent<Answer[]>) => answer(data);
    hand.worker.onerror = () => {
      hand.worker.terminate();
      this.#hands.delete(hand);
      answer([...hand.jobs.keys()].map((id) => ({ id, result: BROKEN })));
    };
    this.#hands.add(hand);
    return hand;
  }
}
