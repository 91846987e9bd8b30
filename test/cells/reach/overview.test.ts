import { expect, test } from "vitest";
import { headlineOf } from "../../../src/cells/reach/overview.ts";
import { worstFirst } from "../../../src/cells/reach/summary.ts";
import { cell } from "../notebooks.ts";
import { benchOf, ledge } from "./bench.ts";

const flat = cell("room flat", "P*.G\n####");
const pit = cell("room pit", `P..G\n${"#.##\n".repeat(4)}####`);
const order = (rows) => rows.toSorted(worstFirst).map(({ name }) => name);

test("with no change, a room with an error comes before one with a trap, and a sound one last", async () => {
  const { rows, settled } = benchOf(2.4, [flat, pit, cell("room broken", "..\n##")]);
  const all = await settled(rows);
  expect(order(all)).toEqual(["broken", "pit", "flat"]);
  expect(all).toMatchObject([
    { goals: { reached: 1, of: 1 }, pickups: { reached: 1, of: 1 }, traps: 0, change: undefined },
    { traps: 1 },
    { problem: expect.stringContaining("start") },
  ]);
});

test("a room that loses its exit is named and goes first, and stays there while it is searched again", async () => {
  const { rows, settled, slide } = benchOf(2.4, [flat, pit, ledge("level_3")]);
  slide(1.5);
  expect(headlineOf(rows()).text).toBe("Searching for what this change does…");
  const all = await settled(rows);
  expect(order(all)).toEqual(["level_3", "pit", "flat"]);
  expect(headlineOf(all)).toEqual({ text: "This change loses the exit of level_3.", isLoss: true });
  slide(1.4);
  expect(order(rows(all))).toEqual(order(all));
});

test("a harmless change is called so", async () => {
  const { rows, settled, slide } = benchOf(2.4, [flat, ledge()]);
  slide(2.5);
  expect(headlineOf(await settled(rows)).text).toBe("This change keeps every goal and pickup that was reached.");
});

test.each([
  ["the exit of ledge", ledge()],
  ["2 places", cell("room shelf", `${"........\n".repeat(3)}......##\nP.G...##\n########`)],
])("a change that only gains says that it opens %s", async (gained, room) => {
  const { rows, settled, slide } = benchOf(1.5, [flat, room]);
  slide(2.4);
  expect(headlineOf(await settled(rows))).toEqual({
    text: `This change opens ${gained}. It keeps every goal and pickup that was reached.`,
    isLoss: false,
  });
});

test("a search that passes its budget leaves its room undecided, and the change too", async () => {
  const { rows, settled, slide } = benchOf(2.4, [ledge()], 1);
  slide(1.5);
  const all = await settled(rows);
  expect(all).toMatchObject([
    { goals: { missed: 0, open: 1 }, traps: "undecided", change: "undecided, since a search passed its budget" },
  ]);
  expect(headlineOf(all).text).toBe("No loss was found, but 1 room is undecided.");
});

test("a room with no goal is undecided too, and is not listed as sound", async () => {
  const hall = cell("room hall", `P${".".repeat(299)}*\n${"#".repeat(301)}`);
  const { rows, settled } = benchOf(2.4, [cell("room nook", "P\n#"), hall], 2000);
  const all = await settled(rows);
  expect(all[1]).toMatchObject({ pickups: { open: 1 }, traps: "moot", isUnfinished: true });
  expect(order(all)).toEqual(["hall", "nook"]);
});
