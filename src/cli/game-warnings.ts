import type { Graph } from "../cells/graph/graph.ts";
import { type GameQuery, type OwnGame, scriptPathOf } from "../cells/kinds/game.ts";
import { editText } from "../cells/own-game/applied.ts";
import { latest } from "../sim/common/result.ts";
import type { Key, Tuning } from "../sim/tuning/constants.ts";
import { warn } from "./io/output.ts";

// What a command says of a notebook's game cells, besides its result.

/** A setting is worth a word once its constant is this share away from it. */
const FAR = 0.005;

/** Those that have no error, by name. */
export const gamesIn = (graph: Graph): (readonly [string, OwnGame])[] =>
  graph.namesOf("game").flatMap((name) => {
    const game = latest(graph.tuning(name))?.game;
    return game ? [[name, game] as const] : [];
  });

export const missingText = (query: GameQuery): string => `"${scriptPathOf(query)}" was not found`;

export const editsText = ({ edits }: OwnGame): string => edits.map(editText).join("; ");

/** A result is of the game as the notebook has it, which may not be the game on disk. */
export function warnOfGames(path: string, graph: Graph): void {
  for (const [name, game] of gamesIn(graph)) {
    if (!game.isLive) warn(`${path}: ${missingText(game.settings)}, so ${name} has only its snapshot to go by`);
    if (game.edits.length > 0)
      warn(`${path}: this counts the edits to ${name} that wait for apply (${editsText(game)})`);
  }
}

/** A whole number in a script cannot give every value. */
export function warnOfMisses(asked: Partial<Tuning>, given: Tuning): void {
  for (const [key, wanted] of Object.entries(asked) as [Key, unknown][]) {
    const value = given[key];
    if (typeof wanted === "number" && typeof value === "number" && Math.abs(value - wanted) > FAR * wanted + 1e-9)
      warn(`the nearest that the game's numbers come to ${key}=${wanted} is ${Number(value.toPrecision(4))}`);
  }
}
