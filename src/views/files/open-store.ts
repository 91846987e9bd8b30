import { parseNotebook } from "../../cells/notebook/file.ts";
import { Store } from "../../cells/store/store.ts";
import { PART_MISSING } from "../common/lazy.ts";
import { isServed, NotebookTab } from "../storage/notebook-tab.ts";

/** A store that holds the linked, the served or the last notebook, and saves it from then on. `prepare` gets it empty. */
export async function openStore(prepare: (store: Store) => void): Promise<Store> {
  const tab = new NotebookTab(new Store(parseNotebook("")));
  prepare(tab.store);
  addEventListener(PART_MISSING, () =>
    tab.showNotice({ text: "Part of the page could not be loaded. Reload it once its server is back.", isError: true }),
  );
  // The server may be gone when these are needed, and a browser does not retry an import that has failed.
  const early = isServed ? [import("./dialogs/dialogs.ts"), import("./change-banners.ts")] : [];
  await Promise.all([tab.start(), ...early]);
  // A served page must not outlive its server, or a reload would show another notebook in the file's place.
  if (import.meta.env.PROD && !isServed) {
    navigator.serviceWorker?.register("offline.js").catch((error) => console.warn("No offline copy:", error));
  }
  return tab.store;
}
