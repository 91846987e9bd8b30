import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parse } from "yaml";
import { cavern } from "./seeded.ts";

// The levels on which the released search was slow. Those from `../shared` are left out where it is missing.

const shared = fileURLToPath(new URL("../../../shared/", import.meta.url));
const apexbook = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));
const read = (path) => readFileSync(shared + path, "utf8");

export const tallRooms = [
  { name: "200 × 60, scattered ledges", text: cavern(100, 200, 60) },
  ...[1, 2, 3].map((seed) => ({ name: `60 × 60, seed ${seed}`, text: cavern(seed, 60, 60) })),
];

export function sharedCases() {
  if (!existsSync(`${shared}cases`)) return [];
  const [tuning, room] = [...read("cases/slow39.md").matchAll(/```\w+ \w+\r?\n([^`]*)```/g)].map(([, text]) => text);
  return [
    { name: "top200x60.txt", text: read("cases/top200x60.txt") },
    { name: "slow39.md", text: room, changes: parse(tuning) },
  ];
}

/** The release has no slopes, springs, pickups or lines after the grid. */
const asReleased = (text) => `${text.split("\n\n")[0].trimEnd()}\n`.replace(/[/\\]/g, "#").replace(/[S*]/g, ".");

/** Each as it imports with no flags. One with no start of its own is given its first floor, if it has one. */
export function publicLevels() {
  if (!existsSync(`${shared}levels`)) return [];
  const levels = new Map(
    JSON.parse(read("levels/expected.json")).map(({ file, level }) => [`${file} ${level}`, { file, level }]),
  );
  const rooms = [...levels.values()].map(({ file, level }) => {
    const legend = file.endsWith("Level 1.txt") ? [`--legend=${shared}levels/ascii/Loderunner.json`] : [];
    const args = [apexbook, "room", `${shared}levels/${file}`, ...(level ? [`--level=${level}`] : []), ...legend];
    const text = asReleased(
      execFileSync(process.execPath, args, { encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] }),
    );
    const floor = new RegExp(`\\.(?=[^]{${text.indexOf("\n")}}[#-])`);
    return { name: file.split("/").at(-1), text: text.includes("P") ? text : text.replace(floor, "P") };
  });
  return rooms.filter(({ text }) => text.includes("P"));
}
