import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { notebookFor } from "../../src/cells/own-game/new-notebook.ts";
import { surveyGame } from "../../src/cells/own-game/survey.ts";
import { gameFolder } from "../../src/cli/io/game-folder.ts";
import { findPlayers } from "../../src/formats/own-game/guess/find-game.ts";
import { expect, test } from "../browser/fixtures.ts";
import { compare, inTurns, report } from "./timing.ts";

const made = [];
test.afterAll(() => {
  for (const top of made) rmSync(top, { recursive: true });
});

/** The example project, with the files that `more` makes of its own. */
function exampleWith(more) {
  const top = mkdtempSync(join(tmpdir(), "apexbook-"));
  made.push(top);
  cpSync("examples/godot", top, { recursive: true });
  for (const [path, text] of more((path) => readFileSync(join(top, path), "utf8")))
    writeFileSync(join(top, path), text);
  return top;
}

const upTo = (count) => Array.from({ length: count }, (_, index) => index);
const coinNode = (index, id) =>
  `\n[node name="Gem${index}" parent="." instance=ExtResource("${id}")]\nposition = Vector2(${32 + ((index * 7) % 224)}, 132)\n`;

/** Each has a script of its own, and is placed in the first level. */
const withScenes = (count) =>
  exampleWith((read) => {
    const links = upTo(count).map(
      (at) => `[ext_resource type="PackedScene" path="res://things/gem${at}.tscn" id="gem${at}"]\n`,
    );
    const nodes = upTo(count).map((at) => coinNode(at, `gem${at}`));
    return [
      ...upTo(count).map((at) => [`things/gem${at}.tscn`, read("things/coin.tscn").replace("coin.gd", `gem${at}.gd`)]),
      ...upTo(count).map((at) => [`things/gem${at}.gd`, read("things/coin.gd")]),
      [
        "levels/meadow.tscn",
        read("levels/meadow.tscn").replace("[ext_resource", `${links.join("")}$&`) + nodes.join(""),
      ],
    ];
  });

const withLevels = (count) =>
  exampleWith((read) =>
    upTo(count - 2).map((at) => [
      `levels/level_${at}.tscn`,
      read(`levels/${at % 2 ? "tower" : "meadow"}.tscn`) + coinNode(at, "coin"),
    ]),
  );

/** All that `init` does but to start Node, and to write and print what it made. */
async function init(folder) {
  const { players } = await findPlayers(folder);
  return notebookFor(folder, await surveyGame(folder, players[0]));
}

/** `countIn` says how many of them a notebook has, so that what was passed over cannot count as quick. */
async function compareSizes(noun, small, make, countIn) {
  const timing = (count) => {
    const top = make(count);
    return async () => {
      const began = performance.now();
      const notebook = await init(gameFolder(top));
      const ms = performance.now() - began;
      expect(countIn(notebook)).toBe(count);
      return ms;
    };
  };
  const measures = {
    [`init with ${10 * small} ${noun}`]: timing(10 * small),
    [`init with ${small} ${noun}`]: timing(small),
  };
  await inTurns(1, measures); // to warm up
  compare(await inTurns(5, measures), { atMost: 12 });
}

const gemsIn = ({ levels }) => levels[0].searched.result.pickups.filter(({ name }) => name.startsWith("Gem")).length;

test("ten times the scenes cost init at most twelve times the time", () =>
  compareSizes("scenes", 100, withScenes, gemsIn));

test("ten times the levels cost init at most twelve times the time", () =>
  compareSizes("levels", 10, withLevels, ({ levels }) => levels.filter(({ searched }) => searched).length));

test("init parses a scene once, however often it is instanced", async () => {
  const coins = upTo(1000).map((at) => coinNode(at, "coin"));
  const { read, paths } = gameFolder(
    exampleWith((own) => [["levels/meadow.tscn", own("levels/meadow.tscn") + coins.join("")]]),
  );
  // A project reads a scene only to parse it. Others glance at its text.
  let parses = 0;
  const counting = (path) => {
    if (path === "things/coin.tscn" && new Error().stack.includes("GodotProject")) parses++;
    return read(path);
  };
  expect(gemsIn(await init({ read: counting, paths }))).toBe(1000);
  expect(parses).toBeGreaterThan(0);
  report("parses of a scene that is instanced 1,000 times", parses, "", { atMost: 1 });
});
