import { InputError } from "../../../sim/common/input-error.ts";
import type { Room } from "../../../sim/rooms/room.ts";
import { MissingFile } from "../readers/reading.ts";
import { compose, type Imported, realigned } from "./compose.ts";
import { importLevel } from "./import.ts";
import type { Library } from "./library.ts";
import { type Pair, recipeOf, type Settings } from "./settings.ts";
import { groupedLevelOf, type Stage, stageOf } from "./stage.ts";

/** An import, as far as it got. What came before a mistake is kept, so that another level or layer can be picked. */
export type Preview = {
  settings: Settings;
  levels: readonly string[];
  layers: readonly string[];
  stage?: Stage;
  imported?: Imported;
  room?: Room;
  problem?: string;
  needsFile?: boolean;
};

/** `origin` is the file's tile from which the places in `settings` count. */
export function previewOf(library: Library, settings: Settings, origin: Pair | undefined): Preview {
  const preview: Preview = { settings, levels: [], layers: [] };
  try {
    const recipe = recipeOf(settings);
    const file = library.open(recipe);
    preview.levels = file.levels;
    preview.layers = groupedLevelOf(file, recipe.level).layers.map(({ name }) => name);
    preview.stage = stageOf(file, recipe);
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
