import { dequal } from "dequal";
import { type Failure, latest, type Result } from "../../sim/common/result.ts";
import type { Notebook } from "../notebook/file.ts";
import type { Ask, Job } from "../slow/job.ts";
import type { Answer, Order } from "../slow/queue.ts";
import type { Store } from "../store/store.ts";
import type { tasks } from "./tasks.ts";

const BROKEN: Failure = {
  status: "failed",
  reason: "the background worker stopped or did not load; the next edit tries again",
  place: {},
};

/** `id` is set while the worker has the job. `askedOf` is the notebook as it was at the last asking. */
type AskedJob = { job: Job; result: Result; askedOf?: Notebook; id?: number };

/** Sends jobs to the one worker, which it starts on first use. After an edit it drops all that are not asked for again. */
export class Dispatcher {
  readonly #store: Store;
  readonly #openWorker: () => Worker;
  readonly #byLabel = new Map<string, AskedJob>();
  readonly #running = new Map<number, AskedJob>();
  #worker: Worker | undefined;
  #orders: Order[] = [];
  #lastId = 0;
  #opened = 0;

  constructor(store: Store, openWorker: () => Worker) {
    this.#store = store;
    this.#openWorker = openWorker;
    // Views have until the next task to ask again.
    store.subscribe(() => this.#running.size > 0 && setTimeout(() => this.#dropUnwanted()));
  }

  readonly ask = ((label: string, job: Job) => this.#ask(label, job)) as Ask<typeof tasks>;

  #ask(label: string, job: Job): Result {
    const { opened, editor } = this.#store;
    if (opened !== this.#opened) this.#byLabel.clear();
    this.#opened = opened;
    let asked = this.#byLabel.get(label);
    if (!asked || !dequal(asked.job, job) || (asked.result === BROKEN && asked.askedOf !== editor.shown)) {
      if (asked) this.#drop(asked);
      asked = { job, result: { status: "stale", value: latest(asked?.result) } };
      this.#byLabel.set(label, asked);
    }
    asked.askedOf = editor.shown;
    if (asked.result.status === "stale" && asked.id === undefined) {
      asked.id = ++this.#lastId;
      this.#running.set(asked.id, asked);
      this.#send({ id: asked.id, job });
    }
    return asked.result;
  }

  #dropUnwanted(): void {
    for (const asked of this.#running.values()) if (asked.askedOf !== this.#store.editor.shown) this.#drop(asked);
  }

  #drop(asked: AskedJob): void {
    if (asked.id === undefined) return;
    this.#running.delete(asked.id);
    this.#send({ id: asked.id });
    asked.id = undefined;
  }

  /** An edit's orders travel together, so that a tuning which they share is copied and solved once. */
  #send(order: Order): void {
    if (this.#orders.push(order) > 1) return;
    queueMicrotask(() => {
      this.#worker ??= this.#start();
      this.#worker.postMessage(this.#orders.splice(0));
    });
  }

  #start(): Worker {
    const worker = this.#openWorker();
    worker.onmessage = ({ data }: MessageEvent<Answer[]>) => this.#receive(data);
    worker.onerror = () => {
      worker.terminate();
      this.#worker = undefined;
      this.#receive([...this.#running.keys()].map((id) => ({ id, result: BROKEN })));
    };
    return worker;
  }

  #receive(answers: readonly Answer[]): void {
    for (const { id, result } of answers) {
      const asked = this.#running.get(id);
      if (!asked) continue;
      asked.result = result;
      if (result.status === "stale") continue;
      this.#running.delete(id);
      asked.id = undefined;
    }
    this.#store.graph.recheck();
    this.#store.notify();
  }
}
