import { COLLISION } from "../level.ts";
import { type Group, type GroupedLayer, type GroupedLevel, groupsIn } from "./groups.ts";
import { ALL, type Selection, selectorFor, wholeLayer } from "./selectors.ts";
import { type Meaning, meanings } from "./settings.ts";

// No format has a standard mark for any of this, so it goes by the words that designers use.

const HAZARD = /\b(spikes?|hazards?|lava|acid|kill|killzone|death|deathzone|deadly|danger|hurts?|don ?t touch)\b/;
const PASSES_UP = /\b(one ?ways?|solidtop|(jump|pass|drop) ?(through|thru)|semi ?solids?)\b/;
const LADDER = /\b(ladders?|climb|climbable|ropes?)\b/;
const SOLID_MARK = /^((is|has|type) )?(solid|collides?|collidable|collider|collision|blocked|blocking)( 1)?$/;
const SCENERY = /\b(back ?ground|fore ?ground|bg|fg|deco\w*|water|sky|shadows?|parallax|empty|passable|air)\b/;
const COLLISION_LAYER = /\b(collisions?|colliders?|solids?)\b/;
const GROUND_LAYER = /\b(ground|terrain|platforms?|walls?|floors?|main|mid|world|level)\b/;
const NOT_THE_PLAYER = /\b(enemy|enemies|monster|mob|boss|npc|item|coin|camera|death|kill|zones?|spawner|animation)\b/;
const GOAL = /\b(goal|exit|finish|flag|flagpole|level end|end level)\b|^end$/;
const LEAST_SHAPED = 0.2;

/** "isSpike", "Don't_Touch" and "KillZone2" as lower-case words. */
function wordsOf(name: string): string {
  return name
    .replace(/([a-z])([A-Z\d])/g, "$1 $2")
    .toLowerCase()
    .replace(/[^a-z\d]+/g, " ")
    .trim();
}

function meaningInName(name: string): Meaning | undefined {
  const words = wordsOf(name);
  if (HAZARD.test(words)) return "hazard";
  if (PASSES_UP.test(words)) return "one_way";
  return LADDER.test(words) ? "ladder" : undefined;
}

const isSolidMark = (tag: string): boolean => SOLID_MARK.test(wordsOf(tag));
const namesOf = ({ layer, value, tags }: Group): readonly string[] => (layer.isTiles ? tags : [value, ...tags]);

const tilesIn = (groups: readonly Group[]): number => groups.reduce((sum, { count }) => sum + count, 0);

/** Whether the file says which of a layer's tiles are solid. In Tiled, shapes on just a few only refine those few. */
function isMarked(layer: GroupedLayer, hasPhysics: boolean | undefined): boolean {
  const groups = layer.isTiles ? groupsIn([layer]) : [];
  const shaped = groups.filter(({ tags }) => tags.includes(COLLISION));
  if (shaped.length > 0 && (hasPhysics || tilesIn(shaped) >= tilesIn(groups) * LEAST_SHAPED)) return true;
  return groups.some(({ tags }) => tags.some((tag) => tag !== COLLISION && isSolidMark(tag)));
}

/** The layer that most looks like what a player stands on. */
export function guessLayer({ layers, hasPhysics }: GroupedLevel): GroupedLayer {
  const scored = layers.map((layer) => {
    const [words, groups] = [wordsOf(layer.name), groupsIn([layer])];
    const isLogic = "isLogic" in layer.source && layer.source.isLogic;
    const score =
      (groups.length > 0 ? 0 : -100) +
      (COLLISION_LAYER.test(words) ? 8 : layer.isTiles ? 0 : -20) +
      (isLogic ? 6 : 0) +
      (isMarked(layer, hasPhysics) ? (hasPhysics ? 12 : 4) : 0) +
      (GROUND_LAYER.test(words) && !SCENERY.test(words) ? 5 : 0) +
      (SCENERY.test(words) ? -2 : 0) +
      (meaningInName(layer.name) ? -10 : 0);
    return { layer, score, size: tilesIn(groups) };
  });
  return scored.sort((a, b) => b.score - a.score || b.size - a.size)[0]!.layer;
}

/** In the chosen layer, collision marks say what is solid. Where it has none, everything is. */
export function guessMeanings({ layers, hasPhysics }: GroupedLevel, main: GroupedLayer): Selection {
  const found = new Map(meanings.map((meaning) => [meaning, new Set<string>()]));
  const note = (meaning: Meaning | undefined, selector: string): unknown =>
    meaning && found.get(meaning)!.add(selector);
  const hasMarks = isMarked(main, hasPhysics);
  if (!hasMarks) note("solid", ALL);

  for (const layer of layers) {
    const byName = layer === main ? undefined : meaningInName(layer.name);
    if (byName && layer.groups.size > 0) {
      note(byName, wholeLayer(layer, main));
      continue;
    }
    // Scenery is often drawn with the very tiles that matter elsewhere.
    if (layer !== main && !hasPhysics && /\b(back ?ground|bg|parallax)\b/.test(wordsOf(layer.name))) continue;
    const collides = layer === main ? hasMarks : hasPhysics;
    for (const group of layer.groups.values()) {
      // A sloped or moving body is left for the user to paint a stand-in.
      if (!layer.isTiles && layer !== main && (group.isSlope || group.isMoving) && group.tags.includes(COLLISION)) {
        note("empty", selectorFor(layer, main, group.value));
      }
      for (const name of namesOf(group)) {
        const selector = selectorFor(layer, main, name);
        if (meaningInName(name)) note(meaningInName(name), selector);
        else if (wordsOf(name) === "platform" && group.objects[0]?.isLine) note("one_way", selector);
        else if (isSolidMark(name) && collides) note("solid", layer === main ? name : `${layer.name}:${name}`);
        else if (layer === main && !hasMarks && isAir(group, name)) note("empty", selector);
      }
    }
  }
  return Object.fromEntries([...found].map(([meaning, selectors]) => [meaning, [...selectors]]));
}

function isAir(group: Group, name: string): boolean {
  return SCENERY.test(wordsOf(name)) || (group.layer.isTiles && (startScore(name) > 0 || GOAL.test(wordsOf(name))));
}

function startScore(name: string): number {
  const words = wordsOf(name);
  if (NOT_THE_PLAYER.test(words)) return 0;
  return (/\b(player|hero)\b/.test(words) ? 2 : 0) + (/\b(start|spawn|spawnpoint|entrance)\b/.test(words) ? 1 : 0);
}

/** What may mark the start, likeliest first. */
export function guessStarts({ layers }: GroupedLevel): Group[] {
  return groupsIn(layers)
    .map((group) => ({ group, score: Math.max(0, ...namesOf(group).map(startScore)) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ group }) => group);
}

export function guessGoals({ layers }: GroupedLevel): Group[] {
  return groupsIn(layers).filter((group) => namesOf(group).some((name) => GOAL.test(wordsOf(name))));
}

export function isSlope(group: Group): boolean {
  return group.isSlope || namesOf(group).some((name) => /\b(slopes?|ramps?)\b/.test(wordsOf(name)));
}

export function isMovingPlatform(group: Group): boolean {
  const words = [group.layer.name, ...namesOf(group)].map(wordsOf).join(" ");
  const moves = /\b(moving|movable)\b/.test(words) && /\bplatforms?\b/.test(words);
  return group.isMoving || moves || /\b(elevators?|lifts?)\b/.test(words);
}
