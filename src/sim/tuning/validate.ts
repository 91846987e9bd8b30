import { InputError, unknownWord } from "../common/input-error.ts";
import { type Phrase, phraseIn, spell } from "../common/phrase.ts";
import { type Constant, constants, type Key, type NumberConstant, type Tuning } from "./constants.ts";
import { type FallTier, LETHAL, MAX_TIERS, TIER_TILES } from "./fall-tiers.ts";

const length = phraseIn("tiles");

/** Returns the value as a tuning holds it, or throws with what the constant accepts. */
export function validValue<K extends Key>(key: K, value: unknown): Tuning[K] {
  const constant: Constant = constants[key];
  if (constant.type === "tiers") return validTiers(value) as Tuning[K];
  // A typed "-0" would turn a division by zero into minus infinity.
  if (accepts(constant, value)) return (value === 0 ? 0 : value) as Tuning[K];
  if (constant.type === "number" && Number.isFinite(value)) {
    const phrase = phraseIn(constant.unit);
    throw new InputError(phrase`${key} must be ${validNumbers(constant)}, not ${value as number}`, { key });
  }
  throw new InputError(`${key} must be ${describeValid(constant)}, not ${quote(value)}`, { key });
}

/** Completes "... must be". */
export function describeValid(constant: Constant): string {
  switch (constant.type) {
    case "number":
      return spell(validNumbers(constant));
    case "switch":
      return "true or false";
    case "choice":
      return `one of ${constant.choices.join(", ")}`;
    case "tiers":
      return `a list of up to ${MAX_TIERS} { tiles, damage }`;
  }
}

function validNumbers({ unit, range: [min, max], whole, default: initial }: NumberConstant): Phrase {
  return phraseIn(unit)`${initial === "auto" ? "auto or " : ""}a ${whole ? "whole " : ""}number from ${min} to ${max}`;
}

function accepts(constant: Exclude<Constant, { type: "tiers" }>, value: unknown): boolean {
  if (constant.type === "switch") return typeof value === "boolean";
  if (constant.type === "choice") return constant.choices.includes(value as string);
  return value === constant.default || isWithin(value, constant);
}

function isWithin(value: unknown, { range, whole }: Pick<NumberConstant, "range" | "whole">): value is number {
  return typeof value === "number" && value >= range[0] && value <= range[1] && (!whole || Number.isInteger(value));
}

function validTiers(value: unknown): readonly FallTier[] {
  if (!Array.isArray(value) || value.length > MAX_TIERS) {
    refuseTiers(`must be ${describeValid(constants.fall_tiers)}, not ${quote(value)}`);
  }
  const tiers = value.map(validTier).sort((a, b) => a.tiles - b.tiles);
  const twin = tiers.find((tier, index) => tier.tiles === tiers[index + 1]?.tiles);
  if (twin) refuseTiers(length`has two tiers at ${twin.tiles}`);
  return tiers;
}

function validTier(tier: unknown): FallTier {
  if (typeof tier !== "object" || tier === null)
    refuseTiers(`needs { tiles, damage } for each tier, not ${quote(tier)}`);
  const { tiles, damage, ...others } = tier as Record<string, unknown>;
  const [other] = Object.keys(others);
  if (other !== undefined) refuseTiers(`has an ${unknownWord("key", other, ["tiles", "damage"])}`);
  if (!isWithin(tiles, { range: TIER_TILES })) {
    refuseTiers(`needs tiles to be a number from ${TIER_TILES.join(" to ")}, not ${quote(tiles)}`);
  }
  if (!isWithin(damage, { range: [0, LETHAL], whole: true })) {
    refuseTiers(`needs damage to be a whole number from 0 to ${LETHAL}, not ${quote(damage)}`);
  }
  return { tiles, damage };
}

function refuseTiers(reason: string | Phrase): never {
  throw new InputError(length`fall_tiers ${reason}`, { key: "fall_tiers" });
}

function quote(value: unknown): string {
  if (value === null || value === undefined || value === "") return "empty";
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === "object") return "a mapping";
  return typeof value === "string" ? `"${value.slice(0, 40)}"` : String(value);
}
