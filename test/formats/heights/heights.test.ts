import { expect, test } from "vitest";
import { namesHeights } from "../../../src/formats/heights/read-heights.ts";
import { measure } from "../../cells/fit/fitting.ts";

const HEIGHTS = [0, 0.5, 0.875, 1.125, 1.25, 1.25, 1.125, 0.875, 0.5, 0];
const rows = (row, heights = HEIGHTS) => heights.map(row).join("\n");
const csv = (heights) => `frame,height\n${rows((height, frame) => [frame, height], heights)}`;
const comma = (value) => String(value).replace(".", ",");
const pointsOf = (text, tilePx) =>
  measure(text, 20, tilePx).jumps.flatMap(({ points }) => points.map(({ seconds, height }) => [seconds, height]));
const expected = HEIGHTS.map((height, frame) => [expect.closeTo(frame / 20, 9), height]).slice(1);

test.each([
  ["commas", csv(HEIGHTS)],
  ["semicolons and decimal commas", `Frame;Height\n${rows((h, i) => `${i};${comma(h)}`)}`],
  ["tabs and seconds", `t (s)\ty\n${rows((h, i) => `${comma(i / 20)}\t${comma(h)}`)}`],
  ["milliseconds", `time_ms,height\n${rows((h, i) => [i * 50, h])}`],
  ["quoted decimal commas", `"frame","height"\n${rows((h, i) => `"${i}","${comma(h)}"`)}`],
  ["a title, blank rows and CRLF", `\uFEFFMy jump, take 2;;\n\n${csv(HEIGHTS)}\n,\n`.replaceAll("\n", "\r\n")],
  ["other columns, in any order", `note,height,x,frame,\n${rows((h, i) => `hop,${h},7,${i + 300},`)}`],
  ["a Markdown fence", ["```csv", csv(HEIGHTS), "```"].join("\n")],
  ["spaces", `frame height\n${rows((h, i) => `${i} ${h}`)}`],
  ["columns lined up by eye", `Frame  Jump height (tiles)\n${rows((h, i) => `  ${i}    ${comma(h)} `)}`],
  ["spaces and no header", rows((h, i) => `${i} ${h}`)],
  ["a longer name for the height", `Frame,Jump height\n${rows((h, i) => [i, h])}`],
  ["names from code", `frameIndex,velY,posY\n${rows((h, i) => [i, 3, h])}`],
  ["a title that has the names in it", `Frame by frame, jump height\n${csv(HEIGHTS)}`],
  ["a row of units", `time,height\nms,tiles\n${rows((h, i) => [i * 50, h])}`],
  ["times that are rounded", `t,y\n${rows((h, i) => [i / 20 + (i % 2) * 0.0004, h])}`],
  ["no header", rows((h, i) => `${i}\t${h}`)],
  [
    "rows out of order",
    `frame,height\n${HEIGHTS.map((h, i) => [i, h])
      .reverse()
      .join("\n")}`,
  ],
  ["the first tick already in the air", `tick,height\n${rows((h, i) => [i, h], HEIGHTS.slice(1))}`],
  ["a wait on the ground at both ends", csv([0, 0.01, 0, ...HEIGHTS, 0.01, 0])],
  ["the columns of a saved chart", `tuning,press,time (s),height (tiles)\n${rows((h, i) => ["a", "held", i / 20, h])}`],
])("a jump saved with %s reads the same", (_, text) => {
  expect(pointsOf(text)).toEqual(expected);
});

test.each(["", "NaN"])("a height of %j is passed over, with its line", (gap) => {
  const longer = [0, 0.5, 0.875, 1.125, 1.25, 1.3, 1.25, 1.125, 0.875, 0.5, 0];
  const { jumps, notes } = measure(csv(longer.with(3, gap)));
  expect(jumps[0].points.map(({ height }) => height)).toEqual(longer.toSpliced(3, 1).slice(1));
  expect(notes).toEqual(["line 5 has no height, and is passed over"]);
});

test("where two columns may be the height, the one that is read is named", () => {
  const { notes } = measure(`frame,Tap height,Held height\n${rows((h, i) => [i, h, 2 * h])}`);
  expect(notes).toEqual([expect.stringContaining('"Tap height" is the one read')]);
});

test("pixels are divided by the tile size", () => {
  const inPixels = csv(HEIGHTS.map((height) => height * 16));
  expect(pointsOf(inPixels, 16)).toEqual(expected);
});

test.each([
  ["", "there are no heights"],
  ["when,altitude\n0,0", "line 1: expected a row of column names"],
  ["frame,height\n", "too few points"],
  [csv([0, 1, 0]), "too few points"],
  [csv([0, 1, 2, 3, 2, 1, 0]), "too few points: a fit needs 8 in the air, and 4 in each jump, but found 5"],
  [csv(HEIGHTS.with(3, "high")), 'line 5: expected a height, not "high"'],
  [csv(HEIGHTS.map(() => "")), "line 2: no row has a height"],
  [csv(HEIGHTS).replace("\n3,", "\n,"), "line 5: expected a whole number of frames, not an empty field"],
  [`"My jump,\ntake 2"\n${csv(HEIGHTS.with(3, "high"))}`, 'line 7: expected a height, not "high"'],
  [csv(HEIGHTS.map(comma)), "line 3: this row has 3 fields, not 2"],
  [csv(HEIGHTS).replace("\n2,", "\n2.5,"), "line 4: expected a whole number of frames"],
  [csv(HEIGHTS).replace("\n2,", "\n1,"), "line 4: this time is also on line 3"],
  [csv(HEIGHTS).replace("height", "height (px)"), "give the tile size"],
  [csv(HEIGHTS.map(() => 0)), "no jump: they never rise"],
  [csv(HEIGHTS.map((height) => 9 - height)), "not down the screen"],
  [csv(HEIGHTS.map((_, frame) => frame)), "line 11: these heights are no jump: they never come back down"],
  [csv([...HEIGHTS, ...HEIGHTS]), "line 13: the heights leave the ground more than once"],
  [csv(HEIGHTS.map((height) => height * 64)), "peaks at 80 tiles, and a tuning's at 0.05 to 20; check the tile size"],
  [`time,height\n${rows((h, i) => [i * 50, h])}`, "lasts over 5 s"],
  [`tick,height,press_ticks\n${rows((h, i) => [i, h, 0])}`, "line 2: expected a press of 1 or more"],
  [`tick,height,press_ticks\n${rows((h, i) => [i, h, i + 1])}`, "up to 8 jumps, not 10"],
  [csv(Array(2001).fill(1)), "up to 2000 rows"],
  [" ".repeat(1_000_001), "over 1 MB"],
])("bad heights %# are refused with the cause", (text, message) => {
  expect(() => measure(text)).toThrow(message);
});

test("a level saved as CSV is not taken for heights", () => {
  const prose = "Count each frame and its height\nbefore you tune anything";
  expect([csv(HEIGHTS), "0,0,1\n1,1,1", prose].map(namesHeights)).toEqual([true, false, false]);
});
