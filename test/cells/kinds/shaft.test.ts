import fc from "fast-check";
import { expect, test } from "vitest";
import { keepTake } from "../../../src/cells/edits/keep-take.ts";
import { setSource } from "../../../src/cells/edits/source.ts";
import { renameCell } from "../../../src/cells/edits/structure.ts";
import { Graph } from "../../../src/cells/graph/graph.ts";
import { stageTake } from "../../../src/cells/kinds/take.ts";
import { chunkFaults, withChunk } from "../../../src/cells/rooms/chunk-faults.ts";
import { defaults, start, step } from "../../../src/sim/index.ts";
import { drawnTile } from "../../../src/sim/rooms/room.ts";
import { parseGrid, roomText } from "../../../src/sim/rooms/room-text.ts";
import { chunkEnd, MAX_SEED, withSeed } from "../../../src/sim/rooms/shaft.ts";
import { Tape } from "../../../src/sim/takes/tape.ts";
import { seeded } from "../../sim/arbitraries.ts";
import { after, cell, idOf, notebookOf, resultOf } from "../notebooks.ts";

/** Each chunk's rows are set apart by spaces. */
function notebookWith(chunks, more = "", ...cells) {
  const rooms = Object.entries(chunks).map(([name, rows]) => cell(`room ${name}`, rows.replaceAll(" ", "\n")));
  return notebookOf(...rooms, cell("shaft well", `chunks: [${Object.keys(chunks)}]${more}`), ...cells);
}
const shaftOf = (chunks, more) => resultOf(notebookWith(chunks, more), "well").value;
const faultsOf = (chunks) => chunkFaults(shaftOf(chunks)).map(({ text }) => text);
const rowsOf = (room, count) => roomText(room, count).replaceAll("\n", " ");

test("a single chunk repeats for ever, and only its first P is a start", () => {
  const shaft = shaftOf({ only: "P.. #.#" });
  expect(shaft.height).toBe(Infinity);
  expect(rowsOf(shaft, 6)).toBe("P.. #.# ... #.# ... #.#");
});

test("the first chunk is on top for every seed, and has the start", () => {
  const shaft = shaftOf({ a: "..P #.#", b: "P.. -.-", c: ".P. %.%" });
  for (const seed of [0, 1, 2, MAX_SEED]) expect(rowsOf(withSeed(shaft, seed), 2)).toBe("..P #.#");
});

test("chunks of any size are stacked whole at any depth, with rock beside a narrow one", () => {
  const shaft = shaftOf({ a: "P... ##.#", b: "|.. |.. |.. |.. |..", c: "--.-" });
  const whole = [".... ##.#", "|..# |..# |..# |..# |..#", "--.-"];
  const property = fc.property(fc.nat(MAX_SEED), fc.nat(1e9), (seed, depth) => {
    const room = withSeed(shaft, seed);
    const row = (y) => String.fromCharCode(...[0, 1, 2, 3].map((x) => drawnTile(room, x, y)));
    const chunkFrom = (top) =>
      Array.from({ length: chunkEnd(room.shaft, top) - top }, (_, y) => row(top + y)).join(" ");
    const top = chunkEnd(room.shaft, depth);
    expect(whole).toContain(chunkFrom(top));
    expect(chunkFrom(chunkEnd(room.shaft, top))).not.toBe(chunkFrom(top));
  });
  fc.assert(property, seeded(60));
});

test("a room needs no P for as long as a shaft lists it, and then starts on its first floor", () => {
  const notebook = notebookWith({ a: "... ... .##", b: "... ..." });
  const graph = new Graph(notebook);
  expect(graph.room("well").value.start).toEqual({ x: 1, y: 1 });
  expect(graph.room("b").value.start).toEqual({ x: 0, y: 0 });
  graph.notebook = setSource(idOf(notebook, "well"), "chunks: [a]")(notebook);
  expect(graph.room("b").reason).toMatch(/no start/);
});

test("a take's seed comes before the cell's, and the cell's before seed 1", () => {
  const seedOf = (own, takes) => {
    const take = cell("take dive", `room: well\nrate: 120\nbuttons: 1${takes}`);
    const graph = new Graph(notebookWith({ a: "P." }, own, take));
    return graph.consult((inputs) => stageTake("dive", inputs)).value.room.shaft.seed;
  };
  expect([seedOf("\nseed: 5", "\nseed: 0"), seedOf("\nseed: 5", ""), seedOf("", "")]).toEqual([0, 5, 1]);
});

