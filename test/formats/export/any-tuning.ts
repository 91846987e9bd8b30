import fc from "fast-check";
import { constants, keys } from "../../../src/sim/tuning/constants.ts";
import { LETHAL, MAX_TIERS } from "../../../src/sim/tuning/fall-tiers.ts";
import { resolveTuning } from "../../../src/sim/tuning/resolve.ts";

const anyTiers = fc.uniqueArray(
  fc.record({ tiles: fc.double({ min: 0.1, max: 40, noNaN: true }), damage: fc.nat(LETHAL) }),
  { maxLength: MAX_TIERS, selector: ({ tiles }) => tiles },
);

function anyValue(constant) {
  if (constant.type === "switch") return fc.boolean();
  if (constant.type === "choice") return fc.constantFrom(...constant.choices.filter((choice) => choice !== "custom"));
  if (constant.type === "tiers") return anyTiers;
  // The slider's part of the range keeps the fall table short, and the digits are just as awkward.
  const [min, max] = constant.slider;
  return constant.whole ? fc.integer({ min, max }) : fc.double({ min, max, noNaN: true });
}

/** Some of the constants changed, to values with all the digits that a number can have. */
export const anyTuning = fc
  .record(Object.fromEntries(keys.map((key) => [key, anyValue(constants[key])])), { requiredKeys: [] })
  .filter(({ hitbox_h = 0.8, hitbox_h_crouch = 0.45 }) => hitbox_h_crouch <= hitbox_h)
  .map(resolveTuning);
