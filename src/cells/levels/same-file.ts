import { dequal } from "dequal";
import type { LevelSource } from "../../formats/levels/import/level-cache.ts";
import { importOptionsOf, type Settings } from "../../formats/levels/import/settings.ts";
import { fileNameOf } from "../../formats/text/file-name.ts";
import { latest } from "../../sim/common/result.ts";
import { thingLine } from "../../sim/rooms/thing-lines.ts";
import type { Cell, Notebook } from "../notebook/file.ts";
import { levelCells } from "./snapshots.ts";
import { rowsOf } from "./write-level.ts";

// A browser gives a file's name and not its folder, so a/map.txt and b/map.txt arrive alike. Cells that have one path
// are taken to have one file, and so another file must never be given that path.

export type LevelCell = readonly [Cell, Settings];

/** One spelling for the ways in which a path may be written. */
export const plainPath = (path: string): string => path.replaceAll("\\", "/").replace(/(?<=^|\/)(\.\/)+/g, "");

export function cellsAt(notebook: Notebook, path: string): LevelCell[] {
  return levelCells(notebook).filter(([, { file }]) => plainPath(file) === plainPath(path));
}

/** The share of the cell's snapshot that `source` gives again. It is 1 only if the size, the start and the things are the same too. */
export function likeness(source: LevelSource, settings: Settings): number {
  const [imported, { snapshot }] = [latest(source(importOptionsOf(settings))), settings];
  if (!imported || !snapshot) return 0;
  const [grid = "", things = ""] = snapshot.tiles.trim().split("\n\n");
  const [rows, held] = [rowsOf(imported), grid.split("\n")];
  let same = dequal(imported.start, snapshot.start) && things === imported.things.map(thingLine).join("\n") ? 1 : 0;
  for (const [y, row] of rows.entries()) {
    for (let x = 0; x < row.length; x++) if (row[x] === held[y]?.[x]) same++;
  }
  return same / (1 + Math.max(imported.tiles.length, held.length * held[0]!.length));
}

export const givesSnapshot = (source: LevelSource, settings: Settings): boolean => likeness(source, settings) === 1;

/** Whether cells hold a file by this path, and nothing shows it to be the one that `source` reads. */
export function holdsOtherFile(notebook: Notebook, path: string, source: LevelSource): boolean {
  const held = cellsAt(notebook, path).filter(([, { snapshot }]) => snapshot);
  return held.length > 0 && !held.some(([, settings]) => givesSnapshot(source, settings));
}

/** A path to a file of the same name that no cell has, and that says that it wants mending. */
export function standInPath(notebook: Notebook, path: string): string {
  for (let count = 1; ; count++) {
    const standIn = `unknown-folder${count > 1 ? `-${count}` : ""}/${fileNameOf(path)}`;
    if (cellsAt(notebook, standIn).length === 0) return standIn;
  }
}

/** Without the start, goals and patches that came from `earlier`, which were placed for another level. */
export function withoutPlacesOf(earlier: Settings, settings: Settings): Settings {
  const isOwn = (place: unknown, others: readonly unknown[] = []): boolean =>
    !Array.isArray(place) || !others.some((other) => dequal(other, place));
  const goals = settings.goals?.filter((goal) => isOwn(goal, earlier.goals));
  return {
    ...settings,
    start: isOwn(settings.start, [earlier.start]) ? settings.start : undefined,
    goals: goals?.length === 0 && earlier.goals ? undefined : goals,
    patches: settings.patches?.filter((patch) => isOwn(patch, earlier.patches)),
  };
}
