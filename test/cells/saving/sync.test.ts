import { setImmediate } from "node:timers/promises";
import fc from "fast-check";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { sourceOf } from "../../../src/cells/edits/source.ts";
import { parseNotebook, printNotebook } from "../../../src/cells/notebook/file.ts";
import { reconcileWith } from "../../../src/cells/notebook/reconcile.ts";
import { Sync } from "../../../src/cells/saving/sync.ts";
import { Store } from "../../../src/cells/store/store.ts";

/** A page in step with a storage whose every answer waits for `pause`. */
async function inStep({ start = "start", pause = async () => {} } = {}) {
  const storage = {
    text: start,
    writes: [],
    isDown: false,
    async read() {
      if (storage.isDown) throw new Error("down");
      const { text } = storage;
      await pause();
      return { text };
    },
    async write(text, over) {
      await pause();
      if (storage.text !== over.text) return false;
      storage.writes.push(text);
      storage.text = text;
      await pause();
      return true;
    },
    watch: (changed) => Object.assign(storage, { changed }),
    keepUnsaved: (unsaved) => Boolean(Object.assign(storage, { unsaved })),
  };
  const store = new Store(parseNotebook(start));
  const sync = new Sync(store, storage, { base: start }, () => {});
  const settled =
    (act) =>
    (...given) => {
      act(...given);
      return setImmediate();
    };
  await setImmediate();
  return {
    storage,
    store,
    sync,
    shown: () => printNotebook(store.editor.shown),
    edit: settled((text, phase = "commit") => store.edit(phase, reconcileWith(text))),
    editElsewhere: settled((text) => Object.assign(storage, { text }).changed()),
  };
}

const conflict = (mine, theirs) => ({ kind: "conflict", page: mine, held: theirs, mine, theirs });

test("a drag is saved once, when it ends", async () => {
  const { storage, edit } = await inStep();
  for (const text of ["a", "b"]) await edit(text, "preview");
  expect(storage.writes).toEqual([]);
  await edit("c");
  expect(storage.writes).toEqual(["c"]);
});

test("a change made elsewhere is shown, is not written back, and can be undone", async () => {
  const { storage, store, shown, editElsewhere } = await inStep();
  await editElsewhere("theirs");
  expect([shown(), storage.writes]).toEqual(["theirs", []]);
  store.undo();
  await setImmediate();
  expect(storage.text).toBe("start");
});

test("a change made elsewhere waits for a drag, and goes in if the drag is cancelled", async () => {
  const { store, shown, edit, editElsewhere } = await inStep();
  await edit("dragged", "preview");
  await editElsewhere("theirs");
  expect(shown()).toBe("dragged");
  store.cancel();
  await setImmediate();
  expect(shown()).toBe("theirs");
});

test.each([
  ["mine", "theirs"],
  ["theirs", "mine"],
])("when both sides change neither is touched, and choosing %s leaves %s one undo away", async (chosen, other) => {
  const { storage, store, sync, shown, edit, editElsewhere } = await inStep();
  await edit("mine", "preview");
  await editElsewhere("theirs");
  await edit("mine");
  expect([sync.status, shown(), storage.text]).toEqual([conflict("mine", "theirs"), "mine", "theirs"]);
  expect(storage.unsaved).toEqual({ base: "start", text: "mine" });

  await sync.choose(chosen);
  expect([sync.status.kind, shown(), storage.text, storage.unsaved]).toEqual(["saved", chosen, chosen, undefined]);
  store.undo();
  expect(shown()).toBe(other);
});

test("choosing this page's version does not overwrite a third that the user has not seen", async () => {
  const { storage, sync, edit } = await inStep();
  storage.text = "theirs";
  await edit("mine");
  storage.text = "third";
  await sync.choose("mine");
  expect([sync.status, storage.writes]).toEqual([conflict("mine", "third"), []]);
});

test("the same change on both sides is no conflict", async () => {
  const { storage, sync, edit } = await inStep();
  storage.text = "same";
  await edit("same");
  expect([sync.status.kind, storage.writes]).toEqual(["saved", []]);
});

test("edits made while saving fails are kept for a reload, and saved when it works again", async () => {
  const { storage, sync, edit } = await inStep();
  storage.isDown = true;
  await edit("mine");
  expect([sync.status, storage.unsaved.text]).toEqual([{ kind: "failed", message: "down" }, "mine"]);
  storage.isDown = false;
  await sync.run();
  expect([sync.status.kind, storage.text]).toEqual(["saved", "mine"]);
});

test("a deleted notebook stays deleted until the user asks for it back", async () => {
  const { storage, sync, editElsewhere } = await inStep();
  await editElsewhere(undefined);
  expect([sync.status.kind, sync.isAtRisk, storage.text]).toEqual(["deleted", true, undefined]);
  await sync.restore();
  expect(storage.text).toBe("start");
});

