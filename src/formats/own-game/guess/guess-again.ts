import { dequal } from "dequal";
import type { Folder } from "../../text/paths.ts";
import { allOf } from "../../text/wording.ts";
import { withNames } from "../model/formula.ts";
import { valueIn } from "../model/numbers.ts";
import { bindingText, parseBinding, type Role, roleNames } from "../model/roles.ts";
import type { GameSettings, Place } from "../model/settings.ts";
import { type Guess, guessGame } from "./find-game.ts";
import { guessableLines, hashOf, isRole, type Line, markOf, placesOf } from "./guessed-lines.ts";

// A binding follows its number, but not what the script does with it. So the script is guessed at again.

/**
 * `changes` say how the script differs from a cell, and `settings` are the cell's in step with it, if they could be made
 * so. It `isInDoubt` if even those may not play as the script now does.
 */
export type SecondGuess = Readonly<{ changes: readonly string[]; settings?: GameSettings; isInDoubt: boolean }>;

/** Lines that were guessed follow the script, and those that the designer wrote, changed or took out stay so. */
export async function guessAgain(folder: Folder, own: GameSettings, levels: readonly string[]): Promise<SecondGuess> {
  const { script, scene, tile_px, guessed = "" } = own;
  const guess = await guessGame(folder, { script, scene }, { tilePx: tile_px, isGiven: true, levels });
  const { settings: fresh, unbound, asides = [] } = guess;
  const earlier = (line: Line): string | undefined => guessed.split(" ").find((hash) => hash.startsWith(markOf(line)));
  const changed = guessableLines.filter((line) => ![earlier(line), hashOf(own, line)].includes(hashOf(fresh, line)));
  const followed = changed.filter((line) => hashOf(own, line) === earlier(line));
  const lost = unbound.filter((role) => followed.includes(role));
  if (lost.length > 0) return { changes: [`what gives ${allOf(lost)} is no longer found`], isInDoubt: true };

  const overruled = changed
    .filter(isRole)
    .filter((role) => !followed.includes(role) && own.bindings[role] !== undefined && earlier(role));
  const unmodelled = followed.includes("not_modelled") ? newIn(fresh.not_modelled ?? [], own.not_modelled ?? []) : [];
  return {
    changes: [
      ...followed.flatMap((line) => (line === "not_modelled" ? [] : lineText(line, guess))),
      ...overruled.map((role) => `${lineText(role, guess)}, though the cell has a line of your own for it`),
      ...unmodelled.map((sentence) => `not modelled: ${sentence.replace(/\.$/, "")}`),
    ],
    settings: { ...merged(own, fresh, followed), guessed: fresh.guessed },
    isInDoubt: overruled.length > 0 || unmodelled.some((sentence) => !asides.includes(sentence)),
  };
}

/** A sentence whose numbers alone have changed is not new. */
function newIn(sentences: readonly string[], old: readonly string[]): string[] {
  const shapeOf = (sentence: string): string => sentence.replace(/\b\d[\d.]*/g, "0");
  const gone = old.filter((sentence) => !sentences.includes(sentence)).map(shapeOf);
  return sentences.filter((sentence) => !old.includes(sentence) && !gone.includes(shapeOf(sentence)));
}

function merged(own: GameSettings, fresh: GameSettings, followed: readonly Line[]): GameSettings {
  const kept = roleNames.filter((role) => own.bindings[role] !== undefined && !followed.includes(role));
  const places = new Map<string, Place>(Object.entries(own.places ?? {}));
  const replaced = followed.filter(isRole).filter((role) => own.bindings[role] !== undefined);
  for (const [name] of replaced.flatMap((role) => placesOf(own, role))) places.delete(name);
  for (const [name, place] of kept.flatMap((role) => placesOf(own, role))) places.set(name, place);
  const freshBinding = (role: Role): string => {
    const { formula, unit } = parseBinding(role, fresh.bindings[role]!);
    const names = new Map<string, string>();
    for (const [name, place] of placesOf(fresh, role)) {
      let free = name;
      for (let count = 2; !dequal(places.get(free) ?? place, place); count++) free = `${name}_${count}`;
      places.set(free, place);
      names.set(name, free);
    }
    const isRenamed = [...names].some(([name, free]) => name !== free);
    return isRenamed
      ? bindingText({ formula: withNames(formula, (name) => names.get(name) ?? name), unit })
      : fresh.bindings[role]!;
  };
  const bindings = roleNames.flatMap((role) => {
    if (kept.includes(role)) return [[role, own.bindings[role]]];
    return followed.includes(role) && fresh.bindings[role] !== undefined ? [[role, freshBinding(role)]] : [];
  });
  return {
    ...own,
    ...Object.fromEntries(followed.flatMap((line) => (isRole(line) ? [] : [[line, fresh[line]]]))),
    bindings: Object.fromEntries(bindings),
    places: Object.fromEntries(places),
  };
}

/** A place is given as its number, since its name is in no file. */
function lineText(line: Line, { settings, reading }: Guess): string {
  const value = isRole(line) ? settings.bindings[line] : settings[line];
  if (value === undefined) return `${line} is gone`;
  if (!isRole(line)) return `${line} is now ${typeof value === "object" ? JSON.stringify(value) : value}`;
  const { formula, unit } = parseBinding(line, settings.bindings[line]!);
  const shown = withNames(formula, (name) =>
    reading && settings.places?.[name] ? valueIn(name, reading.numbers) : name,
  );
  return `${line} is now ${bindingText({ formula: shown, unit })}`;
}
