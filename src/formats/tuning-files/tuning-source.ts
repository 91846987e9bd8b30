import { InputError } from "../../sim/common/input-error.ts";
import { defaults, isKey, type Key, type Tuning } from "../../sim/tuning/constants.ts";
import { changeTuning } from "../../sim/tuning/resolve.ts";
import { EXPORT_VERSION } from "../export/contents.ts";
import { errorAt, excerpt } from "../text/error-at.ts";
import { refuseOversize } from "../text/file-text.ts";
import { pixelHint } from "./doubts.ts";
import { findTuning } from "./find-tuning.ts";
import { type Language, languageOf } from "./languages.ts";
import { CODE, plain, Table, type Value } from "./table.ts";

/** A tuning file's structure, before its values are judged. */
export type ParsedSource = Readonly<{
  text: string;
  language: Language;
  /** The file's top-level names. */
  names: Table;
  table: Table;
  /** Other tables that hold constants. */
  others: readonly string[];
}>;

/** A tuning file, read: what it means, and where it says so. */
export type TuningSource = ParsedSource &
  Readonly<{
    /** Whether Apexbook wrote the file, edited since or not. */
    isExport: boolean;
    tuning: Tuning;
    unused: string[];
  }>;

const VERSION = /(?:(?:\/\/|--) *apexbook|"apexbook")\s*:\s*(\d+)/;
/** The parts of an export that follow from its constants. */
export const DERIVED_TABLES = ["derived", "pixels"];
const TIER_KEYS = ["tiles", "damage"];

export function openSource(fileName: string, text: string): TuningSource {
  refuseOversize(text.length);
  const language = languageOf(fileName);
  if (text.trim() === "") throw new InputError("the file is empty");
  const conflict = text.search(/^<{7} /m);
  if (conflict >= 0) throw errorAt(text, conflict, "the file holds a merge conflict; resolve it first");
  const isExport = hasExportHeader(text);
  try {
    const source = parseSource(language, text);
    const strays = unusedKeys(source.table);
    const unused = isExport ? strays.filter((key) => !DERIVED_TABLES.includes(key)) : [...strays, ...source.others];
    return { ...source, isExport, tuning: tuningOf(text, source.table), unused };
  } catch (error) {
    // A stack overflow, in a parser or in a table that holds itself.
    throw error instanceof RangeError ? new InputError("the file is nested too deeply to read") : error;
  }
}

export function parseSource(language: Language, text: string): ParsedSource {
  const names = language.parse(text);
  return { text, language, names, ...findTuning(text, names) };
}

function hasExportHeader(text: string): boolean {
  const header = VERSION.exec(text);
  if (header && Number(header[1]) > EXPORT_VERSION) {
    const versions = `this export is in format ${header[1]}, and this Apexbook reads up to format ${EXPORT_VERSION}`;
    throw errorAt(text, header.index, `${versions}: update Apexbook`);
  }
  return header !== null;
}

function tuningOf(text: string, table: Table): Tuning {
  refuseStrays(text, table);
  const given = [...table.byKey].flatMap(([key, { value }]) =>
    isKey(key) ? [[key, constantOf(text, key, value)]] : [],
  );
  try {
    return changeTuning(defaults, Object.fromEntries(given));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const entry = table.byKey.get(error.place.key ?? "");
    const hint = entry && pixelHint(error.place.key as Key, entry.value.data);
    throw errorAt(text, entry?.from ?? table.span.from, hint ? `${error.reason}; it ${hint}` : error.reason);
  }
}

/** Each of these is legal code, which would be read as something that its author did not mean. */
function refuseStrays(text: string, table: Table): void {
  const seen = new Set<string>();
  for (const entry of table.written) {
    const { key, value, from } = entry;
    const typed = excerpt(text, entry);
    if (key !== undefined) {
      if (seen.has(key) && isKey(key)) throw errorAt(text, from, `${key} is given twice`);
      seen.add(key);
    } else if (typeof value.data === "number") {
      throw errorAt(text, from, `${typed} has no key; if it is a decimal, write a point and not a comma`);
    } else if (typed !== "...defaults") {
      throw errorAt(text, from, `expected a key and its value, not ${typed}`);
    }
  }
}

function constantOf(text: string, key: Key, value: Value): unknown {
  const { data } = value;
  if (data === CODE) {
    const reason = `${key} is ${excerpt(text, value)}, which only running the file would tell; write its value instead`;
    throw errorAt(text, value.from, reason);
  }
  if (data === null && defaults[key] === "auto") return "auto";
  if (key !== "fall_tiers") return plain(data);
  if (data === null) return undefined;
  if (!(data instanceof Table) || data.byKey.size > 0) return plain(data);
  return data.written.map((item) => {
    const tier = item.value.data;
    if (!(tier instanceof Table)) return constantOf(text, key, item.value);
    refuseStrays(text, tier);
    const parts = [...tier.byKey].filter(([part]) => TIER_KEYS.includes(part));
    return Object.fromEntries(parts.map(([part, entry]) => [part, constantOf(text, key, entry.value)]));
  });
}

/** The tables in `fall_tiers`, in the file's order. */
export function tierTables(table: Table): Table[] {
  const list = table.byKey.get("fall_tiers")?.value.data;
  const items = list instanceof Table ? list.written : [];
  return items.flatMap(({ value }) => (value.data instanceof Table ? [value.data] : []));
}

/** What a game keeps on its tiers besides height and damage, such as a colour. */
export function extraTierKeys(table: Table): string[] {
  const all = new Set(tierTables(table).flatMap((tier) => [...tier.byKey.keys()]));
  return [...all].filter((key) => !TIER_KEYS.includes(key));
}

function unusedKeys(table: Table): string[] {
  return [
    ...[...table.byKey.keys()].filter((key) => !isKey(key)),
    ...extraTierKeys(table).map((key) => `fall_tiers.${key}`),
  ];
}
