import { expect, test } from "vitest";
import { parseRoom, parseTake, replay, resolveTuning } from "../../src/sim/index.ts";
import { asSaved } from "../formats/tuning-files/hand-written.ts";
import { command, inFolderWith, json, notebook } from "./command.ts";

const room = "P......G\n###..###\n";
const take = "# over the gap\n50 right\n36 right jump\n80 right\n";
const replayed = (changes) => replay(parseRoom(room), parseTake(take), resolveTuning(changes));
const withTake = (lines) => notebook.replace("room: gap", lines);

test("a take cell plays in its own room, just as the library replays it", async () => {
  inFolderWith({ "n.md": notebook });
  const { tuning, ...result } = await json("run n.md --take hop");
  expect(tuning).toBe("floaty");
  expect(result).toEqual(replayed({ gravity: 40 }));
  expect(await json("run n.md --room gap --take hop")).toEqual({ tuning, ...result });
  expect(result).toEqual({
    ticks: expect.objectContaining({ length: 166 }),
    landings: [{ tick: expect.any(Number), tiles: expect.closeTo(1.6, 2), damage: 0 }],
    rope_tiles: [],
    pickups: [],
    goal_tick: 138,
  });
});

test.each(Object.entries(asSaved))("room text and button lines saved %s play the same", async (_, save) => {
  inFolderWith({ "fossé.txt": save(room), hop: save(take) });
  expect(await json("run --room fossé.txt --take hop")).toEqual(replayed({}));
});

test("the table has a row for each thing that happened", async () => {
  inFolderWith({ "gap.txt": room, "hop.txt": take });
  const { out } = await command("run --room gap.txt --take hop.txt");
  expect(out).toMatch(/^jump +50 .*\nfall +86 .*\nwalk +116 .* 1\.60 tiles, free$/m);
  expect(out).toContain("The goal was reached on tick 138.");
});

test("a cell shadows a built-in room, which shadows a file", async () => {
  inFolderWith({ "n.md": notebook.replaceAll("gap", "walls"), walls: room, hop: take });
  expect((await json("run n.md --room walls --take hop")).goal_tick).toBe(138);
  expect((await json("run --room walls --take hop")).goal_tick).toBeNull();
  expect((await json("run --room ./walls --take hop")).goal_tick).toBe(138);
});

test("a take's start holds in its own room only", async () => {
  inFolderWith({ "n.md": withTake("room: gap\nstart: [5, 0]"), "other.txt": room });
  expect((await json("run n.md --take hop")).ticks[0].x).toBeCloseTo(5.5, 1);
  expect((await json("run n.md --take hop --room other.txt")).ticks[0].x).toBeCloseTo(0.5, 1);
});

test("a take plays under the tuning that it names, unless --tuning names another", async () => {
  inFolderWith({ "n.md": `${withTake("room: gap\ntuning: frail")}~~~tuning frail\nhp: 1\n~~~\n` });
  expect((await json("run n.md --take hop")).ticks[0].hp).toBe(1);
  expect((await json("run n.md --take hop --tuning floaty")).ticks[0].hp).toBe(4);
});

test("the shaft takes its seed from the take, or shows the one that it drew", async () => {
  inFolderWith({ "n.md": withTake("room: shaft\nseed: 7"), hop: take });
  expect(await command("run n.md --take hop --json")).toMatchObject({
    out: expect.stringContaining('"seed":7}'),
    err: "",
  });
  const { out, err } = await command("run --room shaft --take hop --json");
  expect(err).toContain(`drew seed ${JSON.parse(out).seed};`);
});

test("a shaft cell is played with its own seed, and a chunk that does not connect is named", async () => {
  const cells = "```shaft well\nchunks: [gap, lid]\nseed: 3\n```\n```room lid\n..\n##\n```\n";
  inFolderWith({ "n.md": `${notebook}\n${cells}`, hop: take });
  const { out, err } = await command("run n.md --room well --take ./hop --json");
  expect(JSON.parse(out).seed).toBe(3);
  expect(err).toContain('"lid" has no way from its top row to its bottom row.');
  expect((await command("run n.md --room wel --take hop")).err).toContain('did you mean "well"?');
});

test.each([
  [{ take: "5 right\n5 jmup\n" }, "", 'take:2: unknown button "jmup"; did you mean "jump"?'],
  [{ take: "" }, "", "take: the file has no button lines"],
  [{ take: "500000 right\n" }, "", "take: the take is over the limit of one hour"],
  [{ room: "P.\n.P\n" }, "", "room:2:2: a second start"],
  [{ room: "#P#\n###\n" }, " --set hitbox_w=2", "room: a body of 2 × 0.45 tiles, crouched, does not fit"],
])("%j is refused by file and line", async (files, flags, message) => {
  inFolderWith({ room, take, ...files });
  const result = await command(`run --room room --take take${flags}`);
  expect(result).toEqual({ code: 2, out: "", err: expect.stringContaining(`apexbook: ${message}`) });
});

test("the pickups that a take collects are listed with their ticks", async () => {
  inFolderWith({ "hall.txt": "P.*.*\n#####", "walk.txt": "100 right" });
  const line = "run --room hall.txt --take walk.txt";
  const { pickups } = await json(line);
  expect(pickups).toMatchObject([
    { x: 2, y: 0 },
    { x: 4, y: 0 },
  ]);
  const [first, second] = pickups.map(({ tick }) => tick);
  expect((await command(line)).out).toContain(
    `It collected 2 pickups: [2, 0] on tick ${first}, [4, 0] on tick ${second}.`,
  );
});

test("each timing window is named after its move", async () => {
  inFolderWith({ "hall.txt": `P\n${"#".repeat(20)}`, "moves.txt": "30 jump\n5\n20 jump\n1 dash\n200" });
  const line = "run --room hall.txt --take moves.txt --set air_jumps=1 --set dash_count=1 --windows";
  expect((await json(line)).windows.map(({ move }) => move)).toEqual(["jump", "air jump", "dash"]);
  expect((await command(line)).out).toMatch(/^jump +0\.00 .*\nair jump +0\.29 .*\ndash +0\.46 /m);
});
