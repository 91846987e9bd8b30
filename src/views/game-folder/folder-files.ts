import { GITIGNORE, isSource, Listing } from "../../formats/own-game/listing.ts";
import { folderOf } from "../../formats/text/paths.ts";
import { counted } from "../../formats/text/wording.ts";
import type { Entry, PickedFolder } from "./picked-folder.ts";

/** Each of the game's own files, by its path from the top. Only a script, scene or map has been fetched. */
export type Listed = ReadonlyMap<string, File | undefined>;

/** A folder that is skipped is never opened. `tell` may throw, to drop the work. */
export async function listFolder(top: PickedFolder, tell: (doing: string) => void): Promise<Listed> {
  const listing = new Listing();
  const files = new Map<string, File | undefined>();
  const waiting: [string, Entry][] = [["", top]];
  for (const [folder, directory] of waiting) {
    tell(`Listing ${top.name}/${folder} (${counted(listing.paths.length, "file")} so far)`);
    const entries = new Map(("list" in directory ? await directory.list() : []).map((entry) => [entry.name, entry]));
    const wanted = [...entries.values()].filter(({ name }) => isSource(name) || name === GITIGNORE);
    await Promise.all(wanted.map(async (entry) => files.set(folder + entry.name, await fileOf(entry))));
    const described = [...entries].map(([name, entry]) => ({
      name,
      isFolder: "list" in entry,
      bytes: () => files.get(folder + name)?.size ?? 0,
    }));
    for (const inner of listing.add(folder, described, await files.get(folder + GITIGNORE)?.text()))
      waiting.push([inner, entries.get(inner.slice(folder.length, -1))!]);
  }
  return new Map(listing.paths.map((path) => [path, files.get(path)]));
}

/** The files at these paths as they are now. Each folder on the way is listed once. */
export function filesAt(top: PickedFolder, paths: readonly string[]): Promise<(File | undefined)[]> {
  const folders = new Map<string, Promise<ReadonlyMap<string, Entry>>>();
  const entriesIn = async (folder: string): Promise<ReadonlyMap<string, Entry>> => {
    const directory = folder === "" ? top : await entryAt(folder.slice(0, -1));
    return new Map(
      (directory && "list" in directory ? await directory.list() : []).map((entry) => [entry.name, entry]),
    );
  };
  const entryAt = async (path: string): Promise<Entry | undefined> => {
    const folder = folderOf(path);
    if (!folders.has(folder)) folders.set(folder, entriesIn(folder));
    return (await folders.get(folder)!).get(path.slice(folder.length));
  };
  return Promise.all(paths.map(async (path) => fileOf(await entryAt(path))));
}

/** An editor that saves by renaming may have taken it away since it was listed. */
async function fileOf(entry: Entry | undefined): Promise<File | undefined> {
  if (!entry || !("file" in entry)) return undefined;
  return entry.file().catch((error: Error) => {
    if (error.name === "NotFoundError") return undefined;
    throw error;
  });
}
