import type { Reading } from "./read-heights.ts";

// A tracker counts from wherever its origin was put, and a jump that is cut off at the wrong level still fits closely.
// So the ground is looked for in the rows, and what was taken for it is said.

/** One jump's rows, in order of time. */
type Series = readonly Reading[];
/** Rows at one end of a series that stay at one height. `count` of them, from that end. */
type Standing = Readonly<{ height: number; count: number; line: number }>;
type Ground = Readonly<{ height: number; note?: string }>;

/** Rows that stand are looked for in this lowest share of the rise. */
const LOWEST = 0.1;
/** Heights are level if they differ by under this share of what the jump rises in a row. */
const LEVEL = 0.2;
/** A series that begins over this share of its peak did not begin by jumping from 0. */
const HIGHEST_START = 0.75;

const IF_NOT = "if it is not, give the ground's height";

/** The series with their heights counted from the ground, which is `given` or else found. */
export function aboveGround(all: readonly Series[], given: number | undefined): { series: Series[]; notes: string[] } {
  const usual = all.map(standingAtStart).find(Boolean)?.height ?? 0;
  const notes: string[] = [];
  const series = all.map((rows) => {
    const { height: ground, note } = given === undefined ? groundOf(rows, usual) : ({ height: given } as Ground);
    const landed = standingAtStart(rows.toReversed());
    const isOnLedge = landed && landed.height - ground > LEVEL * riseOf(rows);
    if (note) notes.push(note);
    if (isOnLedge) {
      const { line } = rows.at(-landed.count)!;
      notes.push(
        `the jump ends at ${shown(landed.height)}, above the ground, so the rows from line ${line} are left out`,
      );
    }
    return (isOnLedge ? rows.slice(0, -landed.count) : rows).map((row) => ({ ...row, height: row.height - ground }));
  });
  return { series, notes: [...new Set(notes)] };
}

/** `usual` is where another of the file's jumps stands, or else 0. */
function groundOf(rows: Series, usual: number): Ground {
  const [first, last] = [rows[0]!, rows.at(-1)!];
  const rise = riseOf(rows);
  const isLevel = (a: number, b: number): boolean => Math.abs(a - b) <= LEVEL * rise;
  const landed = standingAtStart(rows.toReversed());
  // Where it lands is the ground only if it can have jumped from there.
  const mayBeGround = (height: number): boolean =>
    first.height - height >= -LEVEL * rise && first.height - height <= 2 * rise;
  const standing =
    standingAtStart(rows) ??
    (landed && mayBeGround(landed.height) && !isLevel(first.height, usual) ? landed : undefined);
  if (standing?.height === 0) return { height: 0 };
  if (standing) {
    const { height, line } = standing;
    return {
      height,
      note: `the ground is taken to be at ${shown(height)}, where the rows stand still at line ${line}`,
    };
  }

  const above = first.height - usual;
  const peak = Math.max(...rows.map(({ height }) => height));
  // The first row of a jump from `usual` would be a whole step above it, and not much more.
  const isOwnLevel = mayBeGround(usual)
    ? above !== 0 && first.height === last.height && above < rise
    : isLevel(first.height, last.height);
  if (!isOwnLevel && (isLevel(first.height, usual) || (above > 0 && isLevel(last.height, usual)))) {
    return { height: usual };
  }
  if (!isOwnLevel && above > 0 && above <= HIGHEST_START * (peak - usual)) {
    return { height: usual, note: `no row stands on the ground, which is taken to be at ${shown(usual)}; ${IF_NOT}` };
  }
  const guess = `${shown(first.height)}, the height on line ${first.line}`;
  return { height: first.height, note: `no rows stand still, so the ground is taken to be at ${guess}; ${IF_NOT}` };
}

function standingAtStart(rows: Series): Standing | undefined {
  const heights = climbIn(rows);
  const [low, rise] = [Math.min(...heights), riseOf(rows)];
  const band = LOWEST * (heights.at(-1)! - low);
  const lowCount = heights.findIndex((height) => height > low + band);
  if (lowCount < 2) return undefined;
  // A jump passes through the band in a few rows. Any more stand there, however much they jitter.
  const lingering = lowCount - Math.ceil(band / rise);
  const levelCount = heights.findIndex((height) => Math.abs(height - heights[0]!) > LEVEL * rise);
  const count = Math.max(levelCount, lingering >= 3 ? lingering : 0);
  if (count < 2) return undefined;
  const sorted = heights.slice(0, count).sort((a, b) => a - b);
  const isAboutZero = sorted[0]! <= 0 && sorted.at(-1)! >= 0;
  return { height: isAboutZero ? 0 : sorted[(count - 1) >> 1]!, count, line: rows[0]!.line };
}

/** The heights as far as the peak. */
function climbIn(rows: Series): number[] {
  const heights = rows.map(({ height }) => height);
  return heights.slice(0, heights.indexOf(Math.max(...heights)) + 1);
}

/** How much the jump rises from one row to the next, early in its climb. */
function riseOf(rows: Series): number {
  const heights = climbIn(rows);
  const [low, high] = [Math.min(...heights), heights.at(-1)!];
  const from = heights.findLastIndex((height) => height <= low + LOWEST * (high - low));
  const to = heights.findIndex((height, index) => index > from && height >= (low + high) / 2);
  return to < 0 ? 0 : (heights[to]! - heights[from]!) / (to - from);
}

const shown = (height: number): number => Number(height.toPrecision(6));
