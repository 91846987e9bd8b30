import { dequal } from "dequal";
import { attempt, latest, type Result } from "../../sim/common/result.ts";
import { parseRoom } from "../../sim/rooms/room-text.ts";
import { Graph } from "../graph/graph.ts";
import { isDone, type JsHost, type JsJob, type JsValue, type Output, type Reference, type Run } from "../kinds/js.ts";
import type { Cell, Notebook } from "../notebook/file.ts";
import type { Store } from "../store/store.ts";
import { referencesOf } from "./names.ts";
import type { Sandbox } from "./protocol.ts";
import { MAX_RUN_SECONDS, type Reply, type Shown } from "./protocol.ts";
import { type Code, readCode } from "./read-code.ts";

const STOPPED = `stopped after ${MAX_RUN_SECONDS} seconds; the cell stays off until you edit it`;
const NO_SANDBOX = "this browser would not start the sandbox that js cells run in";

/** Runs the js cells that have a new job, one at a time and each after those that it reads. */
export class Runner implements JsHost {
  readonly #store: Store;
  readonly #openSandbox: () => Sandbox;
  /** Holds still for a pass, so that in a drag every cell gets its turn and none reads two moments at once. */
  readonly #graph: Graph;
  readonly #runs = new Map<string, Run>();
  readonly #code = new WeakMap<Cell, Code>();
  #sandbox: Sandbox | undefined;
  #serial = 0;
  /** Values up to this serial went with an earlier sandbox. */
  #lostUpTo = 0;
  #caughtUpWith: Notebook | undefined;
  #state: "idle" | "busy" | "stopped" = "idle";

  constructor(store: Store, openSandbox: () => Sandbox) {
    this.#store = store;
    this.#openSandbox = openSandbox;
    this.#graph = new Graph(store.editor.committed);
    this.#graph.useJs(this);
  }

  referencesIn(cell: Cell): readonly Reference[] {
    return referencesOf(this.#codeOf(cell));
  }

  lastRun(name: string): Run | undefined {
    return this.#runs.get(name);
  }

  /** Catches up with the store. */
  async wake(): Promise<void> {
    if (!this.#hasSameFiles) this.#caughtUpWith = undefined;
    if (this.#state !== "idle") return;
    this.#state = "busy";
    // Whatever changed the store is shown first.
    await Promise.resolve();
    while (this.#state === "busy" && this.#caughtUpWith !== this.#toRun()) await this.#pass(this.#toRun());
    if (this.#state === "busy") this.#state = "idle";
  }

  /** Runs a cell although nothing that it reads has changed. */
  runAgain(name: string): void {
    this.#caughtUpWith = undefined;
    this.#record(name, undefined);
  }

  stop(): void {
    this.#state = "stopped";
    this.#sandbox?.close();
  }

  get #hasSameFiles(): boolean {
    const { levels, games } = this.#store.graph;
    return this.#graph.levels === levels && this.#graph.games === games;
  }

  /** A previewed tuning is followed, but code that is still being typed is not. */
  #toRun(): Notebook {
    const { shown, committed } = this.#store.editor;
    const isTyping = shown.blocks.some((block, at) => block.kind === "js" && block !== committed.blocks[at]);
    return isTyping ? committed : shown;
  }

  async #pass(notebook: Notebook): Promise<void> {
    const { committed } = this.#store.editor;
    const graph = this.#graph;
    graph.notebook = notebook;
    graph.shareFiles(this.#store.graph);
    this.#caughtUpWith = undefined;
    for (const name of this.#runs.keys()) if (graph.cell(name)?.kind !== "js") this.#record(name, undefined);
    const cells = graph.namesOf("js").map((name) => graph.cell(name)!);
    for (let job = this.#nextJob(cells); job; job = this.#nextJob(cells)) {
      await this.#run(job);
      if (this.#state === "stopped" || this.#store.editor.committed !== committed) return;
    }
    if (this.#hasSameFiles) this.#caughtUpWith = notebook;
  }

  #nextJob(cells: readonly Cell[]): JsJob | undefined {
    for (const cell of cells) {
      const job = this.#graph.result(cell).status === "ready" ? undefined : this.#graph.job(cell);
      if (job && !isDone(job, this.#runs.get(cell.name))) return job;
    }
    return undefined;
  }

  async #run(job: JsJob): Promise<void> {
    const { name, inputs } = job;
    const lost = Object.entries(inputs).find(([, handle]) => "held" in handle && handle.held <= this.#lostUpTo);
    if (lost) return this.#record(lost[0], undefined);

    this.#sandbox ??= this.#openSandbox();
    if (!(await this.#sandbox.started)) return this.#record(name, { job, result: failed(NO_SANDBOX) });
    const serial = ++this.#serial;
    const { body } = this.#codeOf(this.#graph.cell(name)!);
    const reply = await this.#sandbox.run({ name, body, inputs, serial, keep: this.#heldSerials() });
    if (reply)
      return this.#record(name, { job, result: resultOf(reply, serial, latest(this.#runs.get(name)?.result)) });

    this.#sandbox.close();
    this.#sandbox = undefined;
    this.#lostUpTo = serial;
    this.#record(name, { job, result: failed(STOPPED), wasStopped: true });
  }

  #record(name: string, run: Run | undefined): void {
    if (this.#state === "stopped") return;
    if (run) this.#runs.set(name, run);
    else this.#runs.delete(name);
    this.#graph.recheck();
    this.#store.graph.recheck();
    this.#store.notify();
  }

  #heldSerials(): number[] {
    return [...this.#runs.values()].flatMap(({ result }) => {
      const handle = latest(result)?.handle;
      return handle && "held" in handle ? [handle.held] : [];
    });
  }

  #codeOf(cell: Cell): Code {
    if (!this.#code.has(cell)) this.#code.set(cell, readCode(cell.text));
    return this.#code.get(cell)!;
  }
}

const failed = (reason: string, line?: number): Result<never> => ({ status: "failed", reason, place: { line } });

function resultOf(reply: Reply, serial: number, previous: JsValue | undefined): Result<JsValue> {
  if ("error" in reply) return failed(reply.error, reply.line);
  const { shown, copy } = reply;
  const output = typeof copy === "string" && shown.type === "text" ? textOrRoom(copy, shown) : shown;
  const handle = copy === undefined ? { held: serial } : { copy };
  // The same room must be the same object, or a play of it would start again at each run.
  return { status: "ready", value: { output: dequal(previous?.output, output) ? previous!.output : output, handle } };
}

/** Room text has rows, so that "P" or "GP" is still a word. */
function textOrRoom(text: string, shown: Shown & { type: "text" }): Output {
  if (!text.trim().includes("\n")) return shown;
  const room = attempt(() => parseRoom(text));
  if (room.status !== "failed") return { type: "room", room: room.value! };
  const looksLikeOne = /[#.]{3}/.test(text) && !/[a-z]{2}|\d{2}/.test(text);
  return looksLikeOne ? { ...shown, whyNotRoom: `row ${room.place.line}: ${room.reason}` } : shown;
}
