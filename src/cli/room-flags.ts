import * as v from "valibot";
import type { ChosenLevel } from "../formats/levels/import/chosen-level.ts";
import { groupsIn } from "../formats/levels/import/groups.ts";
import { ALL, selectorsOf } from "../formats/levels/import/selectors.ts";
import { levelSchema, type Meaning, meanings, PATCH_TILES, type Settings } from "../formats/levels/import/settings.ts";
import { readTilePx } from "../formats/text/tile-px.ts";
import { InputError } from "../sim/common/input-error.ts";
import { type Flag, flagOf, parseFlags } from "./flags.ts";

// PowerShell takes 4,13 for a list, and npm's shim passes that on as "4 13". So wherever a comma may be, so may a space.

const [one, many] = [{ type: "string" }, { type: "string", multiple: true }] as const;

const options = {
  level: one,
  layer: one,
  legend: one,
  player: one,
  "tile-px": one,
  scale: one,
  ...(Object.fromEntries(meanings.map((meaning) => [flagOf(meaning), many])) as Record<Flag<Meaning>, typeof many>),
  start: one,
  goals: many,
  patches: many,
  out: one,
  force: { type: "boolean" },
} as const;

export type RoomFlags = Readonly<{ settings: Settings; out: string | undefined; force: boolean }>;

export function roomFlags(args: string[]): RoomFlags {
  const { file, flags } = parseFlags(args, options);
  if (file === undefined) throw new InputError("room needs a level's file: apexbook room LEVEL");
  const { out, force = false } = flags;
  if (force && out === undefined) throw new InputError("--force goes with --out");
  const lists = meanings.map((key) => [key, flags[flagOf(key)]?.flatMap(selectorsIn)]);
  const result = v.safeParse(levelSchema, {
    file,
    level: flags.level,
    layer: flags.layer,
    legend: flags.legend,
    player: flags.player,
    tile_px: flags["tile-px"] === undefined ? undefined : readTilePx("--tile-px", flags["tile-px"]),
    scale: flags.scale === undefined ? undefined : readTilePx("--scale", flags.scale),
    ...Object.fromEntries(lists),
    start: flags.start && placeIn(flags.start),
    goals: flags.goals?.map(placeIn),
    patches: flags.patches?.map(patchIn),
  });
  if (result.success) return { settings: result.output, out, force };
  const flag = result.issues[0].path![0].key;
  const form = flag === "patches" ? `COLUMN,ROW,TILES with tiles from ${PATCH_TILES}` : "COLUMN,ROW or a marker's name";
  throw new InputError(`--${flag} takes ${form}`);
}

/** A name may have spaces of its own, so only the level can tell which of them stand for commas. */
export function splitAtSpaces(settings: Settings, { layers, main }: ChosenLevel): Settings {
  const selectors = groupsIn(layers).flatMap((group) => selectorsOf(group, main).flat());
  const known = new Set([ALL, ...layers.map(({ name }) => name), ...selectors]);
  const lists = meanings.map((key) => [key, settings[key]?.flatMap((list) => namesIn(list, known))]);
  return { ...settings, ...Object.fromEntries(lists) };
}

/** The longest known names first. Words that are left over stay together, to be reported as one mistyped name. */
function namesIn(list: string, known: ReadonlySet<string>): string[] {
  const words = list.split(" ");
  if (known.has(list) || list.trim() === "") return [list];
  const names: string[] = [];
  let wasUnknown = false;
  for (let from = 0; from < words.length; ) {
    let to = words.length;
    while (to > from + 1 && !known.has(words.slice(from, to).join(" "))) to--;
    const name = words.slice(from, to).join(" ");
    // An id or a character that this level does not use is no mistake.
    const isUnknown = !known.has(name) && /\p{L}{2}/u.test(name);
    names.push(isUnknown && wasUnknown ? `${names.pop()} ${name}` : name);
    [from, wasUnknown] = [to, isUnknown];
  }
  return names.filter(Boolean);
}

/** A comma alone is the character. */
function selectorsIn(list: string): string[] {
  return list === "," ? [list] : list.split(",").map((selector) => selector.trim() || selector);
}

function placeIn(text: string): number[] | string {
  const pair = /^\[?\s*(-?[\d.]+)\s*[,\s]\s*(-?[\d.]+)\s*\]?$/.exec(text);
  return pair ? pair.slice(1).map(Number) : text;
}

function patchIn(text: string): unknown[] {
  const [column, row, ...tiles] = text.trim().split(/\s*[,\s]\s*/);
  return [Number(column), Number(row), tiles.join()];
}
