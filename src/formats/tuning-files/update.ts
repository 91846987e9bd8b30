import { dequal } from "dequal";
import { InputError } from "../../sim/common/input-error.ts";
import { keys as allKeys, type Key, type Tuning } from "../../sim/tuning/constants.ts";
import { hasMove, moveSwitches, optionalMoves } from "../../sim/tuning/optional-moves.ts";
import { changeTuning, differingKeys, valuesOf } from "../../sim/tuning/resolve.ts";
import { solve } from "../../sim/tuning/solve.ts";
import { hasValidChecksum } from "../export/checksum.ts";
import { type ExportOptions, speeds } from "../export/contents.ts";
import { exportTuning, formatOfFile } from "../export/export.ts";
import { hasMover, tuningNamedIn } from "../export/header.ts";
import { excerpt } from "../text/error-at.ts";
import { newlineOf, type Splice, spliced } from "../text/splice.ts";
import { anyOf, valueText } from "../text/wording.ts";
import { pixelDoubts } from "./doubts.ts";
import { addEntries } from "./entries.ts";
import { type Data, member, plain, RESULT, type Span, Table } from "./table.ts";
import { DERIVED_TABLES, openSource, type ParsedSource, parseSource, type TuningSource } from "./tuning-source.ts";
import { addConstants, rewriteConstant } from "./write-constants.ts";

export type Update = Readonly<{
  text: string;
  /** A line for each constant that changed, such as "gravity: 50 → 60". */
  changes: string[];
  /** What else happened to the file, or what its owner still has to do. */
  warnings: string[];
  /** Set if the file cannot play its values, because its mover is older than a move that is on. */
  hasOldMover?: true;
}>;

/** `keys` are the constants to write, and `name` is the tuning's, for an export's header. */
export type UpdateOptions = Readonly<{ keys?: readonly Key[]; name?: string | undefined }>;

/**
 * Rewrites those of the values that differ from `wanted` and leaves every other byte, a formula's too.
 * Throws an `InputError` if the file cannot be read.
 */
export function updateTuningFile(fileName: string, text: string, wanted: Tuning, options: UpdateOptions = {}): Update {
  const { keys = allKeys, name } = options;
  const before = openSource(fileName, text);
  const given = changeTuning(before.tuning, valuesOf(wanted, keys));
  // A file that lists tiers and names no preset has no use for the name.
  const isTiersOnly = holds(before.table, "fall_tiers") && !holds(before.table, "fall_preset");
  const tuning = isTiersOnly ? changeTuning(given, { fall_tiers: given.fall_tiers }) : given;
  const changesTo = (after: Tuning): string[] =>
    differingKeys(before.tuning, after).map(
      (key) => `${key}: ${valueText(before.tuning[key])} → ${valueText(after[key])}`,
    );
  const freshExport = (of: Tuning): string =>
    exportTuning(of, formatOfFile(fileName) ?? "ts", { ...optionsOf(before), ...(name && { name }) });

  if (before.isExport && hasValidChecksum(text)) {
    // Nothing in it is the user's, and written afresh it stays an export that the next one may replace.
    const mark = text.startsWith("\uFEFF") ? "\uFEFF" : "";
    const changes = changesTo(tuning);
    const updated = changes.length === 0 ? text : mark + freshExport(tuning).replaceAll("\n", newlineOf(text));
    return { text: updated, changes, warnings: [] };
  }

  const rewritten = rewriteAll(before, tuning, keys);
  const missing = keysToAdd(before, tuning).filter((key) => keys.includes(key));
  const after = openSource(fileName, addConstants(rewritten, tuning, missing));
  const stuck = differingKeys(after.tuning, tuning).find((key) => keys.includes(key));
  if (stuck) throw new InputError(`${stuck} cannot be changed on its own in this file; write its value out in full`);

  const fresh = before.isExport ? openSource(fileName, freshExport(after.tuning)) : undefined;
  const updated = fresh ? refreshDerived(after, fresh, missing.length > 0) : after.text;
  const oldMover = movesBeyondMover(after);
  const warnings = [
    ...(missing.length > 0 ? [`added ${missing.join(", ")}, which the file lacked`] : []),
    ...(updated !== after.text ? ["rewrote the derived values too, which follow from the constants"] : []),
    ...oldMover,
    ...lostFormulas(before, after),
    ...staleSolutions(before, after.tuning),
    ...pixelDoubts(before),
  ];
  return {
    text: updated,
    changes: changesTo(after.tuning),
    warnings,
    ...(oldMover.length > 0 && { hasOldMover: true }),
  };
}

const holds = (table: Table, key: Key): boolean => table.byKey.has(key) && member(table, key) !== null;

