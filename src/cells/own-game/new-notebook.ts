import { stringify } from "yaml";
import { compose, type Imported, inRoom } from "../../formats/levels/import/compose.ts";
import { LevelCache } from "../../formats/levels/import/level-cache.ts";
import { importOptionsOf, type Settings } from "../../formats/levels/import/settings.ts";
import { gameOf, tuningOf } from "../../formats/own-game/model/game.ts";
import { type Numbers, snapshotOf } from "../../formats/own-game/model/numbers.ts";
import { neededRoles } from "../../formats/own-game/model/roles.ts";
import { type GameSettings, sampleBinding } from "../../formats/own-game/model/settings.ts";
import { stemOf } from "../../formats/text/file-name.ts";
import { MAX_TEXT_BYTES } from "../../formats/text/file-text.ts";
import { type Folder, joined } from "../../formats/text/paths.ts";
import { allOf, counted } from "../../formats/text/wording.ts";
import { addItem, removeKey, setEntries } from "../../formats/text/yaml-edit.ts";
import { InputError } from "../../sim/common/input-error.ts";
import { attempt, failure, latest, whenReady } from "../../sim/common/result.ts";
import { countEach } from "../../sim/common/sets.ts";
import type { Work } from "../../sim/common/work.ts";
import { reach } from "../../sim/reach/reach.ts";
import { prizesOf, type ReachResult } from "../../sim/reach/reach-result.ts";
import { reachedIn } from "../../sim/reach/reached.ts";
import type { Room } from "../../sim/rooms/room.ts";
import type { Tuning } from "../../sim/tuning/constants.ts";
import { BASELINE_NAME } from "../baselines/renew.ts";
import { baselineText } from "../baselines/write.ts";
import { trueRule } from "../checks/edits.ts";
import { fingerprint, writeLevel } from "../levels/write-level.ts";
import { type CellKind, MAX_CELLS, nearestName } from "../notebook/file.ts";
import { type Pace, paced } from "./pace.ts";
import type { Survey } from "./survey.ts";

export const NOTEBOOK_NAME = "movement.md";

const NAMES = { game: "player", plot: "arcs", check: "keep", baseline: BASELINE_NAME };
/** Both leave room for what the designer will add. */
const MOST_LEVELS = MAX_CELLS - 100;
const MOST_SNAPSHOT_BYTES = MAX_TEXT_BYTES / 2;

/** A level's cell, and what a search of it found, or else the `problem` that kept it from being searched. */
export type NewLevel = Readonly<{
  cell: string;
  /** From the top of the game's folder. */
  settings: Settings;
  imported?: Imported;
  searched?: Readonly<{ room: Room; result: ReachResult }>;
  problem?: string;
}>;

/**
 * `notices` say where the tuning is not quite the game, and what the notebook had no room for. If the game cell has a
 * `problem` that must be mended by hand, there is no `tuning`, and no level has been searched.
 */
export type NewNotebook = Readonly<{
  text: string;
  tuning: Tuning | undefined;
  problem: string | undefined;
  levels: readonly NewLevel[];
  notices: readonly string[];
}>;

/** A short notebook about a game, whose rules hold what is reached today. `root` is the game's folder from the notebook's. */
export async function notebookFor(
  folder: Folder,
  { guess, levels: found }: Pick<Survey, "guess" | "levels">,
  { root = "", pace = () => {} }: Readonly<{ root?: string; pace?: Pace }> = {},
): Promise<NewNotebook> {
  const numbers = guess.reading?.numbers;
  const played = attempt(() => {
    if (!numbers) throw new InputError(`no number was found for ${allOf(guess.unbound)}`);
    return tuningOf(gameOf(guess.settings, numbers));
  });
  const { tuning, notices = [] } = latest(played) ?? {};
  const cache = new LevelCache(folder.read);
  const levels: NewLevel[] = [];
  const kept = found.slice(0, MOST_LEVELS);
  for (const [index, cell] of cellNames(kept).entries()) {
    const doing = `Searching ${cell} (${index + 1} of ${kept.length})`;
    levels.push(await paced(searchLevel({ cell, settings: kept[index]! }, cache, tuning), pace, () => doing));
  }

  const stored = new Map(
    levels
      .filter(({ problem }) => !problem)
      .map(({ cell, searched }) => [cell, searched && reachedIn(searched.result)] as const),
  );
  const levelCells = levelTexts(levels, root);
  const cells = [
    fenced("game", NAMES.game, gameText({ ...guess.settings, ...(root && { root }) }, numbers)),
    fenced("plot", NAMES.plot, "kind: jump_arcs\n"),
    ...levelCells.map(({ cell, text }) => fenced("level", cell, text)),
    fenced("check", NAMES.check, rulesText(levels, tuning)),
    ...(stored.size > 0
      ? [fenced("baseline", NAMES.baseline, baselineText({ tuning: undefined, rooms: stored }, "", "\n"))]
      : []),
  ];
  const [unkept, bare] = [found.length - kept.length, levelCells.filter(({ isBare }) => isBare).length];
  const shortfalls = [
    unkept > 0 && `The last ${counted(unkept, "level")} did not fit: a notebook holds ${MAX_CELLS} cells.`,
    bare > 0 && `There was no room for a snapshot of ${counted(bare, "level")}, so a link will lack them.`,
  ].filter((each) => each !== false);
  const problem = played.status === "failed" ? played.reason : undefined;
  return {
    text: `---\napexbook: 1\n---\n${cells.join("\n")}`,
    tuning,
    problem,
    levels,
    notices: [...notices, ...shortfalls],
  };
}

