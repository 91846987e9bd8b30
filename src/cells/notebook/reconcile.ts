import { diffIndices } from "node-diff3";
import type { Edit } from "./editor.ts";
import { type Block, isCell, type Prose, parseNotebook, printBlock, printNotebook } from "./file.ts";
import { freeId } from "./layout.ts";

/**
 * Turns the notebook into `text`, as another editor saved it. A block that did not change is the very same object,
 * and one that did keeps its id, so nothing is worked out or drawn again without need.
 */
export function reconcileWith(text: string): Edit {
  return (notebook) => {
    if (text === printNotebook(notebook)) return notebook;
    const next = parseNotebook(text);
    const traced = keepTextCellsApart(notebook.blocks, next.blocks);
    const earlier = pairBlocks(notebook.blocks, traced);
    let nextId = freeId(notebook.blocks);
    const blocks = traced.map(({ block }) => {
      const old = earlier.get(block);
      return old && byText(old) === byText(block) ? old : { ...old, ...block, id: old?.id ?? nextId++ };
    });
    return { ...next, blocks };
  };
}

const byText = (block: Block): string => `${block.kind} ${printBlock(block)}`;
const byName = (block: Block): string | undefined => (isCell(block) ? `${block.kind} ${block.name}` : undefined);

/** For each new block, the old one that it most likely is. */
function pairBlocks(olds: readonly Block[], traced: readonly Traced[]): Map<Block, Block> {
  const news = traced.map(({ block }) => block);
  const pairs = new Map<Block, Block>();
  const free = new Set(olds);
  const pair = (block: Block, old: Block | undefined): void => {
    if (old && !pairs.has(block) && free.delete(old)) pairs.set(block, old);
  };

  const pairBy = (keyOf: (block: Block) => string | undefined): void => {
    const waiting = new Map<string | undefined, Block[]>();
    for (const old of free) {
      const key = keyOf(old);
      if (key !== undefined && !waiting.get(key)?.push(old)) waiting.set(key, [old]);
    }
    for (const block of news) if (!pairs.has(block)) pair(block, waiting.get(keyOf(block))?.shift());
  };

  // Words that are where they were come first, then words that have moved, and only then those that were changed.
  for (const { block, origin } of traced) if (origin?.text.trim() === block.text.trim()) pair(block, origin);
  pairBy(byText);
  pairBy(byName);
  for (const { block, origin } of traced) pair(block, origin);

  // A renamed cell, and prose that is wholly new, are known by the block that they follow.
  const after = new Map(olds.map((old, index) => [olds[index - 1], old]));
  for (const [index, block] of news.entries()) {
    const previous = pairs.get(news[index - 1]!);
    const old = index === 0 || previous ? after.get(previous) : undefined;
    if (old?.kind === block.kind) pair(block, old);
  }
  return pairs;
}

// A file has no mark between two text cells, so they are told apart by whose paragraphs they hold.

/** A new block, and the old text cell that its words come from, if that is known. */
type Traced = Readonly<{ block: Block; origin?: Block | undefined }>;

type Paragraph = Readonly<{ block: Block; at: number; words: string }>;

/** The new blocks, with prose cut wherever the paragraphs of one old text cell give way to another's. */
function keepTextCellsApart(olds: readonly Block[], news: readonly Block[]): Traced[] {
  const paragraphs = news.flatMap(paragraphsOf);
  const origins = originsOf(olds.flatMap(paragraphsOf), paragraphs);
  const starts = new Map<Block, { at: number; origin: Block }[]>();
  const taken = new Set<Block>();
  for (const [index, { block, at }] of paragraphs.entries()) {
    const origin = origins[index];
    if (!origin || taken.has(origin) || isCell(block) || isCell(origin)) continue;
    taken.add(origin);
    if (!starts.get(block)?.push({ at, origin })) starts.set(block, [{ at: 0, origin }]);
  }
  return news.flatMap(
    (block) =>
      starts.get(block)?.map(({ at, origin }, index, all) => {
        const piece = { ...(block as Prose), text: block.text.slice(at, all[index + 1]?.at) };
        return { block: piece, origin };
      }) ?? { block },
  );
}

/** A cell counts as one, to hold the comparison in place. */
function paragraphsOf(block: Block): Paragraph[] {
  if (isCell(block)) return [{ block, at: 0, words: block.opening.trim() }];
  return Array.from(block.text.matchAll(/(?:^[^\S\r\n]*\S.*(?:\r\n?|\n|$))+/gm), ({ 0: text, index }) => ({
    block,
    at: index,
    words: text.replace(/\s+/g, " ").trim(),
  }));
}

function originsOf(olds: readonly Paragraph[], news: readonly Paragraph[]): (Block | undefined)[] {
  const wordsOf = (paragraphs: readonly Paragraph[]): string[] => paragraphs.map(({ words }) => words);
  const pieces: (Block | undefined)[][] = [];
  const blocks = olds.map(({ block }) => block);
  let done = 0;
  for (const { buffer1, buffer2 } of diffIndices(wordsOf(olds), wordsOf(news))) {
    const [[from, count], [, added]] = [buffer1, buffer2];
    // Paragraphs that were reworded are matched up in order.
    const reworded = blocks.slice(from, from + count);
    pieces.push(
      blocks.slice(done, from),
      Array.from({ length: added }, (_, index) => reworded[index]),
    );
    done = from + count;
  }
  return [...pieces.flat(), ...blocks.slice(done)];
}
