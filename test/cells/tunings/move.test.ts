import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { editCell } from "../../../src/cells/edits/edits.ts";
import { moveConstants } from "../../../src/cells/edits/move-constants.ts";
import { parseNotebook, printNotebook } from "../../../src/cells/notebook/file.ts";
import { lastMoveIn } from "../../../src/cells/notebook/last-move.ts";
import { Store } from "../../../src/cells/store/store.ts";
import { tidy } from "../../../src/formats/text/quantity.ts";
import { resolveTuning, solve } from "../../../src/sim/index.ts";
import { HELD, standingJump, TAP } from "../../../src/sim/measure/jump.ts";
import { withTimeToApex } from "../../../src/sim/measure/reshape.ts";
import { constants, isInUse, keys } from "../../../src/sim/tuning/constants.ts";
import { seeded } from "../../sim/arbitraries.ts";
import { cell, notebookOf } from "../notebooks.ts";

const storeOf = (text = "", ...others) => new Store(notebookOf(cell("tuning hero", text), ...others));
const tuningOf = ({ graph }, name = "hero") => graph.result(graph.cell(name)).value.tuning;
const linesOf = ({ graph }, name = "hero") => graph.result(graph.cell(name)).value.changes;
const move = (store, key, value, name = "hero", phase = "commit") =>
  store.edit(phase, moveConstants(name, { [key]: value }));

function expectToPeakAsShown(store, where) {
  for (const name of store.graph.namesOf("tuning")) {
    const tuning = tuningOf(store, name);
    const misses = [
      standingJump(tuning, TAP).apex.height - tuning.jump_apex_tap,
      standingJump(tuning, HELD).apex.height - tuning.jump_apex_held,
    ];
    expect(Math.max(...misses.map(Math.abs)), `${name}, with ${where}`).toBeLessThanOrEqual(1e-6);
  }
}

const shipped = readdirSync("notebooks").flatMap((file) => {
  const notebook = parseNotebook(readFileSync(`notebooks/${file}`, "utf8"));
  return new Store(notebook).graph.namesOf("tuning").map((name) => [file, name, notebook]);
});
const jumpSliders = keys.filter((key) => constants[key].group === "jump");
const styleSliders = keys.filter((key) => constants[key].group === "style" && constants[key].slider);

/** A slider stretches to hold a value past its end, and a little more. */
function stopsOf(key, value = 0) {
  const [low, usual, step] = constants[key].slider;
  const high = value > usual ? Math.min(1.25 * value, constants[key].range[1]) : usual;
  return Array.from({ length: Math.round((high - low) / step) + 1 }, (_, index) => tidy(low + index * step));
}

test.each(shipped)("in %s, every stop of each of %s's Jump sliders plays the apexes shown", (_, name, notebook) => {
  const store = new Store(notebook);
  for (const key of jumpSliders.filter((each) => isInUse(each, tuningOf(store, name)))) {
    for (const value of stopsOf(key, tuningOf(store, name)[key])) {
      move(store, key, value, name, "preview");
      expect(tuningOf(store, name)[key]).toBe(value);
      expectToPeakAsShown(store, `${key} at ${value}`);
    }
    store.cancel();
  }
});

test("so does any run of moves of those and the Style sliders", () => {
  const anyMove = fc
    .constantFrom(...jumpSliders, ...styleSliders)
    .chain((key) => fc.tuple(fc.constant(key), fc.constantFrom(...stopsOf(key))));
  const property = fc.property(
    fc.constantFrom(...shipped.keys()),
    fc.array(anyMove, { maxLength: 6 }),
    (which, moves) => {
      const [, name, notebook] = shipped[which];
      const store = new Store(notebook);
      for (const [key, value] of moves) {
        move(store, key, value, name);
        expect(tuningOf(store, name)[key]).toBe(value);
        expectToPeakAsShown(store, JSON.stringify(moves));
      }
    },
  );
  fc.assert(property, seeded(300));
});

test("an apex that can be met carries nothing", () => {
  const store = storeOf();
  move(store, "jump_apex_held", 1.85);
  expect(linesOf(store)).toEqual({ jump_apex_held: 1.85 });
});

test.each([
  ["jump_apex_held", 3],
  ["jump_apex_tap", 0.3],
  ["gravity", 18],
])("%s at %d carries the least hold time that meets it, and nothing else", (key, value) => {
  const store = storeOf();
  move(store, key, value);
  const { jump_hold_time } = linesOf(store);
  expect(linesOf(store)).toEqual({ [key]: value, jump_hold_time });
  expect(solve(resolveTuning({ [key]: value, jump_hold_time: jump_hold_time - 0.01 })).warnings).toHaveLength(1);
});

test("one apex pushes the other where no hold time would do", () => {
  const [lowered, raised, stretched] = [storeOf(), storeOf(), storeOf()];
  move(lowered, "jump_apex_held", 0.45);
  move(raised, "jump_apex_tap", 2.5);
  move(stretched, "jump_apex_held", 15);
  expect(linesOf(lowered)).toEqual({ jump_apex_held: 0.45, jump_apex_tap: 0.45 });
  expect(linesOf(raised)).toEqual({ jump_apex_held: 2.5, jump_apex_tap: 2.5 });
  expect(linesOf(stretched)).toEqual({ jump_apex_held: 15, jump_hold_time: 5, jump_apex_tap: expect.any(Number) });
  expectToPeakAsShown(stretched, "a held apex of 15");
});