/** A game cell's keys, in the order in which a designer would read them. */
function gameText(settings: GameSettings, numbers?: Numbers): string {
  const { engine, root, script, scene, node, tile_px, tick_rate, order, bindings, places, constants, not_modelled } =
    settings;
  const yaml = (keys: object): string => stringify(keys, { lineWidth: 0, blockQuote: false });
  const unbound = neededRoles
    .filter((role) => !bindings[role])
    .map((role) => `  # ${role}: ${sampleBinding(settings, role)}\n`);
  const head =
    yaml({ engine, root, script, scene, node, tile_px, tick_rate, order, bindings }).replace(/ \{\}\n$/, "\n") +
    unbound.join("");
  const keys = setEntries(setEntries(head, "places", places ?? {}, "\n"), "constants", constants ?? {}, "\n");
  const lacking = not_modelled?.length ? yaml({ not_modelled }) : "";
  return setEntries(
    keys + lacking + yaml({ guessed: settings.guessed }),
    "snapshot",
    numbers ? snapshotOf(numbers) : {},
    "\n",
  );
}

function* searchLevel(level: NewLevel, cache: LevelCache, tuning: Tuning | undefined): Work<NewLevel> {
  const { settings } = level;
  let imported: Imported | undefined;
  try {
    const source = cache.source(importOptionsOf(settings));
    if (!source) throw new InputError(`"${settings.file}" was not found`);
    imported = whenReady(source);
    const room = compose(imported, inRoom(settings, imported));
    return { ...level, imported, searched: tuning && { room, result: yield* reach({ room, tuning }) } };
  } catch (error) {
    return { ...level, imported, problem: failure(error).reason };
  }
}

/** By its level's name or its file's, with as many of its folders as tell it from the others. */
function cellNames(levels: readonly Settings[]): string[] {
  const nameOf = ({ file, level }: Settings, parts: number): string => {
    const path = [...file.split("/").slice(0, -1), stemOf(file), ...(level === undefined ? [] : [level])];
    const words = path
      .slice(-parts)
      .join(" ")
      .replace(/([a-z])([A-Z])/g, "$1 $2");
    return nearestName(/^[a-z]/i.test(words) ? words : `level ${words}`);
  };
  const shared = countEach(levels.map((level) => nameOf(level, 1)));
  const taken = new Set(Object.values(NAMES));
  return levels.map((level) => {
    const wanted = nameOf(level, shared.get(nameOf(level, 1)) === 1 ? 1 : 2);
    let name = wanted;
    for (let count = 2; taken.has(name); count++) name = `${wanted}_${count}`;
    taken.add(name);
    return name;
  });
}

function levelTexts(
  levels: readonly NewLevel[],
  root: string,
): Readonly<{ cell: string; text: string; isBare: boolean }>[] {
  let bytes = 0;
  return levels.map(({ cell, settings: own, imported }) => {
    const settings = { ...own, file: root ? joined(`${root}/`, own.file) : own.file };
    if (!imported) return { cell, text: stringify(settings), isBare: false };
    const text = writeLevel("", inRoom(settings, imported), imported, fingerprint(settings));
    bytes += text.length;
    const isBare = bytes > MOST_SNAPSHOT_BYTES;
    return { cell, text: isBare ? removeKey(text, "snapshot") : text, isBare };
  });
}

/** A level with no goal or pickup in reach is held by its floors, if the search has decided them all. */
export function measureToHold(result: ReachResult): "things_lost" | "places_lost" | undefined {
  if (prizesOf(result).some(({ way }) => way)) return "things_lost";
  return result.unfinished ? undefined : "places_lost";
}

/** A game with no level to hold is held by its jump. */
function rulesText(levels: readonly NewLevel[], tuning: Tuning | undefined): string {
  const ofLevels = levels.flatMap(({ cell, searched, problem }) => {
    const measure = searched ? measureToHold(searched.result) : "things_lost";
    return measure && !problem ? { measure, room: cell, against: NAMES.baseline, at_most: 0 } : [];
  });
  const rules =
    ofLevels.length > 0 || !tuning ? ofLevels : [trueRule("highest_ledge", tuning), trueRule("widest_gap", tuning)];
  return rules.map((rule) => addItem("", rule, "\n")).join("");
}

const fenced = (kind: CellKind, name: string, text: string): string => `\`\`\`${kind} ${name}\n${text}\`\`\`\n`;
