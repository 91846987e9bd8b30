import type { Expression, ExpressionOf } from "../../scripts/syntax.ts";
import { lastNameOf } from "../../scripts/walk.ts";
import { combined, type Formula } from "../model/formula.ts";
import { operationOf } from "../reading/script-scope.ts";
import { atomsIn } from "./behaviour.ts";
import { answerOf, pathTo, within } from "./expressions.ts";
import type { Axis, Push } from "./motion.ts";
import { APPROACH, LERP } from "./routines.ts";
import { all, type Facts, isApexTest, negated, type Situation, type Subject, situationOf } from "./situation.ts";
import { constantOf, type Sum } from "./sums.ts";

/** `isTimed` is whether it is multiplied by the length of the tick. */
export type Rate = Readonly<{ formula: Formula; isTimed: boolean }>;

/** What a push does to the velocity. `toward` is by a steady rate, and `ease` by a share of what is left. */
type Change = Readonly<
  | { does: "set" | "scale" | "cap"; by: Formula }
  | { does: "add"; rate: Rate }
  | { does: "toward" | "ease"; by: Formula; rate: Rate }
>;

/**
 * `isSure` is false where it hangs on something that the facts do not settle, and it `isLater` if that is a switch which
 * starts the other way, as a power-up's does.
 */
export type Effect = Change & Readonly<{ push: Push; isSure: boolean; isLater: boolean }>;
export type EffectOf<Does extends Effect["does"]> = Effect & { does: Does };

export const does =
  <Does extends Effect["does"]>(...kinds: Does[]) =>
  (effect: Effect): effect is EffectOf<Does> =>
    (kinds as string[]).includes(effect.does);

/** `isPerSecond` is whether the script's velocities are, and so whether its accelerations are timed. */
export type Mover = Subject & Readonly<{ pushes: readonly Push[]; isPerSecond: boolean; tickRate: number }>;

/** All that may happen to the velocity along an axis, in the order of the script. */
export function effectsOf(mover: Mover, axis: Axis, facts: Facts): Effect[] {
  return mover.pushes.flatMap((push) => {
    if (push.axis !== axis) return [];
    const situation = situationOf(mover, facts, push.act);
    const happens = situation.happens();
    const changes = happens === false ? [] : changesOf(mover, push, situation);
    const isLater =
      changes.length > 0 && push.act.guards.some((guard) => truthAtStart(mover, push, situation, guard) === false);
    return changes.map((change) => ({ ...change, push, isSure: happens === true, isLater }));
  });
}

function truthAtStart(mover: Mover, push: Push, situation: Situation, condition: Expression): boolean | undefined {
  const truthOf = (part: Expression): boolean | undefined => truthAtStart(mover, push, situation, part);
  const settled = situation.truthOf(condition);
  if (settled !== undefined) return settled;
  if (condition.kind === "unary" && condition.operator === "not") return negated(truthOf(condition.of));
  if (condition.kind === "binary" && condition.operator === "and")
    return all([condition.left, condition.right].map(truthOf));
  const { terms } = mover.behaviour;
  const path = pathTo(condition);
  const flag = path?.length ? terms.ofPath(path, mover.behaviour.homeOf(condition, push.act)) : undefined;
  return flag !== undefined && terms.isSwitch(flag) ? terms.amountOf(flag) !== 0 : undefined;
}

const rateOf = (sum: Sum | undefined): Rate | undefined => {
  const [formula, timed] = [constantOf(sum), sum?.get("delta")];
  if (formula !== undefined) return { formula, isTimed: false };
  return timed !== undefined && sum!.size === 1 ? { formula: timed, isTimed: true } : undefined;
};

function changesOf(mover: Mover, push: Push, situation: Situation): Change[] {
  const { quantity, value } = push;
  const sum = situation.sumOf(value);
  const formula = constantOf(sum);
  const isTimed = mover.isPerSecond;
  if (quantity === "velocity") return withGuardedCap(mover, push, situation, changesIn(mover, value, situation));
  if (quantity === "acceleration") {
    const [steady, drag] = [sum?.get("") ?? 0, sum?.get("velocity") ?? 0];
    const ease: Change = { does: "ease", by: 0, rate: { formula: combined("negative", drag), isTimed } };
    return [
      ...(steady === 0 ? [] : [{ does: "add", rate: { formula: steady, isTimed } } as const]),
      ...(drag === 0 ? [] : [ease]),
    ];
  }
  if (quantity === "position") {
    // A script with no sideways velocity moves the body straight by its speed.
    const by = sum?.get("position") === 1 && sum.size === 2 ? (sum.get("delta") ?? sum.get("")) : undefined;
    return by === undefined || push.axis === "y" ? [] : [{ does: "set", by }];
  }
  if (formula === undefined) return [];
  // An engine's limit holds both ways.
  const isEngines = push.act.entries !== undefined || push.act.path.includes("body");
  if (quantity === "limit")
    return [formula, ...(isEngines ? [combined("negative", formula)] : [])].map((by) => ({ does: "cap", by }));
  const rate = { formula, isTimed };
  return formula === 0 ? [] : [quantity === "drag" ? { does: "toward", by: 0, rate } : { does: "add", rate }];
}

