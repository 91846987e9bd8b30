import { type ChosenLevel, chosenLevelOf, groupedLevelOf } from "../../formats/levels/import/chosen-level.ts";
import { compose, type Imported, realigned } from "../../formats/levels/import/compose.ts";
import { importLevel } from "../../formats/levels/import/import.ts";
import type { LevelCache } from "../../formats/levels/import/level-cache.ts";
import { importOptionsOf, type Pair, type Settings } from "../../formats/levels/import/settings.ts";
import { MissingFile } from "../../formats/levels/readers/reading.ts";
import { InputError } from "../../sim/common/input-error.ts";
import type { Room } from "../../sim/rooms/room.ts";

/** An import, as far as it got. What came before a mistake is kept, so that another level or layer can be picked. */
export type Preview = {
  settings: Settings;
  levels: readonly string[];
  layers: readonly string[];
  stage?: ChosenLevel;
  imported?: Imported;
  room?: Room;
  problem?: string;
  needsFile?: boolean;
};

/** `origin` is the file's tile from which the places in `settings` count. */
export function previewOf(library: LevelCache, settings: Settings, origin: Pair | undefined): Preview {
  const preview: Preview = { settings, levels: [], layers: [] };
  try {
    const recipe = importOptionsOf(settings);
    const file = library.open(recipe);
    preview.levels = file.levels;
    preview.layers = groupedLevelOf(file, recipe.level).layers.map(({ name }) => name);
    preview.stage = chosenLevelOf(file, recipe);
    preview.imported = importLevel(preview.stage, recipe);
    preview.settings = realigned(settings, origin, preview.imported.origin);
    preview.room = compose(preview.imported, preview.settings);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    preview.problem = error.message;
    preview.needsFile = error instanceof MissingFile;
  }
  return preview;
}
