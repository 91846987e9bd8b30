import { rmSync, symlinkSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { caveMap, caveTileset, csvLayer, tmx } from "../formats/levels/fixtures.ts";
import { command, inFolderWith, json, read } from "./command.ts";

const mapOf = (floor) => caveMap(floor).replace("sets/", "");
const files = { "cave.tmx": mapOf(), "cave.tsx": caveTileset, "bare.txt": "----\nXX-X\n" };

test("room prints the guess as room text, and says what it guessed", async () => {
  inFolderWith(files);
  expect(await command("room cave.tmx")).toEqual({
    code: 0,
    out: "......|.\n....--|.\nP.....|G\n###^####\n",
    err: expect.stringContaining('guessed the layer "Ground"'),
  });
});

test("each key of a level cell is a flag", async () => {
  inFolderWith(files);
  const keys = "--layer Ground --solid 1,3 --one-way 4 --ladder 2 --hazard Exit --empty Ladders --start 4,3";
  const { out, err } = await command(`room cave.tmx ${keys} --goals 0,0 --goals Player --patches 6,0,--`);
  expect(out).toBe("G.....--\n....||..\n.-..P..^\n########\n\ngoal 0,1.5 height 1.5 name Player\n");
  expect(err).toBe(
    "warning: The start at [4, 3] is inside a solid, so it is moved to the nearest free floor, [4, 2].\n" +
      "warning: Left out or only rough: Enemy spawner is an enemy, at [2, 2].\n",
  );
});

test("lists that PowerShell passes with spaces for commas mean the same", async () => {
  inFolderWith(files);
  const flags = "--solid 1,3,9 --hazard Exit,Ladders --start 4,2 --goals 0,0 --patches 6,0,--".split(" ");
  const withCommas = await command("room cave.tmx", ...flags);
  expect(withCommas.out).toBe("G.....--\n....--^.\n....P.^.\n########\n");
  expect(await command("room cave.tmx", ...flags.map((flag) => flag.replaceAll(",", " ")))).toEqual(withCommas);
});

test("a name with a space in it is still one name, alone or in such a list", async () => {
  inFolderWith(files);
  const rowFor = async (...flags) => (await command("room cave.tmx", ...flags)).out.split("\n")[2];
  expect(await rowFor("--hazard", "Enemy spawner")).toBe("P.^...|G");
  expect(await rowFor("--hazard", "4 Enemy spawner Ladders")).toBe("P^^...^G");
  expect(await rowFor("--start", "Enemy spawner")).toBe("..P...|G");
  expect((await command("room cave.tmx --hazard", "4 Enemi spawner")).err).toContain('name "Enemi spawner"');
});

test("--out writes the room, and replaces another file only when forced", async () => {
  inFolderWith({ ...files, "mine.txt": "P.#\n" });
  const { out: room } = await command("room cave.tmx");
  expect(await command("room cave.tmx --out rooms/cave.txt")).toMatchObject({ code: 0, out: "Wrote rooms/cave.txt\n" });
  expect(read("rooms/cave.txt")).toBe(room);
  expect((await command("room cave.tmx --out rooms/cave.txt")).out).toBe("rooms/cave.txt is up to date\n");

  expect(await command("room cave.tmx --out mine.txt")).toEqual({
    code: 2,
    out: "",
    err: expect.stringMatching(/mine\.txt: not replaced.*--force/),
  });
  expect(read("mine.txt")).toBe("P.#\n");
  await command("room cave.tmx --out mine.txt --force");
  expect(read("mine.txt")).toBe(room);
});

test.each(["./cave.tmx", "cave.tsx", "link.txt"])(
  "--out never replaces %s, from which the level is read",
  async (out) => {
    inFolderWith(files);
    symlinkSync("cave.tmx", "link.txt");
    const before = read(out);
    expect(await command(`room cave.tmx --force --out ${out}`)).toMatchObject({
      code: 2,
      err: expect.stringContaining("the level is read from it"),
    });
    expect(read(out)).toBe(before);
  },
);

test("a goal that is given in the floor makes no hole, and a start that hides a tile is pointed out", async () => {
  inFolderWith(files);
  const { out, err } = await command("room cave.tmx --layer Ground --goals 1,3 --start 4,1");
  expect(out).toBe("......|.\n....P-|.\n.G....|.\n###^####\n");
  expect(err).toMatch(/in a floor, and put on top of it: \[1, 3\].*the P at \[4, 1\] takes the place of a platform/s);
});

test("a level with no start is printed in full rows, with a notice", async () => {
  inFolderWith(files);
  expect(await command("room bare.txt")).toEqual({
    code: 0,
    out: "....\n##.#\n",
    err: expect.stringContaining("no start"),
  });
});

test.each([
  ["room", "room needs a level's file"],
  ["room gone.tmx", "gone.tmx: there is no such file"],
  ["room .", ".: this is a folder"],
  ["room cave.tmx --layer Floor", 'cave.tmx: there is no layer "Floor"; the layers are "Sky"'],
  ["room cave.tmx --level Two", "the file is a single level"],
  ["room cave.tmx --start 1.5,2", "--start takes COLUMN,ROW"],
  ["room cave.tmx --patches 1,2", "--patches takes COLUMN,ROW,TILES"],
  ["room cave.tmx --force", "--force goes with --out"],
  ["room cave.tmx --out .", ".: this is a folder"],
  ["room bare.txt --legend key.json", 'the legend "key.json" is missing'],
])("%s is bad input", async (line, message) => {
  inFolderWith(files);
  expect(await command(line)).toEqual({ code: 2, out: "", err: expect.stringContaining(message) });
});

const game = `~~~tuning main
~~~
~~~level cave
file: cave.tmx
snapshot: { of: "0", start: [0, 0], tiles: "...G\\n####" }
~~~
~~~take stroll
room: cave
rate: 120
buttons: 200 right
~~~
~~~check rules
- { measure: goal_reached, take: stroll, is: true }
~~~
`;

test("run and check read the level's file as it is now, and its snapshot only if it is gone", async () => {
  inFolderWith({ ...files, "game.md": game });
  expect((await json("run game.md --take stroll")).ticks.at(-1).state).toBe("dead");
  expect((await command("check game.md --set gravity=50")).code).toBe(1);

  writeFileSync("cave.tmx", mapOf("11111111"));
  expect(await command("check game.md")).toMatchObject({ code: 0, err: "" });

  rmSync("cave.tsx");
  expect(await command("check game.md")).toMatchObject({
    code: 2,
    err: 'apexbook: game.md:4: cave.tmx: the tileset "cave.tsx" is missing\n',
  });

  rmSync("cave.tmx");
  expect(await command("check game.md")).toMatchObject({ code: 0, err: expect.stringContaining("only its snapshot") });
});

test("slopes, springs and pickups are flags and patches, and a start in a slope is moved out of it", async () => {
  inFolderWith({ "hill.txt": "--o--\n-ab-T\nXXXXX\n" });
  const flags = "--uphill a --downhill b --spring T --pickup o --start 1,1 --patches 3,0,*S";
  const { out, err } = await command(`room hill.txt ${flags}`);
  expect(out).toBe(".P**S\n./\\.S\n#####\n");
  expect(err).toContain("moved to the nearest free floor, [1, 0]");
});

test("reach and check name what is left out beside a missing route, the nearest first", async () => {
  const objects = `<objectgroup name="Things"><object name="Player" x="8" y="120"/><object name="Rat" type="enemy" x="24" y="120"/>
    <object name="Exit" x="64" y="0" width="16" height="16"/><object name="Elevator" x="72" y="40"/></objectgroup>`;
  const ground = csvLayer("Ground", ...Array(8).fill("00000"), "11111");
  const notebook = "~~~tuning t\nrope_count: 0\n~~~\n~~~level a\nfile: a.tmx\n~~~\n~~~check c\n";
  const rules = ["all_reachable", "goal_reachable"].map((measure) => `- { measure: ${measure}, room: a, is: true }\n`);
  inFolderWith({ "a.tmx": tmx(5, 9, ground + objects), "g.md": `${notebook}${rules.join("")}~~~\n` });
  const words =
    /eft out or only rough: Elevator moves along a path that was not found \(2 tiles away\), Rat is an enemy/g;
  expect((await command("reach g.md --room a")).out.match(words)).toHaveLength(1);
  expect((await command("reach g.md")).out.match(words)).toHaveLength(1);
  expect((await command("check g.md")).out.match(words)).toHaveLength(2);
});
