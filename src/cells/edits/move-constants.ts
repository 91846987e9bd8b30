import { setKey } from "../../formats/text/yaml-edit.ts";
import type { Key, Tuning } from "../../sim/tuning/constants.ts";
import { Graph } from "../graph/graph.ts";
import type { GameSource } from "../kinds/game.ts";
import type { TuningValue } from "../kinds/tuning.ts";
import type { Edit } from "../notebook/editor.ts";
import { type Block, isTuningKind, type Notebook } from "../notebook/file.ts";
import { lastMoveIn, tuningCells } from "../notebook/last-move.ts";
import { changeOfMove } from "../tunings/game-moves.ts";
import { linesOfMove, type Tunings, tuningIn } from "../tunings/lines.ts";
import { editCell, setConstants } from "./edits.ts";
import { changeGame } from "./game-edits.ts";

/**
 * What a slider, a field or a handle does: sets constants, and what they carry along. The edit throws if that is not valid.
 * In a game cell it edits the numbers that give them, for which it needs the graph's `games`.
 */
export function moveConstants(tuning: string, changes: Partial<Tuning>, games?: GameSource): Edit {
  const keys = Object.keys(changes) as Key[];
  return (notebook) => {
    const { start, before } = lastMoveIn(notebook, tuning, keys, { games }) ?? {
      start: tuningsIn(notebook, games),
      before: tuningCells(notebook),
    };
    // Another editor may take the tuning away in mid-drag.
    if (!start.has(tuning)) return notebook;
    const lines = linesOfMove(start, tuning, changes);
    const { from, game } = start.get(tuning)!;
    const setOwn = (set: Partial<Tuning>): Edit =>
      game
        ? changeGame(tuning, changeOfMove(game, changes), games)
        : setConstants(tuning, { tuning: tuningIn(start, tuning), base: tuningIn(start, from) }, set);
    const moved = [...lines].reduce(
      (last, [name, set]) => (name === tuning ? setOwn(set) : writeLines(name, set))(last),
      withTuningCells(notebook, before),
    );
    if (moved.blocks.every(({ text }, at) => text === notebook.blocks[at]!.text)) return notebook;
    return { ...moved, lastMove: { tuning, keys, start, lines, games, before, after: tuningCells(moved) } };
  };
}

/** A new move of a control. Going on with its last would put back what that had carried, which is not what was tried. */
export const moveAfresh =
  (tuning: string, changes: Partial<Tuning>, games: GameSource | undefined): Edit =>
  (notebook) =>
    moveConstants(tuning, changes, games)({ ...notebook, lastMove: undefined });

/** Sets just these constants, as a fix does. In a game cell, what shares a number with one of them goes along. */
export const setInTuning = (
  name: string,
  value: TuningValue,
  changes: Partial<Tuning>,
  games: GameSource | undefined,
): Edit => (value.game ? moveAfresh(name, changes, games) : setConstants(name, value, changes));

/** Every preview of a drag starts from the same notebook. */
const known = new WeakMap<Notebook, Graph>();

function tuningsIn(notebook: Notebook, games: GameSource | undefined): Tunings {
  if (!known.has(notebook)) known.set(notebook, new Graph(notebook));
  return Object.assign(known.get(notebook)!, { games }).tunings();
}

/** A variant keeps a line of its own, even one that has come to say what it would inherit. */
const writeLines = (name: string, lines: Partial<Tuning>): Edit =>
  editCell(name, (text, newline) =>
    Object.entries(lines).reduce((last, [key, value]) => setKey(last, key, value, newline), text),
  );

function withTuningCells(notebook: Notebook, cells: readonly Block[]): Notebook {
  let next = 0;
  return { ...notebook, blocks: notebook.blocks.map((block) => (isTuningKind(block.kind) ? cells[next++]! : block)) };
}
