import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { printNotebook } from "../../src/cells/notebook/file.ts";
import { worstFirst } from "../../src/cells/reach/summary.ts";
import { defaults } from "../../src/sim/tuning/constants.ts";
import { cell } from "../cells/notebooks.ts";
import { benchOf, ledge } from "../cells/reach/bench.ts";
import { hero, missed, steps } from "../cells/reach/rooms.ts";
import { command, inFolderWith, json } from "./command.ts";

const cliff = ".....G\n....##\nP...##\n######\n";
const game = (...more) => [cell("tuning hero", hero), ...more, cell("room steps", steps)].join("\n");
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
  expect((await json(line)).goals).toMatchObject([{ x: 5, y: 0, reached: false, take: null }]);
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
  ["reach --room walls --only exit", "--only limits --why"],
  ["reach --room walls --against good", "FILE must be a notebook"],
  ["reach game.md --against herp", 'did you mean "hero"?'],
  ["reach game.md --why --only exot", 'did you mean "exit"?'],
  ["reach game.md --why --only 3,3", "no goal or pickup is at [3, 3]"],
  ["reach bare.md", "it has no room"],
  ["reach --room tight.txt --set hitbox_w=2", "tight.txt: a body of 2"],
])("%s is refused", async (line, reason) => {
  inFolderWith({ "tight.txt": "#P#\n###", "game.md": game(), "bare.md": cell("tuning hero") });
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
  expect(out).toContain("A route is found to at least one goal in cliff unhurt, with no rope");
  expect(out).toContain('the room "bare" has no goal');
});

const vault = `${"....\n".repeat(5)}P.*.\n####\n\ngoal 3,5 name door\npickup 2,5 name twin\npickup 1,0 name "top shelf"\n`;

test("each pickup has a verdict and a take that collects it, even where two share a tile", async () => {
  inFolderWith({ "n.md": `~~~tuning hero\nrope_count: 0\n~~~\n~~~room vault\n${vault}~~~\n` });
  const { tuning, goals, pickups, unfinished } = await json("reach n.md --room vault");
  expect([tuning, goals, unfinished]).toMatchObject(["hero", [{ x: 3, y: 5, name: "door", reached: true }], null]);
  expect(pickups).toEqual([
    { x: 2, y: 5, name: null, reached: true, take: expect.any(String) },
    { x: 2, y: 5, name: "twin", reached: true, take: expect.any(String) },
    { x: 1, y: 0, name: "top shelf", reached: false, take: null, nearest_miss: expect.any(Object) },
  ]);
  writeFileSync("route.txt", pickups[1].take);
  expect((await json("run n.md --room vault --take route.txt")).pickups).toContainEqual(
    expect.objectContaining({ x: 2, y: 5 }),
  );
  const { out } = await command("reach n.md --room vault");
  expect(out).toMatch(/^Goal "door" \[3, 5\]: reached.*^Pickup "top shelf" \[1, 0\]: no route found$/ms);
});

test("it lists every move and object that the search could use", async () => {
  inFolderWith({ "yard.txt": "....\nP/#S\n####\n\nlift 0,0 width 1\n" });
  const moves = "--set air_jumps=1 --set wall_slide=true --set wall_jump=true --set dash_count=1";
  const { verbs } = await json(`reach --room yard.txt ${moves}`);
  expect(verbs.slice(-7)).toEqual(["air jump", "wall slide", "wall jump", "dash", "slope", "lift", "spring"]);
});

test("the nearest miss has a take that falls short by as much as it says", async () => {
  inFolderWith({ "game.md": game() });
  const { nearest_miss } = (await json("reach game.md --room steps")).pickups.find(({ name }) => name === "star");
  expect(nearest_miss).toMatchObject({ toward: { kind: "pickup", name: "star" }, across: 0 });
  writeFileSync("miss.txt", nearest_miss.take);
  const { ticks } = await json("run game.md --room steps --take miss.txt");
  expect(ticks.at(-1).y - defaults.hitbox_h - 2).toBeCloseTo(nearest_miss.up, 2);
  expect((await command("reach game.md --room steps")).out).toMatch(
    /no route found\n {2}The nearest try is [\d.]+ tiles too low/,
  );
});

