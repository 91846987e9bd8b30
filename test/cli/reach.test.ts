import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { command, inFolderWith, json } from "./command.ts";

const cliff = ".....G\n....##\nP...##\n######\n";
const rules = (...lines) =>
  `~~~tuning main\nrope_count: 1\n~~~\n~~~tuning low\nfrom: main\nrope_count: 0\njump_apex_held: 0.9\n~~~\n~~~room cliff\n${cliff}~~~\n~~~room bare\nP\n#\n~~~\n~~~check rules\n${lines.map((line) => `- { ${line} }\n`).join("")}~~~\n`;

test("a goal's take is button lines that run plays to that goal", async () => {
  inFolderWith({ "cliff.txt": cliff });
  const { goals, stands } = await json("reach --room cliff.txt");
  expect(goals).toMatchObject([{ x: 5, y: 0, reached: true, damage: 0, ropes: 0 }]);
  expect(stands).toEqual([
    [4, 0],
    [5, 0],
    [0, 2],
    [1, 2],
    [2, 2],
    [3, 2],
  ]);
  writeFileSync("route.txt", goals[0].take);
  expect((await json("run --room cliff.txt --take route.txt")).goal_tick).not.toBeNull();
});

test("with no route it says so, and what it tried, and still exits 0", async () => {
  inFolderWith({ "cliff.txt": cliff });
  const line = "reach --room cliff.txt --set ledge_grab=false --set rope_count=0";
  expect((await json(line)).goals).toEqual([{ x: 5, y: 0, reached: false, take: null }]);
  const { code, out } = await command(line);
  expect(code).toBe(0);
  expect(out).toContain("....?G\n....##\nPooo##");
  expect(out).toContain("Goal [5, 0]: no route found");
  expect(out).toContain("could use: walk, run, crawl, jump, coyote jump.");
});

test("a goal that is fallen into takes no verb", async () => {
  inFolderWith({ "drop.txt": "P\nG\n#" });
  expect((await command("reach --room drop.txt")).out).toMatch(/^Goal \[0, 1\]: reached in [\d.]+ s, for free$/m);
});

test.each([
  ["reach", "needs --room"],
  ["reach --room tight.txt --set hitbox_w=2", "tight.txt: a body of 2"],
])("%s is refused", async (line, reason) => {
  inFolderWith({ "tight.txt": "#P#\n###" });
  expect(await command(line)).toMatchObject({ code: 2, err: expect.stringContaining(reason) });
});

test("rules about a room search it within their budget", async () => {
  inFolderWith({
    "game.md": rules(
      "measure: goal_reachable, room: cliff, max_damage: 0, ropes: 0, is: true",
      "measure: goal_reachable, room: cliff, tuning: low, is: false",
      "measure: places_lost, room: cliff, tuning: low, against: main, at_most: 0",
      "measure: places_gained, room: cliff, against: low, is: 2",
      "measure: goal_reachable, room: bare, is: false",
    ),
  });
  const readings = async (flags = "") =>
    (await json(`check game.md${flags}`)).rules.map(({ passed, value }) => [passed, value]);
  expect(await readings()).toEqual([
    [true, true],
    [true, false],
    [false, 2],
    [true, 2],
    [false, undefined],
  ]);
  expect((await readings(" --set jump_apex_held=0.9"))[0]).toEqual([false, false]);
  const { code, out } = await command("check game.md");
  expect(code).toBe(1);
  expect(out).toContain("A route to the goal in cliff is found unhurt, with no rope");
  expect(out).toContain('the room "bare" has no goal');
});

const vault = `${"....\n".repeat(5)}P.*.\n####\n\ngoal 3,5 name door\npickup 2,5 name twin\npickup 1,0 name "top shelf"\n`;

test("each pickup has a verdict and a take that collects it, even where two share a tile", async () => {
  inFolderWith({ "n.md": `~~~tuning hero\nrope_count: 0\n~~~\n~~~room vault\n${vault}~~~\n` });
  const { tuning, goals, pickups, unsearched } = await json("reach n.md --room vault");
  expect([tuning, goals, unsearched]).toMatchObject(["hero", [{ x: 3, y: 5, name: "door", reached: true }], []]);
  expect(pickups).toEqual([
    { x: 2, y: 5, name: null, reached: true, take: expect.any(String) },
    { x: 2, y: 5, name: "twin", reached: true, take: expect.any(String) },
    { x: 1, y: 0, name: "top shelf", reached: false, take: null },
  ]);
  writeFileSync("route.txt", pickups[1].take);
  expect((await json("run n.md --room vault --take route.txt")).pickups).toContainEqual(
    expect.objectContaining({ x: 2, y: 5 }),
  );
  const { out } = await command("reach n.md --room vault");
  expect(out).toMatch(/^Goal "door" \[3, 5\]: reached.*^Pickup "top shelf" \[1, 0\]: no route found$/ms);
  expect(out).not.toMatch(/not searched/i);
});

test("it says what it did not search, and says it again beside each missing route", async () => {
  inFolderWith({ "vault.txt": `${vault}lift 3,1 width 1\n` });
  const line = "reach --room vault.txt --set rope_count=0 --set dash_count=1";
  expect(await json(line)).toMatchObject({ tuning: "defaults", unsearched: ["dashes", "lifts"] });
  const { out } = await command(line);
  expect(out).toContain("[1, 0]: no route found (not searched: dashes, lifts)");
  expect(out).toContain("Not searched: dashes, lifts. A route uses them only by chance");
});

test("a rule that a found route proves passes with a note, and one that trusts the search does not pass", async () => {
  const [proved, trusting] = ["main, is: true", "low, is: false"].map(
    (end) => `measure: goal_reachable, room: cliff, tuning: ${end}`,
  );
  inFolderWith({ "proved.md": rules(proved), "both.md": rules(proved, trusting) });
  expect(await command("check proved.md --set dash_count=1")).toMatchObject({
    code: 0,
    out: expect.stringMatching(/^pass .*Not searched: dashes/),
  });
  expect((await command("check both.md")).code).toBe(0);
  const { code, out } = await command("check both.md --set dash_count=1");
  expect(code).toBe(1);
  expect(out).toMatch(/^UNPROVED .*Not searched: dashes.*\n\n1 of 2 passed, and 1 could not be proved/m);
  expect(await json("check both.md --set dash_count=1")).toMatchObject({
    passed: false,
    rules: [
      { passed: true, unsearched: ["dashes"] },
      { passed: false, unproved: true, unsearched: ["dashes"] },
    ],
  });
});
