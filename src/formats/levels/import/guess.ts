import { COLLISION, NEIGHBOUR, type Point } from "../level.ts";
import { ENEMY, isMovingName, PICKUP, wordsOf } from "../words.ts";
import { type Group, type GroupedLayer, type GroupedLevel, groupsIn, inTiles } from "./groups.ts";
import { type Selection, selectorFor, wholeLayer } from "./selectors.ts";
import { type Meaning, meanings } from "./settings.ts";

// No format has a standard mark for any of this, so it goes by the words that designers use.

const HAZARD =
  /\b(spikes?|hazards?|lava|acid|kill|killzone|death|deathzone|deadly|danger|hurts?|don ?t touch|traps?(?! door))\b/;
const PASSES_UP = /\b(one ?ways?|solidtop|collides? (up|top)|(jump|pass|drop) ?(through|thru)|semi ?solids?)\b/;
const LADDER = /\b(ladders?|climb|climbable|ropes?)\b/;
const SOLID_MARK = /^((is|has|type) )?(solid|collides?|collidable|collider|collision|blocked|blocking)( 1)?$/;
const SCENERY = /\b(back ?ground|fore ?ground|bg|fg|deco\w*|water|sky|shadows?|parallax|empty|passable|air)\b/;
const COLLISION_LAYER = /\b(collisions?|colliders?|solids?)\b/;
const GROUND_LAYER = /\b(ground|terrain|platforms?|walls?|floors?|main|mid|world|level)\b/;
/** Names of a layer, besides the main one, whose things are stood on. */
export const STOOD_ON = /\b(ground|terrain|platforms?|walls?|floors?|bridges?|bricks?|pipes?|crates?|ledges?)\b/;
const NOT_THE_PLAYER =
  /\b(enemy|enemies|monster|mob|boss|npc|item|coin|camera|death|kill|(?<!start )zones?|spawner|animation)\b/;
const GOAL = /\b(goal|exit|finish|flag|flagpole|level end|end (level|zone))\b|^end$/;
const SPRING = /\b(springs?|springboards?|trampolines?|bouncers?|(jump|bounce|launch) ?pads?)\b/;
const ENTRANCE = /\b(start|spawn|spawnpoint|entrance|entry)\b/;
const PLAYER = /\b(player|hero)\b/;
/** A property that stands in for a class, which tiles once had no field for. */
const CLASS = /^(type|kind|class)=/i;
const LEAST_SHAPED = 0.2;

function meaningInName(name: string): Meaning | undefined {
  const bare = name.replace(CLASS, "");
  const words = wordsOf(bare);
  if (HAZARD.test(words)) return "hazard";
  if (PASSES_UP.test(words)) return "one_way";
  if (LADDER.test(words)) return "ladder";
  if (SPRING.test(words)) return "spring";
  // A block that holds a coin is no coin, nor are the stars in the sky.
  const isOther = SCENERY.test(words) || /\b(blocks?|box(es)?|doors?|locks?)\b/.test(words) || bare.includes("=");
  return PICKUP.test(words) && !isOther ? "pickup" : undefined;
}

/** An enemy may have a property `damage` too, but it does not stay where it was put. */
const meaningInTag = (tag: string, { isTiles }: GroupedLayer): Meaning | undefined =>
  isTiles && wordsOf(tag.replace(CLASS, "")) === "damage" ? "hazard" : meaningInName(tag);

const isSolidMark = (tag: string): boolean => SOLID_MARK.test(wordsOf(tag));
const namesOf = ({ layer, value, tags }: Group): readonly string[] => (layer.isTiles ? tags : [value, ...tags]);

/** An object with no name is what its layer is called. */
const markerNamesOf = (group: Group): readonly string[] =>
  !group.layer.isTiles && group.value === "unnamed" ? [group.layer.name, ...group.tags] : namesOf(group);

const isSolidLayer = ({ source }: GroupedLayer): boolean => source.tags?.some(isSolidMark) ?? false;
const isLogicLayer = ({ source }: GroupedLayer): boolean => "isLogic" in source && source.isLogic === true;
const meaningOfLayer = ({ name, source }: GroupedLayer): Meaning | undefined =>
  [name, ...(source.tags ?? [])].map(meaningInName).find(Boolean);

const tilesIn = (groups: readonly Group[]): number => groups.reduce((sum, { count }) => sum + count, 0);

/** Whether the file says which of a layer's tiles are solid. In Tiled, shapes on just a few only refine those few. */
function isMarked(layer: GroupedLayer, hasPhysics: boolean | undefined): boolean {
  const groups = layer.isTiles ? groupsIn([layer]) : [];
  const shaped = groups.filter(({ tags }) => tags.includes(COLLISION));
  if (shaped.length > 0 && (hasPhysics || tilesIn(shaped) >= tilesIn(groups) * LEAST_SHAPED)) return true;
  return groups.some(({ tags }) => tags.some((tag) => tag !== COLLISION && isSolidMark(tag)));
}

