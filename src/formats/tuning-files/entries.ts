import { lineStart, newlineOf, type Splice } from "../text/splice.ts";
import type { Table } from "./table.ts";
import type { ParsedSource } from "./tuning-source.ts";

// Adding to a table or taking from it, in the layout that it has. A comment on an entry's line is about that entry.

/** Puts entries ahead of the one at `index`: on lines of their own if a line ends there. */
export function addEntries(source: ParsedSource, table: Table, index: number, entries: readonly string[]): Splice[] {
  const { text } = source;
  const [previous, next] = [table.written[index - 1], table.written[index]];
  const gap = gapBefore(source, table, index);
  const hasSeparator = gap.separator !== undefined;
  if (gap.lineEnd === undefined) {
    const list = entries.join(", ");
    return [
      next ? insert(next.from, `${list}, `) : previous ? insert(previous.to, `, ${list}`) : insert(gap.to, ` ${list} `),
    ];
  }
  const neighbour = [previous, next].find((entry) => entry && startsLine(text, entry.from)) ?? previous;
  const indent = neighbour ? indentAt(text, neighbour.from) : `${indentAt(text, gap.to)}  `;
  const lines = entries.map((entry, at) => {
    const isFollowed = next !== undefined || hasSeparator || at < entries.length - 1;
    return newlineOf(text) + indent + entry + (isFollowed ? "," : "");
  });
  const at = Math.max(gap.lineEnd, (gap.separator ?? -1) + 1);
  return [...(previous && !hasSeparator ? [insert(previous.to, ",")] : []), insert(at, lines.join(""))];
}

/** One separator goes with the entry: the one after it, or else the one before. */
export function removeEntry(source: ParsedSource, table: Table, index: number): Splice[] {
  const { text } = source;
  const { from, to } = table.written[index]!;
  const [before, after] = [gapBefore(source, table, index), gapBefore(source, table, index + 1)];
  const end = after.separator === undefined ? to : after.separator + 1;
  const spare =
    after.separator === undefined && before.separator !== undefined
      ? [remove(before.separator, before.separator + 1)]
      : [];
  if (after.lineEnd !== undefined && startsLine(text, from)) {
    const previousLineEnd = text.slice(0, lineStart(text, from)).replace(/\r?\n$|\r$/, "").length;
    return [...spare, remove(previousLineEnd, Math.max(after.lineEnd, end))];
  }
  const isLast = index === table.written.length - 1;
  if (isLast) return [...spare, remove(text.slice(0, from).replace(/[ \t]+$/, "").length, end)];
  return [remove(from, end + /^[ \t]*/.exec(text.slice(end, after.to))![0].length)];
}

/** Where, between two entries or an entry and a bracket, the separator is and the first line ends. */
type Gap = Readonly<{ to: number; separator: number | undefined; lineEnd: number | undefined }>;

function gapBefore({ text, language }: ParsedSource, { written, span }: Table, index: number): Gap {
  const [from, to] = [written[index - 1]?.to ?? span.from + 1, written[index]?.from ?? span.to - 1];
  const bare = text.slice(from, to).replace(language.comments, (comment) => " ".repeat(comment.length));
  const find = (pattern: RegExp): number | undefined => (pattern.test(bare) ? from + bare.search(pattern) : undefined);
  return { to, separator: find(/[,;]/), lineEnd: find(/[\r\n]/) };
}

const insert = (at: number, text: string): Splice => ({ from: at, to: at, insert: text });
const remove = (from: number, to: number): Splice => ({ from, to, insert: "" });
const indentAt = (text: string, at: number): string => /^[ \t]*/.exec(text.slice(lineStart(text, at), at))![0];
const startsLine = (text: string, at: number): boolean => lineStart(text, at) + indentAt(text, at).length === at;
