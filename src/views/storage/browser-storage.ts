import type { NotebookStorage } from "../../cells/saving/notebook-storage.ts";
import { type BrowserNotebook, keyOf, loadNotebook, saveNotebook } from "./browser-notebooks.ts";

/** A notebook that this browser keeps. `untouched` stands for it until its first edit is stored. */
export function browserStorage(id: string, { name, trusted }: BrowserNotebook, untouched?: string): NotebookStorage {
  const current = (): string | undefined => loadNotebook(id)?.text ?? untouched;
  return {
    name,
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
  };
}
