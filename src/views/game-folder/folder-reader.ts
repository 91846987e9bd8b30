import { filesAt, listFolder } from "./folder-files.ts";
import type { FolderTasks } from "./folder-tasks.ts";
import type { Reply, Request, Task } from "./folder-worker.ts";
import type { PickedFolder } from "./picked-folder.ts";

const stampOf = (file: File | undefined): string => `${file?.lastModified} ${file?.size}`;

/** A picked folder as it was when it was last listed, and the worker that reads it. What fails throws a message for the user. */
export class FolderReader {
  readonly folder: PickedFolder;
  /** Where the folder is from the notebook's, with a closing slash. All paths here count from the notebook's. */
  readonly prefix: string;
  /** Each file that the worker has asked for since the listing, whether it was there or not. */
  texts = new Map<string, string | undefined>();
  /** Is told what is being done, during long work. */
  onProgress: (doing: string) => void = () => {};
  readonly #worker = new Worker(new URL("./folder-worker.ts", import.meta.url), { type: "module" });
  readonly #closed = new AbortController();
  #paths: readonly string[] | undefined;
  #files = new Map<string, File>();
  #lookedFor = new Set<string>();
  #isWorkerBehind = true;
  #last: Promise<unknown> = Promise.resolve();

  constructor(folder: PickedFolder, prefix = "") {
    this.folder = folder;
    this.prefix = prefix;
    this.#worker.onerror = () => this.close(new Error("part of the page could not be loaded: reload it"));
  }

  get paths(): readonly string[] {
    return this.#paths ?? [];
  }

  /** Stops whatever is being done, which then throws. */
  close(reason = new Error("the folder has been closed")): void {
    this.#worker.terminate();
    this.#closed.abort(reason);
  }

  /** What is asked after this sees the files as they then are. */
  relist(): Promise<void> {
    return this.#inTurn(() => this.#list());
  }

  /** Whether any file that was asked for has changed, come or gone. */
  hasChanged(): Promise<boolean> {
    return this.#inTurn(async () => {
      const paths = [...this.texts.keys()];
      const now = await this.#filesAt(paths);
      return paths.some((path, index) => stampOf(now[index]) !== stampOf(this.#files.get(path)));
    });
  }

  ask<Name extends Task>(task: Name, input: Parameters<FolderTasks[Name]>[0]): ReturnType<FolderTasks[Name]> {
    return this.#inTurn(async () => {
      if (!this.#paths) await this.#list();
      for (;;) {
        const { value, refusal, touched } = await this.#send(task, input);
        for (const [path, text] of touched) this.texts.set(path, text);
        if (await this.#fetch([...touched.keys()])) continue;
        if (refusal !== undefined) throw new Error(refusal);
        return value;
      }
    }) as ReturnType<FolderTasks[Name]>;
  }

  #inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const result = this.#last.then(work);
    this.#last = result.catch(() => {});
    return result;
  }

  async #list(): Promise<void> {
    const listed = await listFolder(this.folder, (doing) => {
      this.#closed.signal.throwIfAborted();
      this.onProgress(doing);
    });
    this.#paths = [...listed.keys()].map((path) => this.prefix + path);
    this.#files = new Map([...listed].flatMap(([path, file]) => (file ? [[this.prefix + path, file]] : [])));
    this.#lookedFor = new Set(this.#files.keys());
    this.#isWorkerBehind = true;
    this.texts = new Map();
  }

  /** A worker cannot wait for a file. So one that the game names and the listing did not fetch is brought now, and the task is run again. */
  async #fetch(touched: readonly string[]): Promise<boolean> {
    const wanted = touched.filter((path) => !this.#lookedFor.has(path));
    for (const [index, file] of (await this.#filesAt(wanted)).entries()) {
      this.#lookedFor.add(wanted[index]!);
      if (file) this.#files.set(wanted[index]!, file);
      this.#isWorkerBehind ||= file !== undefined;
    }
    return this.#isWorkerBehind;
  }

  #filesAt(paths: readonly string[]): Promise<(File | undefined)[]> {
    const { folder, prefix } = this;
    return filesAt(
      folder,
      paths.map((path) => (path.startsWith(prefix) ? path.slice(prefix.length) : "")),
    );
  }

  #send(task: Task, input: unknown): Promise<Reply> {
    const { signal } = this.#closed;
    const contents = this.#isWorkerBehind ? { paths: this.paths, files: this.#files } : undefined;
    this.#isWorkerBehind = false;
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      signal.onabort = () => reject(signal.reason);
      this.#worker.onmessage = ({ data }: MessageEvent<Reply | string>) =>
        typeof data === "string" ? this.onProgress(data) : resolve(data);
      this.#worker.postMessage({ task, input, contents } satisfies Request);
    });
  }
}
