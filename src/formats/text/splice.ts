export type Splice = Readonly<{ from: number; to: number; insert: string }>;

/** Applies splices that do not overlap, each given in positions of the original text. */
export function spliced(text: string, splices: readonly Splice[]): string {
  let result = "";
  let done = 0;
  for (const { from, to, insert } of splices.toSorted((a, b) => a.from - b.from || a.to - b.to)) {
    result += text.slice(done, from) + insert;
    done = to;
  }
  return result + text.slice(done);
}

/** The one splice, as short as can be, that turns `text` into `wanted`. */
export function spliceBetween(text: string, wanted: string): Splice {
  const most = Math.min(text.length, wanted.length);
  let [from, kept] = [0, 0];
  while (from < most && text[from] === wanted[from]) from++;
  while (from + kept < most && text.at(-1 - kept) === wanted.at(-1 - kept)) kept++;
  return { from, to: text.length - kept, insert: wanted.slice(from, wanted.length - kept) };
}

/** The line ending that a text uses first. */
export const newlineOf = (text: string): string => /\r\n?|\n/.exec(text)?.[0] ?? "\n";

export const linesOf = (text: string): string[] => text.split(/\r\n?|\n/);

/** As `linesOf`, but each line keeps its ending. */
export const linesWithEndings = (text: string): string[] => text.split(/(?<=\n|\r(?!\n))/);

/** For a parser that does not end a line at a lone CR. No character moves, so its positions still fit the text. */
export const withoutLoneCr = (text: string): string => text.replace(/\r(?!\n)/g, "\n");

/** Where the line that holds this position begins. */
export const lineStart = (text: string, at: number): number =>
  Math.max(...["\r", "\n"].map((end) => text.slice(0, at).lastIndexOf(end))) + 1;
