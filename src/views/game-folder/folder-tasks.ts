import type { GameQuery } from "../../cells/kinds/game.ts";
import { parseNotebook } from "../../cells/notebook/file.ts";
import { type Application, planApply } from "../../cells/own-game/apply.ts";
import { type FolderAt, GameCache, keyOf } from "../../cells/own-game/game-cache.ts";
import type { Pace } from "../../cells/own-game/pace.ts";
import { type ScriptChange, scriptChangesIn } from "../../cells/own-game/script-changes.ts";
import type { Imported } from "../../formats/levels/import/compose.ts";
import { LevelCache } from "../../formats/levels/import/level-cache.ts";
import type { ImportOptions } from "../../formats/levels/import/settings.ts";
import { refuseLevelBytes } from "../../formats/levels/level.ts";
import type { Numbers } from "../../formats/own-game/model/numbers.ts";
import { decodeText } from "../../formats/text/file-text.ts";
import { type Folder, folderPrefix, joined } from "../../formats/text/paths.ts";
import { InputError } from "../../sim/common/input-error.ts";
import type { Result } from "../../sim/common/result.ts";
import type { Choices, Preview, Previewer } from "./preview.ts";

/** Only a worker has it. */
declare const FileReaderSync: new () => { readAsArrayBuffer(file: File): ArrayBuffer };

/** Paths count from the notebook's folder. `files` has those that have been fetched, which others than `paths` may be. */
export type FolderContents = Readonly<{ paths: readonly string[]; files: ReadonlyMap<string, File> }>;

/** What a folder's worker can be asked, of files that do not change while this lives. Each is read when it is first needed. */
export class FolderTasks {
  /** The files that have been asked for since this was last emptied, with no text for one that was not to be had. */
  readonly touched = new Map<string, string | undefined>();
  readonly #texts = new Map<string, string | undefined>();
  readonly #contents: FolderContents;
  readonly #pace: Pace;
  readonly #games = new GameCache((root) => this.#folderAt(root));
  readonly #levels = new LevelCache((path) => this.#read(path));
  #previewer: Previewer | undefined;

  constructor(contents: FolderContents, pace: Pace) {
    this.#contents = contents;
    this.#pace = pace;
  }

  async preview(choices: Choices): Promise<Preview> {
    return (await this.#loadPreviewer()).preview(choices, this.#pace);
  }

  async notebook(choices: Choices): Promise<string> {
    const { notebookFor } = await import("../../cells/own-game/new-notebook.ts");
    const survey = await (await this.#loadPreviewer()).survey(choices, this.#pace);
    return (await notebookFor(this.#folderAt("."), survey, { pace: this.#pace })).text;
  }

  async game(query: GameQuery): Promise<Result<Numbers> | undefined> {
    await this.#games.read(query);
    return this.#games.results.get(keyOf(query));
  }

  async level(options: ImportOptions): Promise<Result<Imported> | undefined> {
    return this.#levels.source(options);
  }

  plan(notebook: string): Promise<Application> {
    return planApply(parseNotebook(notebook), this.#folderAt);
  }

  scriptChanges(notebook: string): Promise<ScriptChange[]> {
    return scriptChangesIn(parseNotebook(notebook), this.#folderAt);
  }

  async #loadPreviewer(): Promise<Previewer> {
    this.#previewer ??= new (await import("./preview.ts")).Previewer(this.#folderAt("."));
    return this.#previewer;
  }

  readonly #folderAt: FolderAt = (root): Folder => {
    const top = folderPrefix(root);
    const paths = this.#contents.paths.flatMap((path) => (path.startsWith(top) ? path.slice(top.length) : []));
    return { read: (path) => this.#read(top + path), paths: () => paths };
  };

  #read(asked: string): string | undefined {
    const path = joined("", asked);
    if (!this.#texts.has(path)) {
      const file = this.#contents.files.get(path);
      this.touched.set(path, undefined);
      this.#texts.set(path, file && textOf(file));
      this.touched.set(path, this.#texts.get(path));
    }
    return this.#texts.get(path);
  }
}

function textOf(file: File): string {
  refuseLevelBytes(file.size);
  try {
    return decodeText(new FileReaderSync().readAsArrayBuffer(file));
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    throw new InputError(
      "the file has changed since its folder was chosen, or cannot be read: choose the folder again",
    );
  }
}
