import { aboveGround } from "../../formats/heights/ground.ts";
import type { Heights, Reading } from "../../formats/heights/read-heights.ts";
import { InputError } from "../../sim/common/input-error.ts";
import { constants } from "../../sim/tuning/constants.ts";

// From rows of a file to jumps: each in tiles and seconds, timed from its launch, and known to look like a jump.

const MAX_JUMPS = 8;
const MAX_SECONDS = 5;
const LEAST_POINTS = { each: 4, inAll: 8 };
/** Under this share of its peak, a jump is near enough to the ground for noise to explain what it does. */
const LOW = 0.25;
/** How far times in whole milliseconds are from their frames, at 60 a second. */
const ROUNDED_FRAMES = 0.05;

export type Point = Readonly<{ line: number; seconds: number; height: number }>;
export type MeasuredJump = Readonly<{
  pressSeconds: number;
  points: readonly Point[];
  peak: Point;
  /** By how many seconds, either way, the real launch may differ from the one that the points are timed from. */
  launchUncertainty: number;
}>;
/** `notes` say what was guessed or passed over. */
export type Measured = Readonly<{ jumps: readonly MeasuredJump[]; isTickByTick: boolean; notes: readonly string[] }>;

/** Without `tilePx`, heights are tiles. `ground` is the height of the ground as the file counts, if it is known. */
export type Calibration = Readonly<{ fps: number; tilePx: number | undefined; ground?: number }>;

export function measuredJumps(
  { clock, unit, readings, notes }: Heights,
  { fps, tilePx, ground }: Calibration,
): Measured {
  if (unit === "px" && tilePx === undefined) throw new InputError("the heights are pixels, so give the tile size");
  const perSecond = { ticks: fps, frames: fps, seconds: 1, ms: 1000 }[clock];
  const perTile = unit === "tiles" ? 1 : (tilePx ?? 1);
  const pointOf = ({ line, time, height }: Reading): Point => ({
    line,
    seconds: time / perSecond,
    height: height / perTile,
  });

  const presses = [...new Set(readings.map(({ press }) => press))].sort((a, b) => a - b);
  if (presses.length > MAX_JUMPS) {
    throw new InputError(`a fit takes up to ${MAX_JUMPS} jumps, not ${presses.length}: one for each length of press`);
  }
  const isTickByTick = clock === "ticks";
  const series = presses.map((press) => inOrder(readings.filter((reading) => reading.press === press)));
  const grounded = aboveGround(series, ground);
  const jumps = grounded.series.map((each, index) => ({
    pressSeconds: presses[index]! / fps,
    ...flightIn(onFrames(each.map(pointOf), fps), isTickByTick ? 1 / fps : undefined),
  }));
  refuseFew(
    jumps.flatMap(({ points }) => points),
    LEAST_POINTS.inAll,
  );
  return { jumps, isTickByTick, notes: [...notes, ...grounded.notes] };
}

function inOrder(readings: readonly Reading[]): Reading[] {
  const sorted = readings.toSorted((a, b) => a.time - b.time);
  const twin = sorted.findIndex(({ time }, index) => time === sorted[index - 1]?.time);
  if (twin < 0) return sorted;
  const reason = `this time is also on line ${sorted[twin - 1]!.line}; tell several jumps apart with a press_ticks column`;
  throw new InputError(reason, { line: sorted[twin]!.line });
}

/** A tracker rounds its times, so that 1/60 reads 0.0167. If all are that near to whole frames, they are those frames. */
function onFrames(points: readonly Point[], fps: number): readonly Point[] {
  const frames = points.map(({ seconds }) => (seconds - points[0]!.seconds) * fps);
  if (frames.some((frame) => Math.abs(frame - Math.round(frame)) > ROUNDED_FRAMES)) return points;
  return points.map((point, index) => ({ ...point, seconds: Math.round(frames[index]!) / fps }));
}

/** The part of a series that is in the air. It launches at its last point on the ground, or one step before its first. */
function flightIn(series: readonly Point[], tick: number | undefined): Omit<MeasuredJump, "pressSeconds"> {
  if (series.length < LEAST_POINTS.each) refuseFew(series, LEAST_POINTS.each);
  const peak = series.reduce((highest, point) => (point.height > highest.height ? point : highest));
  refuseNoJump(series, peak);
  const top = series.indexOf(peak);
  const risePerPoint = peak.height / series.slice(0, top + 1).filter(({ height }) => height > LOW * peak.height).length;
  const first = series.findLastIndex(({ height }, index) => index < top && height < risePerPoint / 5) + 1;
  const landed = series.findIndex(({ height }, index) => index > top && height <= 0);
  const flight = series.slice(first, landed < 0 ? undefined : series[landed]!.height < 0 ? landed : landed + 1);

  const stray = series.find((point) => point.height > LOW * peak.height && !flight.includes(point));
  if (stray) {
    const reason = "the heights leave the ground more than once; give one jump for each length of press";
    throw new InputError(reason, { line: stray.line });
  }
  refuseFew(flight, LEAST_POINTS.each);
  const [start, end] = [flight[0]!, flight.at(-1)!];
  const interval = (end.seconds - start.seconds) / (flight.length - 1);
  const launch = series[first - 1]?.seconds ?? start.seconds - (tick ?? interval);
  if (end.seconds - launch > MAX_SECONDS) {
    const reason = `this jump lasts over ${MAX_SECONDS} s; check the frame rate, and the unit of the times`;
    throw new InputError(reason, { line: end.line });
  }
  const timed = (point: Point): Point => ({ ...point, seconds: point.seconds - launch });
  const launchUncertainty = interval + ((peak.seconds - launch) * start.height) / peak.height;
  return { points: flight.map(timed), peak: timed(peak), launchUncertainty };
}

function refuseNoJump(series: readonly Point[], peak: Point): void {
  const [first, last] = [series[0]!, series.at(-1)!];
  if (peak.height <= 0 || first.height > (1 - LOW) * peak.height) {
    const reason =
      "these heights are no jump: they never rise. Measure them upward from the ground, not down the screen";
    throw new InputError(reason, { line: first.line });
  }
  if (last.height > (1 - LOW) * peak.height) {
    throw new InputError("these heights are no jump: they never come back down", { line: last.line });
  }
  const [least, most] = constants.jump_apex_held.range;
  if (peak.height < least || peak.height > most) {
    const peaks = `this jump peaks at ${Number(peak.height.toPrecision(3))} tiles, and a tuning's at ${least} to ${most}`;
    throw new InputError(`${peaks}; check the tile size`, { line: peak.line });
  }
}

function refuseFew(points: readonly Point[], least: number): void {
  const count = points.filter(({ height }) => height > 0).length;
  if (count >= least) return;
  const needs = `a fit needs ${LEAST_POINTS.inAll} in the air, and ${LEAST_POINTS.each} in each jump`;
  throw new InputError(`too few points: ${needs}, but found ${count}`, { line: points[0]?.line });
}
