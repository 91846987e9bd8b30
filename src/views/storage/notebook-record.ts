import * as v from "valibot";

const RECORD_VERSION = 1;

/** What is kept of each notebook besides its text. */
const parts = ["unsaved", "drafts", "play", "opened-files"] as const;
type Part = (typeof parts)[number];

/** The first is this tab's own and outlasts a reload, whatever other tabs do. The second outlasts the tab. */
const storages = ["sessionStorage", "localStorage"] as const;

const keyOf = (part: Part, notebook: string): string => `apexbook.${part}.${notebook}`;

/** A record about one notebook, which goes by its id in the browser or its route on the server. */
export class NotebookRecord<
  Entries extends v.ObjectEntries,
  Value = v.InferOutput<v.ObjectSchema<Entries, undefined>>,
> {
  readonly #key: string;
  readonly #schema: v.GenericSchema;
  /** What this tab last put or found there. Anything else is another tab's, and is not ours to forget. */
  #own?: string;

  constructor(part: Part, notebook: string, entries: Entries) {
    this.#key = keyOf(part, notebook);
    this.#schema = v.pipe(v.string(), v.parseJson(), v.object({ ...entries, version: v.literal(RECORD_VERSION) }));
  }

  recover(): Value | undefined {
    this.#own = inEach((storage) => storage.getItem(this.#key)).find(Boolean) ?? undefined;
    const { success, output } = v.safeParse(this.#schema, this.#own);
    if (success) return output as Value;
    this.#own = undefined;
    return undefined;
  }

  /** With undefined, forgets it. False if it cannot be kept. */
  put(value: Value | undefined): boolean {
    const earlier = this.#own;
    const own = value && JSON.stringify({ version: RECORD_VERSION, ...value });
    this.#own = own;
    return inEach((storage) => {
      // Removed even before a write, so that if storage is full, an older record does not come back as the latest.
      if (storage.getItem(this.#key) === earlier) storage.removeItem(this.#key);
      if (own) storage.setItem(this.#key, own);
      return true;
    }).every(Boolean);
  }
}

export function deleteRecords(notebook: string): void {
  for (const part of parts) inEach((storage) => storage.removeItem(keyOf(part, notebook)));
}

/** Undefined for a storage that is full or forbidden. */
function inEach<T>(use: (storage: Storage) => T): (T | undefined)[] {
  return storages.map((name) => {
    try {
      return use(window[name]);
    } catch {
      return undefined;
    }
  });
}
