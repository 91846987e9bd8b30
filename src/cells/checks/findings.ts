import type { Graph } from "../graph/graph.ts";
import type { Verdict } from "../kinds/check.ts";
import { type Cell, isCell } from "../notebook/file.ts";
import { isSlow, type Suite } from "./suite.ts";

// The notebook's checks taken together.

export type Finding = Verdict & Readonly<{ cell: Cell }>;

export const checkCells = ({ notebook }: Graph): (Cell & { kind: "check" })[] =>
  notebook.blocks.filter((block): block is Cell & { kind: "check" } => isCell(block) && block.kind === "check");

/** Every rule's verdict, in the order of the file. A cell that cannot be read at all counts as one wrong rule. */
export function findingsIn(graph: Graph): Finding[] {
  return checkCells(graph).flatMap((cell): Finding[] => {
    const result = graph.result(cell);
    if (result.status !== "failed") return (result.value ?? []).map((verdict) => ({ ...verdict, cell }));
    return [{ cell, line: 0, text: cell.text, note: undefined, status: "wrong", problem: result }];
  });
}

/** Undefined while any rule cannot be tried, since then nothing can be said to pass them all. */
export function suiteOf(graph: Graph, findings: readonly Finding[] = findingsIn(graph)): Suite | undefined {
  if (findings.some(({ trial }) => !trial)) return undefined;
  // The tuning that a rule is set against is looked up by name when it is tried, and the slow rules are tried last.
  const cases = findings
    .map(({ rule, trial, under }) => ({ rule: rule!, trial: { ...trial!, against: undefined }, under: under! }))
    .sort((a, b) => Number(isSlow(a)) - Number(isSlow(b)));
  return { cases, tunings: graph.tunings() };
}
