import { InputError, unknownWord } from "../../../sim/common/input-error.ts";
import { isSolidTile, kindOfTile, Tile } from "../../../sim/rooms/tiles.ts";
import { counted, listed } from "../../text/wording.ts";
import { COLLISION } from "../level.ts";
import { footing, type Imported } from "./compose.ts";
import { type Group, groupsIn } from "./groups.ts";
import { guessGoals, guessMeanings, guessStarts, isMovingPlatform, isSlope } from "./guess.ts";
import { pairText } from "./notices.ts";
import { ALL, meaningsIn, type Selection, selectorsOf, selects, within } from "./selectors.ts";
import { importedTiles, type Meaning, meanings, type Pair, type Recipe } from "./settings.ts";
import { eachTileOf, placesOf, type Stage } from "./stage.ts";

const coverOf = (tile: number | undefined): number => kindOfTile(tile).imported!.covers;

/** Each goal that is moved out of a wall takes a search of the level. */
const MOST_MOVED_GOALS = 20;

/** What the user selects comes before the guess. Once they say what is solid, nothing else is. */
export function meaningsOf(stage: Stage, recipe: Recipe): (group: Group) => Meaning {
  const guess = guessMeanings(stage, stage.main);
  const chosen = meaningsIn(recipe, stage.main);
  const guessed = meaningsIn(recipe.solid ? { ...guess, solid: [] } : guess, stage.main);
  return (group) => chosen(group) ?? guessed(group) ?? "empty";
}

/** The same meanings as lists, to be changed and written into a cell. */
export function selectionOf(stage: Stage, recipe: Recipe): Selection {
  const { main } = stage;
  const groups = groupsIn(stage.layers);
  const meaningOf = meaningsOf(stage, recipe);
  const isGuessed = meanings.every((meaning) => !recipe[meaning]);
  const lists = isGuessed ? guessMeanings(stage, main) : recipe;
  const byList = meaningsIn(lists, main);
  const unlisted = groups.filter((group) => (byList(group) ?? "empty") !== meaningOf(group));
  const entries = meanings.map((meaning) => {
    const values = unlisted
      .filter((group) => meaningOf(group) === meaning)
      .map((group) => within(group.layer, main, group.value));
    return [meaning, [...new Set([...(lists[meaning] ?? []), ...values])]];
  });
  return Object.fromEntries(entries);
}

export function importLevel(stage: Stage, recipe: Recipe): Imported {
  const { width, height, x, y } = stage.area;
  const groups = groupsIn(stage.layers);
  const meaningOf = meaningsOf(stage, recipe);
  const notices = [...stage.notices, ...unmatched(stage, groups, recipe)];

  const drawn = new Map<Group, number>();
  for (const group of groups) {
    const meaning = meaningOf(group);
    if (meaning !== "empty") drawn.set(group, importedTiles.get(meaning)!.tile);
  }
  const tiles = new Uint8Array(width * height).fill(Tile.empty);
  eachTileOf(stage, [...drawn.keys()], (index, group) => {
    const tile = drawn.get(group)!;
    if (coverOf(tile) > coverOf(tiles[index])) tiles[index] = tile;
  });
  const grid = { width, height, tiles };

  const marked = (key: string, selector: string): Group[] => {
    const found = groups.filter((group) => selects(selector, group, stage.main));
    if (found.length > 0) return found;
    const known = groups.filter(({ layer }) => !layer.isTiles || layer === stage.main).map(({ value }) => value);
    throw new InputError(`${key}: ${unknownWord("marker", selector, known)}`);
  };
  const starts = placesOf(
    stage,
    recipe.start === undefined ? guessStarts(stage).slice(0, 1) : marked("start", recipe.start),
  );
  if (starts.length > 1) notices.push(`${starts.length} places are marked as the start, and the first is used.`);

  const goals = placesOf(stage, recipe.goals?.flatMap((name) => marked("goals", name)) ?? guessGoals(stage));
  let buried = 0;
  for (const goal of goals) {
    const isFree = goal[0] >= 0 && goal[0] < width && !isSolidTile(tiles[goal[1] * width + goal[0]] ?? Tile.solid);
    if (!isFree && (++buried > MOST_MOVED_GOALS || !tiles.includes(Tile.empty))) continue;
    const spot = footing(grid, goal);
    tiles[spot.y * width + spot.x] = Tile.goal;
  }
  if (buried > 0) {
    const fate = buried > MOST_MOVED_GOALS ? `the first ${MOST_MOVED_GOALS} are` : buried > 1 ? "they are" : "it is";
    notices.push(
      `${counted(buried, "goal is", "goals are")} in a solid or outside the level: ${fate} moved to the nearest free floor.`,
    );
  }

  const slopes = groups.filter((group) => isSlope(group) && (drawn.has(group) || group.tags.includes(COLLISION)));
  notices.push(
    ...unsimulated("Slopes are not simulated, so they count as whole tiles or as none", placesOf(stage, slopes)),
    ...unsimulated("Moving platforms are not simulated", placesOf(stage, groups.filter(isMovingPlatform))),
    ...cropped(stage, [...drawn.keys()]),
  );
  return { ...grid, origin: [x, y], start: starts[0], notices };
}

function unsimulated(what: string, places: readonly Pair[]): string[] {
  return places.length > 0 ? [`${what}. Paint a stand-in where one matters: ${listed(places.map(pairText), 4)}.`] : [];
}

/** A tile id that this level happens not to use is no mistake, but a word that picks nothing probably is. */
function unmatched({ main, layers }: Stage, groups: readonly Group[], recipe: Recipe): string[] {
  const names = layers.map(({ name }) => name);
  const known = new Set([...names, ALL, ...groups.flatMap((group) => selectorsOf(group, main).flat())]);
  if (recipe.solid?.length && !recipe.solid.some((selector) => known.has(selector))) {
    const held = [...new Set(groupsIn([main]).flatMap(({ value, tags }) => [value, ...tags]))];
    throw new InputError(
      `solid selects nothing: layer "${main.name}" holds ${listed(held) || "no tiles"}, and the layers are ${listed(names)}`,
    );
  }
  return meanings.flatMap((meaning) =>
    (recipe[meaning] ?? [])
      .filter((selector) => !known.has(selector) && /\p{L}{2}/u.test(selector))
      .map((selector) => `Nothing is selected as ${meaning} by the ${unknownWord("name", selector, [...known])}`),
  );
}

function cropped({ main, area }: Stage, drawn: readonly Group[]): string[] {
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