/** The layer that most looks like what a player stands on. */
export function guessLayer(level: GroupedLevel): GroupedLayer {
  const { layers, hasPhysics } = level;
  const scored = layers.map((layer) => {
    const [words, groups] = [wordsOf(layer.name), groupsIn([layer])];
    const score =
      (groups.length > 0 ? 0 : -100) +
      (COLLISION_LAYER.test(words) ? 8 : layer.isTiles ? 0 : -20) +
      (isLogicLayer(layer) ? 6 : 0) +
      (isSolidLayer(layer) ? (layer.isTiles ? 14 : 28) : 0) +
      (isMarked(layer, hasPhysics) ? (hasPhysics ? 12 : 4) : 0) +
      (GROUND_LAYER.test(words) && !SCENERY.test(words) ? 5 : 0) +
      (SCENERY.test(words) ? -2 : 0) +
      (meaningOfLayer(layer) || isMovingName(layer.name) ? -10 : 0);
    return { layer, score, size: tilesIn(groups) };
  });
  const ranked = scored.sort((a, b) => b.score - a.score || b.size - a.size);
  const best = ranked.filter(({ score }) => score === ranked[0]!.score).map(({ layer }) => layer);
  if (best.length === 1 || isMarked(best[0]!, hasPhysics)) return best[0]!;
  const start = guessStarts(level)[0]?.objects[0]?.anchor;
  return best.find((layer) => !isBackdrop(layer, start)) ?? best[0]!;
}

/** Whether a layer's tiles leave no room for a player: they fill the map, or are where it starts. */
function isBackdrop(layer: GroupedLayer, start: Point | undefined): boolean {
  const { source } = layer;
  if (!("eachTile" in source) || isLogicLayer(layer)) return false;
  let isOverStart = false;
  // A start is often put on the very top of its floor.
  const feet = start && inTiles({ x: start.x, y: start.y - source.grid.height / 2 }, source.grid);
  if (feet) source.eachTile((x, y) => (isOverStart ||= x === Math.floor(feet.x) && y === Math.floor(feet.y)));
  return (
    isOverStart || (source.area !== undefined && tilesIn(groupsIn([layer])) === source.area.width * source.area.height)
  );
}

/** Whether the main layer is only the picture of a level whose ground is drawn in rectangles. */
function isOnlyLooks(main: GroupedLayer, layers: readonly GroupedLayer[]): boolean {
  const words = wordsOf(main.name);
  const isGround = GROUND_LAYER.test(words) || COLLISION_LAYER.test(words) || isSolidLayer(main) || isLogicLayer(main);
  return (
    main.isTiles &&
    !isGround &&
    !isMarked(main, false) &&
    layers.some(
      ({ isTiles, name, groups }) => !isTiles && groups.size > 0 && /^(ground|terrain|floors?)$/.test(wordsOf(name)),
    )
  );
}

/** Whether a layer besides the main one is ground too. A layer that is made for collision leaves the others to looks. */
function collidesToo(layer: GroupedLayer, main: GroupedLayer): boolean {
  const words = wordsOf(layer.name);
  if (isSolidLayer(layer) || (COLLISION_LAYER.test(words) && !SCENERY.test(words))) return true;
  const isMainAlone = isSolidLayer(main) || isLogicLayer(main) || COLLISION_LAYER.test(wordsOf(main.name));
  if (SCENERY.test(words) || (isMainAlone && !isLogicLayer(layer))) return false;
  return isMarked(layer, false) || (STOOD_ON.test(words) && !isMarked(main, false));
}

