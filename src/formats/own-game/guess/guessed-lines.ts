import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { namesIn } from "../model/formula.ts";
import { parseBinding, type Role, roleNames } from "../model/roles.ts";
import type { GameSettings, Place } from "../model/settings.ts";

// A cell keeps a short hash of each line that was guessed, by which such a line is told from one of the designer's own.

const GUESSED_KEYS = ["scene", "tick_rate", "order", "constants", "not_modelled"] as const;
export type Line = Role | (typeof GUESSED_KEYS)[number];
export const guessableLines: readonly Line[] = [...GUESSED_KEYS, ...roleNames];

export const isRole = (line: Line): line is Role => (roleNames as Line[]).includes(line);

export function placesOf({ bindings, places = {} }: GameSettings, role: Role): (readonly [string, Place])[] {
  const names = namesIn(parseBinding(role, bindings[role]!).formula);
  return names.filter((name) => Object.hasOwn(places, name)).map((name) => [name, places[name]!]);
}

const shortHash = (text: string, length: number): string => bytesToHex(sha256(utf8ToBytes(text))).slice(0, length);

/** How the hash of such a line begins, whatever it holds. */
export const markOf = (line: Line): string => shortHash(line, 3);

/** Undefined if the cell has no such line. A binding's takes in its places. */
export function hashOf(settings: GameSettings, line: Line): string | undefined {
  const value = isRole(line) ? settings.bindings[line] : settings[line];
  if (value === undefined) return undefined;
  const places = isRole(line) ? placesOf(settings, line).map(([, at]) => [at.file, at.node, at.in, at.at]) : [];
  return markOf(line) + shortHash(JSON.stringify([value, places]), 5);
}

export const asGuessed = (settings: GameSettings): GameSettings => ({
  ...settings,
  guessed: guessableLines.flatMap((line) => hashOf(settings, line) ?? []).join(" "),
});
