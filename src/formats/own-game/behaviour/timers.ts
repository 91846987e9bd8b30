import type { Expression } from "../../scripts/syntax.ts";
import type { Act } from "./acts.ts";
import {
  asksButton,
  atomsIn,
  type Behaviour,
  topicsIn,
  variableIn,
  variableOf,
  variablesIn,
  variablesOf,
} from "./behaviour.ts";
import { isDelta, member, named, namesWithin, not, pathTo, within, wordsOf } from "./expressions.ts";
import { isStockName, topicOf } from "./vocabulary.ts";

export type Purpose =
  | "coyote_time"
  | "wall_coyote_time"
  | "jump_buffer"
  | "jump_hold_time"
  | "wall_jump_lock"
  | "dash_time"
  | "dash_cooldown";

/** A variable that counts time down to 0 or up to a limit, or one of Godot's Timer nodes. `length` is read in `act`. */
export type Timer = Readonly<{
  variable: string;
  purpose: Purpose;
  length: Expression;
  act: Act;
  unit: "s" | "ticks";
}>;

const CLOCK = /^(now|time|Time|get_?ticks(_msec)?|getTime)$/;

/** What a name such as `JUMP_BUFFER_TIME` says that a length of time is for. */
export function purposeOf(name: string): Purpose | undefined {
  const words = wordsOf(name);
  if (/\bdash/.test(words))
    return /cool|delay|again|recharge|reset/.test(words)
      ? "dash_cooldown"
      : /time|duration|length|frames/.test(words)
        ? "dash_time"
        : undefined;
  if (/coyote|grace/.test(words)) return /wall/.test(words) ? "wall_coyote_time" : "coyote_time";
  if (/buffer/.test(words) && !/attack|shoot|wall/.test(words)) return "jump_buffer";
  return /wall ?jump/.test(words) && /time|lock|duration/.test(words) ? "wall_jump_lock" : undefined;
}

/** `left = TIME if on_floor else left - delta` both starts a timer and counts it. */
function branchesOf(act: Act): Act[] {
  if (act.value?.kind !== "choice") return [act];
  const { test, yes, no } = act.value;
  return [
    { ...act, value: yes, guards: [...act.guards, test] },
    { ...act, value: no, guards: [...act.guards, not(test)] },
  ];
}

/** Each timer is told by what starts it: a floor, a wall, a press, or the jump itself. */
export function timersOf(behaviour: Behaviour): Timer[] {
  const { acts, motion } = behaviour;
  const guards = acts.flatMap((act) => act.guards);
  const comparisons = atomsIn(guards).flatMap((atom) =>
    atom.kind === "binary" && /^[<>]/.test(atom.operator) ? [atom] : [],
  );
  const rises = motion.pushes
    .filter(({ axis, quantity }) => axis === "y" && quantity === "velocity")
    .map(({ act }) => act);
  const launches = rises.filter(({ value }) => !value || !namesWithin(value).some(isDelta));
  const askedByRises = variablesIn(rises.flatMap((act) => act.guards));

  const isWithJump = (act: Act): boolean =>
    act.guards.length > 0 && launches.some(({ guards }) => guards.at(-1) === act.guards.at(-1));

  const purposeOfStart = (variable: string, start: Act): Purpose | undefined => {
    const topics = [...topicsIn(start.guards.slice(-2)), ...behaviour.entryTopics(start)];
    const isAbout = (what: string): boolean =>
      topics.some((topic) => (topic.is === "button" ? topic.button : topic.is) === what);
    const byName = purposeOf(variable);
    if (byName && byName !== "wall_jump_lock") return byName;
    if (topicOf([variable])?.is === "elsewhere" || (!byName && isStockName(variable) && !/time/i.test(variable)))
      return undefined;
    if (isWithJump(start) && isAbout("jump"))
      return isAbout("wall") ? "wall_jump_lock" : askedByRises.has(variable) ? "jump_hold_time" : undefined;
    if (!askedByRises.has(variable)) return byName;
    if (isAbout("jump")) return "jump_buffer";
    return isAbout("wall") ? "wall_coyote_time" : isAbout("floor") || isAbout("air") ? "coyote_time" : undefined;
  };

  return [...new Set(acts.map(({ path, value }) => variableOf(value ? path : path.slice(0, -1))))].flatMap(
    (variable): Timer[] => {
      const writes = behaviour.writesTo(variable).flatMap(branchesOf);
      if (writes.length === 0 || (writes[0]!.value && motion.variableAt(writes[0]!.path))) return [];
      const isCount = ({ value }: Act): boolean => value !== undefined && variablesOf(value).has(variable);
      const counts = writes.filter(isCount);
      const isTimed = counts.some(({ value }) => namesWithin(value!).some(isDelta));
      // A count of jumps goes down by one too, but only with a jump.
      const isTicked = counts.some((act) => !isWithJump(act) && !asksButton(act));
      const limit = comparisons.flatMap(({ left, right }) => {
        if (right.kind === "number" && right.value === 0) return [];
        return variablesOf(left).has(variable) ? [right] : variableIn(right) === variable ? [left] : [];
      })[0];

      return writes.flatMap((act): Timer[] => {
        const purpose = isCount(act) ? undefined : purposeOfStart(variable, act);
        const timer = (length: Expression | undefined, unit: Timer["unit"]): Timer[] =>
          purpose && length ? [{ variable, purpose, length, act, unit }] : [];
        if (!act.value) {
          const node = act.path.slice(0, -1).reduce<Expression>((of, name) => member(of, name), named("self"));
          return /^start$/i.test(act.path.at(-1)!)
            ? timer(act.entries![0]?.value ?? member(node, "wait_time"), "s")
            : [];
        }
        const clock = within([act.value])
          .flatMap((part) => pathTo(part.kind === "call" ? part.callee : part) ?? [])
          .find((name) => CLOCK.test(name));
        if (clock) return timer(limit, "s");
        if (!isTimed && !isTicked) return [];
        const isZero = act.value.kind === "number" && act.value.value === 0;
        const isUpward = counts.some(({ value }) => value!.kind === "binary" && value!.operator === "+");
        return isZero === isUpward ? timer(isUpward ? limit : act.value, isTimed ? "s" : "ticks") : [];
      });
    },
  );
}
