import { madeOnce } from "../../../sim/common/sets.ts";
import { type Act, isInSameRun } from "../behaviour/acts.ts";
import { atomsIn } from "../behaviour/behaviour.ts";
import { type Effect, effectsOf, limitsOf, type Mover, type Rate } from "../behaviour/effects.ts";
import { pathTo } from "../behaviour/expressions.ts";
import type { Axis } from "../behaviour/motion.ts";
import { type Facts, situationOf } from "../behaviour/situation.ts";
import { type Formula, formulaText } from "../model/formula.ts";
import type { Binding, Role, Unit } from "../model/roles.ts";
import type { ScriptScope } from "../reading/script-scope.ts";

/** `alike` are the other places that do the same, such as the step to the left. A number that they repeat moves in all. */
export type Found = Binding & Readonly<{ alike: readonly Formula[] }>;

const formulasOf = (effect: Effect): Formula[] => [
  ...("by" in effect ? [effect.by] : []),
  ...("rate" in effect ? [effect.rate.formula] : []),
];

/** `@export var can_dash: bool` is false wherever no scene sets it. */
const isLeftFalse = (path: readonly string[], { source }: ScriptScope): boolean =>
  source.script.body.some(
    (each) =>
      each.kind === "declare" && each.name === path.join(".") && each.isExported && each.type === "bool" && !each.value,
  );

/** What has been made of a script so far, and the questions that it is asked. */
export class Findings {
  readonly mover: Mover;
  readonly roles: Partial<Record<Role, Found>> = {};
  readonly constants: Record<string, unknown> = {};
  readonly notModelled: string[] = [];
  /** The acts that a role accounts for. */
  readonly explained = new Set<Act>();
  readonly speedUnit: Unit;
  readonly #known = new Map<string, Effect[]>();

  constructor(mover: Mover, isInTiles: boolean) {
    this.mover = mover;
    this.speedUnit = isInTiles ? "tiles/s" : mover.isPerSecond ? "px/s" : "px/tick";
  }

  amountOf(formula: Formula): number {
    return this.mover.behaviour.terms.amountOf(formula);
  }

  effects(axis: Axis, facts: Facts): Effect[] {
    const key = JSON.stringify([axis, facts]);
    return madeOnce(this.#known, key, () => effectsOf(this.mover, axis, facts));
  }

  /** What happens under `facts`, and under none of the others. */
  only(axis: Axis, facts: Facts, ...others: readonly Facts[]): Effect[] {
    const keyOf = (effect: Effect): string => JSON.stringify([effect.does, formulasOf(effect)]);
    const common = others.flatMap((other) => this.effects(axis, other));
    return this.effects(axis, facts).filter(
      (effect) => !common.some((other) => other.push === effect.push && keyOf(other) === keyOf(effect)),
    );
  }

  happens(act: Act, facts: Facts): boolean | undefined {
    return situationOf(this.mover, facts, act).happens();
  }

  /** A setting such as `can_double_jump` that one of these acts waits on, and which the script itself never changes. */
  switchOf(acts: readonly Act[], name: RegExp): Formula | undefined {
    const { behaviour } = this.mover;
    return acts
      .flatMap(({ guards, scope }) => atomsIn(guards).map((atom) => ({ path: pathTo(atom), scope })))
      .filter(({ path }) => path?.length && name.test(path.at(-1)!) && behaviour.writesTo(path.at(-1)!).length === 0)
      .map(({ path, scope }) => behaviour.terms.ofPath(path!, scope) ?? (isLeftFalse(path!, scope) ? 0 : undefined))
      .find((formula) => formula === 0 || (formula !== undefined && behaviour.terms.isSwitch(formula)));
  }

  /** False, with a word to the designer, for a move that such a setting keeps off when the game starts. */
  isOn({ push }: Effect, move: string): boolean {
    const setting = this.switchOf([push.act], /^_?(can|has|allow|enable)|enabled|unlocked/i);
    if (setting === undefined || this.amountOf(setting) !== 0) return true;
    this.explained.add(push.act);
    this.notModelled.push(
      `The ${move} is left out, since ${setting === 0 ? "its setting" : formulaText(setting)} is false.`,
    );
    return false;
  }

  rateUnit({ isTimed }: Pick<Rate, "isTimed">): Unit {
    if (this.speedUnit === "px/tick") return isTimed ? "px/tick a second" : "px/tick²";
    if (this.speedUnit === "px/s") return isTimed ? "px/s²" : "px/s a tick";
    return isTimed ? "tiles/s²" : "tiles/s a tick";
  }

  /** `effects` are all that have the role. `part` picks the formula of each that is meant. */
  bind<Each extends Effect>(
    role: Role,
    formula: Formula,
    unit: Unit,
    effects: readonly Each[] = [],
    part?: (effect: Each) => Formula,
  ): void {
    const alike = effects
      .filter(({ isLater }) => !isLater || effects[0]!.isLater)
      .flatMap((effect) => {
        this.explained.add(effect.push.act);
        const limits =
          "rate" in effect
            ? []
            : limitsOf(this.mover, effect.push, situationOf(this.mover, { on: "air", across: 1 }, effect.push.act));
        return [...(part ? [part(effect)] : formulasOf(effect)), ...limits];
      });
    this.roles[role] = { formula: this.mover.behaviour.terms.size(formula), unit, alike };
  }

  /** Whether two roles are the same number, so that the second needs no binding. */
  isSame(role: Role, other: Role): boolean {
    const [a, b] = [role, other].map((each) => this.roles[each]);
    return JSON.stringify([a?.formula, a?.unit]) === JSON.stringify([b?.formula, b?.unit]);
  }

  dropIfSame(role: Role, other: Role): void {
    if (this.isSame(role, other)) delete this.roles[role];
  }
}

/** What is sure comes first, and what waits on a power-up last. */
export const surest = <Each extends Effect>(effects: readonly Each[]): Each[] =>
  effects.toSorted((a, b) => Number(b.isSure) - Number(a.isSure) || Number(a.isLater) - Number(b.isLater));

/** The first effect, and the others that are sure to come with it. A function may be run for enemies too, and counts once. */
export function inOneTick<Each extends Effect>(effects: readonly Each[]): Each[] {
  const isAgain = ({ push }: Each, index: number): boolean =>
    effects.findIndex((other) => other.push.act.span === push.act.span) < index;
  return effects.filter(
    (each, index) =>
      index === 0 || (each.isSure && isInSameRun(each.push.act, effects[0]!.push.act) && !isAgain(each, index)),
  );
}
