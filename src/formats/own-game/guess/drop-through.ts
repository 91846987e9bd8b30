import type { Act } from "../behaviour/acts.ts";
import { asksButton } from "../behaviour/behaviour.ts";
import { wordsOf } from "../behaviour/expressions.ts";
import type { Facts } from "../behaviour/situation.ts";
import type { Findings } from "./found.ts";

const LETS_THROUGH = /\b(collisions?|collider|mask|disabled?|one ?way|drop\w*|(fall\w*|pass\w*) ?thr\w+|effector)\b/;

/** Whether pressing down on a floor nudges the body into it, or changes what the body collides with. */
export function dropsThrough(findings: Findings): boolean {
  const { acts, motion } = findings.mover.behaviour;
  const isOfDown = (act: Act, facts: Facts): boolean =>
    findings.happens(act, { ...facts, with: "down" }) !== false && findings.happens(act, facts) === false;
  const letsThrough = ({ path, value }: Act): boolean => {
    const variable = value && motion.variableAt(path);
    if (variable) return variable.quantity === "position" && variable.axis === "y";
    const words = path.map(wordsOf).join(" ");
    // A crouch swaps the body's own shapes.
    return LETS_THROUGH.test(words) && !/\b(shape|crouch\w*|duck\w*|stand\w*|size|height)\b/.test(words);
  };
  return acts.some(
    (act) => letsThrough(act) && (isOfDown(act, { on: "floor" }) || isOfDown(act, { on: "floor", jump: "pressed" })),
  );
}

/** Whether a button changes the body's collision mask, which dropping through does too. */
export const swapsWorlds = ({ mover }: Findings): boolean =>
  mover.behaviour.acts.some((act) => /collision_?mask/i.test(act.path.at(-1) ?? "") && asksButton(act));
