import { dequal } from "dequal";
import { hasComment, removeKey, setKey } from "../../formats/text/yaml-edit.ts";
import type { Key, Tuning } from "../../sim/tuning/constants.ts";
import { changeTuning } from "../../sim/tuning/resolve.ts";
import type { TuningValue } from "../kinds/tuning.ts";
import type { Edit } from "../notebook/editor.ts";
import { isCell } from "../notebook/file.ts";

/** Rewrites one cell's text. If that changes nothing, the notebook is the very same one. */
export function editCell(name: string, rewrite: (text: string, newline: string) => string): Edit {
  return (notebook) => {
    const index = notebook.blocks.findIndex((block) => isCell(block) && block.name === name);
    const cell = notebook.blocks[index]!;
    const text = rewrite(cell.text, notebook.newline);
    return text === cell.text ? notebook : { ...notebook, blocks: notebook.blocks.with(index, { ...cell, text }) };
  };
}

export function setTunings(name: string, tunings: readonly string[]): Edit {
  return editCell(name, (text, newline) => setKey(text, "tunings", tunings, newline));
}

export function setUnit(name: string, unit: string | undefined): Edit {
  return editCell(name, (text, newline) => (unit ? setKey(text, "unit", unit, newline) : removeKey(text, "unit")));
}

/**
 * Sets constants in a tuning cell, which holds only what differs from its base. Throws if the tuning would not
 * be valid, so a control can never break its cell.
 */
export function setConstants(
  name: string,
  { tuning, base }: Pick<TuningValue, "tuning" | "base">,
  changes: Partial<Tuning>,
): Edit {
  const next = changeTuning(tuning, changes);
  const written: Partial<Record<Key, unknown>> = { ...changes };
  if ("fall_preset" in changes || "fall_tiers" in changes) {
    // Tiers imply the custom preset and any other preset implies its tiers, so the cell holds just one of the two.
    const custom = next.fall_preset === "custom";
    written.fall_preset = custom ? undefined : next.fall_preset;
    written.fall_tiers = custom ? (changes.fall_tiers ?? next.fall_tiers) : undefined;
  }
  const isInherited = (key: Key, value: unknown): boolean =>
    dequal(value, base[key]) && (key !== "fall_tiers" || base.fall_preset === "custom");

  return editCell(name, (text, newline) => {
    for (const [key, value] of Object.entries(written) as [Key, unknown][]) {
      // A line with a comment stays, because the comment is about the constant rather than the change.
      const isNeedless = value === undefined || (isInherited(key, value) && !hasComment(text, key));
      text = isNeedless ? removeKey(text, key) : setKey(text, key, value, newline);
    }
    return text;
  });
}
