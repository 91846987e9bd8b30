import type { Key } from "../../sim/tuning/constants.ts";
import type { Graph } from "../graph/graph.ts";
import type { Edit } from "../notebook/editor.ts";
import type { Block, Notebook } from "../notebook/file.ts";
import { areSame, lastMoveIn, tuningCells } from "../notebook/last-move.ts";
import { linesOfMove, tuningIn, withLines } from "../tunings/lines.ts";
import { setConstants } from "./edits.ts";

/** What a slider, a field or a handle does: sets a constant, and what that carries along. Throws if it is not valid. */
export function moveConstant(graph: Graph, tuning: string, key: Key, value: unknown): Edit {
  const cellsAtStart = (notebook: Notebook): readonly Block[] =>
    lastMoveIn(notebook, tuning, key)?.before ?? tuningCells(notebook);
  const start = lastMoveIn(graph.notebook, tuning, key)?.start ?? graph.tunings();
  const before = cellsAtStart(graph.notebook);
  const lines = linesOfMove(start, tuning, key, value);
  const end = withLines(start, lines);
  const edits = [...lines].map(([name, changes]) =>
    setConstants(name, { tuning: tuningIn(end, name), base: tuningIn(end, end.get(name)!.from) }, changes),
  );

  return (notebook) => {
    const cells = cellsAtStart(notebook);
    const moved = edits.reduce((last, edit) => edit(last), withTuningCells(notebook, cells));
    if (moved.blocks.every(({ text }, at) => text === notebook.blocks[at]!.text)) return notebook;
    // Another editor may change a tuning in mid-drag, and then there is no start to go back to.
    if (!areSame(cells, before)) return moved;
    return { ...moved, lastMove: { tuning, key, start, lines, before, after: tuningCells(moved) } };
  };
}

function withTuningCells(notebook: Notebook, cells: readonly Block[]): Notebook {
  let next = 0;
  return { ...notebook, blocks: notebook.blocks.map((block) => (block.kind === "tuning" ? cells[next++]! : block)) };
}
