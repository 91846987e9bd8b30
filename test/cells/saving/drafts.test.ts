import { expect, test } from "vitest";
import { addBlock } from "../../../src/cells/edits/structure.ts";
import { parseNotebook, printNotebook } from "../../../src/cells/notebook/file.ts";
import { reconcileWith } from "../../../src/cells/notebook/reconcile.ts";
import { Store } from "../../../src/cells/store/store.ts";

const text = "One.\n\nTwo.\n\n~~~tuning hero\nhp: 3\n~~~\n";
const OPEN_FENCE = "One.\n\nTwo.\n\n~~~lua";

function opened(start = text) {
  const store = new Store(parseNotebook(start));
  const saved = () => printNotebook(store.editor.committed);
  return { store, drafts: store.drafts, saved, elsewhere: (next) => store.edit("commit", reconcileWith(next)) };
}

test("prose with a closed fence is entered at a pause, and one that makes a cell when the cursor leaves", () => {
  const { drafts, saved } = opened();
  drafts.type(0, "~~~lua\nx = 1\n~~~");
  drafts.pause();
  expect(saved()).toContain("x = 1");
  drafts.type(0, "~~~room gap\nP\n~~~");
  drafts.pause();
  expect(saved()).not.toContain("gap");
  drafts.finish(0);
  expect([saved().includes("room gap"), drafts.detached()]).toEqual([true, []]);
});

test("text that cannot be entered is carried over a change to other lines of its cell", () => {
  const { drafts, elsewhere } = opened();
  drafts.type(0, OPEN_FENCE);
  elsewhere(text.replace("One", "First"));
  expect(drafts.get(0).text).toBe(OPEN_FENCE.replace("One", "First"));
});

test.each([
  ["mine", "Mine."],
  ["theirs", "Theirs."],
])("if they overlap it is not entered until the user chooses: %s", (side, kept) => {
  const { drafts, elsewhere, saved } = opened();
  drafts.type(0, "Mine.\n\nTwo.\n\n~~~room gap\nP\n~~~");
  elsewhere(text.replace("One", "Theirs"));
  drafts.finish(0);
  expect([drafts.get(0).holdUp, saved()]).toEqual([{ kind: "overlap" }, text.replace("One", "Theirs")]);
  drafts.choose(0, side);
  expect(saved()).toBe(text.replace("One.", kept).replace("Two.", "Two.\n\n~~~room gap\nP\n~~~"));
});

test("a space just typed at the end of prose outlasts a pause and a change from outside", () => {
  const { drafts, elsewhere, saved } = opened();
  drafts.type(0, "One.\n\nTwo and ");
  drafts.pause();
  elsewhere(saved().replace("One", "First"));
  expect([drafts.get(0).text, drafts.detached()]).toEqual(["First.\n\nTwo and ", []]);
});

test("a draft finds its place again, though its text cell has become part of another", () => {
  const first = opened();
  first.store.edit("commit", addBlock({ kind: "prose", text: "Three.\n" }, 1));
  first.drafts.type(2, "Three, and\n\n~~~lua");
  const { drafts } = opened(first.saved());
  drafts.restore(first.drafts.detached());
  expect(drafts.get(0).text).toBe("One.\n\nTwo.\n\nThree, and\n\n~~~lua");
});

test("one whose cell is gone is kept, and can be put back", () => {
  const first = opened();
  first.drafts.type(1, "hp: 3\ngrav");
  const { drafts, saved } = opened("Words.\n");
  drafts.restore(first.drafts.detached());
  expect(drafts.detached()).toEqual(first.drafts.detached());
  drafts.putBack(drafts.orphans[0]);
  expect([saved(), drafts.detached()]).toEqual(["Words.\n\n```tuning hero\nhp: 3\ngrav\n```\n", []]);
});
