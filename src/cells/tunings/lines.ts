import { attempt, latest } from "../../sim/common/result.ts";
import { carriedAlong, peaksAsWritten, shapesJump } from "../../sim/tuning/carry.ts";
import { defaults, type Key, type Tuning } from "../../sim/tuning/constants.ts";
import { changeTuning } from "../../sim/tuning/resolve.ts";
import { changeOfMove, type GameNumbers, linesOfChange } from "./game-moves.ts";

// A notebook's tunings as plain data, on which changes can be tried.

type Lines = Partial<Tuning>;
/** By name: what each tuning varies, and its cell's own lines, which for a game cell follow from its `game`. */
export type Tunings = ReadonlyMap<string, Readonly<{ from: string | undefined; changes: Lines; game?: GameNumbers }>>;
/** Lines to set, by the name of their tuning. One that is varied comes before its variants. */
export type NewLines = ReadonlyMap<string, Lines>;

/** The tuning of that name, and then each that it inherits from. */
export function lineageOf(tunings: Tunings, name: string | undefined): string[] {
  const lineage = [];
  for (let next = name; next !== undefined && tunings.has(next); next = tunings.get(next)!.from) lineage.push(next);
  return lineage;
}

/** Throws if the tuning is not valid. */
export function tuningIn(tunings: Tunings, name: string | undefined): Tuning {
  const changes = lineageOf(tunings, name).map((each) => tunings.get(each)!.changes);
  return changes.reduceRight<Tuning>(changeTuning, defaults);
}

export function withLines(tunings: Tunings, newLines: NewLines): Tunings {
  const changed = new Map(tunings);
  for (const [name, lines] of newLines) {
    const written = tunings.get(name);
    if (!written) continue;
    const changes = { ...written.changes, ...lines };
    // A cell holds a preset or its own tiers, and never both.
    if (lines.fall_preset) delete changes.fall_tiers;
    if (lines.fall_tiers) delete changes.fall_preset;
    changed.set(name, { ...written, changes });
  }
  return changed;
}

/** What a control sets: these changes, and all that they carry along in that tuning and its variants. Throws if not valid. */
export function linesOfMove(tunings: Tunings, name: string, given: Lines): NewLines {
  const keys = Object.keys(given) as Key[];
  const before = tuningIn(tunings, name);
  const game = tunings.get(name)?.game;
  const own = game
    ? linesOfChange(game, changeOfMove(game, given))
    : { ...given, ...carriedAlong(before, changeTuning(before, given), keys) };
  const newLines = new Map([[name, own]]);

  const carryInVariants = (base: string, baseBefore: Tuning, baseAfter: Tuning): void => {
    for (const [variant, { from, changes }] of tunings) {
      if (from !== base) continue;
      const [was, is] = [baseBefore, baseAfter].map((each) => latest(attempt(() => changeTuning(each, changes))));
      if (!was || !is) continue;
      // A variant that missed already was written so, and is not this move's to mend.
      const mayMiss = (Object.keys(changes) as Key[]).some(shapesJump) && peaksAsWritten(was);
      const carried = mayMiss ? carriedAlong(was, is, keys) : {};
      if (Object.keys(carried).length > 0) newLines.set(variant, carried);
      carryInVariants(variant, was, { ...is, ...carried });
    }
  };
  if (keys.some(shapesJump)) carryInVariants(name, before, changeTuning(before, own));
  return newLines;
}
