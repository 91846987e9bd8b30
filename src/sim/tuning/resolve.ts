import { InputError, unknownWord } from "../common/input-error.ts";
import { phraseIn } from "../common/phrase.ts";
import { defaults, isKey, type Key, keys, type Tuning } from "./constants.ts";
import { presetTiers, sameTiers } from "./fall-tiers.ts";
import { validValue } from "./validate.ts";

/** Fills in what `changes` leaves out from the defaults. Throws on an unknown key or a value out of range. */
export function resolveTuning(changes: Partial<Tuning> = {}): Tuning {
  return changeTuning(defaults, changes);
}

export function changeTuning(base: Tuning, changes: Readonly<Record<string, unknown>>): Tuning {
  const given: Partial<Tuning> = Object.fromEntries(
    Object.entries(changes)
      .filter(([, value]) => value !== undefined)
      .map(([key, value]) => {
        if (!isKey(key)) throw new InputError(unknownWord("constant", key, keys), { key });
        return [key, validValue(key, value)];
      }),
  );
  const tuning = { ...base, ...given, ...fallRules(base, given) };
  const { hitbox_h, hitbox_h_crouch } = tuning;
  if (hitbox_h_crouch > hitbox_h) {
    const key = "hitbox_h" in given ? "hitbox_h" : "hitbox_h_crouch";
    const reason = phraseIn("tiles")`hitbox_h_crouch (${hitbox_h_crouch}) may not exceed hitbox_h (${hitbox_h})`;
    throw new InputError(reason, { key });
  }
  return Object.freeze(tuning);
}

function fallRules(base: Tuning, { fall_preset, fall_tiers }: Partial<Tuning>): Partial<Tuning> {
  if (fall_preset && fall_preset !== "custom") {
    // A whole tuning, spread or exported, lists its preset's tiers. That is not a request for custom ones.
    const tiers = presetTiers[fall_preset];
    const carriedOver = !fall_tiers || sameTiers(fall_tiers, tiers) || sameTiers(fall_tiers, base.fall_tiers);
    if (carriedOver) return { fall_tiers: tiers };
  }
  if (fall_tiers) return { fall_preset: "custom" };
  if (fall_preset === "custom" && base.fall_preset !== "custom") {
    throw new InputError("the custom fall_preset needs fall_tiers", { key: "fall_preset" });
  }
  return {};
}

export function differingKeys(a: Tuning, b: Tuning): Key[] {
  return keys.filter((key) => (key === "fall_tiers" ? !sameTiers(a[key], b[key]) : a[key] !== b[key]));
}

/** The constants in which a tuning differs from the defaults. */
export function changesIn(tuning: Tuning): Partial<Tuning> {
  const tiers: Key[] = tuning.fall_preset === "custom" ? ["fall_tiers"] : [];
  return valuesOf(tuning, withoutImplied([...differingKeys(defaults, tuning), ...tiers], tuning));
}

export function valuesOf(tuning: Tuning, keys: readonly Key[]): Partial<Tuning> {
  return Object.fromEntries(keys.map((key) => [key, tuning[key]]));
}

/** A preset implies its tiers, and tiers imply the custom preset. */
export function withoutImplied(keys: readonly Key[], { fall_preset }: Tuning): Key[] {
  return keys.filter((key) => key !== (fall_preset === "custom" ? "fall_preset" : "fall_tiers"));
}
