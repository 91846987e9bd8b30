import { InputError } from "../../sim/common/input-error.ts";
import { type Block, isBlank, isCell, type Notebook, parseNotebook, printNotebook } from "./file.ts";

export const LEADING_BLANK_LINES = /^(?:[ \t]*(?:\r\n?|\n))*/;

export const freeId = (blocks: readonly Block[]): number => Math.max(-1, ...blocks.map(({ id }) => id)) + 1;

/** The notebook made of these runs of blocks, with one blank line where two runs meet. Within a run nothing changes. */
export function layOut(notebook: Notebook, ...runs: (readonly Block[])[]): Notebook {
  const { head, newline } = notebook;
  let nextId = freeId([...notebook.blocks, ...runs.flat()]);
  const blocks = runs.reduce((before, after) => {
    const last = before.findLastIndex((block) => !isBlank(block));
    const first = after.findIndex((block) => !isBlank(block));
    const left = last < 0 ? [] : [...before.slice(0, last), endingItsLine(before[last]!, newline)];
    const right = first < 0 ? [] : [startingAtOnce(after[first]!), ...after.slice(first + 1)];
    const gap: Block[] = last < 0 || first < 0 ? [] : [{ id: nextId++, kind: "prose", text: newline }];
    return [...left, ...gap, ...right];
  });
  return checked({
    ...notebook,
    head: head.trimEnd().endsWith("-") && !head.endsWith("\n") ? head + newline : head,
    blocks,
  });
}

function endingItsLine(block: Block, newline: string): Block {
  if (!isCell(block)) return { ...block, text: block.text.replace(/(?<=\S[ \t]*)(?:[\r\n]\s*)?$/, newline) };
  return block.closing === "" || /[\r\n]$/.test(block.closing) ? block : { ...block, closing: block.closing + newline };
}

function startingAtOnce(block: Block): Block {
  return isCell(block) ? block : { ...block, text: block.text.replace(LEADING_BLANK_LINES, "") };
}

/** Refuses a notebook that is over a limit, or that would open with other cells than it has now. */
export function checked(notebook: Notebook): Notebook {
  const cells = notebook.blocks.filter(isCell);
  const reopened = parseNotebook(printNotebook(notebook)).blocks.filter(isCell);
  const index = cells.findIndex(({ name, text }, at) => name !== reopened[at]?.name || text !== reopened[at].text);
  if (index < 0 && cells.length === reopened.length) return notebook;
  const { name } = cells[index] ?? reopened.at(-1)!;
  throw new InputError(`that would leave a \`\`\` fence or a list open around the cell "${name}": close it first`);
}
