import { editDistance } from "../../sim/common/input-error.ts";
import { type Constant, constants, isKey, type Key, keys } from "../../sim/tuning/constants.ts";
import type { Data, Table } from "./table.ts";

// Signs that a hand-written file, though it can be read, does not say what its author meant.

type Source = Readonly<{ table: Table; isExport: boolean }>;

/** A length this many times past the end of its slider is more likely pixels than a choice. */
const FAR_PAST = 3;
const USUAL_TILE_PX = 16;

/** Completes "It ...", if the value is that large. */
export function pixelHint(key: Key, value: Data): string | undefined {
  const constant: Constant = constants[key];
  if (constant.type !== "number" || !constant.unit.startsWith("tiles") || typeof value !== "number") return undefined;
  // The top of a range is how a tuning says "no limit".
  if (value <= FAR_PAST * constant.slider[1] || value === constant.range[1]) return undefined;
  const inTiles = Number((value / USUAL_TILE_PX).toPrecision(4));
  return `looks like pixels, but values are ${constant.unit}: with ${USUAL_TILE_PX} px tiles it would be ${inTiles}`;
}

export function pixelDoubts({ table, isExport }: Source): string[] {
  return [...(isExport ? [] : table.byKey)].flatMap(([key, { value }]) => {
    const hint = isKey(key) && pixelHint(key, value.data);
    return hint ? `${key} ${String(value.data)} ${hint}` : [];
  });
}

/** Keys that are a constant's name in another case or with one slip, where the file lacks that constant. */
export function spellingDoubts({ table }: Source): string[] {
  const bare = (key: string): string =>
    key
      .slice(0, 60)
      .toLowerCase()
      .replace(/[^a-z]/g, "");
  const lacking = keys.filter((key) => !table.byKey.has(key));
  return [...table.byKey.keys()].flatMap((typed) => {
    const isLike = (key: Key): boolean => editDistance(bare(typed), bare(key)) <= (key.length > 6 ? 1 : 0);
    const meant = isKey(typed) ? undefined : lacking.find(isLike);
    return meant ? `${typed} looks like ${meant}, but is read only if it is spelt so` : [];
  });
}
