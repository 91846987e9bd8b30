import { attempt } from "../../../sim/common/result.ts";
import { Progress, type Work } from "../../../sim/common/work.ts";
import { extensionOf, stemOf } from "../../text/file-name.ts";
import type { Folder } from "../../text/paths.ts";
import { listed } from "../../text/wording.ts";
import { findGodotLevels } from "../godot/level-scenes.ts";
import { openLevelFile } from "../readers/formats.ts";
import { roleOf } from "../readers/recognise.ts";
import { type ChosenLevel, chosenLevelOf } from "./chosen-level.ts";
import { importLevel } from "./import.ts";
import type { Settings } from "./settings.ts";

/** `settings` are the keys of its level cell, with `file` from the top of the folder. */
export type FoundLevel = Readonly<{ settings: Settings; tilePx: number }>;
export type FoundLevels = Readonly<{ levels: readonly FoundLevel[]; notices: readonly string[] }>;

/** A map's source comes before its exports, since that is what a designer saves. */
const EXTENSIONS = ["ldtk", "tmx", "tmj", "json", "xml", "lua"];
/** LDtk's backups, and screens that are laid out as maps. */
const NO_LEVELS = /(^|\/)(backups\/backup_|(ui|gui|hud|menus?)\/)/i;

/** Every level of a game that imports. A file that does not gets a notice. It yields the path that it is about to read. */
export function* findLevels(folder: Folder, playerScene?: string): Work<FoundLevels> {
  const { levels: scenes, notices } = yield* findGodotLevels(folder, playerScene);
  const levels: FoundLevel[] = [];
  const rank = (path: string): number => EXTENSIONS.indexOf(extensionOf(path));
  const paths = folder.paths().filter((path) => rank(path) >= 0 && !NO_LEVELS.test(path));
  const startless: string[] = [];
  const seen = new Map<string, string>();

  for (const named of [...scenes, ...paths.sort((a, b) => rank(a) - rank(b)).map((file) => ({ file }))]) {
    const { file } = named;
    yield new Progress(file);
    if (roleOf(file, () => folder.read(file) ?? "") !== "level") continue;
    const opened = attempt(() => openLevelFile(named, folder.read));
    if (opened.status === "failed") notices.push(`${file} is left out: ${opened.reason}`);
    if (opened.status !== "ready") continue;
    for (const level of opened.value.levels.length > 0 ? opened.value.levels : [undefined]) {
      const settings = { ...named, ...(level !== undefined && { level }) };
      const title = [file, level].filter(Boolean).join(", ");
      const found = attempt(() => {
        const chosen = chosenLevelOf(opened.value, settings);
        return { chosen, start: importLevel(chosen, settings).start };
      });
      if (found.status === "failed") notices.push(`${title} is left out: ${found.reason}`);
      if (found.status !== "ready") continue;
      const { chosen, start } = found.value;
      // An export may be in another folder, so it is known by its name, size and layers.
      const key = JSON.stringify([stemOf(file), level, outlineOf(chosen)]);
      if ((seen.get(key) ?? extensionOf(file)) !== extensionOf(file)) continue;
      seen.set(key, extensionOf(file));
      levels.push({ settings, tilePx: chosen.grid.height });
      if (!start) startless.push(title);
      yield;
    }
  }
  if (startless.length > 0) {
    notices.push(
      `No start was found in ${listed(startless, 5)}, so the floor at the bottom left stands in. Give it in the cell, as in start: [3, 12].`,
    );
  }
  const byName = new Intl.Collator("en", { numeric: true }).compare;
  return { levels: levels.sort((a, b) => byName(a.settings.file, b.settings.file)), notices };
}

const outlineOf = ({ grid, area, layers }: ChosenLevel): unknown => [grid.height, area, layers.map(({ name }) => name)];