test("renaming a chunk or a shaft is followed", () => {
  const notebook = notebookWith({ a: "P.", b: ".." }, "", cell("take dive", "room: well"));
  expect(after(notebook, renameCell(idOf(notebook, "b"), "air"))).toContain("chunks: [a,air]");
  expect(after(notebook, renameCell(idOf(notebook, "well"), "mine"))).toContain("room: mine");
});

test.each([
  ["chunks: []", 1, /must be a list of room cells/],
  ["chunks: top", 1, /must be a list of room cells/],
  ["chunks:\n  - top\n  - tpo", 3, /unknown room "tpo"; did you mean "top"/],
  ["chunks: [top, shaft]", 1, /"shaft" has no end/],
  ["chunks: [well]", 1, /cycle/],
  ["chunks: [top]\nseed: -1", 2, /seed must be a whole number/],
  ["chunks: [top]\nsed: 1", 2, /did you mean "seed"/],
  [`chunks: [${Array(101).fill("top")}]`, 1, /101 chunks is over the limit of 100/],
  [`chunks: [${Array(51).fill("top")}]`, 1, /5000 × 51, over the limit/],
])("a mistake names its line: %#", (text, line, reason) => {
  const result = resultOf(notebookOf(cell("room top", "P".padEnd(5000, ".")), cell("shaft well", text)), "well");
  expect(result).toMatchObject({ place: { line }, reason: expect.stringMatching(reason) });
});

test("platforms, loose tiles and ropes let a body down; rock and hazards do not", () => {
  expect(faultsOf({ a: "P.. #-# #%# #|#" })).toEqual([]);
  expect(faultsOf({ a: "P.. #.#", rock: "... ###", spikes: "... #^#", slant: ".## #.#" })).toEqual(
    ["rock", "spikes", "slant"].map((name) => `"${name}" has no way from its top row to its bottom row.`),
  );
});

test("a start that is walled in is named", () => {
  expect(faultsOf({ a: "P#. ##." })).toEqual(['"a" has no way from the start to its bottom row.']);
});

test("a chunk whose way out meets rock is named with the chunks that shut it", () => {
  expect(faultsOf({ left: "P.. .##", middle: "#.# ...", right: "##. ...", open: "... ..." })).toEqual([
    'A way down "left" is blocked when "middle" or "right" comes under it.',
  ]);
});

test("a chunk must follow itself only where there are fewer than three", () => {
  const bend = "##P ... .##";
  expect(faultsOf({ bend, a: "... ..." })).toEqual(['A way down "bend" is blocked when "bend" comes under it.']);
  expect(faultsOf({ bend, a: "... ...", b: "... ..." })).toEqual([]);
});

test("of two ways down, both must go on", () => {
  expect(faultsOf({ a: "P.. ...", lanes: ".#. .#.", left: ".## ..." })).toEqual([
    'A way down "lanes" is blocked when "left" comes under it.',
  ]);
});

test("a chunk can be judged as it would be after a stroke", () => {
  const shaft = shaftOf({ a: "P.. ...", b: ".. #." });
  expect(chunkFaults(shaft)).toEqual([]);
  expect(chunkFaults(withChunk(shaft, "b", parseGrid("..\n##")))).toMatchObject([{ name: "b" }]);
});

test("keeping an attempt copies the chunks that it visited, and one more", () => {
  const room = shaftOf({ a: "P. #. #." });
  const sim = start(room);
  const tape = new Tape(sim);
  while (sim.body.y < 4) {
    step(sim, { right: true });
    tape.record({ right: true }, sim);
  }
  const attempt = { tape, start: room.start, roomName: "well", playing: { name: "defaults", tuning: defaults } };
  const kept = keepTake(notebookWith({ a: "P. #. #." }), "dive", attempt).notebook;
  expect(roomText(resultOf(kept, "well_copy").value)).toBe(roomText(room, 9));
  expect(resultOf(kept, "dive").value.room).toBe("well_copy");
});

test("a row of slopes blocks the way down, as a row of rock does", () => {
  expect(faultsOf({ a: "P... ##.#", b: ".... #/\\#" })).toEqual(faultsOf({ a: "P... ##.#", b: ".... ####" }));
  expect(faultsOf({ a: "P... ##.#", b: ".... #/\\#" })).toHaveLength(1);
});
