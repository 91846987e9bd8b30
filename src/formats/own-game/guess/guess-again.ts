import { dequal } from "dequal";
import type { Folder } from "../../text/paths.ts";
import { allOf } from "../../text/wording.ts";
import { withNames } from "../model/formula.ts";
import { bindingText, parseBinding, type Role, roleNames } from "../model/roles.ts";
import type { GameSettings, Place } from "../model/settings.ts";
import { guessGame } from "./find-game.ts";
import { hashOf, isRole, type Line, lines, placesOf } from "./guessed-lines.ts";

// A binding follows its number, but not what the script does with it. So the script is guessed at again.

/** `changes` say how the script differs from a cell. `settings` are the cell's in step with it, if they could be made so. */
export type SecondGuess = Readonly<{ changes: readonly string[]; settings?: GameSettings }>;

/** Lines that were guessed follow the script, and those that the designer wrote, changed or took out stay so. */
export async function guessAgain(folder: Folder, own: GameSettings, levels: readonly string[]): Promise<SecondGuess> {
  const { script, scene, tile_px, guessed = "" } = own;
  const { settings: fresh, unbound } = await guessGame(
    folder,
    { script, scene },
    { tilePx: tile_px, isGiven: true, levels },
  );
  const wasGuessed = (hash: string | undefined): boolean => hash !== undefined && guessed.split(" ").includes(hash);
  const followed = lines.filter((line) => {
    const [old, now] = [hashOf(own, line), hashOf(fresh, line)];
    return old !== now && (old === undefined ? !wasGuessed(now) : wasGuessed(old));
  });
  const lost = unbound.filter((role) => followed.includes(role));
  if (lost.length > 0) return { changes: [`what gives ${allOf(lost)} is no longer found`] };
  const settings = { ...merged(own, fresh, followed), guessed: fresh.guessed };
  return { changes: followed.flatMap((line) => changesTo(line, own, settings)), settings };
}

function merged(own: GameSettings, fresh: GameSettings, followed: readonly Line[]): GameSettings {
  const kept = roleNames.filter((role) => own.bindings[role] !== undefined && !followed.includes(role));
  const places = new Map<string, Place>(kept.flatMap((role) => placesOf(own, role)));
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

function changesTo(line: Line, old: GameSettings, now: GameSettings): string[] {
  if (isRole(line)) {
    const binding = now.bindings[line];
    if (binding === undefined) return [`${line} is gone`];
    const places = placesOf(now, line).map(([name, { at }]) => `${name} in "${[at].flat()[0]}"`);
    return [`${line} is now ${binding}${places.length > 0 ? `, with ${allOf(places)}` : ""}`];
  }
  if (line === "not_modelled") {
    const added = (now.not_modelled ?? []).filter((sentence) => !old.not_modelled?.includes(sentence));
    return added.map((sentence) => `not modelled: ${sentence.replace(/\.$/, "")}`);
  }
  return [
    line === "constants" ? `constants are now ${JSON.stringify(now.constants ?? {})}` : `${line} is now ${now[line]}`,
  ];
}
