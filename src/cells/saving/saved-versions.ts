import { diffIndices } from "node-diff3";
import { linesOf } from "../../formats/text/splice.ts";

const REMEMBERED = 10;
/** Nobody sees a change and takes it back by hand as soon as this. */
const TOO_SOON_MS = 2000;

/** `typedIn` is the block that had the cursor when it was saved. */
type Version = Readonly<{ text: string; typedIn?: number | undefined }>;

/** The edits since `origin` may have been taken back on purpose, unless it is an oversight. */
type Staleness = Readonly<{ origin: string; isOversight: boolean }>;

/**
 * The texts that have been stored since the last change from outside. Another editor that has not read the page's
 * saves is still working from one of the earlier ones, and its next save lacks the edits that came after.
 */
export class SavedVersions {
  #versions: readonly Version[] = [];
  #savedAt = -Infinity;

  beginAt(text: string | undefined): void {
    this.#versions = text === undefined ? [] : [{ text }];
    this.#savedAt = -Infinity;
  }

  add(text: string, typedIn: number | undefined): void {
    // The first is the likeliest to be open elsewhere, so it stays.
    this.#versions = [...this.#versions.slice(0, 1), ...this.#versions.slice(1).slice(-REMEMBERED), { text, typedIn }];
    this.#savedAt = Date.now();
  }

  /** Undefined if `text` is most like the latest version. */
  staleness(text: string, typingIn: number | undefined): Staleness | undefined {
    const versions = this.#versions;
    const typed = versions.filter(({ typedIn }) => typingIn !== undefined && typedIn === typingIn);
    // In doubt, the other editor has read all but what is still being typed.
    const likeliestFirst = [...versions.filter((each) => !typed.includes(each)).reverse(), ...typed].map(
      (each) => each.text,
    );
    const origin = nearest(text, likeliestFirst);
    const last = versions.at(-1)!;
    if (origin === undefined || origin === last.text) return undefined;
    const isTooSoon = origin !== text && Date.now() - this.#savedAt < TOO_SOON_MS;
    return { origin, isOversight: isTooSoon || typed.includes(last) };
  }
}

/** The first of the versions that take the fewest lines, removed or added, to become `text`. */
export function nearest(text: string, versions: readonly string[]): string | undefined {
  if (versions.length < 2) return versions[0];
  const lines = placedLines(text);
  const distances = versions.map((version) =>
    diffIndices(placedLines(version), lines).reduce((sum, { buffer1, buffer2 }) => sum + buffer1[1] + buffer2[1], 0),
  );
  return versions[distances.indexOf(Math.min(...distances))];
}

/** Each with the fence before it, so that a line of one cell does not pass for the same line of another. */
function placedLines(text: string): string[] {
  let fence = "";
  return linesOf(text).map((line) => {
    if (/^[`~]{3,} *\w/.test(line)) fence = line.slice(0, 80);
    return `${fence}\t${line}`;
  });
}
