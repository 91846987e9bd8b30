import { setKey } from "../../formats/text/yaml-edit.ts";
import type { Key, Tuning } from "../../sim/tuning/constants.ts";
import { Graph } from "../graph/graph.ts";
import type { Edit } from "../notebook/editor.ts";
import type { Block, Notebook } from "../notebook/file.ts";
import { lastMoveIn, tuningCells } from "../notebook/last-move.ts";
import { linesOfMove, type Tunings, tuningIn } from "../tunings/lines.ts";
import { editCell, setConstants } from "./edits.ts";

/** What a slider, a field or a handle does: sets constants, and what they carry along. The edit throws if that is not valid. */
export function moveConstants(tuning: string, changes: Partial<Tuning>): Edit {
  const keys = Object.keys(changes) as Key[];
  return (notebook) => {
    const { start, before } = lastMoveIn(notebook, tuning, keys) ?? {
      start: tuningsIn(notebook),
      before: tuningCells(notebook),
    };
    // Another editor may take the tuning away in mid-drag.
    if (!start.has(tuning)) return notebook;
    const lines = linesOfMove(start, tuning, changes);
    const value = { tuning: tuningIn(start, tuning), base: tuningIn(start, start.get(tuning)!.from) };
    const moved = [...lines].reduce(
      (last, [name, set]) => (name === tuning ? setConstants(name, value, set) : writeLines(name, set))(last),
      withTuningCells(notebook, before),
    );
    if (moved.blocks.every(({ text }, at) => text === notebook.blocks[at]!.text)) return notebook;
    return { ...moved, lastMove: { tuning, keys, start, lines, before, after: tuningCells(moved) } };
  };
}

/** Every preview of a drag starts from the same notebook. */
const known = new WeakMap<Notebook, Tunings>();

function tuningsIn(notebook: Notebook): Tunings {
  if (!known.has(notebook)) known.set(notebook, new Graph(notebook).tunings());
  return known.get(notebook)!;
}

/** A variant keeps a line of its own, even one that has come to say what it would inherit. */
const writeLines = (name: string, lines: Partial<Tuning>): Edit =>
  editCell(name, (text, newline) =>
    Object.entries(lines).reduce((last, [key, value]) => setKey(last, key, value, newline), text),
  );

function withTuningCells(notebook: Notebook, cells: readonly Block[]): Notebook {
  let next = 0;
  return { ...notebook, blocks: notebook.blocks.map((block) => (block.kind === "tuning" ? cells[next++]! : block)) };
}
