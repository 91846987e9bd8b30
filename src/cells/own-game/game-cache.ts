import type { Numbers } from "../../formats/own-game/model/numbers.ts";
import type { GameSettings } from "../../formats/own-game/model/settings.ts";
import type { Reading } from "../../formats/own-game/reading/read-game.ts";
import type { Folder } from "../../formats/text/paths.ts";
import { readMapping } from "../../formats/text/yaml.ts";
import { InputError } from "../../sim/common/input-error.ts";
import { attempt, failure, latest, type Result } from "../../sim/common/result.ts";
import { gameCells } from "../edits/game-edits.ts";
import { type GameQuery, type GameSource, queryOf, settingsIn } from "../kinds/game.ts";
import type { Notebook } from "../notebook/file.ts";

/** The folder that a cell's `root` names, counted from the notebook's. It may throw a refusal. */
export type FolderAt = (root: string) => Folder;

export const NOT_READ_YET: Result<never> = { status: "stale" };

export const keyOf = (query: GameQuery): string => JSON.stringify(query);

/** Those of the game cells whose keys can be read. */
export const gameSettingsIn = (notebook: Notebook): GameSettings[] =>
  gameCells(notebook).flatMap(({ text }) => latest(attempt(() => settingsIn(readMapping(text)))) ?? []);

/** Undefined if the script is not there. The parsers are loaded only now. */
export async function readingOf(query: GameQuery, folder: Folder): Promise<Reading | undefined> {
  const script = attempt(() => folder.read(query.script));
  if (script.status === "failed") throw new InputError(`${query.script}: ${script.reason}`, { key: "script" });
  if (script.value === undefined) return undefined;
  const { readGame } = await import("../../formats/own-game/reading/read-game.ts");
  return readGame(query, folder);
}

/** Reads games from files that do not change while it lives, so each is read once. */
export class GameCache {
  readonly results = new Map<string, Result<Numbers> | undefined>();
  readonly #readings = new Map<string, Promise<void>>();
  readonly #folderAt: FolderAt;
  readonly #arrived: () => void;

  /** `arrived` is called whenever `source` has a new answer, for which a graph must be told to `recheck`. */
  constructor(folderAt: FolderAt, arrived = (): void => {}) {
    this.#folderAt = folderAt;
    this.#arrived = arrived;
  }

  /** A game that has not been asked for before is stale, until it has been read. */
  readonly source: GameSource = (query) => {
    void this.read(query);
    return this.results.has(keyOf(query)) ? this.results.get(keyOf(query)) : NOT_READ_YET;
  };

  /** Once this is done, `source` has an answer for each game cell of the notebook. */
  async load(notebook: Notebook): Promise<GameSource> {
    for (const settings of gameSettingsIn(notebook)) await this.read(queryOf(settings));
    return this.source;
  }

  /** Once this is done, `source` has its answer. */
  read(query: GameQuery): Promise<void> {
    const key = keyOf(query);
    const keep = (result: Result<Numbers> | undefined): void => {
      this.results.set(key, result);
      this.#arrived();
    };
    if (!this.#readings.has(key)) this.#readings.set(key, this.#numbersOf(query).catch(failure).then(keep));
    return this.#readings.get(key)!;
  }

  async #numbersOf(query: GameQuery): Promise<Result<Numbers> | undefined> {
    const folder = attempt(() => this.#folderAt(query.root ?? "."));
    if (folder.status === "failed") return { ...folder, place: { key: "root" } };
    const reading = await readingOf(query, folder.value!);
    return reading && { status: "ready", value: reading.numbers };
  }
}
