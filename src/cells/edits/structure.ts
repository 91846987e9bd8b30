import { readMapping } from "../../formats/text/yaml.ts";
import { setKey } from "../../formats/text/yaml-edit.ts";
import { InputError } from "../../sim/common/input-error.ts";
import type { Tuning } from "../../sim/tuning/constants.ts";
import { defaults } from "../../sim/tuning/constants.ts";
import { changesIn } from "../../sim/tuning/resolve.ts";
import { keepingExports, renameInExports } from "../exports/export-tunings.ts";
import type { OpenedFile } from "../kinds/tuning.ts";
import type { Edit } from "../notebook/editor.ts";
import {
  type Block,
  type Cell,
  type CellKind,
  isBlank,
  isCell,
  isName,
  isTuningKind,
  type Notebook,
  nearestName,
} from "../notebook/file.ts";
import { checked, freeId, layOut } from "../notebook/layout.ts";
import { editCell, setConstants } from "./edits.ts";
import { renameReferences } from "./references.ts";

// Edits to the list of blocks. A place in it is the id of the block to go before, or undefined for the end.

/** A cell's `name` is only a suggestion: it gets a number if it is taken. */
export type NewBlock = Readonly<{ kind: "prose"; text: string } | { kind: CellKind; name: string; text: string }>;

export function addBlock(newBlock: NewBlock, before?: number): Edit {
  return keepingExports((notebook) => {
    const { newline } = notebook;
    const block = { ...newBlock, id: freeId(notebook.blocks), text: newBlock.text.replaceAll("\n", newline) };
    if (block.kind === "prose") return place(notebook, block, before);
    const name = freeName(notebook, block.name);
    const fences = { opening: `\`\`\`${block.kind} ${name}${newline}`, closing: `\`\`\`${newline}` };
    return place(notebook, { ...block, name, ...fences }, before);
  });
}

/** Never ahead of the notebook's first tuning, which is the one that other cells mean when they name none. */
export function addLaterTuning(newBlock: NewBlock, before?: number): Edit {
  return (notebook) => {
    const first = notebook.blocks.findIndex(({ kind }) => isTuningKind(kind));
    const isAhead = before !== undefined && indexOf(notebook, before) <= first;
    return addBlock(newBlock, isAhead ? notebook.blocks[first + 1]?.id : before)(notebook);
  };
}

/** A cell that holds just what differs from the defaults. `name` must be free. */
export function addTuning(name: string, tuning: Tuning): Edit {
  const empty = { tuning: defaults, base: defaults, from: undefined, changes: {} };
  const fill = setConstants(name, empty, changesIn(tuning));
  return (notebook) => {
    refuseName(notebook, name);
    return fill(addBlock({ kind: "tuning", name, text: "" })(notebook));
  };
}

/** As `addTuning`, with a record of the file, by which an update tells what has changed on each side. */
export function addOpenedTuning(name: string, { file, tuning }: OpenedFile): Edit {
  const record = editCell(name, (text, newline) => setKey(text, "opened", { file, ...changesIn(tuning) }, newline));
  return keepingExports((notebook) => record(addTuning(name, tuning)(notebook)));
}

export function duplicateBlock(id: number): Edit {
  return keepingExports((notebook) => {
    const index = indexOf(notebook, id);
    const copy = { ...notebook.blocks[index]!, id: freeId(notebook.blocks) };
    const named = isCell(copy) ? withName(copy, freeName(notebook, copy.name)) : copy;
    return place(notebook, named, notebook.blocks[index + 1]?.id);
  });
}

export function deleteBlock(id: number): Edit {
  return keepingExports((notebook) => without(notebook, id));
}

export function moveBlock(id: number, before: number | undefined): Edit {
  return keepingExports((notebook) => {
    const order = notebook.blocks.filter((block) => !isBlank(block));
    const index = order.findIndex((block) => block.id === id);
    if (before === id || before === order[index + 1]?.id) return notebook;
    return place(without(notebook, id), order[index]!, before);
  });
}

/** JavaScript's parser is large, so the caller brings it. */
export function renameCell(id: number, name: string, inJs: (source: string, from: string, to: string) => string): Edit {
  return (notebook) => {
    const cell = notebook.blocks[indexOf(notebook, id)] as Cell;
    if (name === cell.name) return notebook;
    refuseName(notebook, name);
    // Where two cells share a name, references mean the first.
    const isReferredTo = notebook.blocks.find((block) => isCell(block) && block.name === cell.name) === cell;
    const blocks = notebook.blocks.map((block) => {
      if (!isCell(block)) return block;
      const named = block === cell ? withName(cell, name) : block;
      if (!isReferredTo) return named;
      const text = block.kind === "js" ? inJs(block.text, cell.name, name) : renameReferences(block, cell, name);
      return text === block.text ? named : { ...named, text };
    });
    const head = isReferredTo && isTuningKind(cell.kind) ? renameInExports(notebook, cell.name, name) : notebook.head;
    return checked({ ...notebook, head, blocks });
  };
}

/** The nearest valid name to `wanted` that no cell has. */
export function freeName(notebook: Notebook, wanted: string): string {
  const taken = new Set(notebook.blocks.filter(isCell).map(({ name }) => name));
  const valid = nearestName(wanted);
  let name = valid;
  for (let count = 2; taken.has(name); count++) name = `${valid.replace(/_\d+$/, "")}_${count}`;
  return name;
}

function refuseName(notebook: Notebook, name: string): void {
  if (!isName(name)) throw new InputError("a name is made of a to z, digits and _, and begins with a letter");
  if (notebook.blocks.some((block) => isCell(block) && block.name === name)) {
    throw new InputError(`another cell is already named "${name}"`);
  }
}

function withName(cell: Cell, name: string): Cell {
  return { ...cell, name, opening: cell.opening.replace(/^(\s*[`~]+\s*\w+\s+)\S(.*\S)?/, `$1${name}`) };
}

function place(notebook: Notebook, block: Block, before: number | undefined): Notebook {
  const { blocks } = notebook;
  const index = before === undefined ? blocks.length : indexOf(notebook, before);
  return layOut(notebook, blocks.slice(0, index), [block], blocks.slice(index));
}

function without(notebook: Notebook, id: number): Notebook {
  const index = indexOf(notebook, id);
  return layOut(notebook, notebook.blocks.slice(0, index), notebook.blocks.slice(index + 1));
}

const indexOf = ({ blocks }: Notebook, id: number): number => blocks.findIndex((block) => block.id === id);

/** A new tuning cell, headed by comments that say where it came from. `name` must be free. */
export function addLabelledTuning(name: string, tuning: Tuning, label: readonly string[], game?: string): Edit {
  const head = editCell(name, (text, newline) => label.map((line) => `# ${line}${newline}`).join("") + text);
  return (notebook) => keepStart(name, game)(head(addTuning(name, tuning)(notebook)));
}

const keepStart = (name: string, game?: string): Edit =>
  editCell(name, (text, newline) => setKey(text, "reset_to", game ?? readMapping(text).values, newline));

/** A chart of a tuning's jumps, with those of others to compare. */
export function addArcs(tuning: string, ...others: readonly string[]): Edit {
  const text = setKey("kind: jump_arcs\n", "tunings", [tuning, ...others], "\n");
  return addBlock({ kind: "plot", name: `${tuning}_arcs`, text });
}
