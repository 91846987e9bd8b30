import fc from "fast-check";
import { expect, test } from "vitest";
import { plainTuning } from "../../../src/cells/edits/plain-tuning.ts";
import { addLaterTuning } from "../../../src/cells/edits/structure.ts";
import { Graph } from "../../../src/cells/graph/graph.ts";
import { readLevel } from "../../../src/cells/kinds/level.ts";
import { fingerprint, repainted, writeLevel } from "../../../src/cells/levels/write-level.ts";
import { parseNotebook } from "../../../src/cells/notebook/file.ts";
import { chosenLevelOf } from "../../../src/formats/levels/import/chosen-level.ts";
import { patched } from "../../../src/formats/levels/import/compose.ts";
import { groupsIn } from "../../../src/formats/levels/import/groups.ts";
import { guessMeanings } from "../../../src/formats/levels/import/guess.ts";
import { LevelCache } from "../../../src/formats/levels/import/level-cache.ts";
import { noticesOf } from "../../../src/formats/levels/import/notices.ts";
import { meaningsIn, reassign, selectorsOf, selects } from "../../../src/formats/levels/import/selectors.ts";
import { meanings } from "../../../src/formats/levels/import/settings.ts";
import { roomText } from "../../../src/sim/rooms/room-text.ts";
import { Tile } from "../../../src/sim/rooms/tiles.ts";
import { cave, caveMap, csvLayer, tmx } from "../../formats/levels/fixtures.ts";

const cacheOf = (files) => new LevelCache((path) => files[path]);

function roomOf(text, files = {}) {
  const graph = new Graph(parseNotebook(`~~~level cave\n${text}~~~\n`));
  graph.levels = cacheOf(files).source;
  return graph.room("cave");
}
const drawn = (text, files) => roomText(roomOf(text, files).value).split("\n");

function withSnapshot(text, files, change = {}) {
  const { settings, imported } = readLevel(text, cacheOf(files).source);
  return writeLevel(text, { ...settings, ...change }, imported, fingerprint(settings));
}

test("start, goals and patches are laid over the file", () => {
  const text = 'file: cave.tmx\nstart: [1, 2]\ngoals: [[0, 0]]\npatches:\n  - [2, 3, "--"]\n  - [7, 0, "%%%"]\n';
  expect(drawn(text, cave)).toEqual(["G.....|%", "....--|.", ".P....|.", "##--####"]);
});

test("a start inside a solid moves to the nearest free floor", () => {
  expect(roomOf("file: cave.tmx\nstart: [4, 3]\n", cave).value.start).toEqual({ x: 4, y: 2 });
});

test("a goal in a floor stands on it, with a notice, and one deep in a wall is a door", () => {
  const files = { "a.txt": "P...#\n.-..#\n#####\n" };
  const text = "file: a.txt\ngoals: [[1, 1], [2, 2], [4, 1]]\n";
  expect(drawn(text, files)).toEqual(["PG..#", ".-G.G", "#####"]);
  const { imported, settings } = readLevel(text, cacheOf(files).source);
  expect(noticesOf(imported, settings)).toEqual(["2 goals are in a floor, and put on top of it: [1, 1], [2, 2]."]);

  const dug = patched(imported, settings);
  dug.tiles[2 * 5 + 2] = Tile.empty;
  expect(patched(imported, repainted(imported, settings, dug))).toEqual(dug);
});

test("the snapshot is the whole room when the file is not at hand, and the file wins when it is", () => {
  const text = withSnapshot("file: cave.tmx # the first draft\n", cave, { patches: [[0, 0, "---"]] });
  expect(text).toContain('file: cave.tmx # the first draft\npatches:\n  - [0, 0, "---"]\nsnapshot:');
  expect(drawn(text)).toEqual(drawn(text, cave));
  expect(drawn(text, { ...cave, "cave.tmx": caveMap("11000011") })).toEqual([
    "---...|.",
    "....--|.",
    "P.....|G",
    "##....##",
  ]);
  expect(withSnapshot(text, cave)).toBe(text);
});

