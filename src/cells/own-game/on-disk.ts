import { attempt, latest, type Result } from "../../sim/common/result.ts";
import { discardEdits, gameCells } from "../edits/game-edits.ts";
import { Graph } from "../graph/graph.ts";
import type { Values } from "../kinds/kinds.ts";
import type { Cell, CellKind, Notebook } from "../notebook/file.ts";

/** The notebook as it would be with no edit waiting in any game cell. */
export const withoutEdits = (notebook: Notebook): Notebook =>
  gameCells(notebook).reduce((last, { name }) => latest(attempt(() => discardEdits(name)(last))) ?? last, notebook);

const twins = new WeakMap<Graph, Readonly<{ twin: Graph; of: Notebook }>>();

/**
 * What a cell would come to with the games as they are on disk, for a chart to compare with. Undefined while no edit
 * waits. It is the same object all through a drag. A cell that needs slow work or js stays stale.
 */
export function resultOnDisk<Kind extends CellKind>(
  graph: Graph,
  { kind, name }: Cell & { kind: Kind },
): Result<Values[Kind]> | undefined {
  if (!graph.namesOf("game").some((game) => latest(graph.tuning(game))?.onDisk)) return undefined;
  const known = twins.get(graph);
  const twin = known?.twin ?? new Graph(graph.notebook);
  if (known?.of !== graph.notebook) twin.notebook = withoutEdits(graph.notebook);
  twin.shareFiles(graph);
  twins.set(graph, { twin, of: graph.notebook });
  return twin.cell(name)?.kind === kind ? twin.result(twin.find(kind, name)) : undefined;
}
