import { type Dirent, readdirSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { PlannedChange } from "../../cells/own-game/apply.ts";
import type { FolderAt } from "../../cells/own-game/game-cache.ts";
import { type Entry, GITIGNORE, Listing } from "../../formats/own-game/listing.ts";
import type { Folder } from "../../formats/text/paths.ts";
import { attempt, latest } from "../../sim/common/result.ts";
import { madeOnce } from "../../sim/common/sets.ts";
import { inFile, type Rewrite } from "./files.ts";
import { readLevelFile } from "./level-files.ts";
import { refuseOutside } from "./root-folder.ts";

/** Is given the whole path of each file before it is read, and throws to refuse it. */
export type Guard = (path: string) => void;

/** A game's files as they are when each is first read. The folder is listed only if that is asked for. */
export function gameFolder(top: string, guard: Guard = () => {}): Folder {
  const texts = new Map<string, string | undefined>();
  const read = (path: string): string | undefined => {
    if (!texts.has(path)) {
      guard(resolve(top, path));
      texts.set(path, readLevelFile(top, path));
    }
    return texts.get(path);
  };
  let paths: readonly string[] | undefined;
  return { read, paths: () => (paths ??= inFile(top, () => listed(top, read, guard))) };
}

/** The folders that a notebook's game cells name. All who are given this share what has been read from them. */
export function gamesBeside(notebook: string, guard?: Guard): FolderAt {
  const folders = new Map<string, Folder>();
  return (root) => {
    const top = resolve(dirname(notebook), root);
    return madeOnce(folders, top, () => gameFolder(top, guard));
  };
}

function listed(top: string, read: Folder["read"], guard: Guard): string[] {
  const listing = new Listing();
  const folders = [""];
  for (const folder of folders) {
    const whole = join(top, folder);
    // A folder that may not be opened holds nothing of the game's.
    const found = folder === "" ? readdirSync(whole, { withFileTypes: true }) : entriesIn(whole);
    const entries = found.flatMap((each) => entryOf(each, join(whole, each.name), guard) ?? []);
    const hasRules = entries.some(({ name }) => name === GITIGNORE);
    folders.push(
      ...listing.add(folder, entries, hasRules ? latest(attempt(() => read(folder + GITIGNORE))) : undefined),
    );
  }
  return listing.paths;
}

const entriesIn = (folder: string): Dirent[] =>
  latest(attempt(() => inFile(folder, () => readdirSync(folder, { withFileTypes: true })))) ?? [];

/** A link to a folder is not followed, since it may lead in a circle. */
function entryOf(found: Dirent, path: string, guard: Guard): Entry | undefined {
  const leadsToFile = (): boolean => {
    guard(resolve(path));
    return statSync(path).isFile();
  };
  const isFile = found.isSymbolicLink() ? latest(attempt(() => inFile(path, leadsToFile))) : found.isFile();
  if (!isFile && !found.isDirectory()) return undefined;
  return { name: found.name, isFolder: !isFile, bytes: () => statSync(path).size };
}

/** Each changed file must be under its game's folder, and under `root` if that is given. */
export function rewritesOf(notebook: string, changes: readonly PlannedChange[], root?: string): Rewrite[] {
  return changes.map(({ file, root: own, before, after }) => {
    const [path, top] = [resolve(dirname(notebook), file), resolve(dirname(notebook), own)];
    inFile(file, () => {
      if (root !== undefined) refuseOutside(path, root);
      refuseOutside(path, top, "Apply writes only in the game's own folder");
    });
    return { path, old: before, text: after };
  });
}