/** In a layer that collides, marks say what is solid. Where it has none, everything is. */
export function guessMeanings({ layers, hasPhysics }: GroupedLevel, main: GroupedLayer): Selection {
  const found = new Map(meanings.map((meaning) => [meaning, new Set<string>()]));
  const note = (meaning: Meaning | undefined, selector: string): unknown =>
    meaning && found.get(meaning)!.add(selector);

  for (const layer of layers) {
    if (layer.groups.size === 0 && layer !== main) continue;
    // An engine says what collides, whatever its layer is called.
    const isPhysical = hasPhysics && (!layer.isTiles || isMarked(layer, true));
    const byName = layer === main ? undefined : meaningOfLayer(layer);
    const isMixed = byName === "pickup" && (isPhysical || !layer.isTiles);
    if (byName && !(isMixed && isPhysical)) note(byName, wholeLayer(layer, main));
    if (byName && !isMixed) continue;
    // Scenery is often drawn with the very tiles that matter elsewhere.
    const isBehind = /\b(back ?ground|bg|parallax)\b/.test(wordsOf(layer.name)) && !isSolidLayer(layer);
    if (layer !== main && !hasPhysics && isBehind) continue;
    const collides = hasPhysics || (layer === main ? !isOnlyLooks(main, layers) : !byName && collidesToo(layer, main));
    const hasMarks =
      isPhysical || (hasPhysics && layer !== main) || (!isSolidLayer(layer) && isMarked(layer, hasPhysics));
    if (collides && !hasMarks) note("solid", wholeLayer(layer, main));
    const isWhole = isMixed || (collides && !hasMarks);

    for (const group of layer.groups.values()) {
      if (group.behaviour) continue;
      // Such a tile may collide only so that the game hears of the touch. Its value overrules that mark.
      if (layer.isTiles && !hasPhysics && (isGoal(group) || isLockedDoor(group)))
        note("empty", selectorFor(layer, main, group.value));
      // A property that is left on a solid tile does not make it something to pick up.
      const isBlock = layer.isTiles && group.tags.some((tag) => tag !== COLLISION && isSolidMark(tag));
      for (const name of namesOf(group)) {
        const [selector, named] = [selectorFor(layer, main, name), meaningInTag(name, layer)];
        if (named && !(named === "pickup" && isBlock)) note(named, selector);
        else if (wordsOf(name) === "platform" && !layer.isTiles && !hasPhysics) note("one_way", selector);
        else if (isSolidMark(name) && (collides ? hasMarks : !layer.isTiles && name !== COLLISION)) {
          note("solid", layer === main ? name : `${layer.name}:${name}`);
        } else if (isWhole && isAir(name)) note("empty", selector);
      }
    }
  }
  return Object.fromEntries([...found].map(([meaning, selectors]) => [meaning, [...selectors]]));
}

function isAir(name: string): boolean {
  const words = wordsOf(name);
  return SCENERY.test(words) || ENEMY.test(words) || GOAL.test(words) || startScore([name]) > 0;
}

function startScore(names: readonly string[]): number {
  const all = names.map(wordsOf);
  const own = all.filter((words) => !NOT_THE_PLAYER.test(words));
  const isPlayer = own.some((words) => PLAYER.test(words));
  // Where something else spawns.
  if (!isPlayer && all.some((words) => ENEMY.test(words) || PICKUP.test(words))) return 0;
  if (!own.some((words) => ENTRANCE.test(words))) return isPlayer ? 2 : 0;
  // With a name of its own, an object of the class `spawn` may be anything.
  return isPlayer ? 3 : ENTRANCE.test(all[0]!) ? 1 : GOAL.test(all[0]!) ? 0 : 0.5;
}

/** What may mark the start, likeliest first. */
export function guessStarts({ layers }: GroupedLevel): Group[] {
  const scoreOf = (group: Group): number => {
    if (group.behaviour) return group.behaviour.is === "start" ? Infinity : 0;
    const score = isEnemy(group) && !PLAYER.test(wordsOf(group.value)) ? 0 : startScore(markerNamesOf(group));
    return score > 0 && PLAYER.test(wordsOf(group.layer.name)) ? score + 0.25 : score;
  };
  return groupsIn(layers)
    .map((group) => ({ group, score: scoreOf(group) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => (a.score === b.score ? 0 : b.score - a.score))
    .map(({ group }) => group);
}

/** The way in is no goal, though it be of the same class as the way out. */
function isGoal(group: Group): boolean {
  if (group.behaviour) return group.behaviour.is === "goal";
  const names = markerNamesOf(group)
    .map((name) => name.replace(CLASS, ""))
    .filter((name) => !name.includes("="))
    .map(wordsOf)
    .filter((words) => !/\bcheckpoint flag\b/.test(words));
  return (
    names.some((words) => GOAL.test(words)) && !names.some((words) => ENTRANCE.test(words) && !/spawn/.test(words))
  );
}

/** Neighbours serve where there is no other goal. */
export function guessGoals({ layers }: GroupedLevel): Group[] {
  const all = groupsIn(layers).filter(isGoal);
  const own = all.filter(({ tags }) => !tags.includes(NEIGHBOUR));
  return own.length > 0 ? own : all;
}

export function isEnemy(group: Group): boolean {
  return !group.layer.isTiles && [group.layer.name, ...namesOf(group)].some((name) => ENEMY.test(wordsOf(name)));
}

export function isLockedDoor(group: Group): boolean {
  const words = wordsOf(namesOf(group).join(" "));
  return group.layer.isTiles && /\b(door|gate)\b/.test(words) && /\b(key|locked)\b/.test(words);
}

/** Whether it is called a slope, though it has no shape to say which. */
export function isShapelessSlope(group: Group): boolean {
  if (!group.layer.isTiles || group.shapes) return false;
  return group.isSlope || group.tags.some((name) => /\b(slopes?|ramps?)\b/.test(wordsOf(name)));
}

export const isMovingPlatform = (group: Group): boolean =>
  group.isMoving || (!group.behaviour && isMovingName([group.layer.name, ...namesOf(group)].join(" ")));
