import type { Formula } from "../../formats/own-game/model/formula.ts";
import type { Numbers, Written } from "../../formats/own-game/model/numbers.ts";
import type { Failure, Result } from "../../sim/common/result.ts";
import type { GameSource } from "../kinds/game.ts";
import type { ApplyPlan } from "./applied.ts";
import { keyOf, NOT_READ_YET } from "./game-cache.ts";

// What the server tells the page about the games, as JSON.

type Entries = readonly (readonly [name: string, entry: Written | Formula])[];

/** By the key of each query. A game whose script is not there has neither numbers nor a failure. */
export type HeldGames = readonly (readonly [key: string, game: Readonly<{ numbers?: Entries; failure?: Failure }>])[];

/** `id` stands for just these changes, so that the server writes nothing that the designer has not been shown. */
export type ServedPlan = ApplyPlan & Readonly<{ id: string }>;

/** `overwrite` is whether the designer has agreed to write over the numbers that are in conflict. */
export type ApplyRequest = Readonly<{ id: string; overwrite: boolean }>;

export function heldGames(results: ReadonlyMap<string, Result<Numbers> | undefined>): HeldGames {
  return [...results].map(([key, result]) => [
    key,
    result?.status === "failed" ? { failure: result } : { numbers: result?.value && [...result.value] },
  ]);
}

/** The server reads a game only once a saved cell names it, so any other is stale. */
export function sourceOfHeld(held: HeldGames): GameSource {
  const results = new Map<string, Result<Numbers> | undefined>(
    held.map(([key, { numbers, failure }]) => [
      key,
      failure ?? (numbers && { status: "ready", value: new Map(numbers) }),
    ]),
  );
  return (query) => (results.has(keyOf(query)) ? results.get(keyOf(query)) : NOT_READ_YET);
}
