import fc from "fast-check";
import { expect, test } from "vitest";
import { parseRoom } from "../../../src/sim/index.ts";
import { contentsOf, thingsNear } from "../../../src/sim/rooms/contents.ts";
import { roomText } from "../../../src/sim/rooms/room-text.ts";
import { MAX_THINGS } from "../../../src/sim/rooms/thing-lines.ts";
import { anyRoomWithThings, seeded } from "../arbitraries.ts";

const GRID = "P........./G\n##........##";
const thingsOf = (lines) => parseRoom(`${GRID}\n\n${lines}`).things;
const LIFT = { kind: "lift", x: 2, y: 1, width: 2, to: [{ x: 8, y: 1 }], seconds: 2 };

test.each([
  ["clean", `${GRID}\n\nlift 2,1 width 2 to 8,1 seconds 2`],
  [
    "with Windows line ends and a mark",
    `\uFEFF${GRID}\n\nlift 2,1 width 2 to 8,1 seconds 2\n`.replaceAll("\n", "\r\n"),
  ],
  ["with capitals, tabs and spaces", `${GRID}\n  \n\n  Lift 2, 1\tWIDTH 2.0 to 8 , 1 seconds 2 \n\n`],
  ["in another order", `${GRID}\n\nlift 2,1 seconds 2 to 8,1 width 2`],
  ["with no empty row", `${GRID}\nlift 2,1 width 2 to 8,1 seconds 2`],
])("a lift's line reads the same when typed %s", (_, text) => {
  expect(parseRoom(text)).toMatchObject({ height: 2, things: [LIFT] });
});

test("an empty row inside the grid is still a row, whatever follows it", () => {
  expect(parseRoom("P\n\nSSS\n\nGGG")).toMatchObject({ height: 5, things: [] });
});

test.each([
  ["lift 2,1 to 8,1 seconds 2", "column 1: a lift needs a width"],
  ["lift 2,1 width 0", 'column 16: width must be a number of 0.01 or more, not "0"'],
  ["lift 2,1 width 2 to 8,1", "column 1: a lift that moves needs its time"],
  ["lift 2,1 width 2 to 8,1 seconds 0", "column 33: seconds must be a number from 0.01 to 3600"],
  ["lift 2,1 width 2 to 11,1 seconds 1", "column 1: the lift's path goes outside the room, which is 12 × 2"],
  ["lift 2,-1 width 2", "column 1: the lift goes outside the room"],
  ["lift 2,1 width 1e999", "column 1: the lift goes outside the room"],
  ["lift 2,1 width 1,5", 'column 16: width must be a number of 0.01 or more, not "1,5"; write decimals with a point'],
  ["lift 2,5,1 width 1", "column 6: lift must be followed by a place"],
  ["lift 2,1 width", "column 15: width must be a number of 0.01 or more, not nothing"],
  ["lift 2,1 width 1 width 2", "column 18: width is given twice"],
  ["lift 2,1 speed 2", 'column 10: a lift takes width, to, seconds, name, not "speed"'],
  ["coin 2,1", 'column 1: unknown thing "coin"; there are lift, goal, pickup, spring, hazard, slope, slab'],
  ["lfit 2,1 width 2", 'column 1: unknown thing "lfit"; did you mean "lift"?'],
  [
    "goal 1,1 name First exit",
    'column 21: a goal takes width, height, name, not "exit"; a name with spaces goes in quotes',
  ],
  ["lift 2,1 width 2, to 8,1", 'column 17: a lift takes width, to, seconds, name, not ","'],
  ["lift 2,1 width 2 # ferry", "column 18: a room has no comments"],
  ['goal 1,1 name "open', "column 15: a name in quotes needs its closing"],
  ["pickup 11.5,0", "column 1: the pickup goes outside the room"],
  ["slope 3,0 left 0 right 0.5", "column 1: a slope line reshapes a / or \\ of the grid, and there is none at 3,0"],
  ["slope 10,0 left 0 right 2", "column 25: right must be a number from 0 to 1"],
  [`lift 2,1 width 1 seconds 1${" to 3,1".repeat(101)}`, "column 731: the lift is over the limit of 100 stops"],
])("%s is refused with its line", (line, message) => {
  expect(() => thingsOf(line)).toThrow(`line 4, ${message}`);
});

test("a row of tiles among the things, a second line for one slope, and too many things are refused", () => {
  expect(() => thingsOf("goal 1,1\n####")).toThrow("line 5, column 1: after the grid, each line begins with");
  expect(() => thingsOf("slope 10,0 left 0 right 0.5\n".repeat(2))).toThrow(
    "line 5: the slope at 10,0 has a line already",
  );
  expect(thingsOf("pickup 1,0\n".repeat(MAX_THINGS))).toHaveLength(MAX_THINGS);
  expect(() => thingsOf("pickup 1,0\n".repeat(MAX_THINGS + 1))).toThrow("over the limit of 10000");
});

test("a room's text reads back as the same room, with any name", () => {
  const property = fc.property(anyRoomWithThings, fc.string({ unit: "binary", minLength: 1 }), (drawn, name) => {
    const room = { ...drawn, things: [...drawn.things, { kind: "goal", x: 1e-7, y: 0, width: 1, height: 2, name }] };
    expect(parseRoom(roomText(room))).toEqual(room);
  });
  fc.assert(property, seeded(100));
});

test("only what is near is looked at, however long the lifts elsewhere", () => {
  const lines = Array.from({ length: 900 }, (_, index) => [
    `pickup ${index + 50},${index + 50}`,
    `lift 0,${index + 50} width 1 to 990,${index + 50} seconds 9`,
  ]);
  const grid = `P${".".repeat(999)}\n${".\n".repeat(999)}`;
  const contents = contentsOf(parseRoom(`${grid}\npickup 3,3\n${lines.flat().join("\n")}`));
  expect(thingsNear(contents, 2, 2, 4, 4)).toEqual([0]);
  expect(thingsNear(contents, 500, 500, 501, 501).length).toBeLessThan(25);
});

test.each(['"the exit"', "'the exit'", "“the exit”"])("a name may be quoted as %s", (quoted) => {
  expect(parseRoom(`P.\n\ngoal 1,0 name ${quoted} width 1`).things[0].name).toBe("the exit");
});
