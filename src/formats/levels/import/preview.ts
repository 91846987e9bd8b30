import { InputError } from "../../../sim/common/input-error.ts";
import type { Room } from "../../../sim/rooms/room.ts";
import { MissingFile } from "../level.ts";
import { type ChosenLevel, chosenLevelOf, groupedLevelOf } from "./chosen-level.ts";
import { compose, type Imported, ownOrigin, realigned } from "./compose.ts";
import { importLevel } from "./import.ts";
import type { LevelCache } from "./level-cache.ts";
import { importOptionsOf, type Pair, type Settings } from "./settings.ts";

/** An import, as far as it got. What came before a mistake is kept, so that another level or layer can be picked. */
export type Preview = {
  settings: Settings;
  levels: readonly string[];
  layers: readonly string[];
  chosenLevel?: ChosenLevel;
  imported?: Imported;
  room?: Room;
  problem?: string;
  needsFile?: boolean;
};

/** `origin` is the file's tile from which the places in `settings` count. */
export function previewOf(cache: LevelCache, settings: Settings, origin: Pair | undefined): Preview {
  const preview: Preview = { settings, levels: [], layers: [] };
  try {
    const options = importOptionsOf(settings);
    const file = cache.open(options);
    preview.levels = file.levels;
    preview.layers = groupedLevelOf(file, options.level, options.scale).layers.map(({ name }) => name);
    preview.chosenLevel = chosenLevelOf(file, options);
    preview.imported = importLevel(preview.chosenLevel, options);
    preview.settings = realigned(settings, origin ?? ownOrigin(preview.imported), preview.imported.origin);
    preview.room = compose(preview.imported, preview.settings);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    preview.problem = error.message;
    preview.needsFile = error instanceof MissingFile;
  }
  return preview;
}
