import { madeOnce } from "../../../sim/common/sets.ts";
import type { Expression } from "../../scripts/syntax.ts";
import { everythingIn } from "../../scripts/walk.ts";
import { stemOf } from "../../text/file-name.ts";
import type { ScriptScope } from "../reading/script-scope.ts";
import { type Act, actsOf } from "./acts.ts";
import { answerOf, namesWithin, pathTo, within } from "./expressions.ts";
import { isVelocityName, Motion } from "./motion.ts";
import type { Callee } from "./routines.ts";
import type { Terms } from "./terms.ts";
import { type Topic, topicOf, topicsOfEntry } from "./vocabulary.ts";

/** Godot calls these. Any other function with a leading underscore runs only if the script itself names it. */
const CALLBACKS = /^_(on_.*|init|ready|enter_tree|(physics_)?process|(unhandled_(key_)?)?input|integrate_forces)$/;

/** All that the player's scripts do, with what can be told of it before any question is asked. */
export class Behaviour {
  readonly terms: Terms;
  readonly acts: readonly Act[];
  readonly motion: Motion;
  readonly #writes = new Map<string, Act[]>();
  readonly #topics = new Map<Act, readonly Topic[]>();
  readonly #homes = new Map<Expression, ScriptScope>();

  /** The first scope is the player's own, and the others are its base, its states and the like. */
  constructor(terms: Terms, scopes: readonly ScriptScope[]) {
    this.terms = terms;
    const [used, vectors] = [new Set<string>(), new Set<string>()];
    for (const scope of scopes) {
      for (const node of everythingIn(scope.source.script.body)) {
        if (node.kind === "name" || node.kind === "number") this.#homes.set(node, scope);
        if (node.kind === "name" || node.kind === "text") used.add(node.kind === "name" ? node.name : node.value);
        if ((node.kind === "member" || node.kind === "index") && node.of.kind === "name") vectors.add(node.of.name);
      }
    }
    const isLive = ({ name, scope }: Callee): boolean =>
      scope !== scopes[0] ||
      !scope.source.file.endsWith(".gd") ||
      !name.startsWith("_") ||
      CALLBACKS.test(name) ||
      used.has(name);
    this.acts = actsOf(scopes, (name) => isVelocityName(name, vectors.has(name)), isLive);
    this.motion = new Motion(this.acts);
    for (const act of this.acts) {
      const key = variableOf(act.value ? act.path : act.path.slice(0, -1));
      madeOnce(this.#writes, key, () => []).push(act);
    }
  }

  /** The assignments to a variable, and the calls of its methods. Declarations are not among them. */
  writesTo(variable: string): readonly Act[] {
    return (this.#writes.get(variable) ?? []).filter(({ entry, guards }) => entry !== "" || guards.length > 0);
  }

  /** The script in which a number or a path of an act is written. An argument or a result may come from another. */
  homeOf(expression: Expression, { scope }: Act): ScriptScope {
    let start = expression;
    while (start.kind === "member" || start.kind === "index") start = start.of;
    const home = this.#homes.get(start);
    return home && home.source !== scope.source ? home : scope;
  }

  /** When the act's entry runs. A button's name counts only where the function does not ask about buttons itself. */
  entryTopics(act: Act): readonly Topic[] {
    if (!this.#topics.has(act)) {
      const stem = act.entryScope === this.terms.reader.scope ? undefined : stemOf(act.entryScope.source.file);
      const asks = asksButton(act);
      this.#topics.set(
        act,
        topicsOfEntry(act.entry, stem).filter(({ is }) => !(asks && is === "button")),
      );
    }
    return this.#topics.get(act)!;
  }
}

/** What a variable goes by, whether it is reached through `player` or not, and whichever property of a timer is read. */
export function variableOf(path: readonly string[]): string {
  const names = path.filter((name) => !/^(time_?left|is_?stopped)$/i.test(name));
  return names.slice(/^[xy]$/i.test(names.at(-1) ?? "") ? -2 : -1).join(".");
}

export function variableIn(expression: Expression): string | undefined {
  const path = pathTo(expression.kind === "call" ? expression.callee : expression);
  return path?.length ? variableOf(path) : undefined;
}

/** The smallest questions that these conditions are made of. */
export function atomsIn(conditions: readonly Expression[]): Expression[] {
  const found = new Set(conditions);
  const atoms: Expression[] = [];
  for (const each of found) {
    const isJoint =
      each.kind === "unary" || each.kind === "choice" || (each.kind === "binary" && /^(and|or)$/.test(each.operator));
    if (!isJoint) atoms.push(each);
    const parts =
      each.kind === "unary"
        ? [each.of]
        : each.kind === "choice"
          ? [each.test, each.yes, each.no]
          : isJoint && each.kind === "binary"
            ? [each.left, each.right]
            : [answerOf(each)];
    for (const part of parts) if (part) found.add(part);
  }
  return atoms;
}

// Each expression is asked about under many sets of facts.
const topics = new WeakMap<Expression, Topic | undefined>();
const variables = new WeakMap<Expression, ReadonlySet<string>>();

/** What a condition asks about, going by its names. */
export const topicIn = (condition: Expression): Topic | undefined =>
  madeOnce(topics, condition, () => topicOf(namesWithin(condition)));

export const topicsIn = (conditions: readonly Expression[]): Topic[] =>
  atomsIn(conditions).flatMap((atom) => topicIn(atom) ?? []);

export const asksButton = ({ guards }: Pick<Act, "guards">): boolean =>
  topicsIn(guards).some(({ is }) => is === "button");

export const variablesIn = (conditions: readonly Expression[]): Set<string> =>
  new Set(within(conditions).flatMap((part) => variableIn(part) ?? []));

export const variablesOf = (expression: Expression): ReadonlySet<string> =>
  madeOnce(variables, expression, () => variablesIn([expression]));