/** From the top down, reading the file again each time, so that `T.run_speed = T.walk_speed * 2` stays if it is right. */
function rewriteAll(before: ParsedSource, tuning: Tuning, keys: readonly Key[]): ParsedSource {
  const inOrder = [...before.table.byKey].sort(([, a], [, b]) => a.from - b.from).map(([key]) => key as Key);
  let source = before;
  for (const key of inOrder.filter((each) => keys.includes(each))) {
    if (key === "fall_tiers" && !holds(source.table, key) && tuning.fall_preset !== "custom") continue;
    const text = rewriteConstant(source, key, tuning[key]);
    if (text !== source.text) source = parseSource(source.language, text);
  }
  return source;
}

function keysToAdd({ table, tuning: current }: TuningSource, tuning: Tuning): Key[] {
  // A preset implies its tiers and tiers imply "custom", so one of the two is enough.
  const isCustom = tuning.fall_preset === "custom";
  const differing = differingKeys(current, tuning).filter((key) => key !== "fall_preset" && key !== "fall_tiers");
  const falls: Key[] = isCustom ? ["fall_tiers"] : tuning.fall_preset === current.fall_preset ? [] : ["fall_preset"];
  return [...differing, ...falls].filter((key) => !table.byKey.has(key));
}

function lostFormulas(before: TuningSource, after: TuningSource): string[] {
  return [...before.table.byKey].flatMap(([key, { value }]) => {
    const [was, is] = [excerpt(before.text, value), excerpt(after.text, after.table.byKey.get(key)!.value)];
    const isFormula = typeof value.data === "number" && Number(was) !== value.data;
    return isFormula && was !== is ? [`${key} was the formula ${was}, and is now ${is}`] : [];
  });
}

/** Someone who copied the solver's answers into their own table has to copy them again. */
function staleSolutions({ table, tuning: current }: TuningSource, tuning: Tuning): string[] {
  const [was, is] = [solve(current), solve(tuning)];
  return ([...speeds, "ramp_fraction"] as const)
    .filter((key) => typeof member(table, key) === "number" && was[key] !== is[key])
    .map((key) => `left ${key} as it was, since it is not a constant; the solver now gives ${is[key]}`);
}

/**
 * An edited export's text, with each derived value that differs, the mover's too, taken from a fresh export.
 * One that `hasGrown` by a constant is older than that constant, and gets the derived values that it lacks as well.
 */
function refreshDerived(edited: TuningSource, fresh: TuningSource, hasGrown: boolean): string {
  const freshText = ({ from, to }: Span): string => fresh.text.slice(from, to).replaceAll("\n", newlineOf(edited.text));
  const splices = [...DERIVED_TABLES, "rules"].flatMap((name): Splice[] => {
    const [stale, current] = [exported(edited, name), exported(fresh, name)];
    if (!(stale instanceof Table && current instanceof Table)) return [];
    const changed = [...stale.byKey].flatMap(([key, { value }]) => {
      const next = current.byKey.get(key)?.value;
      if (!next || dequal(plain(value.data), plain(next.data))) return [];
      return [{ from: value.from, to: value.to, insert: freshText(next) }];
    });
    // An older mover would not read newer rules.
    const lacking = hasGrown && name !== "rules" ? current.written.filter(({ key }) => !stale.byKey.has(key!)) : [];
    if (lacking.length === 0) return changed;
    return [...changed, ...addEntries(edited, stale, stale.written.length, lacking.map(freshText))];
  });
  return spliced(edited.text, splices);
}

/** An update leaves an edited export's code alone, so its mover stays as old as it was. Its rules name the moves that it has. */
function movesBeyondMover(source: TuningSource): string[] {
  const rules = exported(source, "rules");
  if (!hasMover(source.text) || !(rules instanceof Table)) return [];
  const lacking = (Object.keys(moveSwitches) as (keyof typeof moveSwitches)[])
    .filter((move) => hasMove(source.tuning, move) && !rules.byKey.has(moveSwitches[move]))
    .map((move) => optionalMoves[move].title.toLowerCase());
  if (lacking.length === 0) return [];
  return [`its mover is an older one, with no ${anyOf(lacking)}; export a new file, and move your edits to that`];
}

/** How an export was asked for. */
function optionsOf(source: TuningSource): ExportOptions {
  const tilePx = member(exported(source, "pixels"), "tile_px");
  return {
    tilePx: typeof tilePx === "number" ? tilePx : undefined,
    name: tuningNamedIn(source.text),
    mover: hasMover(source.text),
    global: /^T = tuning\b/m.test(source.text),
  };
}

/** TypeScript exports each part by name, Lua adds them to the constants, and JSON holds them in its one object. */
function exported({ names, table }: TuningSource, name: string): Data {
  return member([names, table].find(({ byKey }) => byKey.has(name)) ?? member(names, RESULT), name);
}
