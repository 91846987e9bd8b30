import { madeOnce } from "../../../sim/common/sets.ts";
import type { Expression, ExpressionOf } from "../../scripts/syntax.ts";
import { lastNameOf } from "../../scripts/walk.ts";
import { combined } from "../model/formula.ts";
import { GRAVITY_SETTING } from "../reading/godot-values.ts";
import { literalOf } from "../reading/literals.ts";
import { isCast, operationOf, type ScriptScope } from "../reading/script-scope.ts";
import { type Act, isInSameRun } from "./acts.ts";
import { asksButton, type Behaviour, topicIn, topicsIn, variableIn, variableOf, variablesOf } from "./behaviour.ts";
import { answerOf, isDelta, namesWithin, pathTo } from "./expressions.ts";
import { componentOf } from "./motion.ts";
import { add, constantOf, DELTA, multiply, type Sum, sumOf } from "./sums.ts";
import type { Timer } from "./timers.ts";
import {
  type Button,
  isDirectionName,
  isSideName,
  isStockName,
  type Topic,
  topicOf,
  topicOfState,
} from "./vocabulary.ts";

// A script is understood by asking what it would do: on the floor with jump pressed, say, or falling beside a wall.
// A condition is then true, false, or undefined where it hangs on something else.

export type Facts = Readonly<{
  on: "floor" | "air" | "wall";
  jump?: "pressed" | "held" | "released";
  /** The way that is held. The body is always moving right. */
  across?: -1 | 1;
  /** The sign of the vertical velocity, in the script's own terms. */
  vertical?: number;
  going?: "up" | "down";
  with?: "run" | "dash" | "down";
}>;

type Truth = boolean | undefined;

/** `jumpButtons` are those that are taken for the jump, since not every script calls it so. */
export type Subject = Readonly<{ behaviour: Behaviour; timers: readonly Timer[]; jumpButtons: readonly Button[] }>;

export const negated = (truth: Truth): Truth => (truth === undefined ? undefined : !truth);
export const all = (truths: readonly Truth[]): Truth =>
  truths.includes(false) ? false : truths.includes(undefined) ? undefined : true;

// biome-ignore format: a table
const COMPARISONS: Readonly<Record<string, (a: number, b: number) => boolean>> = {
  "<": (a, b) => a < b, "<=": (a, b) => a <= b, ">": (a, b) => a > b, ">=": (a, b) => a >= b,
  "==": (a, b) => a === b, "!=": (a, b) => a !== b,
};

/** Variables are followed through this many assignments. */
const MAX_FOLLOWED = 12;

/** The situations of one set of facts, which lead to each other through the script's variables. */
type Shared = { readonly byAct: Map<Act, Situation>; depth: number };
const shared = new WeakMap<Subject, Map<string, Shared>>();

export function situationOf(subject: Subject, facts: Facts, act: Act): Situation {
  const byFacts = madeOnce(shared, subject, () => new Map<string, Shared>());
  const others = madeOnce(byFacts, JSON.stringify(facts), () => ({ byAct: new Map(), depth: 0 }));
  return madeOnce(others.byAct, act, () => new Situation(subject, facts, act, others));
}

/** In pixels a second. A test against more than this guards the fastest fall. */
const FASTEST_HANG = 250;

/** `abs(velocity.y) < 50`, which holds only near the top of a jump, or its opposite. */
export function isApexTest({ motion }: Behaviour, test: Expression): boolean {
  if (test.kind !== "binary" || !/^[<>]/.test(test.operator)) return false;
  const { left, right } = test;
  const isCap =
    right.kind === "number" ? right.value > FASTEST_HANG : /max|terminal|limit/i.test(namesWithin(right).join());
  if (isCap) return false;
  const inner = left.kind === "call" && operationOf(left) === "abs" ? left.entries[0]?.value : undefined;
  const variable = inner && motion.variableAt(pathTo(inner) ?? []);
  return variable?.quantity === "velocity" && variable.axis === "y";
}