test("a shorter hold lowers the held apex, and a pinned ramp decides it until it is asked for", () => {
  const store = storeOf();
  move(store, "jump_hold_time", 0);
  expect(linesOf(store)).toEqual({ jump_hold_time: 0, jump_apex_held: 0.8 });
  store.undo();
  move(store, "jump_ramp_from", 0.5);
  expect(tuningOf(store).jump_apex_held).toBeLessThan(1.6);
  move(store, "jump_apex_held", 1.5);
  expect(linesOf(store)).toEqual({ jump_apex_held: 1.5 });
});

test("it is one undo step, and going back restores every byte, even after letting go", () => {
  const store = storeOf("jump_hold_time: 0.30 # felt right\njump_apex_tap: 0.80");
  const written = printNotebook(store.editor.committed);
  move(store, "jump_apex_held", 3);
  expect(store.editor.undo).toHaveLength(1);
  for (const value of [0.4, 4, 1.6]) move(store, "jump_apex_held", value);
  expect(printNotebook(store.editor.committed)).toBe(written);

  store.undo();
  expect(lastMoveIn(store.editor.shown).lines.get("hero")).toHaveProperty("jump_hold_time");
});

test("once something else is changed, a carried value is the designer's own", () => {
  const store = storeOf();
  move(store, "jump_apex_held", 3);
  const { jump_hold_time } = linesOf(store);
  store.edit(
    "commit",
    editCell("hero", (text) => `${text}hp: 2\n`),
  );
  move(store, "jump_apex_held", 1.6);
  expect(linesOf(store)).toEqual({ jump_hold_time, hp: 2 });
});

test("a change from outside in mid-drag is kept", () => {
  const store = storeOf();
  const release = moveConstants("hero", { jump_apex_held: 3 });
  store.edit("preview", release);
  store.edit(
    "commit",
    editCell("hero", () => "gravity: 20\n"),
  );
  store.edit("commit", release);
  expect(tuningOf(store).gravity).toBe(20);
  expectToPeakAsShown(store, "another gravity");
});

test.each(["jump_apex_held", "jump_apex_tap"])("a one-height jump keeps its apexes together under %s", (key) => {
  const store = storeOf("jump_apex_held: 2\njump_apex_tap: 2");
  for (const value of [2.2, 1.7]) {
    move(store, key, value);
    expect(linesOf(store)).toEqual({ jump_apex_held: value, jump_apex_tap: value });
  }
});

test("a tap that only passes the held apex does not take it along on the way back", () => {
  const store = storeOf();
  for (const value of [1.6, 1.65, 1.6, 1]) move(store, "jump_apex_tap", value);
  expect(linesOf(store)).toEqual({ jump_apex_tap: 1 });
});

test("a variant is carried as far as it needs, unless it was written to miss", () => {
  const store = storeOf(
    "",
    cell("tuning heavy", "from: hero\ngravity: 40"),
    cell("tuning odd", "from: hero\ngravity: 15"),
  );
  move(store, "jump_apex_held", 1.85);
  expect(linesOf(store, "heavy")).toEqual({ gravity: 40, jump_hold_time: expect.any(Number) });
  expect(linesOf(store, "odd")).toEqual({ gravity: 15 });
  move(store, "jump_apex_held", 1.6);
  expect(linesOf(store, "heavy")).toEqual({ gravity: 40 });
});

test("a variant keeps its own line when it is carried to what it would inherit", () => {
  const store = storeOf("", cell("tuning high", "from: hero\njump_apex_held: 1.85"));
  move(store, "jump_hold_time", 0.1);
  expect(linesOf(store, "high")).toEqual({ jump_apex_held: tuningOf(store).jump_apex_held });
});

test("a new time to apex carries too: a pinned ramp's apex, and a variant's hold", () => {
  const pinned = storeOf();
  move(pinned, "jump_ramp_from", 0.5);
  for (const store of [pinned, storeOf("", cell("tuning brisk", "from: hero\njump_hold_time: 0.25"))]) {
    store.edit("commit", moveConstants("hero", withTimeToApex(tuningOf(store), 0.6)));
    expectToPeakAsShown(store, "0.6 s to the apex");
  }
});

test("a short hold is met even among the steps of a hang", () => {
  const store = storeOf("apex_hang_speed: 1.7\njump_release_lag: 0.097");
  move(store, "jump_hold_time", 0.06);
  expectToPeakAsShown(store, "a hang");
});

test("a file still means what it says, and the solver warns", () => {
  const store = storeOf("jump_apex_held: 3");
  move(store, "walk_speed", 6);
  expect(linesOf(store)).toEqual({ jump_apex_held: 3, walk_speed: 6 });
  expect(solve(tuningOf(store)).warnings).toEqual([expect.stringContaining("not 3")]);
});
