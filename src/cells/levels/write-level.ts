import { dequal } from "dequal";
import { stringify } from "yaml";
import {
  fromSnapshot,
  type Imported,
  ownOrigin,
  patched,
  realigned,
  terrainOf,
} from "../../formats/levels/import/compose.ts";
import { movedGoals } from "../../formats/levels/import/notices.ts";
import { thingsOf } from "../../formats/levels/import/patched-things.ts";
import {
  importOptionsOf,
  levelSchema,
  meanings,
  type Pair,
  type Patch,
  type Settings,
} from "../../formats/levels/import/settings.ts";
import { readMapping } from "../../formats/text/yaml.ts";
import { removeKey, setKey } from "../../formats/text/yaml-edit.ts";
import type { Grid } from "../../sim/rooms/room.ts";
import { thingLine } from "../../sim/rooms/thing-lines.ts";
import { isFloorTile, Tile } from "../../sim/rooms/tiles.ts";

const keys = Object.keys(levelSchema.entries).filter((key) => key !== "snapshot") as (keyof Settings)[];

/** A level cell's text with these settings and a snapshot of `imported`. Keys that stay the same keep their lines. */
export function writeLevel(text: string, inRoom: Settings, imported: Imported, of: string): string {
  const origin = ownOrigin(imported);
  const settings = realigned(inRoom, imported.origin, origin);
  const before = readMapping(text).values;
  let head = removeKey(text, "snapshot");
  for (const key of keys) {
    const value = written(key, settings[key]);
    if (value === undefined) head = removeKey(head, key);
    else if (!dequal([before[key]].flat(), [value].flat())) {
      // Begun as a block, the list gets a line for each patch.
      if (key === "patches" && !(key in before)) head += "patches:\n  - []\n";
      const next = keys.slice(keys.indexOf(key) + 1).find((later) => later in before && settings[later] !== undefined);
      head = setKey(head, key, value, "\n", { before: next });
    }
  }
  const { margin, start, leftOut, notices } = imported;
  const leftOutLines = leftOut.map(({ name, why, x, y, width, height }) => {
    return `  - [${[name, why, x, y, width, height].map((each) => JSON.stringify(each)).join(", ")}]`;
  });
  const lines = [
    `of: "${of}"`,
    ...(origin.some(Boolean) ? [`origin: [${origin.join(", ")}]`] : []),
    ...(margin.some(Boolean) ? [`margin: [${margin.join(", ")}]`] : []),
    ...(start ? [`start: [${start.join(", ")}]`] : []),
    ...(notices.length > 0 ? stringify({ notices }, { lineWidth: 0 }).trimEnd().split("\n") : []),
    ...(leftOut.length > 0 ? ["left_out:", ...leftOutLines] : []),
    "tiles: |",
    ...linesOf(imported).map((row) => row && `  ${row}`),
  ];
  return `${head}snapshot:\n${lines.map((line) => `${line && `  ${line}`}\n`).join("")}`;
}

function written(key: keyof Settings, value: unknown): unknown {
  if (!Array.isArray(value)) return value;
  // An empty `solid` or `goals` says that there are none, whatever the guess.
  if (value.length === 0) return key === "solid" || key === "goals" ? value : undefined;
  if (!meanings.some((meaning) => meaning === key)) return value;
  return value.map((selector) => (/^(0|[1-9]\d{0,9})$/.test(selector) ? Number(selector) : selector));
}

/** Stored snapshots were hashed over just these, so any other key counts only where it is given. */
const FIRST_KEYS = "file level layer legend solid one_way ladder hazard empty start goals patches".split(" ");

/** A short hash of how the file is read, by which a snapshot shows that the keys have changed since it was taken. */
export function fingerprint(settings: Settings): string {
  const options: Record<string, unknown> = { ...importOptionsOf(settings), file: undefined, legend: undefined };
  const values = keys.map((key) => [key, written(key, options[key])] as const);
  const first = values.filter(([key]) => FIRST_KEYS.includes(key)).map(([, value]) => value);
  const later = values.filter(([key, value]) => !FIRST_KEYS.includes(key) && value !== undefined);
  let hash = 0x811c9dc5;
  for (const letter of JSON.stringify([...first, ...later])) {
    hash = Math.imul(hash ^ letter.codePointAt(0)!, 0x01000193);
  }
  return (hash >>> 0).toString(16);
}

export function isSnapshotOf(imported: Imported, settings: Settings): boolean {
  const { snapshot } = settings;
  if (snapshot?.of !== fingerprint(settings)) return false;
  const facts = ({ origin, margin, start, leftOut, notices }: Imported): unknown[] => [
    origin,
    margin,
    start,
    leftOut,
    notices,
  ];
  return (
    snapshot.tiles.trim() === linesOf(imported).join("\n") && dequal(facts(fromSnapshot(snapshot)), facts(imported))
  );
}

/** As room text: the rows, then a line for each thing. */
export function linesOf(room: Grid & Pick<Imported, "things">): string[] {
  return [...rowsOf(room), ...(room.things.length > 0 ? ["", ...room.things.map(thingLine)] : [])];
}

export function rowsOf({ width, height, tiles }: Grid): string[] {
  const text = new TextDecoder().decode(tiles);
  return Array.from({ length: height }, (_, y) => text.slice(y * width, (y + 1) * width));
}

/** The settings that give these tiles. What is painted back to the file's own tile is no patch. */
export function repainted(imported: Imported, settings: Settings, painted: Grid): Settings {
  const { width, height } = imported;
  const goalsIn = ({ tiles }: Grid): Pair[] => {
    const found: Pair[] = [];
    for (let at = tiles.indexOf(Tile.goal); at >= 0; at = tiles.indexOf(Tile.goal, at + 1)) {
      found.push([at % width, Math.floor(at / width)]);
    }
    return found;
  };
  // A goal that stands above its own place would move again if the floor under it were painted away.
  const hasNewGoals =
    !dequal(goalsIn(painted), goalsIn(patched(imported, settings))) || movedGoals(imported, settings).length > 0;
  const isOutside = ([x, y]: Pair | Patch): boolean => x < 0 || y < 0 || x >= width || y >= height;
  // Positions alone would take the place of the goals that have boxes.
  const boxed = thingsOf(imported, settings).flatMap((thing) => (thing.kind === "goal" && thing.name) || []);
  const goals = hasNewGoals ? [...boxed, ...goalsIn(painted)] : settings.goals;

  const under = terrainOf(imported, { ...settings, goals, patches: [] }).tiles;
  // A goal is no patch, but the file's floor has to be taken out to make way for it.
  const terrain = painted.tiles.map((tile, index) => {
    if (tile !== Tile.goal) return tile;
    return isFloorTile(under[index]) ? Tile.empty : under[index]!;
  });
  const patches = settings.patches?.filter(isOutside) ?? [];
  let run: Patch | undefined;
  for (const [index, tile] of terrain.entries()) {
    if (index % width === 0 || tile === under[index]) run = undefined;
    if (tile === under[index]) continue;
    if (!run) {
      run = [index % width, Math.floor(index / width), ""];
      patches.push(run);
    }
    run[2] += String.fromCharCode(tile);
  }
  return { ...settings, goals, patches };
}
