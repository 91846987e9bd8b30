import { tuningOf } from "../../formats/own-game/model/game.ts";
import { isWritten, refuseValue, snapshotOf, valueIn } from "../../formats/own-game/model/numbers.ts";
import { readMapping } from "../../formats/text/yaml.ts";
import { setEntries } from "../../formats/text/yaml-edit.ts";
import { InputError } from "../../sim/common/input-error.ts";
import { attempt, latest } from "../../sim/common/result.ts";
import { type GameSource, type OwnGame, readGameCell } from "../kinds/game.ts";
import type { Edit } from "../notebook/editor.ts";
import { type Cell, isCell, type Notebook } from "../notebook/file.ts";
import { changedGame, type GameChange } from "../tunings/game-moves.ts";
import { editCell } from "./edits.ts";

// Edits to a game cell. `games` is the graph's source, by which an edit knows what each number is on disk.

type Stored = Record<string, Readonly<{ was: number; now: number }>>;

export const gameCells = ({ blocks }: Notebook): Cell[] => blocks.filter(isCell).filter(({ kind }) => kind === "game");

const gameIn = (text: string, games: GameSource | undefined): OwnGame =>
  readGameCell(text, (query) => games?.(query)).game;

const storedIn = ({ edits }: OwnGame): Stored =>
  Object.fromEntries(edits.map(({ name, was, now }) => [name, { was, now }]));

/** An edit is stored with a snapshot of what it was made to, so that a copy without the files sees no conflict. */
function withEdits(text: string, game: OwnGame, edits: Stored, newline: string): string {
  const edited = setEntries(text, "edits", edits, newline, "snapshot");
  return game.isLive ? setEntries(edited, "snapshot", snapshotOf(game.onDisk), newline) : edited;
}

/** Throws if the tuning would not be valid, so a control can never break its cell. */
export function changeGame(cell: string, change: GameChange, games: GameSource | undefined): Edit {
  return editCell(cell, (text, newline) => {
    const game = gameIn(text, games);
    const edits = storedIn(game);
    for (const [name, now] of change.values) {
      refuseValue(name, now, game.onDisk);
      const onDisk = valueIn(name, game.onDisk);
      // An edit in conflict stays so, however it is moved, until the designer has been asked.
      if (now === onDisk) delete edits[name];
      else edits[name] = { was: edits[name]?.was ?? onDisk, now };
    }
    const changed = changedGame(game, change);
    tuningOf(changed);
    const hasConstants = Object.keys(change.constants ?? {}).length > 0;
    const head = hasConstants ? setEntries(text, "constants", changed.settings.constants!, newline, "snapshot") : text;
    return [...change.values].some(([name, now]) => now !== valueIn(name, game.numbers))
      ? withEdits(head, game, edits, newline)
      : head;
  });
}

/** Sets a written number, such as `JUMP_VELOCITY`, by its name in the game's `numbers`. The constants follow. */
export const setNumber = (cell: string, name: string, value: number, games: GameSource | undefined): Edit =>
  changeGame(cell, { values: new Map([[name, value]]) }, games);

/** Takes out every edit, or those of the numbers that are named. It works in a cell that they have broken too. */
export function discardEdits(cell: string, names?: readonly string[]): Edit {
  return editCell(cell, (text, newline) => {
    const edits = Object.entries(Object(readMapping(text).values.edits));
    return setEntries(
      text,
      "edits",
      Object.fromEntries(edits.filter(([name]) => names?.includes(name) === false)),
      newline,
    );
  });
}

/** Settles the conflicts of these numbers in the notebook's favour: each now waits to be written over what is on disk. */
export function keepEdits(cell: string, names: readonly string[], games: GameSource | undefined): Edit {
  return editCell(cell, (text, newline) => {
    const game = gameIn(text, games);
    const edits = storedIn(game);
    for (const name of names) {
      const entry = game.onDisk.get(name);
      if (!isWritten(entry)) throw new InputError(`${name} is no longer a number in the game's files`);
      if (edits[name]) edits[name] = { was: entry.value, now: edits[name].now };
    }
    return withEdits(text, game, edits, newline);
  });
}

/** Takes a new snapshot in each game cell whose files `games` has, and drops the edits that are done. */
export function renewGames(games: GameSource): Edit {
  const renew = (text: string, newline: string): string => {
    const game = latest(attempt(() => gameIn(text, games)));
    return game?.isLive ? withEdits(text, game, storedIn(game), newline) : text;
  };
  return (notebook) => gameCells(notebook).reduce((edited, { name }) => editCell(name, renew)(edited), notebook);
}