test("any selector comes back as it was written", () => {
  const hazard = ["#", "-", "?", ",", "[", "]", " ", "0", "007", "true", "Lava [old], too", "a: b", "3/2:0", '"', "~"];
  const text = withSnapshot("file: cave.tmx\n", cave, { hazard, patches: [[1, 1, "..."]] });
  expect(readLevel(text, () => undefined).settings.hazard).toEqual(hazard);
});

test("patches stay on their tiles when an endless map grows to the left", () => {
  const endless = (x, row) => ({
    "a.tmx": tmx(
      1,
      1,
      csvLayer("L", row, row)
        .replace("\n", `<chunk x="${x}" y="0" width="${row.length}" height="2">`)
        .replace("\n", "</chunk>"),
      'infinite="1"',
    ),
  });
  const text = withSnapshot('file: a.tmx\nstart: [1, 0]\npatches: [[1, 1, "-"]]\n', endless(0, "101"));
  const grown = endless(-2, "10101");
  expect(drawn(text, grown)).toEqual(["#.#P#", "#.#-#"]);
  expect(drawn(withSnapshot(text, grown))).toEqual(["#.#P#", "#.#-#"]);
});

test("a mistake names its line and its cause", () => {
  expect(roomOf("file: cave.tmx\nsold: [1]\n", cave)).toMatchObject({
    reason: expect.stringContaining(`mean "solid"`),
    place: { line: 2 },
  });
  expect(roomOf("file: cave.tmx\n").reason).toMatch(/"cave.tmx" was not found/);
  expect(roomOf("file: cave.tmx\npatches: [[1, 1, x]]\n", cave).reason).toMatch(/^a patch is/);
  expect(roomOf(withSnapshot("file: cave.tmx\n", cave), { "cave.tmx": "<map" }).reason).toMatch(
    /^cave.tmx: .*cut short/,
  );
});

test("the fingerprint changes with how the file is read, and not with where it is or what is painted", () => {
  const base = { file: "a.tmx", solid: ["1"] };
  expect(fingerprint({ ...base, file: "b/a.tmx", start: [1, 1], hazard: [], patches: [[0, 0, "#"]] })).toBe(
    fingerprint(base),
  );
  expect(fingerprint({ ...base, solid: ["2"] })).not.toBe(fingerprint(base));
});

test("whatever is painted is what the cell then holds, and painting it back leaves no patch", () => {
  const { imported, settings } = readLevel("file: cave.tmx\n", cacheOf(cave).source);
  const strokes = fc.array(fc.tuple(fc.nat(31), fc.constantFrom(..."#.-|^%G")));
  const check = (stroke) => {
    const tiles = imported.tiles.slice();
    for (const [index, character] of stroke) tiles[index] = character.charCodeAt(0);
    const next = repainted(imported, settings, { ...imported, tiles });
    expect(patched(imported, next).tiles).toEqual(tiles);
    expect(repainted(imported, next, imported).patches).toEqual([]);
  };
  fc.assert(fc.property(strokes, check), { seed: 1 });
});

test("giving a selector a meaning changes what it picks and nothing else", () => {
  const chosen = chosenLevelOf(cacheOf(cave).open({ file: "cave.tmx" }), {});
  const [{ main }, groups] = [chosen, groupsIn(chosen.layers)];
  const selectors = groups.flatMap((group) => selectorsOf(group, main).flat());
  const choices = fc.array(fc.tuple(fc.constantFrom(...selectors), fc.constantFrom(...meanings)));
  const check = (picks) => {
    let selection = guessMeanings(chosen, main);
    for (const [selector, meaning] of picks) {
      const before = meaningsIn(selection, main);
      selection = reassign(selection, selector, meaning, groups, main);
      const wanted = groups.map((group) => (selects(selector, group, main) ? meaning : before(group)));
      expect(groups.map(meaningsIn(selection, main))).toEqual(wanted);
    }
  };
  fc.assert(fc.property(choices, check), { seed: 1 });
});

