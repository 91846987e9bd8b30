import { html, render } from "lit";
import "./theme.css";
import { PART_MISSING } from "./common/lazy.ts";
import { PageStore } from "./page/page-store.ts";
import { isServed } from "./storage/notebook-tab.ts";
import "./workbench.ts";

start(new PageStore());

/** Opens the linked, the served or the last notebook, and shows it. */
async function start(store: PageStore): Promise<void> {
  const { tab } = store;
  addEventListener(PART_MISSING, () =>
    tab.showNotice({ text: "Part of the page could not be loaded. Reload it once its server is back.", isError: true }),
  );
  // The server may be gone when these are needed, and a browser does not retry an import that has failed.
  const early = isServed ? [import("./files/dialogs/dialogs.ts"), import("./files/change-banners.ts")] : [];
  await Promise.all([tab.start(), ...early]);
  // A served page must not outlive its server, or a reload would show another notebook in the file's place.
  if (import.meta.env.PROD && !isServed) {
    navigator.serviceWorker?.register("offline.js").catch((error) => console.warn("No offline copy:", error));
  }
  store.graph.useSlow(store.worker.ask);
  render(html`<apex-workbench .store=${store}></apex-workbench>`, document.body);
}
