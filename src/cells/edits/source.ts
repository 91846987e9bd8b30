import { refuseOversize } from "../../formats/text/file-text.ts";
import type { Edit } from "../notebook/editor.ts";
import { type Block, type Cell, isCell, type Notebook, parseNotebook, printNotebook } from "../notebook/file.ts";
import { checked, freeId, LEADING_BLANK_LINES } from "../notebook/layout.ts";
import { deleteBlock } from "./structure.ts";

// A block's text as an editor holds it: with \n between lines, and without the blank lines that set it apart.

export function sourceOf(block: Block): string {
  const text = block.text.replace(/\r\n?/g, "\n");
  return isCell(block) ? text.replace(/\n$/, "") : text.replace(LEADING_BLANK_LINES, "").trimEnd();
}

export function setSource(id: number, source: string): Edit {
  return (notebook) => {
    const index = notebook.blocks.findIndex((block) => block.id === id);
    const block = notebook.blocks[index]!;
    if (source === sourceOf(block)) return notebook;
    const text = source.replaceAll("\n", notebook.newline);
    if (!isCell(block)) return source.trim() === "" ? deleteBlock(id)(notebook) : withProse(notebook, index, text);
    const edited = { ...notebook, blocks: notebook.blocks.with(index, withText(block, text, notebook.newline)) };
    refuseOversize(printNotebook(edited).length);
    return edited;
  };
}

/** A fence is made longer than any line of the text that could close it. */
function withText(cell: Cell, text: string, newline: string): Cell {
  const fence = /`+|~+/.exec(cell.opening)![0];
  const runs = text.match(new RegExp(`(?<=^[ \\t]*)${fence}+`, "gm")) ?? [];
  const longer = fence[0]!.repeat(runs.reduce((most, run) => Math.max(most, run.length + 1), fence.length));
  return {
    ...cell,
    opening: cell.opening.replace(fence, longer),
    text: text === "" ? "" : text + newline,
    closing: cell.closing.includes(longer) ? cell.closing : longer + newline,
  };
}

/** A cell typed into prose becomes a cell, as it would on opening the file. */
function withProse(notebook: Notebook, index: number, text: string): Notebook {
  const { id, text: old } = notebook.blocks[index]!;
  const whole = LEADING_BLANK_LINES.exec(old)![0] + text.trimEnd() + old.slice(old.trimEnd().length);
  // Under front matter of its own, a rule at the top of the prose cannot pass for some.
  const { blocks } = parseNotebook(`---\napexbook: 1\n---\n${whole}`);
  const firstFree = freeId(notebook.blocks);
  const parts = blocks.map((part, at) => ({ ...part, id: at === 0 && !isCell(part) ? id : firstFree + at }));
  return checked({ ...notebook, blocks: notebook.blocks.toSpliced(index, 1, ...parts) });
}
