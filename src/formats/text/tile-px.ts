import { InputError } from "../../sim/common/input-error.ts";
import { parseNumber } from "./quantity.ts";

const MAX_TILE_PX = 10_000;

/** `label` is the flag or the field in which it was typed. */
export function readTilePx(label: string, text: string): number {
  const tilePx = parseNumber(text) ?? 0;
  if (tilePx > 0 && tilePx <= MAX_TILE_PX) return tilePx;
  throw new InputError(`${label} must be a number above 0 and up to ${MAX_TILE_PX}, not "${text}"`, { key: "tilePx" });
}
