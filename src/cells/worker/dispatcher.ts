import { dequal } from "dequal";
import { latest, type Result } from "../../sim/common/result.ts";
import type { Notebook } from "../notebook/file.ts";
import type { Ask, Extras, Job, Priority } from "../slow/job.ts";
import type { Answer } from "../slow/queue.ts";
import type { Store } from "../store/store.ts";
import { BROKEN, Pool } from "./pool.ts";
import type { tasks } from "./tasks.ts";

/** `id` is set while the pool has the job. `askedOf` is the notebook as it was at the last asking. */
type AskedJob = { job: Job; result: Result; askedOf?: Notebook; priority?: Priority; id?: number };

/** Sends jobs to the workers, and keeps their answers. After an edit it drops all that are not asked for again. */
export class Dispatcher {
  readonly #store: Store;
  readonly #pool: Pool;
  readonly #byLabel = new Map<string, AskedJob>();
  readonly #running = new Map<number, AskedJob>();
  #lastId = 0;
  #opened = 0;

  constructor(store: Store, openWorker: () => Worker, mostWorkers = 1) {
    this.#store = store;
    this.#pool = new Pool(openWorker, mostWorkers, (answers) => this.#receive(answers));
    // Views have until the next task to ask again.
    store.subscribe(() => this.#running.size > 0 && setTimeout(() => this.#dropUnwanted()));
  }

  readonly ask = ((label: string, job: Job, extras?: Extras) => this.#ask(label, job, extras)) as Ask<typeof tasks>;

  /** Stops and forgets a job that is no longer wanted, though nothing was edited. */
  withdraw(label: string): void {
    const asked = this.#byLabel.get(label);
    if (asked) this.#drop(asked);
    this.#byLabel.delete(label);
  }

  #ask(label: string, job: Job, { priority = "usual", hint }: Extras = {}): Result {
    const { opened, editor } = this.#store;
    if (opened !== this.#opened) this.#byLabel.clear();
    this.#opened = opened;
    let asked = this.#byLabel.get(label);
    if (!asked || !dequal(asked.job, job) || (asked.result === BROKEN && asked.askedOf !== editor.shown)) {
      if (asked) this.#drop(asked);
      asked = { job, result: { status: "stale", value: latest(asked?.result) } };
      this.#byLabel.set(label, asked);
    }
    if (asked.id !== undefined) {
      if (priority !== asked.priority) this.#pool.change(asked.id, priority);
    } else if (asked.result.status === "stale") {
      asked.id = ++this.#lastId;
      this.#running.set(asked.id, asked);
      this.#pool.add(asked.id, hint ? { ...job, input: { ...(job.input as object), ...hint } } : job, priority);
    }
    asked.askedOf = editor.shown;
    asked.priority = priority;
    return asked.result;
  }

  #dropUnwanted(): void {
    for (const asked of this.#running.values()) if (asked.askedOf !== this.#store.editor.shown) this.#drop(asked);
  }

  #drop(asked: AskedJob): void {
    if (asked.id === undefined) return;
    this.#running.delete(asked.id);
    this.#pool.change(asked.id, undefined);
    asked.id = undefined;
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
