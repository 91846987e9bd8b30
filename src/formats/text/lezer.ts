import type { parser } from "@lezer/javascript";
import { InputError } from "../../sim/common/input-error.ts";
import { syntaxErrorAt } from "./error-at.ts";
import { withoutLoneCr } from "./splice.ts";

export type Node = ReturnType<typeof parser.parse>["topNode"];

export function treeOf(grammar: typeof parser, text: string): Node {
  try {
    return grammar.parse(withoutLoneCr(text)).topNode;
  } catch (error) {
    // Lezer builds its tree by calling itself, and does not say where it ran out of stack.
    throw error instanceof RangeError ? new InputError("the file is nested too deeply to read") : error;
  }
}

/** Lezer reads on past a mistake, and leaves an error node in its place. */
export function refuseBroken(text: string, top: Node, matters: (error: Node) => boolean): void {
  const cursor = top.cursor();
  do {
    if (cursor.type.isError && matters(cursor.node)) throw syntaxErrorAt(text, cursor.from);
  } while (cursor.next());
}

/** A node's children, less comments. */
export function partsOf(node: Node): Node[] {
  const parts: Node[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling) if (!child.type.isSkipped) parts.push(child);
  return parts;
}

/** The runs of nodes between those of a name, such as commas. None is empty. */
export function split(nodes: readonly Node[], separator: string): [Node, ...Node[]][] {
  const runs: Node[][] = [[]];
  for (const node of nodes) {
    if (node.name === separator) runs.push([]);
    else runs.at(-1)!.push(node);
  }
  return runs.filter((run): run is [Node, ...Node[]] => run.length > 0);
}

/** The items of a list in brackets. */
export const itemsOf = (list: Node): [Node, ...Node[]][] => split(partsOf(list).slice(1, -1), ",");

/** The node that follows the first of a name. */
export function after(nodes: readonly Node[], name: string): Node | undefined {
  const index = nodes.findIndex((node) => node.name === name);
  return index < 0 ? undefined : nodes[index + 1];
}
