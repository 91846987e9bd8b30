import ignore, { type Ignore } from "ignore";
import { InputError } from "../../sim/common/input-error.ts";
import { foldersAbove } from "../text/paths.ts";

// Which of a folder's files are the game's own, for the page and the command alike.

export const MAX_ENTRIES = 50_000;
/** Of scripts, scenes and maps. Pictures and sounds are never read, so they do not count. */
export const MAX_SOURCE_BYTES = 200_000_000;

export const GITIGNORE = ".gitignore";

const SOURCE = /\.(gd|tscn|tres|godot|[mc]?[jt]sx?|lua|py|cs|json|xml|tm[xj]|ts[xj]|ldtkl?)$/i;
export const isSource = (name: string): boolean => SOURCE.test(name);
const OTHERS_CODE = ["addons", "node_modules", "bower_components", "vendor", "venv", "site-packages"];
const BUILT = ["dist", "build", "builds", "bin", "obj", "__pycache__"];
/** Beside a Unity project's settings. Elsewhere these may be the game's own. */
const UNITY_CACHES = ["library", "packages", "temp", "logs"];

/** `bytes` is asked only of the sources that are kept. */
export type Entry = Readonly<{ name: string; isFolder: boolean; bytes?(): number }>;

/** Gathers a game's paths one folder at a time, so that its caller never opens a folder that is skipped. */
export class Listing {
  readonly paths: string[] = [];
  readonly #rules = new Map<string, Ignore>();
  #entries = 0;
  #bytes = 0;

  /**
   * Takes in a folder, given with its closing slash or as "" for the top, and the text of its `.gitignore`.
   * Gives the folders in it that are to be taken in next. Throws as soon as a limit is passed.
   */
  add(folder: string, entries: readonly Entry[], gitignore?: string): string[] {
    const has = (wanted: string): boolean => entries.some(({ name }) => name === wanted);
    if (folder !== "" && (has(".gdignore") || has("pyvenv.cfg"))) return [];
    if (gitignore !== undefined) this.#rules.set(folder, ignore({ allowRelativePaths: true }).add(gitignore));
    const skipped = [...OTHERS_CODE, ...BUILT, ...(has("ProjectSettings") ? UNITY_CACHES : [])];
    const folders: string[] = [];
    // Not by a locale's order, so that every computer writes the same notebook.
    for (const { name, isFolder, bytes } of entries.toSorted(
      (a, b) => Number(a.name > b.name) - Number(a.name < b.name),
    )) {
      const path = folder + name + (isFolder ? "/" : "");
      if (name.startsWith(".") || (isFolder && skipped.includes(name.toLowerCase())) || this.#isIgnored(path)) continue;
      this.#count(!isFolder && isSource(name) ? (bytes?.() ?? 0) : 0);
      (isFolder ? folders : this.paths).push(path);
    }
    return folders;
  }

  /** As in git, the nearest `.gitignore` that speaks of a path has the last word. */
  #isIgnored(path: string): boolean {
    for (const folder of foldersAbove(path.replace(/\/$/, ""))) {
      const verdict = this.#rules.get(folder)?.test(path.slice(folder.length));
      if (verdict?.ignored || verdict?.unignored) return verdict.ignored;
    }
    return false;
  }

  #count(bytes: number): void {
    this.#bytes += bytes;
    const advice = `choose the game's own folder, or list what is no part of it in ${GITIGNORE}`;
    if (++this.#entries > MAX_ENTRIES)
      throw new InputError(`it holds over ${MAX_ENTRIES.toLocaleString("en")} files and folders: ${advice}`);
    if (this.#bytes > MAX_SOURCE_BYTES)
      throw new InputError(`it holds over ${MAX_SOURCE_BYTES / 1e6} MB of scripts, scenes and maps: ${advice}`);
  }
}