test.each([
  ["lift", /try at the lift's path at \[9, \d\], on the way, is 0\.40 tiles too low/],
  ["spring", /try at the spring at \[12, 5\], on the way, is [\d.]+ tiles short/],
])("a nearest miss may be at a %s", async (kind, text) => {
  inFolderWith({ "game.md": game(cell("room far", missed[kind])) });
  expect((await command("reach game.md --room far")).out).toMatch(text);
  const { toward } = (await json("reach game.md --room far")).goals[0].nearest_miss;
  expect(toward).toEqual({ kind, x: expect.any(Number), y: expect.any(Number) });
});

test("--why gives a remedy whose settings reach the pickup, and a margin for what is reached", async () => {
  inFolderWith({ "game.md": game() });
  const star = ({ pickups }) => pickups.find(({ name }) => name === "star");
  const found = await json("reach game.md --room steps --why --only star");
  expect(found.goals[0].margin).toBeUndefined();
  const settings = Object.entries(star(found).remedy.sets).map(([key, value]) => `--set=${key}=${value}`);
  expect(star(await json("reach game.md --room steps", ...settings)).reached).toBe(true);

  const { margin } = (await json("reach game.md --room steps --why --only 7,4")).goals[0];
  expect(margin.lowest_jump + margin.spare).toBeCloseTo(1.6);
  const { out } = await command("reach game.md --why");
  expect(out).toMatch(/^In steps:\nGoal "exit".*\n {2}The lowest jump that gets there is 1\.0\d tiles/m);
  expect(out).toContain("The smallest remedy is to change");
});

test("what rock seals off is said to be so, and gets no remedy", async () => {
  inFolderWith({ "tomb.txt": "..###\nP.#G#\n#####" });
  expect((await json("reach --room tomb.txt --why")).goals).toEqual([
    { x: 3, y: 1, reached: false, take: null, sealed: true },
  ]);
  expect((await command("reach --room tomb.txt --why")).out).toContain("Rock seals it off");
});

test("with no --room it lists every room, worst first, and one that cannot be searched stops no other", async () => {
  inFolderWith({
    "game.md": game(cell("room flat", "PG\n##"), cell("room cliff", cliff), cell("room lost", "..\n##")),
  });
  const { code, out, err } = await command("reach game.md");
  expect(code).toBe(2);
  expect(err).toMatch(/game\.md:\d+:1: the room has no start/);
  expect(
    out
      .trim()
      .split("\n")
      .map((row) => row.split(/ {2,}/)),
  ).toEqual([
    ["Room", "Goals", "Pickups", "Traps"],
    ["lost", "?", "?", "?", expect.stringContaining("cannot be searched")],
    ["cliff", "0 of 1", "-", "-", "no route found to the goal at [5, 0]"],
    ["steps", "1 of 1", "4 of 5", "0", "no route found to star"],
    ["flat", "1 of 1", "-", "0"],
  ]);
  expect((await json("reach game.md")).rooms.slice(0, 2)).toMatchObject([
    { room: "lost", error: expect.any(String) },
    { room: "cliff", goals: [{ reached: false }] },
  ]);
});

test("with --set or --against it says what the change does, by name, and puts that room first", async () => {
  inFolderWith({ "game.md": game(cell("room cliff", cliff), cell("tuning weak", "from: hero\njump_apex_held: 0.9")) });
  await command("baseline game.md");
  for (const flags of [
    "--set jump_apex_held=0.9",
    "--tuning weak --against hero",
    "--tuning weak --against known_good",
  ]) {
    const { out } = await command(`reach game.md ${flags}`);
    expect(out).toMatch(/Traps\nsteps .*\ncliff /);
    expect(out).toContain("This change loses the exit, coin and Coin7 of steps.");
    expect((await command(`reach game.md --room steps ${flags}`)).out).toContain(
      "loses the exit, coin and Coin7; 4 places cut off.",
    );
    expect((await json(`reach game.md --room steps ${flags}`)).change.lost).toContainEqual(
      expect.objectContaining({ kind: "goal", name: "exit" }),
    );
  }
  expect((await command("reach game.md --against known_good")).out).toContain("Against known_good: nothing changes.");
});

test("a setting that loses nothing ends with what it opens", async () => {
  inFolderWith({ "game.md": game() });
  expect((await command("reach game.md --set air_jumps=3")).out).toMatch(/\nThis change opens star of steps\.\n$/);
});

test("a setting with which the body first fits has nothing to be compared with, and is no error", async () => {
  inFolderWith({ "game.md": [cell("tuning wide", "hitbox_w: 2"), cell("room slot", "#P#\n###")].join("\n") });
  const { code, out } = await command("reach game.md --room slot --set hitbox_w=0.5");
  expect([code, out]).toEqual([0, expect.stringContaining("nothing to compare with, since a body of 2")]);
});

test("a setting that leaves a room unsearched is never said to change nothing", async () => {
  inFolderWith({ "game.md": cell("room slot", "#P#\n###") + cell("room flat", ".....\n..P..\n#####") });
  const { code, out } = await command("reach game.md --set hitbox_w=1.1");
  expect([code, out]).toEqual([2, expect.stringContaining("  slot: not known, since it cannot be searched.")]);
});

test("the table has the page's rooms in the page's order, so no chunk of a shaft", async () => {
  const rooms = [
    cell("room broken", "..\n##"),
    ledge(),
    cell("room mouth", "#P..#\n##.##"),
    cell("shaft well", "chunks: [mouth]"),
  ];
  const { store, rows, settled, slide } = benchOf(2.4, rooms);
  inFolderWith({ "game.md": printNotebook(store.editor.committed) });
  slide(1.5);
  const inPage = (await settled(rows)).toSorted(worstFirst).map(({ name }) => name);
  expect(inPage).toEqual(["ledge", "broken", "well"]);
  const { rooms: listed } = await json("reach game.md --set jump_apex_held=1.5");
  expect(listed.map(({ room }) => room)).toEqual(inPage);
});
