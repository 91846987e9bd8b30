import MarkdownIt from "markdown-it";
import { refuseOversize } from "../../formats/text/file-text.ts";
import { linesOf, linesWithEndings, newlineOf } from "../../formats/text/splice.ts";
import { InputError } from "../../sim/common/input-error.ts";
import { readHead } from "./front-matter.ts";

import type { LastMove } from "./last-move.ts";

export const MAX_CELLS = 1000;

/** The one Markdown parser. HTML in prose is shown as the text that it is. */
export const markdown = new MarkdownIt({ html: false });

export const cellKinds = [
  "tuning",
  "game",
  "plot",
  "table",
  "room",
  "level",
  "shaft",
  "take",
  "check",
  "baseline",
  "js",
] as const;
export type CellKind = (typeof cellKinds)[number];

/** The kinds whose value is a room. Any of them will do wherever a room is named. */
export const roomKinds = ["room", "level", "shaft"] as const;
export type RoomKind = (typeof roomKinds)[number];
export const isRoomKind = (kind: string | undefined): kind is RoomKind => roomKinds.includes(kind as RoomKind);

/** A game cell is a tuning whose numbers are in the game's own files. It will do wherever a tuning is named. */
export const isTuningKind = (kind: string | undefined): kind is "tuning" | "game" =>
  kind === "tuning" || kind === "game";
export const servesAs = (kind: CellKind, wanted: CellKind): boolean =>
  wanted === "tuning" ? isTuningKind(kind) : kind === wanted;

/** `id` follows a block through edits, and is not saved. */
export type Prose = Readonly<{ id: number; kind: "prose"; text: string }>;
/** `opening` and `closing` are the fence lines as they were typed; `closing` is empty if the file ends first. */
export type Cell = Readonly<{
  id: number;
  kind: CellKind;
  name: string;
  opening: string;
  text: string;
  closing: string;
  /** How far resizing has moved a room's tiles since the notebook was opened. Like `id`, it is not saved. */
  shift?: Readonly<{ x: number; y: number }>;
}>;
export type Block = Prose | Cell;

/** The file's own text, cut into blocks. Joined again it is the same text, so saving changes no byte. */
export type Notebook = Readonly<{
  head: string;
  blocks: readonly Block[];
  newline: string;
  /** Not saved. It is here so that undo takes it along. */
  lastMove?: LastMove;
}>;

export function parseNotebook(text: string): Notebook {
  refuseOversize(text.length);
  const head = readHead(text);
  const body = text.slice(head.length);
  const lines = linesWithEndings(body);
  const blocks: Block[] = [];
  let done = 0;
  const addProse = (until: number): void => {
    const prose = lines.slice(done, until).join("");
    if (prose !== "") blocks.push({ id: blocks.length, kind: "prose", text: prose });
  };

  const fences = cellFences(body);
  if (fences.length > MAX_CELLS) throw new InputError(`${fences.length} cells is over the limit of ${MAX_CELLS}`);
  for (const { kind, name, from, to, closed } of fences) {
    addProse(from);
    const source = lines.slice(from + 1, closed ? to - 1 : to).join("");
    blocks.push({
      id: blocks.length,
      kind,
      name,
      opening: lines[from]!,
      text: source,
      closing: closed ? lines[to - 1]! : "",
    });
    done = to;
  }
  addProse(lines.length);
  return { head, blocks, newline: newlineOf(text) };
}

type Fence = Readonly<{ kind: CellKind; name: string; from: number; to: number; closed: boolean }>;

function cellFences(body: string): Fence[] {
  // Only the block structure matters here, so inline Markdown is not parsed.
  const tokens: ReturnType<typeof markdown.parse> = [];
  markdown.block.parse(body.replace(/\r\n?/g, "\n"), markdown, {}, tokens);
  return tokens.flatMap(({ type, level, info, map, content }): Fence[] => {
    const [word, ...words] = info.trim().split(/\s+/);
    const kind = cellKinds.find((known) => known === word);
    const name = words.join(" ");
    // A mistyped name still makes a cell, which says so. But Markdown is full of "js" fences with other words after them.
    if (type !== "fence" || level > 0 || !map || !kind || name === "" || (kind === "js" && !isName(name))) return [];
    const [from, to] = map;
    const contentLines = content.split("\n").length - (content === "" || content.endsWith("\n") ? 1 : 0);
    return [{ kind, name, from, to, closed: to - from === contentLines + 2 }];
  });
}

export const isName = (name: string): boolean => /^[a-z][a-z0-9_]*$/.test(name);

export function nearestName(wanted: string): string {
  const unaccented = wanted.normalize("NFKD").replace(/\p{Mark}/gu, "");
  const words = unaccented.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  return words.join("_").replace(/^[^a-z]+/, "") || "untitled";
}

export const isCell = (block: Block): block is Cell => block.kind !== "prose";
/** The blank lines between two cells are a block too, but not one to show. */
export const isBlank = (block: Block): boolean => !isCell(block) && block.text.trim() === "";

const indexes = new WeakMap<Notebook, ReadonlyMap<number, Block>>();

export function blockById(notebook: Notebook, id: number): Block | undefined {
  if (!indexes.has(notebook)) indexes.set(notebook, new Map(notebook.blocks.map((block) => [block.id, block])));
  return indexes.get(notebook)!.get(id);
}

export const printBlock = (block: Block): string =>
  isCell(block) ? block.opening + block.text + block.closing : block.text;

export function printNotebook({ head, blocks }: Notebook): string {
  return head + blocks.map(printBlock).join("");
}

/** The line of the file on which a cell's fence opens, which is line 0 of the cell. */
export function lineOfCell(notebook: Notebook, cell: Cell): number {
  const before = notebook.blocks.slice(0, notebook.blocks.indexOf(cell));
  return linesOf(printNotebook({ ...notebook, blocks: before })).length;
}
