import type { Graph } from "../../cells/graph/graph.ts";
import { synchronousGraph } from "../../cells/graph/synchronous.ts";
import { type GameSource, queryOf } from "../../cells/kinds/game.ts";
import type { Values } from "../../cells/kinds/kinds.ts";
import { fenceWarnings } from "../../cells/notebook/fence-warnings.ts";
import type { Notebook } from "../../cells/notebook/file.ts";
import { type Cell, type CellKind, isCell, lineOfCell, parseNotebook } from "../../cells/notebook/file.ts";
import { GameCache } from "../../cells/own-game/game-cache.ts";
import { changeText, DOUBT_ADVICE, followScript, scriptChangesIn } from "../../cells/own-game/script-changes.ts";
import type { InputError, Place } from "../../sim/common/input-error.ts";
import { FileError, inFile, readText } from "./files.ts";
import { gamesBeside } from "./game-folder.ts";
import { levelsOrSnapshots } from "./level-files.ts";
import { warn } from "./output.ts";

/** A notebook on disk. Only the cells that are read are evaluated, and a mistake in one names its line of the file. */
export class NotebookFile {
  readonly path: string;
  /** As the file has it. The graph's notebook has its game cells in step with their scripts. */
  readonly written: Notebook;
  readonly graph: Graph;
  readonly #cells: readonly Cell[];

  /**
   * With the numbers of its game cells, whose parsers are loaded only if it has any. `doubt` is told of a script that
   * now does what the cell may not play.
   */
  static async open(path: string, doubt = ({ message }: FileError): void => warn(message)): Promise<NotebookFile> {
    const written = inFile(path, () => parseNotebook(readText(path)));
    const folderAt = gamesBeside(path);
    const cache = new GameCache(folderAt);
    const games = await cache.load(written);
    let notebook = written;
    for (const change of await scriptChangesIn(written, folderAt)) {
      const text = changeText(change);
      // A name that has gone is the cell's own mistake, which the change may help to mend.
      const isReadable = games(queryOf(change.compared))?.status === "ready";
      if (isReadable) notebook = followScript(change)(notebook);
      if (!isReadable) warn(`${path}: ${text}`);
      else if (!change.settings) doubt(new FileError(path, `${text}. ${DOUBT_ADVICE}`));
      else if (change.isInDoubt)
        doubt(new FileError(path, `${text}. So a verdict may not be the game's; apexbook apply accepts that`));
      else warn(`${path}: ${text}. This goes by the script; apexbook apply stores that in the cell`);
    }
    return new NotebookFile(path, notebook, await cache.load(notebook), written);
  }

  constructor(path: string, notebook: Notebook, games: GameSource, written = notebook) {
    this.path = path;
    this.written = written;
    this.graph = synchronousGraph(notebook);
    this.graph.levels = levelsOrSnapshots(path);
    this.graph.games = games;
    this.#cells = notebook.blocks.filter(isCell);
    if (this.#cells.length === 0 && notebook.head.trim() === "" && fenceWarnings(notebook).length === 0) {
      throw new FileError(path, "this is neither a notebook with cells nor a tuning file (.ts, .json or .lua)");
    }
  }

  read<Kind extends CellKind>(kind: Kind, name: string): Values[Kind] {
    const cell = inFile(this.path, () => this.graph.find(kind, name));
    const namesake = this.#cells.find((other) => other.name === name && other !== cell);
    if (namesake)
      warn(this.#errorIn(namesake, `this cell is not used: an earlier one is already named "${name}"`).message);

    const result = this.graph.result(cell);
    if (result.status === "ready") return result.value;
    if (result.status !== "failed") throw new Error(`"${name}" waits for a js cell, and the command runs none`);
    throw this.errorAtCause(cell, result);
  }

  /** The line to mend is in the cell that first went wrong, and not in one that reads it. */
  errorAtCause(cell: Cell, { reason, place }: Pick<InputError, "reason" | "place">): FileError {
    const cause = this.#cells.find((other) => reason.startsWith(`${other.kind} "${other.name}" has an error`));
    const failure = cause && this.graph.result(cause);
    return failure?.status === "failed"
      ? this.#errorIn(cause!, failure.reason, failure.place)
      : this.#errorIn(cell, reason, place);
  }

  /** The line of the file on which the cell's fence is. */
  lineOf({ id }: Cell): number {
    return lineOfCell(this.written, this.written.blocks.filter(isCell).find((cell) => cell.id === id)!);
  }

  #errorIn(cell: Cell, reason: string, { line = 0, column }: Place = {}): FileError {
    return new FileError(this.path, reason, { line: this.lineOf(cell) + line, column });
  }
}

/** `hidesRules` is whether rules were passed over, so that no check could vouch for the notebook. */
export function fenceErrors(path: string, notebook: Notebook): Readonly<{ error: FileError; hidesRules: boolean }>[] {
  return fenceWarnings(notebook).map(({ line, hidesRules, reason }) => ({
    error: new FileError(path, reason, { line }),
    hidesRules,
  }));
}