test("once another notebook is open, nothing passes between it and the old storage", async () => {
  const { storage, store, sync, shown, edit } = await inStep();
  storage.text = "theirs";
  sync.run();
  sync.stop();
  store.open(parseNotebook("other"), { trusted: false });
  await edit("other, edited");
  expect([shown(), storage.text]).toEqual(["other, edited", "theirs"]);
});

test("however edits, saves and answers interleave, each side's last edit survives", async () => {
  const steps = fc.array(fc.constantFrom("here", "elsewhere", "answer", "answer"), { maxLength: 20 });
  await fc.assert(
    fc.asyncProperty(steps, async (steps) => {
      const waiting = [];
      const { storage, sync, shown, edit, editElsewhere } = await inStep({
        pause: () => new Promise((go) => waiting.push(go)),
      });
      const answer = () => setImmediate(waiting.shift()?.());
      // Each edit adds its own mark, so a text holds every edit that it descends from.
      const marks = [];
      for (const [index, step] of steps.entries()) {
        const mark = `<${index}>`;
        if (step !== "answer") marks.push(mark);
        await { here: () => edit(shown() + mark), elsewhere: () => editElsewhere(storage.text + mark), answer }[step]();
      }
      while (waiting.length > 0) await answer();

      for (const mark of marks) expect(shown() + storage.text).toContain(mark);
      expect(sync.status.kind).toBe(shown() === storage.text ? "saved" : "conflict");
      if (!steps.includes("here") || !steps.includes("elsewhere")) expect(sync.status.kind).toBe("saved");
    }),
    { seed: 1, numRuns: 300 },
  );
});

const two = (a, b) => `~~~tuning a\ngravity: ${a}\n~~~\n\n~~~tuning b\ngravity: ${b}\n~~~\n`;

test("the page is saved only while nothing in it is waiting to be entered", async () => {
  const { store, sync, edit } = await inStep({ start: `Words\n\n${two(40, 40)}` });
  store.drafts.type(0, "More words");
  expect(sync.state).toBe("editing");
  store.drafts.pause();
  expect(sync.state).toBe("saving");
  await setImmediate();
  expect(sync.state).toBe("saved");
  store.drafts.type(0, "~~~lua");
  expect(sync.state).toBe("unentered");
  store.drafts.discard(0);
  await edit("dragged", "preview");
  expect(sync.state).toBe("editing");
});

test("the notice's Undo takes back just the outside change, whatever has been edited since", async () => {
  const { storage, sync, edit, editElsewhere } = await inStep({ start: two(40, 40) });
  await editElsewhere(two(40, 60));
  await edit(two(50, 60));
  sync.outside.undo();
  await setImmediate();
  expect([storage.text, sync.outside.last]).toEqual([two(50, 40), undefined]);
});

test("a save whose answer was lost is not taken for another editor's", async () => {
  const { storage, sync, edit } = await inStep();
  const { write } = storage;
  storage.write = (...given) => write(...given).then(() => Promise.reject(new Error("down")));
  await edit("first");
  storage.write = write;
  await edit("second");
  expect([sync.state, storage.text]).toEqual(["saved", "second"]);
});

test("the cell being typed in is not deleted from outside without asking", async () => {
  const { storage, store, sync, editElsewhere } = await inStep({ start: two(40, 40) });
  store.drafts.type(0, "gravity: 45");
  store.drafts.pause();
  await setImmediate();
  await editElsewhere(
    two(45, 40)
      .replace(/^.*?\n\n/s, "")
      .replace("40", "40\nhp: 3"),
  );
  expect([sync.state, storage.unsaved.text]).toEqual(["conflict", two(45, 40)]);
});

