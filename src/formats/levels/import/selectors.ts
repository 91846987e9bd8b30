import type { Group, GroupedLayer } from "./groups.ts";
import { importedTiles, type Meaning, meanings, type Settings } from "./settings.ts";

// A selector is a word that picks tiles or objects: `all`, a layer's name, a value or a tag. A value or tag is looked
// for in the chosen layer and among the objects; in any other layer it is written `Layer:value`.

export type Selection = Pick<Settings, Meaning>;

export const ALL = "all";

/** Where equally narrow selectors meet, as they do on a spike that is also solid. */
const PRECEDENCE = meanings.toSorted((a, b) => importedTiles.get(b)!.precedence - importedTiles.get(a)!.precedence);

export const wholeLayer = (layer: GroupedLayer, main: GroupedLayer): string => (layer === main ? ALL : layer.name);

export function selectorFor(layer: GroupedLayer, main: GroupedLayer, word: string): string {
  // Objects of one name may be in several layers, and those with none have only their layer to go by.
  return layer === main || (!layer.isTiles && word !== "unnamed") ? word : `${layer.name}:${word}`;
}

/** Every selector that picks the group: by value, by tag and by layer. */
export function selectorsOf({ layer, value, tags }: Group, main: GroupedLayer): string[][] {
  const forms = (word: string): string[] => [selectorFor(layer, main, word), `${layer.name}:${word}`];
  return [forms(value), tags.flatMap(forms), [wholeLayer(layer, main), layer.name]];
}

export function selects(selector: string, group: Group, main: GroupedLayer): boolean {
  return selectorsOf(group, main).some((selectors) => selectors.includes(selector));
}

/** Says what a group means, if it is selected at all. The narrowest selector decides. */
export function meaningsIn(selection: Selection, main: GroupedLayer): (group: Group) => Meaning | undefined {
  const sets = new Map(meanings.map((meaning) => [meaning, new Set(selection[meaning])]));
  return (group) => {
    for (const selectors of selectorsOf(group, main)) {
      const meaning = PRECEDENCE.find((each) => selectors.some((selector) => sets.get(each)!.has(selector)));
      if (meaning) return meaning;
    }
    return undefined;
  };
}

/** Gives all that `selector` picks one meaning, and leaves every other group's as it was. */
export function reassign(
  selection: Selection,
  selector: string,
  meaning: Meaning,
  groups: readonly Group[],
  main: GroupedLayer,
): Selection {
  const picked = groups.filter((group) => selects(selector, group, main));
  const namesIn = (some: readonly Group[]): Set<string> =>
    new Set(some.flatMap((group) => selectorsOf(group, main).flat()));
  const [inside, outside] = [namesIn(picked), namesIn(groups.filter((group) => !selects(selector, group, main)))];
  const isOutdated = (other: string): boolean => inside.has(other) && !outside.has(other);
  const next = Object.fromEntries(
    meanings.map((each) => [each, selection[each]?.filter((other) => !isOutdated(other)) ?? []]),
  ) as Record<Meaning, string[]>;
  next[meaning].push(selector);
  const meaningOf = meaningsIn(next, main);
  const overruled = picked.filter((group) => meaningOf(group) !== meaning);
  next[meaning].push(...new Set(overruled.map(({ layer, value }) => selectorFor(layer, main, value))));
  return next;
}
