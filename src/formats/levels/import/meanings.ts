import { InputError, unknownWord } from "../../../sim/common/input-error.ts";
import { listed } from "../../text/wording.ts";
import type { ChosenLevel } from "./chosen-level.ts";
import { type Group, groupsIn } from "./groups.ts";
import { guessMeanings, isMovingPlatform } from "./guess.ts";
import { ALL, meaningsIn, type Selection, selectorFor, selectorsOf } from "./selectors.ts";
import { type ImportOptions, type Meaning, meanings } from "./settings.ts";

/** What the user selects comes first, then what the file settles, then the guess. Once they say what is solid, nothing else is. */
export function meaningsOf(chosen: ChosenLevel, options: ImportOptions): (group: Group) => Meaning {
  const selected = meaningsIn(options, chosen.main);
  const guess = guessMeanings(chosen, chosen.main);
  const guessed = meaningsIn(options.solid ? { ...guess, solid: [] } : guess, chosen.main);
  return (group) => {
    const { behaviour, layer } = group;
    const settled = behaviour && (meanings.find((meaning) => meaning === behaviour.is) ?? "empty");
    const isPlatform = !layer.isTiles && isMovingPlatform(group);
    const found = settled ?? guessed(group) ?? (isPlatform ? "one_way" : "empty");
    return selected(group) ?? (options.solid && found === "solid" ? "empty" : found);
  };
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

/** A tile id that this level happens not to use is no mistake, but a word that picks nothing probably is. */
export function unmatchedNotices({ main, layers }: ChosenLevel, options: ImportOptions): string[] {
  const groups = groupsIn(layers);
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
