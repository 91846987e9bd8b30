import { counted } from "../../formats/text/wording.ts";
import { latest } from "../../sim/common/result.ts";
import type { Graph } from "../graph/graph.ts";
import type { OwnGame } from "../kinds/game.ts";
import { lineageOf } from "../tunings/lines.ts";

const MOST_SAID = 3;

/** The game of a game cell, or of the one that this tuning varies. */
export function gameBehind(graph: Graph, tuning: string | undefined): OwnGame | undefined {
  const first = lineageOf(graph.tunings(), tuning).at(-1);
  return first === undefined ? undefined : latest(graph.tuning(first))?.game;
}

/** Each way in which what is played is not the game, as a sentence. */
export const caveatsOf = (game: OwnGame | undefined): string[] => [
  ...(game?.settings.not_modelled ?? []),
  ...(game?.notices ?? []),
];

/** To go beside a "no route". Undefined if there is nothing to say. */
export function caveatText(caveats: readonly string[]): string | undefined {
  if (caveats.length === 0) return undefined;
  const said = caveats.slice(0, MOST_SAID).map((sentence) => sentence.trim().replace(/(?<![.!?])$/, "."));
  const unsaid = caveats.length - said.length;
  const more = unsaid > 0 ? ` The game cell has ${counted(unsaid, "more note")}.` : "";
  return `The game may have a route that is not modelled. ${said.join(" ")}${more}`;
}
