import { unwatchFile, watchFile } from "node:fs";

const POLL_MS = 200;
/** An editor may save a map and its tilesets one after another. */
const SETTLE_MS = 150;

/** Calls `changed` once any of a set of files has changed and all are still again. */
export class WatchedFiles {
  readonly #changed: () => void;
  #paths: ReadonlySet<string> = new Set();
  #settling?: NodeJS.Timeout;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** These, which have just been read, and no others. */
  watch(paths: ReadonlySet<string>): void {
    for (const path of this.#paths) if (!paths.has(path)) unwatchFile(path, this.#settle);
    const added = [...paths].filter((path) => !this.#paths.has(path));
    for (const path of added) watchFile(path, { interval: POLL_MS }, this.#settle);
    if (added.length > 0) this.#settle(); // for a change between their reading and the first poll
    this.#paths = paths;
  }

  close(): void {
    this.watch(new Set());
    clearTimeout(this.#settling);
  }

  readonly #settle = (): void => {
    clearTimeout(this.#settling);
    this.#settling = setTimeout(this.#changed, SETTLE_MS);
  };
}
