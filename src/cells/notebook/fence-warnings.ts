import { linesOf } from "../../formats/text/splice.ts";
import { editDistance } from "../../sim/common/input-error.ts";
import { type Block, type CellKind, cellKinds, isCell, isName, markdown, type Notebook, printBlock } from "./file.ts";

/** A fence that is not what its writer most likely takes it for. `line` is the file's. */
export type FenceWarning = Readonly<{ line: number; hidesRules: boolean; reason: string }>;

type Token = ReturnType<typeof markdown.parse>[number];
type Opening = Readonly<{ marks: string; word: string; name: string; kind: CellKind }>;

const OPENING = /^[\s>]*(?:(?:[-+*]|\d+[.)]) +|<!-- *)?(`{2,}|~{2,})[\s{]*([a-z]+)(?![a-z-])([^`~]*)$/i;
const FENCE = /^[\s>]*(?:``|~~)/;
/** Any item with a key will do, since `measure` may be misspelt. */
const RULE = /measure|^[\s>]*-[\s{]*\w+ *:/;
const COMMENTED_OUT = "is inside <!-- -->, which does not turn a cell off: it is still used. Delete it, or move it out";

/** Fences that nearly make a cell and are passed over, and cells that look commented out and are not. */
export function fenceWarnings(notebook: Notebook): FenceWarning[] {
  const commented = commentedCells(notebook.blocks);
  let next = linesOf(notebook.head).length;
  return notebook.blocks.flatMap((block) => {
    const lines = linesOf(printBlock(block));
    const first = next;
    next += lines.length - 1;
    const found = passedOver(block, lines, first);
    if (!isCell(block) || !commented.has(block)) return found;
    const reason = `${block.kind} "${block.name}" ${COMMENTED_OUT}`;
    return [{ line: first, hidesRules: false, reason }, ...found];
  });
}

function passedOver(block: Block, lines: readonly string[], first: number): FenceWarning[] {
  let tokenAt: (Token | undefined)[] | undefined;
  return lines.flatMap((text, at) => {
    const opening = isCell(block) && at === 0 ? undefined : openingIn(text);
    if (!opening) return [];
    tokenAt ??= tokensByLine(lines);
    const why = faultOf(opening, tokenAt[at], at, first);
    if (!why) return [];
    const hidesRules = opening.kind === "check" && holdsRule(lines, at + 1);
    return { line: first + at, hidesRules, reason: `this is not read as a cell: ${why}` };
  });
}

/** Whether a rule comes before the next fence. */
function holdsRule(lines: readonly string[], from: number): boolean {
  for (let at = from; at < lines.length && !FENCE.test(lines[at]!); at++) if (RULE.test(lines[at]!)) return true;
  return false;
}

function openingIn(line: string): Opening | undefined {
  const [, marks, word, rest] = OPENING.exec(line) ?? [];
  if (!marks || !word || word.length > 20) return undefined;
  const name = rest!
    .replace(/^[\s:_}]+/, "")
    .replace("}", "")
    .trim();
  const typed = word.toLowerCase();
  const isSlipFor = (known: string): boolean =>
    known !== "js" && isName(name) && typed[0] === known[0] && editDistance(typed, known) === 1;
  const kind = cellKinds.find((known) => known === typed) ?? cellKinds.find(isSlipFor);
  // Markdown is full of "js" fences that are meant as no more than that.
  return kind && (kind !== "js" || (isName(name) && !rest!.includes("}"))) ? { marks, word, name, kind } : undefined;
}

/** The innermost piece of Markdown that each line is part of. */
function tokensByLine(lines: readonly string[]): (Token | undefined)[] {
  const tokens: Token[] = [];
  markdown.block.parse(lines.join("\n"), markdown, {}, tokens);
  const tokenAt = new Array<Token | undefined>(lines.length);
  for (const token of tokens) if (token.map) tokenAt.fill(token, ...token.map);
  return tokenAt;
}

function faultOf({ marks, word, name, kind }: Opening, token: Token | undefined, at: number, first: number): string {
  if (token?.type === "fence" && token.map![0] < at) {
    // Inside a longer fence, or one of other marks, it is an example.
    return marks.startsWith(token.markup) ? `the fence on line ${first + token.map![0]} is never closed` : "";
  }
  if (marks.length < 3) return "a fence takes three ` or ~";
  if (name === "") return `it needs a name, as in ${marks}${kind} main`;
  if (token?.type !== "fence" || token.level > 0) return "a cell begins its line, outside any list, quote or indent";
  return `write ${word === kind ? "a space between its kind and its name" : `"${kind}" in place of "${word}"`}`;
}

function commentedCells(blocks: readonly Block[]): Set<Block> {
  const commented = new Set<Block>();
  let inside: Block[] | undefined;
  for (const block of blocks) {
    if (isCell(block)) inside?.push(block);
    else {
      // A mark in a code span is only being talked about.
      for (const [mark] of block.text.matchAll(/`[^`\r\n]+`|<!--|-->/g)) {
        if (mark === "<!--") inside ??= [];
        if (mark !== "-->") continue;
        for (const cell of inside ?? []) commented.add(cell);
        inside = undefined;
      }
    }
  }
  return commented;
}
