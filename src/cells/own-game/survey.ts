import { type FoundLevel, findLevels } from "../../formats/levels/import/find-levels.ts";
import type { Settings } from "../../formats/levels/import/settings.ts";
import { type Guess, guessGame, type Player } from "../../formats/own-game/guess/find-game.ts";
import type { GameSettings } from "../../formats/own-game/model/settings.ts";
import { type Folder, foldersAbove } from "../../formats/text/paths.ts";
import { countEach } from "../../sim/common/sets.ts";
import { type Pace, paced } from "./pace.ts";

// This file brings in the parsers, so the page imports it lazily.

/** What a game's folder holds. The keys of each level's cell count from its top, and `notices` are about the levels. */
export type Survey = Readonly<{ guess: Guess; levels: readonly Settings[]; notices: readonly string[] }>;

/** `player` is one that `findPlayers` gave. `tilePx` is the size of a tile in the script's pixels, if the user has said. */
export async function surveyGame(
  folder: Folder,
  player: Player,
  { tilePx, pace = () => {} }: Readonly<{ tilePx?: number; pace?: Pace }> = {},
): Promise<Survey> {
  const found = await paced(findLevels(folder, player.scene), pace, (file = "the levels") => `Reading ${file}`);
  const usual = usualTile(found.levels);
  await pace(`Reading ${player.script}`);
  const files = [...new Set(found.levels.map(({ settings }) => settings.file))];
  const guess = await guessGame(folder, player, {
    tilePx: tilePx ?? usual,
    isGiven: tilePx !== undefined,
    levels: files,
  });
  const { settings } = guess;
  const scale = scaleOf(settings, usual);
  const scaled = `The maps have tiles of ${usual} px and the game of ${settings.tile_px}, so they are taken to be drawn at ${scale} times their size.`;
  const levels = player.scene === undefined ? nearestFirst(found.levels, player.script) : found.levels;
  return {
    guess,
    levels: levels.map((level) => ({
      ...level.settings,
      ...(scale !== 1 && { scale }),
      ...(Math.abs(level.tilePx * scale - settings.tile_px) > 1e-6 && { tile_px: settings.tile_px }),
    })),
    notices: [...found.notices, ...(scale === 1 ? [] : [scaled])],
  };
}

/** Nothing ties a map to a script. In a folder of several games, those that share most folders with it are its own. */
function nearestFirst(levels: readonly FoundLevel[], script: string): FoundLevel[] {
  const shared = ({ settings }: FoundLevel): number =>
    foldersAbove(script).filter((folder) => settings.file.startsWith(folder)).length;
  return levels.toSorted((a, b) => shared(b) - shared(a));
}

/** The size that most levels have, or of two such the smaller, which loses less of the other's shapes. */
function usualTile(levels: readonly FoundLevel[]): number | undefined {
  const counts = [...countEach(levels.map(({ tilePx }) => tilePx))];
  return counts.sort(([a, ofA], [b, ofB]) => ofB - ofA || a - b)[0]?.[0];
}

/** A Godot scene is in the script's own pixels. A map is not: the game draws it at any size. */
const scaleOf = ({ engine, tile_px }: GameSettings, usual = tile_px): number =>
  engine === "godot" ? 1 : tile_px / usual;
