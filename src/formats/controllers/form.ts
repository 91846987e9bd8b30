import { InputError } from "../../sim/common/input-error.ts";
import { constants } from "../../sim/tuning/constants.ts";
import { describeValid } from "../../sim/tuning/validate.ts";
import { parseNumber } from "../text/quantity.ts";
import { readTilePx } from "../text/tile-px.ts";
import type { Setup } from "./convert.ts";
import type { Engine, Numbers } from "./engines.ts";

// A controller as someone types it. Each error has the key of its field.

export type Typed = Readonly<Record<keyof Numbers | "tilePx" | "tickRate", string>>;

export function readSetup(engine: Engine, typed: Typed): Setup {
  const tickRate = parseNumber(typed.tickRate) ?? NaN;
  const [min, max] = constants.tick_rate.range;
  if (!Number.isInteger(tickRate) || tickRate < min || tickRate > max) {
    throw new InputError(`Tick rate must be ${describeValid(constants.tick_rate)}`, { key: "tickRate" });
  }
  return { engine, tickRate, tilePx: readTilePx("Tile size", typed.tilePx) };
}

export function readNumbers({ labels }: Engine, typed: Typed): Numbers {
  const size = (key: keyof Numbers): number => {
    const value = parseNumber(typed[key]);
    if (!value) throw new InputError(`${labels[key]} must be a number other than 0`, { key });
    // Which way is up differs from game to game.
    return Math.abs(value);
  };
  const isCapped = typed.maxFall.trim() !== "";
  return {
    gravity: size("gravity"),
    jump: size("jump"),
    walk: size("walk"),
    maxFall: isCapped ? size("maxFall") : undefined,
  };
}
