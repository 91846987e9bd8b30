import type { Key, Tuning } from "../../sim/tuning/constants.ts";
import type { FallTier } from "../../sim/tuning/fall-tiers.ts";
import { errorAt } from "../text/error-at.ts";
import { type Splice, spliced } from "../text/splice.ts";
import { addEntries, removeEntry } from "./entries.ts";
import type { Language } from "./languages.ts";
import { type Entry, plain, Table } from "./table.ts";
import { extraTierKeys, type ParsedSource, parseSource, tierTables } from "./tuning-source.ts";

// Edits are splices into the user's own text, so that every byte they do not concern stays as it was typed.

/** The file's text with a constant that its table has set to `value`. */
export function rewriteConstant(source: ParsedSource, key: Key, value: Tuning[Key]): string {
  const entry = source.table.byKey.get(key)!;
  return typeof value === "object"
    ? withTiers(source, entry, value)
    : spliced(source.text, rewrite(source, entry, value));
}

/** The file's text with these constants added at the end of its table. */
export function addConstants(source: ParsedSource, tuning: Tuning, keys: readonly Key[]): string {
  const { text, table, language } = source;
  const entries = keys.map((key) => language.label(key) + spell(language, tuning[key]));
  return entries.length === 0 ? text : spliced(text, addEntries(source, table, table.written.length, entries));
}

function rewrite(source: ParsedSource, entry: Entry, value: Exclude<Tuning[Key], object>): Splice[] {
  if ((entry.value.data ?? "auto") === value) return [];
  const usesApostrophes = source.text[entry.value.from] === "'";
  const spelt = spell(source.language, value);
  return [replace(source, entry, usesApostrophes ? spelt.replaceAll('"', "'") : spelt)];
}

function replace({ language }: ParsedSource, entry: Entry, spelt: string): Splice {
  const { from, to } = entry.value;
  const isShorthand = from === entry.from;
  return { from, to, insert: isShorthand ? language.label(entry.key!) + spelt : spelt };
}

/**
 * Tiers are added or removed one at a time, so that the others keep their lines and comments. They keep the file's
 * order too, since a game may take the first that matches.
 */
function withTiers(source: ParsedSource, entry: Entry, tiers: readonly FallTier[]): string {
  const { text, table, language } = source;
  const list = entry.value.data;
  if (!(list instanceof Table)) return spliced(text, [replace(source, entry, spell(language, tiers))]);
  const written = tierTables(table);
  if (written.length === tiers.length) {
    const byDepth = written.toSorted((a, b) => tierIn(a).tiles - tierIn(b).tiles);
    const splices = byDepth.flatMap(({ byKey }, index) => [
      ...rewrite(source, byKey.get("tiles")!, tiers[index]!.tiles),
      ...rewrite(source, byKey.get("damage")!, tiers[index]!.damage),
    ]);
    return spliced(text, splices);
  }

  const [extra] = extraTierKeys(table);
  if (extra !== undefined) {
    const reason = `going from ${written.length} tiers to ${tiers.length} would lose their ${extra}`;
    throw errorAt(text, entry.from, `${reason}; make the file's fall_tiers that long first`);
  }
  const held = written.map(tierIn);
  const splices =
    held.length < tiers.length
      ? addTier(source, list, held, oddOneOut(tiers, held))
      : removeEntry(source, list, held.indexOf(oddOneOut(held, tiers)));
  return rewriteConstant(parseSource(language, spliced(text, splices)), "fall_tiers", tiers);
}

const tierIn = (tier: Table): FallTier => plain(tier) as FallTier;

/** The one of the longer list that is least like any of the shorter. */
function oddOneOut(longer: readonly FallTier[], shorter: readonly FallTier[]): FallTier {
  const atNewDepths = longer.filter(({ tiles }) => shorter.every((other) => other.tiles !== tiles));
  return atNewDepths.findLast(({ damage }) => shorter.every((other) => other.damage !== damage)) ?? atNewDepths.at(-1)!;
}

function addTier(source: ParsedSource, list: Table, held: readonly FallTier[], tier: FallTier): Splice[] {
  const isDeepestFirst = held.length > 1 && held[0]!.tiles > held.at(-1)!.tiles;
  const index = held.findLastIndex(({ tiles }) => tiles > tier.tiles === isDeepestFirst) + 1;
  return addEntries(source, list, index, [spellTier(source.language, tier)]);
}

function spell(language: Language, value: Tuning[Key]): string {
  if (typeof value !== "object") return value === "auto" ? language.auto : JSON.stringify(value);
  const [open, close] = language.list;
  return open + value.map((tier) => spellTier(language, tier)).join(", ") + close;
}

function spellTier({ label }: Language, { tiles, damage }: FallTier): string {
  return `{ ${label("tiles")}${tiles}, ${label("damage")}${damage} }`;
}
