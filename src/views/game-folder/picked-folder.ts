import { madeOnce } from "../../sim/common/sets.ts";

// The three ways in which a browser gives a page a folder, as one.

type Directory = Readonly<{ name: string; list(): Promise<readonly Entry[]> }>;
export type Entry = Directory | Readonly<{ name: string; file(): Promise<File> }>;

/** Only one that has a `handle` can be followed, written to, and found again after a reload. */
export type PickedFolder = Directory & Readonly<{ handle?: FileSystemDirectoryHandle }>;

// File System Access, which only some browsers have, and TypeScript does not know.
declare global {
  var showDirectoryPicker: ((options: { id: string }) => Promise<FileSystemDirectoryHandle>) | undefined;
  interface DataTransferItem {
    getAsFileSystemHandle?(): Promise<FileSystemHandle | null>;
  }
  interface FileSystemHandle {
    queryPermission(options: { mode: "read" | "readwrite" }): Promise<PermissionState>;
    requestPermission(options: { mode: "read" | "readwrite" }): Promise<PermissionState>;
  }
}

/** How fresh a file is that comes from this folder, or with none from the server. */
export const liveText = (folder: PickedFolder | undefined): string =>
  folder && !folder.handle ? "as it was when chosen" : "followed on disk";

export const canWriteFolders = (): boolean => window.showDirectoryPicker !== undefined;

/** Opens the browser's picker. Undefined if that is cancelled. */
export async function pickFolder(): Promise<PickedFolder | undefined> {
  if (window.showDirectoryPicker) {
    return window.showDirectoryPicker({ id: "game" }).then(ofHandle, (error: Error) => {
      if (error.name === "AbortError") return undefined;
      throw error;
    });
  }
  const input = Object.assign(document.createElement("input"), { type: "file", webkitdirectory: true });
  const files = await new Promise<File[]>((resolve) => {
    for (const type of ["change", "cancel"]) input.addEventListener(type, () => resolve([...input.files!]));
    input.click();
  });
  return files.length > 0 ? (ofPaths(files, 0)[0] as Directory) : undefined;
}

/** `handle` and `entry` must have been asked for during the drop itself. */
export async function droppedFolder(
  entry: FileSystemEntry,
  handle: Promise<FileSystemHandle | null> | undefined,
): Promise<PickedFolder> {
  const granted = await handle;
  return granted ? ofHandle(granted as FileSystemDirectoryHandle) : (ofEntry(entry) as Directory);
}

export function ofHandle(handle: FileSystemDirectoryHandle): PickedFolder {
  const list = async (): Promise<Entry[]> => {
    const entries: Entry[] = [];
    for await (const child of handle.values()) {
      entries.push(child.kind === "file" ? { name: child.name, file: () => child.getFile() } : ofHandle(child));
    }
    return entries;
  };
  return { name: handle.name, list, handle };
}

function ofEntry(entry: FileSystemEntry): Entry {
  const { name } = entry;
  if (entry.isFile) return { name, file: () => new Promise((...ends) => (entry as FileSystemFileEntry).file(...ends)) };
  const list = async (): Promise<Entry[]> => {
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const next = (): Promise<FileSystemEntry[]> => new Promise((...ends) => reader.readEntries(...ends));
    const entries: Entry[] = [];
    for (let batch = await next(); batch.length > 0; batch = await next()) entries.push(...batch.map(ofEntry));
    return entries;
  };
  return { name, list };
}

/** The entries at this depth of a directory input's files. */
function ofPaths(files: readonly File[], depth: number): Entry[] {
  const byName = new Map<string, File[]>();
  for (const file of files) {
    const name = file.webkitRelativePath.split("/")[depth]!;
    madeOnce(byName, name, () => []).push(file);
  }
  return [...byName].map(([name, within]) =>
    within[0]!.webkitRelativePath.split("/").length === depth + 1
      ? { name, file: async () => within[0]! }
      : { name, list: async () => ofPaths(within, depth + 1) },
  );
}
