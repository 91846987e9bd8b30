import { closeSync, openSync, renameSync, writeFileSync } from "node:fs";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { editCell } from "../../../src/cells/edits/edits.ts";
import { sourceOf } from "../../../src/cells/edits/source.ts";
import { addBlock } from "../../../src/cells/edits/structure.ts";
import { printNotebook } from "../../../src/cells/notebook/file.ts";
import { inFolderWith, read } from "../../cli/command.ts";
import { servedPage } from "./served-page.ts";

const watchers = vi.hoisted(() => new Set());
vi.mock("node:fs", async (original) => ({
  ...(await original()),
  watchFile: (_path, _options, listener) => watchers.add(listener),
  unwatchFile: (_path, listener) => watchers.delete(listener),
}));

const START = "Notes.\n\n~~~tuning a\ngravity: 100\n~~~\n\n~~~tuning b\n~~~\n";
const gravityIn = (text) => /gravity: \d+/.exec(text)[0];

const change = fc.constantFrom("line in a", "line in b", "cell", "gravity");
const anyStep = fc.oneof(
  { weight: 3, arbitrary: fc.tuple(fc.constant("edit"), change) },
  { weight: 3, arbitrary: fc.tuple(fc.constant("type"), fc.constantFrom("in a", "in prose", "an open fence")) },
  { weight: 3, arbitrary: fc.tuple(fc.constantFrom("rename", "truncate", "twice"), change) },
  {
    weight: 1,
    arbitrary: fc.tuple(
      fc.constant("stale"),
      fc.tuple(fc.oneof(change, fc.constant("in a")), fc.constantFrom(100, 2500)),
    ),
  },
  { weight: 4, arbitrary: fc.constantFrom(["deliver"], ["deliver"], ["wait"], ["pause"]) },
  { weight: 2, arbitrary: fc.constantFrom(["reload"], ["reload"], ["stop"], ["start"], ["start"]) },
  { weight: 1, arbitrary: fc.tuple(fc.constant("choose"), fc.constantFrom("mine", "theirs")) },
);

