import { type Phrase, spell } from "./phrase.ts";

/** Where in the input a mistake is. Lines and columns count from 1. */
export type Place = Readonly<{ line?: number; column?: number; key?: string }>;

/** A mistake in what the user wrote, as opposed to a bug. */
export class InputError extends Error {
  override readonly name = "InputError";
  /** Any amounts in it are tiles and seconds. */
  readonly reason: string;
  /** The reason again, if it has amounts that could be shown in other units. */
  readonly phrase: Phrase | undefined;
  readonly place: Place;

  constructor(why: string | Phrase, place: Place = {}) {
    const reason = typeof why === "string" ? why : spell(why);
    const column = place.column === undefined ? "" : `, column ${place.column}`;
    super(place.line === undefined ? reason : `line ${place.line}${column}: ${reason}`);
    this.reason = reason;
    this.phrase = typeof why === "string" ? undefined : why;
    this.place = place;
  }
}

/** Says that `word` is not one of `known`, and which of them was probably meant. */
export function unknownWord(what: string, word: string, known: readonly string[]): string {
  const typed = word.slice(0, 60);
  const lengthGap = (candidate: string): number => Math.abs(candidate.length - typed.length);
  const [nearest] = known
    .map((candidate) => ({ candidate, edits: editDistance(typed.toLowerCase(), candidate.toLowerCase()) }))
    // "jmup" is as few edits from "up" as from "jump", so a tie goes to the word of the nearer length.
    .sort((a, b) => a.edits - b.edits || lengthGap(a.candidate) - lengthGap(b.candidate));
  return `unknown ${what} "${typed}"${nearest ? `; did you mean "${nearest.candidate}"?` : ""}`;
}

// Written out because the library that games import loads no dependency.
export function editDistance(from: string, to: string): number {
  let above = Array.from({ length: to.length + 1 }, (_, column) => column);
  for (const [index, letter] of [...from].entries()) {
    const row = [index + 1];
    for (let column = 0; column < to.length; column++) {
      const swap = above[column]! + (letter === to[column] ? 0 : 1);
      row.push(Math.min(swap, above[column + 1]! + 1, row[column]! + 1));
    }
    above = row;
  }
  return above[to.length]!;
}