function changesIn(mover: Mover, value: Expression, situation: Situation): Change[] {
  const answer = answerOf(value);
  if (answer) return changesIn(mover, answer, situation);
  if (value.kind === "choice") return changesIn(mover, situation.chosen(value), situation);
  const steered = value.kind === "call" ? calledChanges(mover, value, situation) : undefined;
  if (steered) return steered;

  const sum = situation.sumOf(value);
  if (!sum || sum.has("position")) return [];
  const [steady = 0, timed = 0, kept = 0, timedKept = 0] = ["", "delta", "velocity", "delta velocity"].map((key) =>
    sum.get(key),
  );
  if (kept === 0)
    return timedKept === 0 && !sum.has("acceleration")
      ? [{ does: "set", by: combined("+", steady, combined("/", timed, mover.tickRate)) }]
      : [];
  const rate = timed === 0 ? { formula: steady, isTimed: false } : { formula: timed, isTimed: true };
  const gain: Change[] = rate.formula === 0 ? [] : [{ does: "add", rate }];
  if (timedKept !== 0)
    return [...gain, { does: "ease", by: 0, rate: { formula: combined("negative", timedKept), isTimed: true } }];
  return kept === 1 ? gain : [...gain, { does: "scale", by: kept }];
}

/** `move_toward`, `lerp`, and the caps of `min`, `max` and `clamp`. */
function calledChanges(mover: Mover, call: ExpressionOf<"call">, situation: Situation): Change[] | undefined {
  const name = lastNameOf(call) ?? "";
  const parts = call.entries.map(({ value }) => value);
  const moving = parts.findIndex((part) => hasVelocity(mover, part));
  if (moving < 0) return undefined;
  if (APPROACH.test(name) || LERP.test(name)) {
    const [by, rate] = [
      constantOf(parts[1] && situation.sumOf(parts[1])),
      rateOf(parts[2] && situation.sumOf(parts[2])),
    ];
    return by !== undefined && rate ? [{ does: LERP.test(name) ? "ease" : "toward", by, rate }] : [];
  }
  if (!/^(min|max)$/.test(operationOf(call) ?? "") && !/^(clamp[fi]?|bound|mid|constrain)$/i.test(name))
    return undefined;
  const caps = parts.map((part) => constantOf(situation.sumOf(part))).filter((cap) => cap !== undefined);
  return [...changesIn(mover, parts[moving]!, situation), ...caps.map((by): Change => ({ does: "cap", by }))];
}

const hasVelocity = ({ behaviour }: Mover, value: Expression): boolean =>
  within([value]).some((part) => behaviour.motion.variableAt(pathTo(part) ?? [])?.quantity === "velocity");

/** What a push's own axis is compared with on the way to it. */
export function limitsOf(mover: Mover, { act, axis }: Push, situation: Situation): Formula[] {
  return atomsIn(act.guards.slice(-1)).flatMap((atom) => {
    if (atom.kind !== "binary" || !/^[<>]/.test(atom.operator) || isApexTest(mover.behaviour, atom)) return [];
    const isOwn = (side: Expression): boolean =>
      within([side]).some((part) => mover.behaviour.motion.variableAt(pathTo(part) ?? [])?.axis === axis) &&
      hasVelocity(mover, side);
    const limit = isOwn(atom.left) ? atom.right : isOwn(atom.right) ? atom.left : undefined;
    const formula = limit && constantOf(situation.sumOf(limit));
    return formula === undefined || formula === 0 ? [] : [formula];
  });
}

/** `if speed > MOST: speed = MOST` is a cap, and so is `if speed < MOST: speed += GAIN`. */
function withGuardedCap(mover: Mover, push: Push, situation: Situation, changes: Change[]): Change[] {
  const size = (formula: Formula): number => Math.abs(mover.behaviour.terms.amountOf(formula));
  const limits = limitsOf(mover, push, situation);
  return changes.flatMap((change): Change[] => {
    if (change.does === "set" && limits.some((limit) => size(limit) === size(change.by)))
      return [{ does: "cap", by: change.by }];
    const { terms } = mover.behaviour;
    const isAhead = (limit: Formula): boolean =>
      change.does === "add" && terms.amountOf(limit) * terms.amountOf(change.rate.formula) > 0 && size(limit) > 1;
    return [change, ...limits.filter(isAhead).map((by): Change => ({ does: "cap", by }))];
  });
}
