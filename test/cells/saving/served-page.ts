import { vi } from "vitest";
import { parseNotebook } from "../../../src/cells/notebook/file.ts";
import { Store } from "../../../src/cells/store/store.ts";
import { ServedFile } from "../../../src/cli/server/served-file.ts";

// The page's own saving code and the server's own file, with the browser and the network between them stood in for.

function storage() {
  const items = new Map();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
}

/** Each request, and then its answer, waits until `deliver` lets it through. */
export async function servedPage(path) {
  const inTransit = [];
  const travel = () => new Promise((arrive) => inTransit.push(arrive));
  const served = encodeURIComponent(JSON.stringify({ name: path, route: "/notebook" }));
  const storages = { sessionStorage: storage(), localStorage: storage() };
  let [file, source, tab, visit] = [undefined, undefined, undefined, 0];

  const globals = {
    ...storages,
    window: storages,
    document: { querySelector: () => ({ content: served }), addEventListener() {} },
    history: { replaceState() {} },
    EventSource: class {
      constructor() {
        source = this;
      }
      close() {}
    },
    async fetch(_, { method, body, headers }) {
      const askedIn = visit;
      await travel();
      const server = file;
      if (!server) throw new Error("refused");
      const answer = method === "PUT" ? { saved: await server.save(body, headers["If-Match"]) } : server.held;
      await travel();
      if (server !== file || askedIn !== visit) throw new Error("cut off");
      return { ok: true, json: async () => answer };
    },
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  const { NotebookTab } = await import("../../../src/views/storage/notebook-tab.ts");

  const page = {
    get tab() {
      return tab;
    },
    get isServing() {
      return file !== undefined;
    },
    async deliver() {
      inTransit.shift()?.();
      await vi.advanceTimersByTimeAsync(0);
    },
    async wait(ms) {
      for (let waited = 0; waited < ms; waited += 50) {
        await vi.advanceTimersByTimeAsync(50);
        while (inTransit.length > 0) await page.deliver();
      }
    },
    stopServer() {
      file?.close();
      file = undefined;
    },
    startServer() {
      page.stopServer();
      file = new ServedFile(path, process.cwd());
      file.open("");
      file.on("change", () => source?.onmessage());
      source?.onmessage();
    },
    /** With no warning to the old page, as when a browser is killed. Its requests may still arrive. */
    async reload() {
      tab?.sync.stop();
      visit++;
      tab = new NotebookTab(new Store(parseNotebook("")));
      const opening = tab.openServed();
      while (inTransit.length > 0 && !tab.sync) await page.deliver();
      await opening;
    },
  };
  return page;
}
