import { readFileSync, statSync } from "node:fs";
import { linesOf } from "../cells/levels/write-level.ts";
import { chosenLevelOf } from "../formats/levels/import/chosen-level.ts";
import { freeSpotNear, inRoom, patched, wantedStart } from "../formats/levels/import/compose.ts";
import { importLevel } from "../formats/levels/import/import.ts";
import { noticesOf, pairText } from "../formats/levels/import/notices.ts";
import { thingsOf } from "../formats/levels/import/patched-things.ts";
import { importOptionsOf, type Settings } from "../formats/levels/import/settings.ts";
import { openLevelFile } from "../formats/levels/readers/formats.ts";
import type { ReadFile } from "../formats/text/paths.ts";
import { listed } from "../formats/text/wording.ts";
import { InputError } from "../sim/common/input-error.ts";
import { nameOfTile, Tile } from "../sim/rooms/tiles.ts";
import { inFile, writeText } from "./io/files.ts";
import { readLevelFile } from "./io/level-files.ts";
import { warn } from "./io/output.ts";
import { roomFlags, splitAtSpaces } from "./room-flags.ts";

export function roomCommand(args: string[]): void {
  const { settings, out, force } = roomFlags(args);
  const sources: string[] = [];
  const read: ReadFile = (path) => {
    const text = readLevelFile(".", path);
    if (text !== undefined) sources.push(path);
    return text;
  };
  const text = inFile(settings.file, () => roomTextOf(settings, read));
  if (out === undefined) console.log(text);
  else inFile(out, () => save(out, `${text}\n`, sources, force));
}

function roomTextOf(given: Settings, read: ReadFile): string {
  const file = openLevelFile(given, read);
  const chosen = chosenLevelOf(file, given);
  const split = splitAtSpaces(given, chosen);
  const imported = importLevel(chosen, importOptionsOf(split));
  const settings = inRoom(split, imported);
  const grid = patched(imported, settings);
  const wanted = wantedStart(imported, settings);
  const start = wanted && freeSpotNear(grid, wanted);

  if (settings.level === undefined && file.levels.length > 1) {
    warn(`printed the level "${chosen.level}"; --level picks among ${listed(file.levels)}`);
  }
  if (settings.layer === undefined && chosen.layers.filter(({ isTiles }) => isTiles).length > 1) {
    warn(
      `guessed the layer "${chosen.main.name}"; --layer picks among ${listed(chosen.layers.map(({ name }) => name))}`,
    );
  }
  if (imported.margin.some(Boolean)) {
    warn(`the room is larger than the layer, whose [0, 0] is printed at ${pairText(imported.margin)}`);
  }
  for (const notice of noticesOf(imported, settings, start)) warn(notice);
  if (start) {
    const index = start.y * grid.width + start.x;
    const tile = grid.tiles[index]!;
    if (tile !== Tile.empty) warn(`the P at ${pairText([start.x, start.y])} takes the place of a ${nameOfTile(tile)}`);
    grid.tiles[index] = "P".charCodeAt(0);
  } else warn("found no start: give one with --start COLUMN,ROW, or put a P in the text");
  return linesOf({ ...grid, things: thingsOf(imported, settings) }).join("\n");
}

/** Room text has no place for a checksum, so any file that differs may be someone's work. */
function save(path: string, text: string, sources: readonly string[], force: boolean): void {
  const old = statSync(path, { throwIfNoEntry: false, bigint: true });
  if (old?.isFile()) {
    // By identity, since a link or another spelling may lead to the same file.
    const isSource = sources.some((source) => {
      const { dev, ino } = statSync(source, { bigint: true });
      return dev === old.dev && ino === old.ino;
    });
    if (isSource) throw new InputError("not replaced, because the level is read from it. Give --out another path");
    if (readFileSync(path).equals(Buffer.from(text))) {
      console.log(`${path} is up to date`);
      return;
    }
    if (!force) throw new InputError("not replaced, because it holds something else. Replace it with --force");
  }
  writeText(path, text);
  console.log(`Wrote ${path}`);
}