describe("a save from an editor that never read the page's", () => {
  beforeEach(() => {
    vi.useFakeTimers({ toFake: ["Date"] });
    return () => vi.useRealTimers();
  });
  const later = () => vi.advanceTimersByTime(60_000);
  const bringBack = ({ outside }) => setImmediate(outside.accept(outside.dropped));

  const room = (...rows) => `~~~room r\n${rows.join("\n")}\nP#\n~~~\n\n`;
  const rest = "~~~tuning a\n~~~\n\n~~~tuning b\n~~~\n\n";
  const start = room("..", "..", ".#", "..", "..") + rest;
  const withHp = (text, hp) => `${text}~~~tuning z\nhp: ${hp}\n~~~\n`;

  describe.each([
    ["a value", start.replace("b\n", "b\ngravity: 50\n")],
    ["a row painted like another", room("..", "..", ".#", ".#", "..") + rest],
    ["a platform moved up", room("..", ".#", "..", "..", "..") + rest],
    ["added rows", room("..", "..", "..", ".#", "..", "..") + rest],
    ["a moved cell", start.replace(/tuning a(.*)tuning b/s, "tuning b$1tuning a")],
  ])("and lacks %s", (_, edited) => {
    test("loses nothing if it comes just after", async () => {
      const { storage, edit, editElsewhere } = await inStep({ start: withHp(start, 1) });
      await edit(withHp(edited, 1));
      await editElsewhere(withHp(start, 2));
      expect(storage.text).toBe(withHp(edited, 2));
    });

    test("may be meant if it comes later, so it is taken, with an offer to bring the edits back", async () => {
      const { storage, sync, shown, edit, editElsewhere } = await inStep({ start: withHp(start, 1) });
      await edit(withHp(edited, 1));
      later();
      await editElsewhere(withHp(start, 2));
      await editElsewhere(withHp(start, 3));
      expect(shown()).toBe(withHp(start, 3));
      await bringBack(sync);
      expect([storage.text, sync.outside.dropped]).toEqual([withHp(edited, 3), []]);
    });
  });

  test("gets the offer when it is saved again unchanged, and still has it after a later change is undone", async () => {
    const { storage, sync, edit, editElsewhere } = await inStep({ start: two(40, 40) });
    await edit(two(50, 40));
    for (const b of [60, 60, 70]) await editElsewhere(two(40, b));
    sync.outside.undo();
    await bringBack(sync);
    expect(storage.text).toBe(two(50, 60));
  });

  test("keeps the offer for as long as some of the edits are missing", async () => {
    const set = (...lines) => two(["40", ...lines].join("\n"), 60);
    const { sync, edit, editElsewhere } = await inStep({ start: two(40, 40) });
    await edit(two("40\nhp: 3\nwalk_speed: 3", 40));
    later();
    await editElsewhere(set());
    await edit(set("hp: 2"));
    expect(sync.outside.dropped).toHaveLength(1);
    await edit(set("hp: 3", "walk_speed: 3"));
    expect(sync.outside.dropped).toEqual([]);
  });

  test("does not offer a row again once it is back", async () => {
    const { storage, sync, edit, editElsewhere } = await inStep({ start: withHp(room("..", ".."), 1) });
    await edit(withHp(room("..", "..", ".."), 1));
    later();
    await editElsewhere(withHp(room("..", ".."), 2));
    await edit(withHp(room("G.", ".."), 2));
    await bringBack(sync);
    expect([storage.text.match(/^[.G]\.$/gm).length, sync.outside.dropped]).toEqual([3, []]);
  });

  test("can be taken as it came, after all, if what was being typed was kept", async () => {
    const { storage, store, sync, editElsewhere } = await inStep({ start: two(40, 40) });
    store.drafts.type(0, "gravity: 50");
    store.drafts.pause();
    await setImmediate();
    later();
    await editElsewhere(two(40, 40));
    expect(storage.text).toBe(two(50, 40));
    store.drafts.type(0, "gravity: 505");
    store.drafts.finish(0);
    await setImmediate(sync.outside.accept([sync.outside.last.leaveOut]));
    expect(storage.text).toBe(two(40, 40));
  });

  test.each([
    ["a value that the page set", two(40, 40), two(40, 55), two(40, 57)],
    ["a row that the page added", rest + room(".."), rest + room("..", ".."), rest + room("..", "G.")],
  ])("is not suspected, for a cursor in another cell, of one that changes %s", async (_, start, mine, theirs) => {
    const { storage, store, sync, edit, editElsewhere } = await inStep({ start });
    await edit(mine);
    store.drafts.type(0, sourceOf(store.editor.committed.blocks[0]));
    later();
    await editElsewhere(theirs);
    expect([sync.state, storage.text]).toEqual(["saved", theirs]);
  });

  test.each([
    ["changes nothing", two(40, 40), "saved", undefined],
    ["changes the line being typed", two(70, 40), "conflict", two(50, 40)],
  ])("loses nothing that is being typed if it %s", async (_, theirs, state, unsaved) => {
    const { storage, store, sync, shown, editElsewhere } = await inStep({ start: two(40, 40) });
    store.drafts.type(0, "gravity: 50");
    store.drafts.pause();
    await setImmediate();
    await editElsewhere(theirs);
    expect([shown(), sync.state, storage.unsaved?.text]).toEqual([two(50, 40), state, unsaved]);
  });

  test("is not what putting the file back as it was is", async () => {
    const { shown, edit, editElsewhere } = await inStep({ start: two(40, 40) });
    await edit(two(50, 40));
    await editElsewhere(two(40, 40));
    expect(shown()).toBe(two(40, 40));
  });
});
