import { createHash } from "node:crypto";
import { EventEmitter } from "node:events";
import { unwatchFile, watchFile } from "node:fs";
import { dirname } from "node:path";
import { type Notebook, parseNotebook } from "../../cells/notebook/file.ts";
import type { Held, Mismatch } from "../../cells/saving/notebook-storage.ts";
import { InputError } from "../../sim/common/input-error.ts";
import { FileError, inFile, readTextIfPresent, writeText, writeTextOver } from "../io/files.ts";
import { fenceErrors } from "../io/notebook-file.ts";
import { NamedExports } from "./named-exports.ts";
import { ServedGames } from "./served-games.ts";
import { ServedLevels } from "./served-levels.ts";

/** Polling follows a file through renames, links and network drives, where change events get lost. */
const POLL_MS = 50;
/** Some editors empty a file and then fill it, so it is read only once it has been still for this long. */
const SETTLE_MS = 120;
/** An empty file is far more often one that is about to be filled than one that is meant. */
const EMPTY_SETTLE_MS = 2000;

export const hashOf = (text: string): string => createHash("sha256").update(text).digest("hex");

/** The notebook on disk, with its exports kept up to date. It emits "change" whenever `held` is new. */
export class ServedFile extends EventEmitter<{ change: [Held] }> {
  readonly path: string;
  readonly root: string;
  readonly levels: ServedLevels;
  readonly games: ServedGames;
  /** For the terminal. The page finds them for itself. */
  fenceWarnings: readonly string[] = [];
  readonly #exports: NamedExports;
  #held: Held = {};
  #notebook: Notebook | undefined;
  #settling: NodeJS.Timeout | undefined;

  constructor(path: string, root: string) {
    super();
    this.setMaxListeners(0); // there is one for each tab
    this.path = path;
    this.root = root;
    this.games = new ServedGames(path, root, () => this.#gamesChanged());
    this.#exports = new NamedExports(path, root);
    this.levels = new ServedLevels(dirname(path), root, () => this.#announce(this.#held));
  }

  get held(): Held {
    return this.#held;
  }

  /** As it is saved. Throws if the file is broken or gone. */
  get notebook(): Notebook {
    const { hash, broken } = this.#held;
    if (hash === undefined) throw new InputError(broken ?? `${this.path} is no longer there`);
    return this.#notebook!;
  }

  /** Throws if the file is broken. */
  open(starter: string): void {
    const text = readTextIfPresent(this.path);
    if (text === undefined) writeText(this.path, starter);
    this.#hold(text ?? starter);
    watchFile(this.path, { interval: POLL_MS }, this.#settle);
    this.#settle(); // for a change between that reading and the first poll
  }

  close(): void {
    unwatchFile(this.path, this.#settle);
    clearTimeout(this.#settling);
    this.levels.close();
    this.games.close();
  }

  /** Writes nothing, and returns false, unless the file is sound and still has the hash `base` (none, if it is gone). */
  async save(text: string, base: string | undefined): Promise<boolean> {
    const notebook = this.#parse(text);
    if (this.#held.broken || this.#held.hash !== base) return false;
    if (writeTextOver(this.path, this.#held.text, text)) {
      this.#hold(text, notebook);
      return true;
    }
    // Another editor got there first and may not have finished, so what it has written is read once it settles.
    if (!this.#settling) this.#settle();
    await new Promise((resolve) => setTimeout(resolve, POLL_MS + SETTLE_MS));
    return false;
  }

  /** Settles the mismatch that has this warning, if there still is one, in the notebook's favour. */
  overwrite(warning: string): void {
    const { text, mismatches } = this.#held;
    const mismatch = mismatches?.find((each) => each.text === warning);
    if (mismatch) this.#hold(text!, this.#parse(text!), mismatch);
  }

  readonly #settle = (): void => {
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => this.#reread(false), SETTLE_MS);
  };

  #reread(mayBeEmpty: boolean): void {
    this.#settling = undefined;
    try {
      const text = readTextIfPresent(this.path);
      if (text === this.#held.text && !this.#held.broken) return;
      if (text === "" && !mayBeEmpty) this.#settling = setTimeout(() => this.#reread(true), EMPTY_SETTLE_MS);
      else if (text === undefined) this.#announce({});
      else this.#hold(text);
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      if (error.message !== this.#held.broken) this.#announce({ text: this.#held.text, broken: error.message });
    }
  }

  #parse(text: string): Notebook {
    return inFile(this.path, () => parseNotebook(text));
  }

  #hold(text: string, notebook = this.#parse(text), forced?: Mismatch): void {
    this.#notebook = notebook;
    this.levels.follow(notebook);
    this.games.follow(notebook);
    this.fenceWarnings = fenceErrors(this.path, notebook).map(({ error }) => error.message);
    // An export waits for its game to be read, or it would be written from the snapshot first.
    const { source } = this.games;
    this.#announce({ text, hash: hashOf(text), ...(source && this.#exports.write(notebook, source, forced)) });
  }

  #gamesChanged(): void {
    if (this.#held.hash === undefined) this.#announce(this.#held);
    else this.#hold(this.#held.text!, this.#notebook);
  }

  #announce(held: Held): void {
    this.#held = { ...held, levels: this.levels.stamp, games: this.games.stamp };
    this.emit("change", this.#held);
  }
}
