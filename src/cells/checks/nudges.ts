import type { Game } from "../../formats/own-game/model/game.ts";
import { tidy } from "../../formats/text/quantity.ts";
import type { Constant, Key, NumberKey, Tuning } from "../../sim/tuning/constants.ts";
import { constants, isInUse, keys } from "../../sim/tuning/constants.ts";
import type { FallTier } from "../../sim/tuning/fall-tiers.ts";
import { LETHAL } from "../../sim/tuning/fall-tiers.ts";
import { moveSwitches } from "../../sim/tuning/optional-moves.ts";
import { numberIn } from "../../sim/tuning/rules.ts";
import { expressedKeys } from "../tunings/game-moves.ts";

/** Another value for one constant. Its `size` is the share of the slider's length that it moves by. */
type Nudge = Readonly<{ key: Key; value: Tuning[Key]; size: number }>;
type Slider = readonly [low: number, high: number, step: number];

/** What a change of kind adds to the size, which puts it after every move of a slider. */
const DRASTIC = 1;
/** A real game often stands at or past the end of a slider, so values up to this many times its own are tried. */
const GAME_HEADROOM = 2;
const TIER_HEIGHTS: Slider = [0.5, 30, 0.5];

const isGate = (key: Key): boolean => Object.values<Key>(moveSwitches).includes(key);

/**
 * All that one of a tuning's controls can do to how the body moves. Some of these may not be valid.
 * To add a move is to design another character, so one that is off stays off. Of a `game`, only what its files can express.
 */
export function nudgesOf(tuning: Tuning, game?: Game): Nudge[] {
  const isOff = (key: Key): boolean => !isInUse(key, tuning) || (isGate(key) && !tuning[key]);
  const relevant = (game ? expressedKeys(game) : keys).filter(
    (key) => constants[key].group !== "camera" && !isOff(key),
  );
  return relevant.flatMap((key) =>
    alternatives(key, tuning, game ? GAME_HEADROOM : 1).map(([value, size]) => ({ key, value, size }) as Nudge),
  );
}

type Alternative<Value = unknown> = readonly [value: Value, size: number];

function alternatives(key: Key, tuning: Tuning, headroom: number): Alternative[] {
  const constant: Constant = constants[key];
  const now = tuning[key];
  switch (constant.type) {
    case "number": {
      // A pinned constant no longer follows the others, and the tick rate is the engine's to choose.
      const extra = now === "auto" || key === "tick_rate" ? DRASTIC : 0;
      const stops = stopsAround(numberIn(tuning, key as NumberKey), constant.slider, headroom);
      const moves = stops.map(
        ([to, size]): Alternative => [to, size + extra + (to === 0 && isGate(key) ? DRASTIC : 0)],
      );
      return constant.default === "auto" && now !== "auto" ? [...moves, ["auto", DRASTIC]] : moves;
    }
    case "switch":
      return [[!now, DRASTIC]];
    case "choice":
      return constant.choices.filter((each) => each !== now && each !== "custom").map((each) => [each, DRASTIC]);
    case "tiers":
      return tuning.fall_tiers.flatMap((tier, index) =>
        tierAlternatives(tier, tuning.hp).map(
          ([other, size]): Alternative => [tuning.fall_tiers.with(index, other), size],
        ),
      );
  }
}

function tierAlternatives({ tiles, damage }: FallTier, hp: number): Alternative<FallTier>[] {
  const damages = [...Array(Math.min(hp, LETHAL)).keys(), LETHAL].filter((other) => other !== damage);
  return [
    ...stopsAround(tiles, TIER_HEIGHTS).map(([to, size]) => [{ tiles: to, damage }, size] as const),
    ...damages.map((to) => [{ tiles, damage: to }, Math.min(Math.abs(to - damage) / hp, DRASTIC)] as const),
  ];
}

/** The slider's other stops. As in the page, it stretches to hold a value beyond its ends. */
function stopsAround(now: number, [low, high, step]: Slider, headroom = 1): Alternative<number>[] {
  const [first, last] = [Math.round(Math.min(low, now) / step), Math.round(Math.max(high, now * headroom) / step)];
  return Array.from({ length: last - first + 1 }, (_, index) => tidy((first + index) * step))
    .filter((stop) => stop !== now)
    .map((stop) => [stop, tidy(Math.abs(stop - now) / (high - low))]);
}
