import type { Home } from "../../cells/saving/notebook-storage.ts";
import { type Kept, keep, keyOf, load } from "./shelf.ts";

/** A notebook on this browser's shelf. `untouched` stands for it until its first edit is stored. */
export function browserHome(id: string, { name, trusted }: Kept, untouched?: string): Home {
  const current = (): string | undefined => load(id)?.text ?? untouched;
  return {
    name,
    where: "in this browser",
    read: async () => ({ text: current() }),
    async write(text, over) {
      if (current() !== over.text) return false;
      keep(id, { name, text, trusted });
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
      const kept = load(id);
      if (kept) keep(id, { ...kept, trusted });
    },
  };
}