test("the plain tuning never becomes the first of a notebook that has one", () => {
  const notebook = parseNotebook("Words.\n\n~~~tuning hero\n~~~\n");
  const edited = addLaterTuning(plainTuning, notebook.blocks[0].id)(notebook);
  expect(new Graph(edited).namesOf("tuning")).toEqual(["hero", "plain"]);
});

test("a snapshot from the release still matches its keys, and no longer does once a newer key is given", () => {
  const keys = { file: "a", layer: "Ground", solid: ["1"], empty: ["4"], start: "Player", goals: ["Exit"] };
  expect([fingerprint({ file: "a" }), fingerprint({ ...keys, spring: [] })]).toEqual(["fff6e1d1", "2bfaa53f"]);
  const newer = [{}, { uphill: ["5"] }, { downhill: ["5"] }].map((more) => fingerprint({ ...keys, ...more }));
  expect(new Set(newer).size).toBe(3);
});

test("a backslash and a star are written into the cell so that they read back", () => {
  const settings = { file: "a.txt", downhill: ["\\"], pickup: ["*"], patches: [[0, 0, "*\\/S"]] };
  const tiles = { width: 4, height: 1, tiles: new TextEncoder().encode("*\\/S") };
  const text = writeLevel(
    "",
    settings,
    { ...tiles, origin: [0, 0], margin: [0, 0], things: [], leftOut: [], notices: [] },
    "0",
  );
  expect(readLevel(text, () => undefined)).toMatchObject({ settings, imported: tiles });
});

const attic = (exitY) => ({
  "a.tmx": tmx(
    4,
    2,
    `${csvLayer("Ground", "0000", "1111")}<objectgroup name="Things">
      <object name="Exit" x="48" y="${exitY}" width="16" height="8"/><object name="Bat" type="enemy" x="8" y="8"/>
      <object name="spikes" x="16" y="12" width="48" height="4"/>
    </objectgroup>`,
  ),
});

test("places count from the layer's box, however much margin the room has, with or without a snapshot", () => {
  const keys = 'file: a.tmx\nstart: [0, 0]\npatches: [[1, 1, "-"]]\n';
  for (const text of [keys, withSnapshot(keys, attic(0)), withSnapshot(keys, attic(-32))]) {
    expect(text).toContain(keys);
    expect(drawn(text, attic(0)).slice(0, 2)).toEqual(["P...", "#-##"]);
    expect(drawn(text, attic(-16)).slice(3, 5)).toEqual(["P...", "#-##"]);
  }
});

test("a snapshot keeps the things, the margin and what is left out", () => {
  const text = withSnapshot("file: a.tmx\nstart: [0, 0]\n", attic(-16));
  const { value } = roomOf(text);
  expect(value).toEqual(roomOf(text, attic(-16)).value);
  expect(value).toMatchObject({
    things: [{ kind: "hazard" }, { kind: "goal", name: "Exit" }],
    leftOut: [{ name: "Bat" }],
  });
});

test("a patch clears the hazard under it, and goals that are placed replace those with boxes", () => {
  const lines = drawn('file: a.tmx\nstart: [0, 0]\ngoals: [[3, 0]]\npatches: [[2, 0, "."]]\n', attic(0));
  expect(lines).toEqual(["P..G", "####", "", "hazard 1,0.75 height 0.25", "hazard 3,0.75 height 0.25"]);
});

test("painting a goal keeps the one that has a box", () => {
  const { settings, imported } = readLevel("file: a.tmx\n", cacheOf(attic(0)).source);
  const grid = patched(imported, settings);
  grid.tiles[1] = Tile.goal;
  const text = writeLevel("", repainted(imported, settings, grid), imported, "0");
  expect(drawn(text, attic(0))).toEqual(expect.arrayContaining(["PG..", "goal 3,0 height 0.5 name Exit"]));
});
