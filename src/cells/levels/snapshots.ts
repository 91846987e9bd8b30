import type { Imported } from "../../formats/levels/import/compose.ts";
import type { LevelSource } from "../../formats/levels/import/level-cache.ts";
import { levelSchema, type Settings } from "../../formats/levels/import/settings.ts";
import { checkShape, readMapping } from "../../formats/text/yaml.ts";
import { attempt, latest } from "../../sim/common/result.ts";
import { setSource } from "../edits/source.ts";
import { readLevel } from "../kinds/level.ts";
import type { Edit } from "../notebook/editor.ts";
import { type Cell, isCell, type Notebook } from "../notebook/file.ts";
import { fingerprint, writeLevel } from "./write-level.ts";

/** Undefined if it is no level cell, or its keys cannot be read. */
export function settingsOf({ kind, text }: Cell): Settings | undefined {
  return kind === "level" ? latest(attempt(() => checkShape(readMapping(text), levelSchema))) : undefined;
}

export function levelCells({ blocks }: Notebook): (readonly [Cell, Settings])[] {
  return blocks.filter(isCell).flatMap((cell) => {
    const settings = settingsOf(cell);
    return settings ? [[cell, settings] as const] : [];
  });
}

export function setLevel(cell: Cell, settings: Settings, imported: Imported, of = fingerprint(settings)): Edit {
  return setSource(cell.id, writeLevel(cell.text.replace(/\r\n?/g, "\n"), settings, imported, of).trimEnd());
}

/** Takes a new snapshot in each level cell whose file `source` has, or in just those of them that are named. */
export function refreshSnapshots(source: LevelSource, names?: readonly string[]): Edit {
  return (notebook) =>
    levelCells(notebook).reduce((edited, [cell]) => {
      if (names && !names.includes(cell.name)) return edited;
      const level = latest(attempt(() => readLevel(cell.text, source)));
      return level?.isLive ? setLevel(cell, level.settings, level.imported)(edited) : edited;
    }, notebook);
}
