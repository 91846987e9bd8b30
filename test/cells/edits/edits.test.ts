import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { setConstants, setTunings } from "../../../src/cells/edits/edits.ts";
import { apply, cancel, MAX_UNDO, open, redo, undo } from "../../../src/cells/notebook/editor.ts";
import { parseNotebook, printNotebook } from "../../../src/cells/notebook/file.ts";
import { anyTuning, seeded } from "../../sim/arbitraries.ts";
import { after, cell, notebookOf, resultOf } from "../notebooks.ts";

const set = (changes) => (notebook) => setConstants("a", resultOf(notebook, "a").value, changes)(notebook);

describe.each(["\n", "\r\n", "\r"])("with lines that end in %j", (newline) => {
  const saved = (text) => (cell("tuning base", "gravity: 70") + cell("tuning a", text)).replaceAll("\n", newline);

  test.each([
    [
      "rewrites just its value",
      "# top\ngravity:   60   # why\nhp: 3",
      { gravity: 61.5 },
      "# top\ngravity:   61.5   # why\nhp: 3",
    ],
    ["adds a line at the end", "hp: 3", { gravity: 61 }, "hp: 3\ngravity: 61"],
    ["adds the first line", "", { ledge_grab: false }, "ledge_grab: false"],
    ["follows the indent", "  hp: 3", { gravity: 61 }, "  hp: 3\n  gravity: 61"],
    ["stays inside braces", "{ hp: 3 }", { gravity: 61 }, "{ hp: 3, gravity: 61 }"],
    [
      "removes a line that is back at the default",
      "hp: 3\ngravity: 60\nrope_count: 1",
      { gravity: 50 },
      "hp: 3\nrope_count: 1",
    ],
    ["keeps such a line for its comment", "gravity: 60 # why", { gravity: 50 }, "gravity: 50 # why"],
    ["compares with the tuning that it is from", "from: base", { gravity: 50 }, "from: base\ngravity: 50"],
    [
      "changes one tier in place",
      "fall_tiers:\n  - { tiles: 3, damage: 1 } # ouch\n  - { tiles: 9, damage: 99 }",
      {
        fall_tiers: [
          { tiles: 4, damage: 1 },
          { tiles: 9, damage: 99 },
        ],
      },
      "fall_tiers:\n  - { tiles: 4, damage: 1 } # ouch\n  - { tiles: 9, damage: 99 }",
    ],
    [
      "removes one tier's line",
      "fall_tiers:\n  - { tiles: 3, damage: 1 }\n  - { tiles: 9, damage: 99 } # end",
      { fall_tiers: [{ tiles: 9, damage: 99 }] },
      "fall_tiers:\n  - { tiles: 9, damage: 99 } # end",
    ],
    [
      "swaps tiers for a preset",
      "fall_tiers:\n  - { tiles: 3, damage: 1 }\nhp: 3",
      { fall_preset: "none" },
      "hp: 3\nfall_preset: none",
    ],
    ["swaps a preset for tiers", "fall_preset: prince", { fall_tiers: [] }, "fall_tiers: []"],
  ])("a control %s", (_, text, changes, expected) => {
    expect(after(parseNotebook(saved(text)), set(changes))).toBe(saved(expected));
  });
});

test("whatever tuning the controls set is the one that the cell then holds, and its comments survive", () => {
  fc.assert(
    fc.property(anyTuning, anyTuning, (first, second) => {
      const notebook = set(second)(set(first)(notebookOf(cell("tuning a", "# one\ngravity: 60 # two"))));
      expect(resultOf(notebook, "a").value.tuning).toEqual(second);
      expect(printNotebook(notebook)).toMatch(/# one\ngravity: \S+ # two\n/);
    }),
    seeded(15),
  );
});

test("a control cannot break its cell", () => {
  expect(() => set({ hitbox_h: 0.2 })(notebookOf(cell("tuning a")))).toThrow("may not exceed hitbox_h");
});

test("a figure's tunings are rewritten in the style that they were typed in", () => {
  const plot = (text) => cell("plot p", `kind: jump_arcs\n${text}`);
  const edit = setTunings("p", ["a", "b"]);
  expect(after(notebookOf(plot("tunings: [a] # mine")), edit)).toBe(plot("tunings: [a, b] # mine"));
  expect(after(notebookOf(plot("tunings:\n  - a")), edit)).toBe(plot("tunings:\n  - a\n  - b"));
});

describe("the history", () => {
  const start = open(notebookOf(cell("tuning a")));
  const gravity = ({ shown }) => resultOf(shown, "a").value.tuning.gravity;
  const drag = (editor, ...values) =>
    values.reduce((now, value) => apply(now, "preview", set({ gravity: value })), editor);

  test("takes a whole drag as one step", () => {
    const dragging = drag(start, 51, 52, 53);
    expect([gravity(dragging), dragging.committed]).toEqual([53, start.committed]);
    const dropped = apply(dragging, "commit", set({ gravity: 53 }));
    expect([gravity(undo(dropped)), gravity(redo(undo(dropped)))]).toEqual([50, 53]);
  });

  test("keeps nothing of a drag that is cancelled or comes back", () => {
    expect(cancel(drag(start, 60))).toEqual(start);
    expect(apply(drag(start, 60), "commit", set({ gravity: 50 }))).toEqual(start);
  });

  test("forgets what was undone at the next edit, and its oldest steps past the cap", () => {
    let editor = start;
    for (let count = 1; count <= MAX_UNDO + 5; count++) editor = apply(editor, "commit", set({ gravity: 50 + count }));
    expect(editor.undo).toHaveLength(MAX_UNDO);
    expect(apply(undo(editor), "commit", set({ gravity: 9 })).redo).toEqual([]);
  });
});