/** Each edit leaves a mark of its own. A value of gravity stops counting once someone who can see it changes it. */
async function play(steps, tally) {
  writeFileSync("game.md", START);
  const page = await servedPage("game.md");
  page.startServer();
  await page.reload();
  const marks = new Set(["gravity: 100"]);
  let count = 100;
  /** The other editor's text, while it has emptied the file and not yet filled it. */
  let emptied = null;

  const changed = (text, what) => {
    const mark = what === "gravity" ? `gravity: ${++count}` : `mark_${++count}`;
    marks.add(mark);
    if (what === "cell") return `${text}\n~~~js ${mark}\n~~~\n`;
    if (what !== "gravity") return text.replace(new RegExp(`(?<=tuning ${what.at(-1)}\n[^~]*)(?=~~~)`), `# ${mark}\n`);
    marks.delete(gravityIn(text));
    return text.replace(gravityIn(text), mark);
  };
  const noticed = () => watchers.forEach((watcher) => void watcher());
  const fill = () => {
    if (!emptied) return;
    writeFileSync(emptied.file, emptied.text);
    closeSync(emptied.file);
    emptied = null;
    noticed();
  };
  const saveByRename = (text) => {
    writeFileSync("swap", text);
    renameSync("swap", "game.md");
    noticed();
  };
  const leave = () => page.tab.store.drafts.finish(page.tab.store.drafts.typingIn);

  const actions = {
    edit(what) {
      leave();
      const { store } = page.tab;
      const name = what === "line in b" ? "b" : "a";
      if (what !== "cell")
        store.edit(
          "commit",
          editCell(name, (text) => changed(`tuning ${name}\n${text}~~~`, what).slice(9, -3)),
        );
      else store.edit("commit", addBlock({ kind: "js", name: [...marks.add(`mark_${++count}`)].at(-1), text: "" }));
    },
    type(what) {
      const { drafts, graph } = page.tab.store;
      const { id } = what === "in a" ? graph.cell("a") : graph.notebook.blocks[0];
      if (drafts.typingIn !== id) leave();
      const text = drafts.get(id)?.text ?? sourceOf(graph.notebook.blocks.find((block) => block.id === id));
      marks.add(`mark_${++count}`);
      drafts.type(id, `${text}\n${what === "an open fence" && !text.includes("~~~") ? "~~~" : "# "}mark_${count}`);
    },
    rename: (what) => saveByRename(changed(read("game.md"), what)),
    truncate(what) {
      emptied = { text: changed(read("game.md"), what), file: openSync("game.md", "w") };
      noticed();
    },
    /** The second save is from the editor's own text, whatever the page has written in between. */
    async twice(what) {
      const text = changed(read("game.md"), what);
      saveByRename(text);
      await page.wait(250);
      saveByRename(changed(text, "line in b"));
      await page.wait(400);
    },
    /** The editor read the file before the page's edit, and saves twice, at once or some seconds later. */
    async stale([what, pause]) {
      const { sync } = page.tab;
      await page.wait(400);
      if (sync.state !== "saved") return;
      const text = read("game.md");
      actions[what === "in a" ? "type" : "edit"](what);
      actions.pause();
      await page.wait(pause);
      const first = changed(text, "line in b");
      for (const save of [first, changed(first, "line in b")]) {
        saveByRename(save);
        await page.wait(250);
      }
      if (!sync.outside.dropped.length) return;
      tally.restored++;
      sync.outside.accept(sync.outside.dropped);
    },
    deliver: () => page.deliver(),
    wait: () => page.wait(200),
    pause: () => page.tab.store.drafts.pause(),
    reload: () => page.isServing && page.reload(),
    stop: () => page.stopServer(),
    start: () => page.startServer(),
    choose(side) {
      const { sync } = page.tab;
      if (sync.status.kind !== "conflict" || sync.status.page !== sync.text) return;
      const { mine, theirs } = sync.status;
      const [kept, dropped] = side === "mine" ? [mine, theirs] : [theirs, mine];
      for (const mark of marks) if (dropped.includes(mark) && !kept.includes(mark)) marks.delete(mark);
      tally.conflicts++;
      sync.choose(side);
    },
  };

  const expectNothingLost = () => {
    const { store, sync } = page.tab;
    const onDisk = emptied?.text ?? read("game.md");
    const inPage = [printNotebook(store.editor.shown), ...store.drafts.detached().map(({ text }) => text)].join();
    for (const mark of marks) {
      if (onDisk.includes(mark)) continue;
      expect(inPage).toContain(mark);
      expect(sync.state).not.toBe("saved");
    }
  };

  try {
    for (const [name, what] of steps) {
      // An editor finishes one save before the next, and well within the server's patience.
      if (["rename", "truncate", "twice", "stale", "start"].includes(name)) fill();
      await actions[name](what);
      expectNothingLost();
      if (name === "wait") fill();
    }
    fill();
    page.startServer();
    await page.wait(500);
    expectNothingLost();
    const { sync, store } = page.tab;
    if (sync.outside.last) tally.merges++;
    if (sync.state === "conflict") expect(gravityIn(sync.status.mine)).not.toBe(gravityIn(sync.status.theirs));
    else {
      store.drafts.pause();
      await page.wait(100);
      expect([read("game.md"), sync.state]).toEqual([
        sync.text,
        store.drafts.detached().length > 0 ? "unentered" : "saved",
      ]);
      for (const mark of marks) expect(`${sync.text}`.split(mark).length).toBeLessThanOrEqual(2);
    }
  } finally {
    fill();
    page.tab.sync.stop();
    page.stopServer();
  }
}

test("through page edits, outside saves, reloads and restarts, every edit is on disk or shown not to be", async () => {
  inFolderWith({});
  vi.useFakeTimers();
  onTestFinished(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });
  const tally = { merges: 0, conflicts: 0, restored: 0 };
  await fc.assert(
    fc.asyncProperty(fc.array(anyStep, { maxLength: 30, size: "max" }), (steps) => play(steps, tally)),
    { seed: 1, numRuns: 300 },
  );
  expect(Math.min(...Object.values(tally))).toBeGreaterThan(0);
});
