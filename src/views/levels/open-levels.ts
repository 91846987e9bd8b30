import { type Chosen, readChosen, readerOf } from "../../cells/importing/level-files.ts";
import { likeness } from "../../cells/levels/same-file.ts";
import { levelCells } from "../../cells/levels/snapshots.ts";
import type { Cell } from "../../cells/notebook/file.ts";
import { isTuningFile } from "../../formats/export/export.ts";
import { LevelCache } from "../../formats/levels/import/level-cache.ts";
import type { Settings } from "../../formats/levels/import/settings.ts";
import { MissingFile } from "../../formats/levels/level.ts";
import { openLevelFile, takesLegend } from "../../formats/levels/readers/formats.ts";
import { roleOf } from "../../formats/levels/readers/recognise.ts";
import { extensionOf, fileNameOf } from "../../formats/text/file-name.ts";
import { InputError } from "../../sim/common/input-error.ts";
import { attempt } from "../../sim/common/result.ts";
import { pickFiles } from "../common/local-files.ts";
import type { PageStore } from "../page/page-store.ts";
import { showImport, type Target } from "./import-dialog.ts";

/** Where an import goes: into a cell that is there, or into a new one ahead of the block `before`. */
export type Destination = Readonly<{ cell?: Cell; before?: number }>;

/** Previews each level among the files in turn, and gives back those that have nothing to do with a level. */
export async function openLevels(store: PageStore, files: readonly File[], destination?: Destination): Promise<File[]> {
  const waiting = document.querySelector("apex-level-import");
  if (waiting) return waiting.add(files).then(() => []);

  const { tab } = store;
  const chosen = await readChosen(files);
  const roles = new Map([...chosen].map(([name, read]) => [name, roleOf(name, read)]));
  const named = (role: string): string[] => [...roles.keys()].filter((name) => roles.get(name) === role);
  // With no level among them, reading the likeliest file as one says best what is wrong.
  const likeliest = [...named("part"), ...(destination ? chosen.keys() : [])].slice(0, 1);
  const parts = partsAmong(chosen, named("level"));
  const wholes = named("level").filter((name) => !parts.has(name));
  const levels = [wholes, named("level")].find(({ length }) => length > 0) ?? likeliest;
  if (levels.length === 0 && named("legend").length === 0) return [...files];
  if (levels.length === 0) {
    await tab.tryOpening(named("legend")[0]!, () => {
      throw new InputError("this is a legend, not a level: choose it together with its level");
    });
  }
  // Files from several folders may share a name, and `chosen` has only the last of those.
  for (const [index, file] of files.filter(({ name }) => levels.includes(name)).entries()) {
    const into = index === 0 ? destination : destination && { before: destination.before };
    const own =
      files.findLast(({ name }) => name === file.name) === file
        ? chosen
        : new Map([...chosen, ...(await readChosen([file]))]);
    await tab.tryOpening(file.name, () => openLevel(store, file.name, own, files, named("legend")[0], into));
  }
  const isOwnThing = (name: string): boolean => extensionOf(name) === "md" || isTuningFile(name);
  return files.filter(({ name }) => isOwnThing(name) && !parts.has(name) && !roles.get(name) && !levels.includes(name));
}

/** The files that one of these levels reads, such as the scenes that it instances and their scripts. */
function partsAmong(chosen: Chosen, levels: readonly string[]): Set<string> {
  const parts = new Set<string>();
  for (const file of chosen.size > 1 ? levels : []) {
    const read = (path: string): string | undefined => {
      if (fileNameOf(path) !== file) parts.add(fileNameOf(path));
      return chosen.get(fileNameOf(path))?.();
    };
    attempt(() => openLevelFile({ file }, read));
  }
  return parts;
}

export function chooseLevel(store: PageStore, destination: Destination): void {
  pickFiles((files) => openLevels(store, files, destination));
}

async function openLevel(
  store: PageStore,
  name: string,
  chosen: Chosen,
  files: readonly File[],
  legend?: string,
  into?: Destination,
): Promise<void> {
  const cells = levelCells(store.editor.committed).filter(([{ id }, { file }]) =>
    into?.cell ? id === into.cell.id : !into && fileNameOf(file) === name,
  );
  const isText = takesLegend(name);
  const settingsFrom = (kept?: Settings): Settings => {
    const beside = (file: string): string => (kept?.file.replace(/[^/\\]*$/, "") ?? "") + file;
    const isNewLegend = legend !== undefined && legend !== fileNameOf(kept?.legend ?? "");
    return { ...kept, file: beside(name), legend: !isText ? undefined : isNewLegend ? beside(legend) : kept?.legend };
  };
  const likenessTo = (settings: Settings): number =>
    cells.length > 1
      ? likeness(new LevelCache(readerOf(store.tab.levelFiles, settings.file, chosen)).source, settings)
      : 1;
  const targets: Target[] = cells
    .map(([cell, kept]) => ({ cell, settings: settingsFrom(kept), likeness: likenessTo(settingsFrom(kept)) }))
    .sort((a, b) => b.likeness - a.likeness);
  if (!into?.cell || targets.length === 0) targets.push({ settings: settingsFrom() });
  const { settings } = targets[0]!;
  try {
    openLevelFile(settings, readerOf(store.tab.levelFiles, settings.file, chosen));
  } catch (error) {
    // The preview asks for what is missing, which is often in another folder.
    if (!(error instanceof MissingFile)) throw error;
  }
  await showImport(store, { targets, chosen, files, before: into?.before });
}
