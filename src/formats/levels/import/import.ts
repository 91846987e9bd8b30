import { InputError, unknownWord } from "../../../sim/common/input-error.ts";
import { holdsRock, isSlopeTile, kindOfTile, Tile } from "../../../sim/rooms/tiles.ts";
import { counted, listed } from "../../text/wording.ts";
import { COLLISION } from "../level.ts";
import { type ChosenLevel, eachTileOf, placesOf } from "./chosen-level.ts";
import { freeSpotNear, type Imported } from "./compose.ts";
import { type Group, groupsIn } from "./groups.ts";
import { guessGoals, guessMeanings, guessStarts, isMovingPlatform, isSlope } from "./guess.ts";
import { pairText } from "./notices.ts";
import { ALL, meaningsIn, type Selection, selectorFor, selectorsOf, selects } from "./selectors.ts";
import { type ImportOptions, importedTiles, type Meaning, meanings, type Pair } from "./settings.ts";

const coverOf = (tile: number | undefined): number => kindOfTile(tile).imported!.covers;

/** Each goal that is moved out of a wall takes a search of the level. */
const MOST_MOVED_GOALS = 20;

/** What the user selects comes before the guess. Once they say what is solid, nothing else is. */
export function meaningsOf(chosen: ChosenLevel, options: ImportOptions): (group: Group) => Meaning {
  const guess = guessMeanings(chosen, chosen.main);
  const selected = meaningsIn(options, chosen.main);
  const guessed = meaningsIn(options.solid ? { ...guess, solid: [] } : guess, chosen.main);
  return (group) => selected(group) ?? guessed(group) ?? "empty";
}

/** The same meanings as lists, to be changed and written into a cell. */
export function selectionOf(chosen: ChosenLevel, options: ImportOptions): Selection {
  const { main } = chosen;
  const groups = groupsIn(chosen.layers);
  const meaningOf = meaningsOf(chosen, options);
  const isGuessed = meanings.every((meaning) => !options[meaning]);
  const lists = isGuessed ? guessMeanings(chosen, main) : options;
  const byList = meaningsIn(lists, main);
  const unlisted = groups.filter((group) => (byList(group) ?? "empty") !== meaningOf(group));
  const entries = meanings.map((meaning) => {
    const values = unlisted
      .filter((group) => meaningOf(group) === meaning)
      .map((group) => selectorFor(group.layer, main, group.value));
    return [meaning, [...new Set([...(lists[meaning] ?? []), ...values])]];
  });
  return Object.fromEntries(entries);
}

export function importLevel(chosen: ChosenLevel, options: ImportOptions): Imported {
  const { width, height, x, y } = chosen.area;
  const groups = groupsIn(chosen.layers);
  const meaningOf = meaningsOf(chosen, options);
  const notices = [...chosen.notices, ...unmatchedNotices(chosen, groups, options)];

  const drawn = new Map<Group, number>();
  for (const group of groups) {
    const meaning = meaningOf(group);
    if (meaning !== "empty") drawn.set(group, importedTiles.get(meaning)!.tile);
  }
  const tiles = new Uint8Array(width * height).fill(Tile.empty);
  eachTileOf(chosen, [...drawn.keys()], (index, group) => {
    const tile = drawn.get(group)!;
    if (coverOf(tile) > coverOf(tiles[index])) tiles[index] = tile;
  });
  const grid = { width, height, tiles };

  const marked = (key: string, selector: string): Group[] => {
    const found = groups.filter((group) => selects(selector, group, chosen.main));
    if (found.length > 0) return found;
    const known = groups.filter(({ layer }) => !layer.isTiles || layer === chosen.main).map(({ value }) => value);
    throw new InputError(`${key}: ${unknownWord("marker", selector, known)}`);
  };
  const starts = placesOf(
    chosen,
    options.start === undefined ? guessStarts(chosen).slice(0, 1) : marked("start", options.start),
  );
  if (starts.length > 1) notices.push(`${starts.length} places are marked as the start, and the first is used.`);

  const goals = placesOf(chosen, options.goals?.flatMap((name) => marked("goals", name)) ?? guessGoals(chosen));
  let buried = 0;
  for (const goal of goals) {
    const isFree = goal[0] >= 0 && goal[0] < width && !holdsRock(tiles[goal[1] * width + goal[0]] ?? Tile.solid);
    if (!isFree && (++buried > MOST_MOVED_GOALS || !tiles.includes(Tile.empty))) continue;
    const spot = freeSpotNear(grid, goal);
    tiles[spot.y * width + spot.x] = Tile.goal;
  }
  if (buried > 0) {
    const fate = buried > MOST_MOVED_GOALS ? `the first ${MOST_MOVED_GOALS} are` : buried > 1 ? "they are" : "it is";
    notices.push(
      `${counted(buried, "goal is", "goals are")} in a solid or outside the level: ${fate} moved to the nearest free floor.`,
    );
  }

  const slopes = groups.filter(
    (group) => isSlope(group) && !isSlopeTile(drawn.get(group)) && (drawn.has(group) || group.tags.includes(COLLISION)),
  );
  notices.push(
    ...unsimulatedNotices(
      "Slopes are not simulated, so they count as whole tiles or as none",
      placesOf(chosen, slopes),
    ),
    ...unsimulatedNotices("Moving platforms are not simulated", placesOf(chosen, groups.filter(isMovingPlatform))),
    ...cropNotices(chosen, [...drawn.keys()]),
  );
  return { ...grid, origin: [x, y], start: starts[0], notices };
}

function unsimulatedNotices(what: string, places: readonly Pair[]): string[] {
  return places.length > 0 ? [`${what}. Paint a stand-in where one matters: ${listed(places.map(pairText), 4)}.`] : [];
}

/** A tile id that this level happens not to use is no mistake, but a word that picks nothing probably is. */
function unmatchedNotices({ main, layers }: ChosenLevel, groups: readonly Group[], options: ImportOptions): string[] {
  const names = layers.map(({ name }) => name);
  const known = new Set([...names, ALL, ...groups.flatMap((group) => selectorsOf(group, main).flat())]);
  if (options.solid?.length && !options.solid.some((selector) => known.has(selector))) {
    const held = [...new Set(groupsIn([main]).flatMap(({ value, tags }) => [value, ...tags]))];
    throw new InputError(
      `solid selects nothing: layer "${main.name}" holds ${listed(held) || "no tiles"}, and the layers are ${listed(names)}`,
    );
  }
  return meanings.flatMap((meaning) =>
    (options[meaning] ?? [])
      .filter((selector) => !known.has(selector) && /\p{L}{2}/u.test(selector))
      .map((selector) => `Nothing is selected as ${meaning} by the ${unknownWord("name", selector, [...known])}`),
  );
}

function cropNotices({ main, area }: ChosenLevel, drawn: readonly Group[]): string[] {
  return [...new Set(drawn.map(({ layer }) => layer))].flatMap(({ name, isTiles, extent, source: { grid } }) => {
    const own = main.source.grid;
    const overhangs = (at: "x" | "y", size: "width" | "height"): boolean => {
      const edge = (tiles: number): number => Math.round((grid[at] + tiles * grid[size] - own[at]) / own[size]);
      return edge(extent![at]) < area[at] || edge(extent![at] + extent![size]) > area[at] + area[size];
    };
    const isCropped = isTiles && (overhangs("x", "width") || overhangs("y", "height"));
    return isCropped ? `Layer "${name}" reaches beyond layer "${main.name}", and is cut to its size.` : [];
  });
}
