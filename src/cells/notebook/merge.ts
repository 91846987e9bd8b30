import { diffIndices } from "node-diff3";
import { linesOf, newlineOf } from "../../formats/text/splice.ts";
import { attempt, latest } from "../../sim/common/result.ts";
import { type Block, blockById, type Cell, isCell, type Notebook, parseNotebook, printBlock } from "./file.ts";
import { reconcileWith } from "./reconcile.ts";

// Three-way merging. The library's own merge is not used, because it takes changes to neighbouring lines for an
// overlap, and in a cell of a few lines nearly all are neighbours.

/** Both sides' changes, with each overlap settled for one side. The two are equal if nothing overlaps. */
export type Merged = Readonly<{ mine: string; theirs: string }>;

/**
 * `token` includes the line's cell, so that no line is matched with a like one elsewhere. `defines` is the key or the
 * cell that it sets, of which there may be only one, and `under` the key whose value it goes on with.
 */
type Line = Readonly<{ text: string; token: string; defines?: string; under?: string }>;
/** The base's lines from `from` up to `to` become `lines`. `defines` covers the old lines and the new. */
type Change = Readonly<{ from: number; to: number; lines: readonly Line[]; defines: readonly string[] }>;

export function mergeNotebooks(base: string, mine: string, theirs: string): Merged {
  if (mine === base || mine === theirs) return { mine: theirs, theirs };
  const common = parseNotebook(base);
  const [ours, others] = [reconcileWith(mine)(common), reconcileWith(theirs)(common)];
  const lines = (notebook: Notebook): Line[] => notebookLines(notebook, common);
  const merged = merge(lines(common), lines(ours), lines(others), newlineOf(theirs));
  const isSound = (text: string): boolean => {
    const notebook = latest(attempt(() => parseNotebook(text)));
    return (
      notebook !== undefined && repeatedNamesIn(notebook) <= Math.max(repeatedNamesIn(ours), repeatedNamesIn(others))
    );
  };
  return isSound(merged.mine) && isSound(merged.theirs) ? merged : { mine, theirs };
}

/** For the text of one block, as its editor holds it. */
export function mergeSources(kind: Block["kind"], base: string, mine: string, theirs: string): Merged {
  const lines = (text: string): Line[] => tagged(linesOf(text), "", holdsYaml(kind));
  return merge(lines(base), lines(mine), lines(theirs), "\n");
}

function merge(base: readonly Line[], mine: readonly Line[], theirs: readonly Line[], newline: string): Merged {
  const others = changesTo(base, theirs);
  const ours = changesTo(base, mine).filter((change) => !others.some((other) => isSame(change, other)));
  const textWith = (...changes: Change[]): string => {
    const pieces: (readonly Line[])[] = [];
    let done = 0;
    for (const { from, to, lines } of changes.toSorted((a, b) => a.from - b.from || a.to - b.to)) {
      pieces.push(base.slice(done, from), lines);
      done = to;
    }
    return [...pieces.flat(), ...base.slice(done)].map(({ text }) => text).join(newline);
  };
  return {
    mine: textWith(...clearOf(others, ours), ...ours),
    theirs: textWith(...others, ...clearOf(ours, others)),
  };
}

function changesTo(base: readonly Line[], side: readonly Line[]): Change[] {
  const change = (from: number, to: number, lines: readonly Line[]): Change => {
    const defines = [...base.slice(from, to), ...lines].flatMap((line) => line.defines ?? []);
    return { from, to, lines, defines };
  };
  return diffIndices(tokensOf(base), tokensOf(side)).flatMap(({ buffer1: [from, count], buffer2: [at, added] }) => {
    const lines = side.slice(at, at + added);
    // New values for a run of keys are so many separate changes.
    const isKeyByKey =
      count === added && lines.every(({ defines }, n) => defines && defines === base[from + n]!.defines);
    return isKeyByKey
      ? lines.map((line, n) => change(from + n, from + n + 1, [line]))
      : change(from, from + count, lines);
  });
}

/** The changes that overlap none of the winners'. A move is two changes, which go or stay together. */
function clearOf(changes: readonly Change[], winners: readonly Change[]): Change[] {
  const beaten = new Set(changes.filter((change) => winners.some((winner) => overlap(change, winner))));
  const lost = new Set([...beaten].flatMap(({ defines }) => defines));
  return changes.filter((change) => !beaten.has(change) && !change.defines.some((name) => lost.has(name)));
}

function overlap(a: Change, b: Change): boolean {
  if ((a.from < b.to && b.from < a.to) || a.defines.some((name) => b.defines.includes(name))) return true;
  if (buildsOn(a, b) || buildsOn(b, a)) return true;
  // Lines that both add at one place are all kept, unless some would then be there twice.
  if (a.from > b.to || b.from > a.to) return false;
  const added = new Set(tokensOf(b.lines));
  return a.lines.some(({ text, token }) => text.trim() !== "" && added.has(token));
}

const buildsOn = ({ lines }: Change, { defines }: Change): boolean =>
  defines.length > 0 && lines.some(({ under }) => under !== undefined && defines.includes(under));

const isSame = (a: Change, b: Change): boolean =>
  a.from === b.from && a.to === b.to && tokensOf(a.lines).join("\n") === tokensOf(b.lines).join("\n");

const tokensOf = (lines: readonly Line[]): string[] => lines.map(({ token }) => token);
const holdsYaml = (kind: Block["kind"]): boolean => kind !== "prose" && kind !== "room" && kind !== "js";

/** A cell goes by the name that it has in `common`, so that it is still itself after a rename. */
function notebookLines({ head, blocks }: Notebook, common: Notebook): Line[] {
  const whole = (text: string): string[] => linesOf(text.replace(/(?:\r\n?|\n)$/, ""));
  // A byte-order mark alone is no line, but part of the next.
  const lead = /[\r\n]$/.test(head) || blocks.length === 0 ? "" : head;
  const body = blocks.flatMap((block, index): Line[] => {
    const texts = whole((index === 0 ? lead : "") + printBlock(block));
    if (!isCell(block)) return tagged(texts, "", false);
    const { name } = (blockById(common, block.id) as Cell | undefined) ?? block;
    const [opening, ...rest] = tagged(texts, `cell ${name}`, holdsYaml(block.kind));
    return [{ ...opening!, defines: `cell ${block.name}` }, ...rest];
  });
  const last = blocks.length > 0 ? printBlock(blocks.at(-1)!) : head;
  const end = tagged(/[\r\n]$/.test(last) ? [""] : [], "", false);
  return [...(head === lead ? [] : tagged(whole(head), "head", true)), ...body, ...end];
}

function tagged(texts: readonly string[], owner: string, isYaml: boolean): Line[] {
  let key: string | undefined;
  return texts.map((text) => {
    const line = { text, token: `${owner}\t${text}` };
    const word = isYaml ? /^(\w+)\s*:/.exec(text)?.[1] : undefined;
    if (word === undefined) return /^[\s-]/.test(text) ? { ...line, under: key } : line;
    key = `${owner}\t${word}`;
    return { ...line, defines: key };
  });
}

/** How many cells have the name of an earlier one. */
function repeatedNamesIn({ blocks }: Notebook): number {
  const names = blocks.filter(isCell).map(({ name }) => name);
  return names.length - new Set(names).size;
}