/** One act of a script under one set of facts. What depends on itself is unknown. */
class Situation {
  readonly #subject: Subject;
  readonly #facts: Facts;
  readonly #act: Act;
  readonly #others: Shared;
  readonly #truths = new Map<Expression, Truth>();
  readonly #sums = new Map<Expression, Sum | undefined>();

  constructor(subject: Subject, facts: Facts, act: Act, others: Shared) {
    [this.#subject, this.#facts, this.#act, this.#others] = [subject, facts, act, others];
  }

  /** Whether the act happens. */
  happens(): Truth {
    const entry = this.#subject.behaviour.entryTopics(this.#act).map((topic) => this.#holds(topic));
    return entry.includes(false) ? false : all([...entry, ...this.#act.guards.map((guard) => this.truthOf(guard))]);
  }

  truthOf(condition: Expression): Truth {
    if (!this.#truths.has(condition)) this.#truths.set(condition, undefined).set(condition, this.#truth(condition));
    return this.#truths.get(condition);
  }

  /** Undefined unless the value is made of the game's numbers, the velocity and the length of a tick. */
  sumOf(value: Expression): Sum | undefined {
    if (!this.#sums.has(value)) this.#sums.set(value, undefined).set(value, this.#sum(value));
    return this.#sums.get(value);
  }

  /** The branch that is taken. Where that hangs on something else, there is no power-up, and the body is free to move. */
  chosen({ test, yes, no }: ExpressionOf<"choice">): Expression {
    const truth = this.truthOf(test);
    return (truth ?? ((!this.sumOf(no) || constantOf(this.sumOf(no)) === 0) && this.sumOf(yes) !== undefined))
      ? yes
      : no;
  }

  #holds(topic: Topic): Truth {
    const { on, jump, across, going, with: also } = this.#facts;
    // A state that is named for one half of a jump may serve for both.
    if (topic.is === "air" && on !== "floor" && going && topic.going && going !== topic.going) return undefined;
    if (topic.is !== "button") {
      const truths = {
        floor: on === "floor",
        air: on !== "floor",
        wall: on === "wall",
        dash: also === "dash",
        elsewhere: false,
      };
      return topic.is === "key press" || topic.is === "key release" || truths[topic.is];
    }
    const topics = [...this.#subject.behaviour.entryTopics(this.#act), ...topicsIn(this.#act.guards.slice(0, 3))];
    const handler = topics.findLast(({ is }) => is.startsWith("key"))?.is;
    const { button } = topic;
    const event = topic.event === "held" && handler ? (handler === "key press" ? "pressed" : "released") : topic.event;
    if (this.#subject.jumpButtons.includes(button)) return jump === event || (event === "held" && jump === "pressed");
    if (button === "left" || button === "right" || button === "across") {
      return event === "released"
        ? !across && !jump
        : across !== undefined && button !== (across > 0 ? "left" : "right");
    }
    return also === button && event !== "released";
  }

  #truth(condition: Expression): Truth {
    if (condition.kind === "boolean") return condition.value;
    if (condition.kind === "number") return condition.value !== 0;
    if (condition.kind === "unary" && condition.operator === "not") return negated(this.truthOf(condition.of));
    if (condition.kind === "choice") {
      const [test, yes, no] = [condition.test, condition.yes, condition.no].map((part) => this.truthOf(part));
      return test === undefined ? (yes === no ? yes : undefined) : test ? yes : no;
    }
    if (condition.kind === "binary") {
      const { operator, left, right } = condition;
      if (operator === "and") return all([this.truthOf(left), this.truthOf(right)]);
      if (operator === "or") return negated(all([negated(this.truthOf(left)), negated(this.truthOf(right))]));
      if (operator in COMPARISONS) return this.#compared(condition);
    }
    if (condition.kind === "call" && /^is_?zero_?approx$/i.test(lastNameOf(condition) ?? "")) {
      return condition.entries[0] && negated(this.truthOf(condition.entries[0].value));
    }
    const running = this.#running(condition);
    if (running !== undefined) return /is_?stopped/i.test(lastNameOf(condition) ?? "") ? !running : running;
    const answer = answerOf(condition);
    // `can_jump()` is more than its name says where it asks about the jumps that are left.
    if (answer && [...variablesOf(answer)].some(isStockName)) return this.truthOf(answer);
    const sign = this.#signOf(condition);
    return (
      (answer && this.truthOf(answer)) ??
      (sign === undefined ? undefined : sign !== 0) ??
      this.#byFlag(condition) ??
      this.#byAssignment(condition)
    );
  }

  /** A flag that only a button sets stands for that button, unless it is set along with the move itself. */
  #byFlag(flag: Expression): Truth {
    const { behaviour } = this.#subject;
    const variable = flag.kind === "call" ? undefined : variableIn(flag);
    const writes = variable === undefined ? [] : behaviour.writesTo(variable);
    const [set, other] = writes.filter(({ value }) => value?.kind !== "boolean" || value.value);
    const guard = set?.value?.kind === "boolean" && !other ? set.guards.at(-1) : undefined;
    if (!guard || !asksButton({ guards: [guard] })) return this.#byName(flag);
    const isWithMove = behaviour.motion.pushes.some(({ act }) => act.guards.includes(guard));
    if (topicIn(flag)?.is === "button") {
      // `if pressed and not was_pressed` is how a script tells a new press.
      return isWithMove && this.#act.guards.includes(guard) ? false : this.#byName(flag);
    }
    return isWithMove ? this.#byName(flag) : this.#within(set!, (situation) => situation.truthOf(guard));
  }

  #byName(condition: Expression): Truth {
    const topic = topicIn(condition);
    return topic && this.#holds(topic);
  }

  /** A variable that is given its value in one place asks what that place asks. */
  #byAssignment(condition: Expression): Truth {
    const variable = variableIn(condition);
    if (variable === undefined) return undefined;
    const [only, other] = this.#subject.behaviour.writesTo(variable);
    if (!only?.value || other || only.value.kind === "boolean" || only.value.kind === "number") return undefined;
    return this.#within(only, (situation) => situation.truthOf(only.value!));
  }

  /** Whether the timer that this reads is running. In the air, it is always too late for one. */
  #running(reading: Expression): Truth {
    const variables = reading.kind === "binary" ? variablesOf(reading) : new Set([variableIn(reading)]);
    const { on, jump, with: also } = this.#facts;
    const purpose = this.#subject.timers.find(({ variable }) => variables.has(variable))?.purpose;
    const truths = {
      coyote_time: on === "floor",
      wall_coyote_time: on === "wall",
      jump_buffer: jump === "pressed",
      jump_hold_time: jump === "held",
      dash_time: also === "dash",
      wall_jump_lock: false,
      dash_cooldown: false,
    };
    return purpose && truths[purpose];
  }

  #compared(comparison: ExpressionOf<"binary">): Truth {
    const { operator, left, right } = comparison;
    const isEquality = operator === "==" || operator === "!=";
    const asked = (truth: Truth): Truth => (/^(!=|<)/.test(operator) ? negated(truth) : truth);
    const isZero = right.kind === "number" && right.value === 0;
    if (right.kind === "boolean" || lastNameOf(right) === "null") {
      const truth = asked(this.truthOf(left));
      return right.kind === "boolean" && right.value ? truth : negated(truth);
    }
    const timer = this.#running(left);
    // A timer runs while it is above 0, or else while it is below its limit.
    if (timer !== undefined) return (isZero ? /^(>|!=)/ : /^</).test(operator) ? timer : !timer;
    const key = isEquality && !literalOf(right) ? topicOf([...namesWithin(left), ...namesWithin(right)]) : undefined;
    if (key?.is === "button" && key.button !== "across") return asked(this.#holds(key));
    if (this.#facts.on !== "floor" && isApexTest(this.#subject.behaviour, comparison)) return operator.startsWith(">");
    const [a, b] = [this.#signOf(left), this.#signOf(right, true)];
    // A speed is known only by its sign, so it is taken to be well away from 0.
    const isSpeed = this.#subject.behaviour.motion.variableAt(pathTo(left) ?? [])?.quantity === "velocity";
    if (a !== undefined && b !== undefined) return COMPARISONS[operator]!(isSpeed ? 2 * a : a, b);

    if (isZero && operator !== ">=")
      return /^(>|!=)$/.test(operator) ? this.#byName(left) : negated(this.#byName(left));
    if (!isEquality) return undefined;
    const isState = /state|mode|status/i.test(namesWithin(left).join());
    const topic = isState
      ? topicOfState(namesWithin(right).at(-1) ?? "")
      : topicOf([...namesWithin(left), ...namesWithin(right)]);
    const truth = topic && this.#holds(topic);
    // A floor has several states, and the body may be in any of them.
    return asked(isState && truth && (topic.is === "floor" || topic.is === "air") ? undefined : truth);
  }

  /** The sign of a velocity or of the way that is held, or with `orSmall` a number that is compared with one. */
  #signOf(value: Expression, orSmall = false): number | undefined {
    const isSize = value.kind === "call" && operationOf(value) === "abs";
    const inner = isSize ? value.entries[0]?.value : value;
    const variable = inner && this.#subject.behaviour.motion.variableAt(pathTo(inner) ?? []);
    const { on, vertical } = this.#facts;
    if (variable?.quantity === "velocity") {
      const sign = variable.axis === "x" ? 1 : on === "floor" ? 0 : vertical;
      return isSize ? undefined : sign;
    }
    const formula = constantOf(this.sumOf(value));
    if (formula === undefined) return undefined;
    const { terms } = this.#subject.behaviour;
    const amount = terms.amountOf(formula);
    const isSign = literalOf(value) ? orSmall && Math.abs(amount) <= 1 : typeof terms.withoutOnes(formula) === "number";
    return isSign ? amount : undefined;
  }

  #sum(value: Expression): Sum | undefined {
    const { terms } = this.#subject.behaviour;
    const answer = answerOf(value);
    switch (value.kind) {
      case "number":
        return sumOf(value.value === 0 ? 0 : terms.ofNumber(value, this.#homeOf(value)));
      case "unary":
        return value.operator === "-" ? multiply(sumOf(-1), this.sumOf(value.of)) : undefined;
      case "choice":
        return this.sumOf(this.chosen(value));
      case "binary":
        return this.#arithmetic(value);
      case "call":
        return this.#called(value);
      default:
        return (answer && this.sumOf(answer)) ?? this.#variable(value) ?? this.#direction(value);
    }
  }

  #arithmetic({ operator, left, right }: ExpressionOf<"binary">): Sum | undefined {
    const [a, b] = [this.sumOf(left), this.sumOf(right)];
    if (operator === "or") return a ?? b;
    if (operator === "*") return multiply(a, b);
    if (operator === "+" || operator === "-") return add(a, operator === "+" ? b : multiply(sumOf(-1), b));
    const [base, divisor] = [constantOf(a), constantOf(b)];
    if (divisor === undefined) return undefined;
    if (operator === "**") return base === undefined ? undefined : sumOf(combined("pow", base, divisor));
    const isPercent = right.kind === "number" && right.value === 100;
    return operator === "/" && a
      ? new Map([...a].map(([key, each]) => [key, combined("/", each, isPercent ? 100 : divisor)]))
      : undefined;
  }

  #called(call: ExpressionOf<"call">): Sum | undefined {
    const { terms } = this.#subject.behaviour;
    const name = lastNameOf(call) ?? "";
    const [first] = call.entries.map(({ value }) => value);
    if (isDelta(name)) return DELTA;
    if (first?.kind === "text" && /^get(_?setting)?$/i.test(name) && first.value.includes("/"))
      return sumOf(terms.ofPath([first.value]));
    if (isCast(call) || /^(int|round[fi]?)$/.test(name)) return first && this.sumOf(first);
    if (/^sign[fi]?$/i.test(name)) return sumOf(first && this.#signOf(first, true));
    const operation = operationOf(call);
    if (!operation) return this.#direction(call);
    const sums = call.entries.map(({ value }) => this.sumOf(value));
    const parts = sums.map(constantOf);
    if (parts.every((part) => part !== undefined)) return sumOf(combined(operation, ...parts));
    // `min(rate * delta, 1)` only guards against a long tick.
    const one = parts.findIndex((part) => part !== undefined && terms.withoutOnes(part) === 1);
    return operation === "min" && one >= 0 ? sums[1 - one] : undefined;
  }

  #variable(value: Expression): Sum | undefined {
    const { terms, motion } = this.#subject.behaviour;
    if (value.kind === "member" && /^[xy]$/i.test(value.name)) {
      const axis = value.name.toLowerCase() as "x" | "y";
      if (axis === "y" && /^get_?gravity$/i.test(lastNameOf(value.of) ?? ""))
        return sumOf(terms.ofPath([GRAVITY_SETTING]));
      if (pathTo(value)?.join(".") === "Physics2D.gravity.y") return sumOf(-UNITY_GRAVITY);
      const part =
        (answerOf(value.of) || /^zero$/i.test(lastNameOf(value.of) ?? "") || value.of.kind === "choice") &&
        componentOf(value.of, axis);
      if (part) return this.sumOf(part);
    }
    const path = pathTo(value);
    if (!path?.length) return undefined;
    if (isDelta(path.at(-1)!)) return DELTA;
    const quantity = motion.variableAt(path)?.quantity;
    // Any vector's `y` looks like a position, but one that is never written is two of the game's numbers.
    const names = [variableOf(path), path.at(-2) ?? ""];
    const isFixed =
      quantity === "position" && names.every((name) => this.#subject.behaviour.writesTo(name).length === 0);
    const fixed = isFixed ? sumOf(terms.ofPath(path, this.#homeOf(value))) : undefined;
    if (fixed) return fixed;
    if (quantity === "velocity" || quantity === "acceleration" || quantity === "position")
      return new Map([[quantity, 1]]);
    const isDirection = isDirectionName(path.slice(-2).join(" ")) || isSideName(path.slice(-2).join(" "));
    const isChanged = this.#subject.behaviour.writesTo(variableOf(path)).length > 0;
    return (
      this.#assigned(variableOf(path)) ??
      (isDirection && isChanged ? undefined : sumOf(terms.ofPath(path, this.#homeOf(value))))
    );
  }

  /** What was last assigned, as in `speed = RUN_SPEED`, if that is sure to have happened. */
  #assigned(variable: string): Sum | undefined {
    for (const act of this.#subject.behaviour.writesTo(variable).toReversed()) {
      if (
        !act.value ||
        (!isInSameRun(act, this.#act) && act.guards.length === 0 && !/process|update|input/i.test(act.entry))
      )
        continue;
      if (variablesOf(act.value).has(variable)) continue;
      const sum = this.#within(act, (situation) => (situation.happens() ? situation.sumOf(act.value!) : undefined));
      if (sum) return sum;
    }
    return undefined;
  }

  /** An axis or a button as a number, or a side. */
  #direction(value: Expression): Sum | undefined {
    const names = namesWithin(value);
    const topic = topicIn(value);
    const isNamedSo = value.kind !== "call" && names.slice(-2).some(isDirectionName);
    const across = value.kind === "member" && /^y$/i.test(value.name) ? 0 : (this.#facts.across ?? 0);
    if (topic?.is === "button" && topic.button !== "across" && !(topic.button === "other" && isNamedSo))
      return sumOf(Number(this.#holds(topic)));
    if (names.some(isSideName)) return sumOf(1);
    return topic?.is === "button" || isNamedSo ? sumOf(across) : undefined;
  }

  #homeOf(value: Expression): ScriptScope {
    return this.#subject.behaviour.homeOf(value, this.#act);
  }

  #within<Answer>(act: Act, ask: (situation: Situation) => Answer): Answer | undefined {
    if (this.#others.depth === MAX_FOLLOWED) return undefined;
    this.#others.depth++;
    const answer = ask(situationOf(this.#subject, this.#facts, act));
    this.#others.depth--;
    return answer;
  }
}

export type { Situation };

/** Unity's own, in units a second squared. */
export const UNITY_GRAVITY = 9.81;
