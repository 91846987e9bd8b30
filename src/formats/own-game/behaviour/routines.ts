import { madeOnce } from "../../../sim/common/sets.ts";
import type { Expression, Routine, Script } from "../../scripts/syntax.ts";
import { everythingIn, lastNameOf, pathOf } from "../../scripts/walk.ts";
import type { ScriptScope } from "../reading/script-scope.ts";

// Which of a player's functions a call means.

/** These are known by their names, even where a script has written its own. */
export const APPROACH = /^(move_?towards?|approach)$/i;
export const LERP = /^(lerpf?|linear)$/i;

/** What a state, or the game's loop, calls the player. */
export const PLAYER = /^_?(player|hero|character|owner|(get_?)?parent|actor|entity|host|controller)$/i;

/** `scope` is the script that it is written in. */
export type Callee = Readonly<{ name: string; routine: Routine; scope: ScriptScope }>;

const known = new WeakMap<Script, readonly (readonly [string, Routine])[]>();

/** Two classes in one file may each have a function of the same name. */
export function routinesIn(scope: ScriptScope): Callee[] {
  const { script } = scope.source;
  return madeOnce(known, script, () =>
    everythingIn(script.body).flatMap((node): [string, Routine][] => {
      if (node.kind === "function") return [[node.name, node]];
      return node.kind === "declare" && node.value?.kind === "lambda" ? [[node.name, node.value]] : [];
    }),
  ).map(([name, routine]) => ({ name, routine, scope }));
}

/** A script and those that it extends, nearest first. */
export function lineageOf(scope: ScriptScope): ScriptScope[] {
  const lineage = [scope];
  for (const { base } of lineage) if (base && !lineage.some(({ source }) => source === base.source)) lineage.push(base);
  return lineage;
}

export class Routines {
  readonly #player: ScriptScope;
  readonly #byScope = new Map<ScriptScope, ReadonlyMap<string, Callee>>();

  constructor(player: ScriptScope) {
    this.#player = player;
  }

  /** Undefined for a function that is neither the caller's own nor the player's. */
  calledBy(callee: Expression, caller: ScriptScope): Callee | undefined {
    const [name, more] = pathOf(callee) ?? [];
    const isPlayers = lineageOf(this.#player).some(({ source }) => source === caller.source);
    if (name !== undefined && more === undefined) return this.#of(isPlayers ? this.#player : caller).get(name);
    const isOfPlayer = !isPlayers && callee.kind === "member" && PLAYER.test(lastNameOf(callee.of) ?? "");
    return isOfPlayer ? this.#of(this.#player).get(callee.name) : undefined;
  }

  #of(scope: ScriptScope): ReadonlyMap<string, Callee> {
    return madeOnce(this.#byScope, scope, () => {
      const all = lineageOf(scope).toReversed().flatMap(routinesIn);
      return new Map(
        all.filter(({ name }) => !APPROACH.test(name) && !LERP.test(name)).map((each) => [each.name, each]),
      );
    });
  }
}
