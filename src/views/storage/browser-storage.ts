import * as v from "valibot";
import type { NotebookStorage } from "../../cells/saving/notebook-storage.ts";

// The notebooks that this browser keeps. localStorage is written at once, so even an instant reload finds an edit.

const RECORD_VERSION = 1;
const PREFIX = "apexbook.notebook.";
const LAST_OPENED = "apexbook.last-opened";

const schema = v.object({
  version: v.literal(RECORD_VERSION),
  name: v.string(),
  text: v.string(),
  trusted: v.boolean(),
  saved: v.pipe(v.string(), v.isoTimestamp()),
});

export type BrowserNotebook = Readonly<{ name: string; text: string; trusted: boolean }>;
/** Without `kept` the record cannot be read, and `raw` is all that there is of it. */
export type ListedNotebook = Readonly<{
  id: string;
  raw: string;
  kept?: BrowserNotebook & Readonly<{ saved: string }>;
}>;

const keyOf = (id: string): string => PREFIX + id;
export const newId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0]!.toString(36);

/** A notebook that this browser keeps. `untouched` stands for it until its first edit is stored. */
export function browserStorage(id: string, { name, trusted }: BrowserNotebook, untouched?: string): NotebookStorage {
  const current = (): string | undefined => {
    const kept = loadNotebook(id);
    // Another tab may have renamed it.
    name = kept?.name ?? name;
    return kept?.text ?? untouched;
  };
  return {
    get name() {
      return name;
    },
    where: "in this browser",
    read: async () => ({ text: current() }),
    async write(text, over) {
      if (current() !== over.text) return false;
      saveNotebook(id, { name, text, trusted });
      return true;
    },
    watch(changed, signal) {
      addEventListener("storage", ({ key }) => (key === keyOf(id) || key === null) && changed(), { signal });
      // A page that comes back by the Back button has missed those events.
      addEventListener("pageshow", changed, { signal });
    },
    trust(now) {
      if (now === trusted) return;
      trusted = now;
      const kept = loadNotebook(id);
      if (kept) saveNotebook(id, { ...kept, trusted });
    },
    rename(to) {
      if (loadNotebook(id)) renameNotebook(id, to);
      else if (untouched !== undefined) saveNotebook(id, { name: to, text: untouched, trusted });
      name = to;
    },
  };
}

export function loadNotebook(id: string): ListedNotebook["kept"] {
  const raw = readable()?.getItem(keyOf(id));
  if (!raw) return undefined;
  const kept = parseRecord(raw);
  if (!kept) throw new Error("this browser's copy is damaged or from a newer Apexbook, and is left as it is");
  return kept;
}

/** All else that is kept of a notebook goes by its id, and so stays with it. */
export function renameNotebook(id: string, name: string): void {
  const kept = loadNotebook(id);
  if (!kept) throw new Error("it has been deleted.");
  saveNotebook(id, { ...kept, name }, kept.saved);
}

function saveNotebook(id: string, { name, text, trusted }: BrowserNotebook, saved = new Date().toISOString()): void {
  const record = { version: RECORD_VERSION, name, text, trusted, saved };
  try {
    localStorage.setItem(keyOf(id), JSON.stringify(record));
  } catch (error) {
    throw new Error(
      (error as Error).name === "QuotaExceededError"
        ? "this browser's storage is full. Download the notebook, or delete others from the list under its name."
        : "this browser lets the page store nothing. Download the notebook to keep your edits.",
    );
  }
}

export function deleteNotebook(id: string): void {
  readable()?.removeItem(keyOf(id));
}

/** The last saved first. */
export function listNotebooks(): ListedNotebook[] {
  return Object.entries<string>(readable() ?? {})
    .filter(([key]) => key.startsWith(PREFIX))
    .map(([key, raw]) => ({ id: key.slice(PREFIX.length), raw, kept: parseRecord(raw) }))
    .sort((a, b) => (b.kept?.saved ?? "").localeCompare(a.kept?.saved ?? ""));
}

export function lastOpened(): string | undefined {
  return readable()?.getItem(LAST_OPENED) ?? undefined;
}

export function markOpened(id: string): void {
  try {
    localStorage.setItem(LAST_OPENED, id);
  } catch {
    // This only picks what a new tab shows. Saving reports the same trouble where it matters.
  }
}

function parseRecord(raw: string): ListedNotebook["kept"] {
  const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), raw);
  return success ? output : undefined;
}

/** A browser that forbids storage throws as soon as it is named. It then holds nothing, and `saveNotebook` says why. */
function readable(): Storage | undefined {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}
