import type { LevelObject, Point } from "../level.ts";
import { edgesOf } from "../shapes.ts";
import { wordsOf } from "../words.ts";

// The custom properties that Tiled and LDtk let a designer attach to anything.

export type Property = Readonly<{ name: string; value?: unknown }>;

const TICKS_A_SECOND = 60;
/** A speed up to this is taken to be in pixels a tick, and a time over it in milliseconds. */
const MOST_A_TICK = 10;
const LONGEST_SECONDS = 100;
const ASSUMED_TILES_A_SECOND = 2;

/** Each property that is true, and `name=value` for any other that is set. */
export function propertyTags(properties: readonly Property[]): string[] {
  return properties.flatMap(({ name, value }) => {
    if (typeof value === "object" || value === undefined || /^(false|0|)$/i.test(String(value))) return [];
    return /^true$/i.test(String(value)) ? name : `${name}=${String(value)}`;
  });
}

/** The first number whose name, as lower-case words, matches. */
export function numberIn(properties: readonly Property[], name: RegExp): number | undefined {
  const named = properties.filter((property) => name.test(wordsOf(property.name)));
  return named.map(({ value }) => Number.parseFloat(String(value))).find(Number.isFinite);
}

/** A trip through these offsets, timed by the properties. `scale` is from the file's pixels to the game's. */
export function travelOf(
  by: readonly Point[],
  properties: readonly Property[],
  tilePx: number,
  scale: number,
): Pick<LevelObject, "travel" | "doubt"> {
  const length = edgesOf([{ x: 0, y: 0 }, ...by], true).reduce(
    (sum, [a, b]) => sum + Math.hypot(b.x - a.x, b.y - a.y),
    0,
  );
  if (length === 0) return {};
  const time = numberIn(properties, /\b(duration|seconds|time)\b/);
  if (time && time > 0) return { travel: { by, seconds: time > LONGEST_SECONDS ? time / 1000 : time } };
  const [across = 0, down = 0] = [/^(change|speed|velocity) x$/, /^(change|speed|velocity) y$/].map((name) =>
    numberIn(properties, name),
  );
  const speed = Math.hypot(across, down) || Math.abs(numberIn(properties, /\b(speed|velocity)\b/) ?? 0);
  if (speed > 0)
    return { travel: { by, seconds: (length * scale) / (speed > MOST_A_TICK ? speed : speed * TICKS_A_SECOND) } };
  return {
    travel: { by, seconds: length / tilePx / ASSUMED_TILES_A_SECOND },
    doubt: `has no speed in the file, so ${ASSUMED_TILES_A_SECOND} tiles a second stands in`,
  };
}
