import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { command } from "../../../cli/command.ts";
import { imported } from "../fixtures.ts";

const folder = fileURLToPath(new URL("../../../fixtures/cases/", import.meta.url));
const files = Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(folder + name, "utf8")]));

/** Its rows and places are those of the box around the tiles. */
function levelIn(name) {
  const level = imported({ [name]: files[name], ...files });
  const [left, top] = level.margin;
  const own = ([x, y]) => [x - left, y - top];
  const goals = level.rows.flatMap((row, y) => (row.includes("G") ? [own([row.indexOf("G"), y])] : []));
  return {
    ...level,
    goals,
    start: level.start && own(level.start),
    rows: level.rows.slice(top).map((row) => row.slice(left)),
  };
}

test("a bare floor has its start and its goal on it", () => {
  expect(levelIn("g1-flat.tscn")).toMatchObject({ rows: ["##########"], start: [1, -1], goals: [[8, -1]] });
});

test("a goal above the tiles stays on its ledge, out of reach", async () => {
  expect(levelIn("g1-top-goal.tscn")).toMatchObject({ start: [1, 4], goals: [[9, -1]] });
  const room = join(mkdtempSync(join(tmpdir(), "apexbook-")), "top.txt");
  await command("room", `${folder}g1-top-goal.tscn`, "--out", room);
  const { out } = await command(
    "reach",
    "--room",
    room,
    "--set",
    "rope_count=0",
    "--set",
    "ledge_grab=false",
    "--json",
  );
  rmSync(dirname(room), { recursive: true });
  expect(JSON.parse(out).goals).toMatchObject([{ reached: false }]);
});

test("an inherited scene has its base's tileset", () => {
  expect(levelIn("g2-inherited.tscn").rows).toEqual(["#........#", "#........#", "#........#", "##########"]);
});

test("tiles on a physics layer that the player does not meet are open", () => {
  expect(levelIn("g4-physics-layer.tscn").rows.map((row) => row[4])).toEqual([".", ".", ".", "#"]);
});

test("a large tile is as wide as its shape", () => {
  expect(levelIn("g5-big-tile.tscn").rows[1]).toBe("#..###...#");
});

test("scene tiles go by their name where their scene is missing, and that is said", () => {
  const { rows, notices } = levelIn("g6-scene-tiles.tscn");
  expect(rows[2]).toBe("#...^^^..#");
  expect(notices).toEqual([expect.stringContaining("spike.tscn is missing")]);
});

test("a disabled shape is open", () => {
  expect(levelIn("g7-disabled.tscn").rows.map((row) => row[4])).toEqual([".", ".", ".", "#"]);
});

test("a kill plane far below is no hazard in the room", () => {
  expect(levelIn("g7-killzone.tscn")).toMatchObject({
    rows: ["#........#", "#........#", "#........#", "##########"],
    things: [],
  });
});
