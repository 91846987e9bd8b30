import { plainPath } from "../../cells/levels/same-file.ts";
import type { Store } from "../../cells/store/store.ts";
import type { LevelSource } from "../../formats/levels/import/level-cache.ts";
import { refuseLevelBytes } from "../../formats/levels/level.ts";
import type { ReadFile } from "../../formats/levels/readers/reading.ts";
import { fileNameOf } from "../../formats/text/file-name.ts";
import { decodeText } from "../../formats/text/file-text.ts";
import { InputError } from "../../sim/common/input-error.ts";
import { attempt, latest } from "../../sim/common/result.ts";

// The level files that the page can read just now: those that the user chose, and those that the server follows.

/** By name, since a browser does not say which folder a file is from. */
export type Chosen = ReadonlyMap<string, () => string>;

export const servedReaders = new WeakMap<LevelSource, ReadFile>();
const lastChosen = new Map<string, Chosen>();
const keyOf = (store: Store, file: string): string => `${store.opened} ${plainPath(file)}`;

/** A file is refused only if it is asked for, so images and the like can come along. */
export async function load(files: readonly File[]): Promise<Chosen> {
  const entries = files.map(async (file) => {
    const fits = attempt(() => refuseLevelBytes(file.size)).status === "ready";
    const bytes = fits ? await file.arrayBuffer() : new ArrayBuffer(0);
    const text = (): string => {
      refuseLevelBytes(file.size);
      return decodeText(bytes);
    };
    return [file.name, text] as const;
  });
  return new Map(await Promise.all(entries));
}

/** Until the page is closed, so that a level can be changed or chosen again without its tilesets. */
export function keep(store: Store, file: string, chosen: Chosen): void {
  lastChosen.set(keyOf(store, file), new Map([...(lastChosen.get(keyOf(store, file)) ?? []), ...chosen]));
}

const servedReader = ({ graph }: Store): ReadFile | undefined => graph.levels && servedReaders.get(graph.levels);

/** The text of a file that the server follows. */
export function onDisk(store: Store, path: string): string | undefined {
  return latest(attempt(() => servedReader(store)?.(path)));
}

/** Reads what was just chosen, or else what is on disk, or else what was last chosen with `file`. */
export function readerOf(store: Store, file: string, chosen: Chosen = new Map()): ReadFile {
  const served = servedReader(store);
  const earlier = lastChosen.get(keyOf(store, file));
  return (path) => {
    const name = fileNameOf(path);
    if (chosen.has(name)) return chosen.get(name)!();
    const followed = attempt(() => served?.(path));
    const text = latest(followed) ?? earlier?.get(name)?.();
    if (text === undefined && followed.status === "failed" && chosen.size === 0) throw new InputError(followed.reason);
    return text;
  };
}

/** Opens the browser's picker. Nothing comes of it if that is cancelled. */
export function pickFiles(use: (files: File[]) => unknown): void {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  input.addEventListener("change", () => use([...input.files!]));
  input.click();
}
