import { attempt, latest } from "../../../sim/common/result.ts";
import type { Expression, Statement } from "../../scripts/syntax.ts";
import { everythingIn, lastNameOf, pathOf } from "../../scripts/walk.ts";
import type { Terms } from "../behaviour/terms.ts";
import { combined, type Formula, type Operation } from "../model/formula.ts";
import type { ScriptScope } from "../reading/script-scope.ts";
import type { Scripts } from "../reading/scripts.ts";

/** No more scripts than this are parsed in search of one setting. */
const MOST_SEARCHED = 20;

/** A number that is set somewhere in the game, such as in the configuration of its physics. */
export class Setup {
  readonly #terms: Terms;
  readonly #scripts: Scripts;

  constructor(terms: Terms, scripts: Scripts) {
    [this.#terms, this.#scripts] = [terms, scripts];
  }

  /** The first number that `pick` finds in the player's script, or else in the nearest other that has the `word`. */
  find(word: RegExp | undefined, pick: (node: Expression) => Expression | undefined): Formula | undefined {
    const { reader } = this.#terms;
    const own = reader.scope.source.file;
    for (const file of [own, ...(word ? this.#scripts.near(own, word).slice(0, MOST_SEARCHED) : [])]) {
      const scope = latest(attempt(() => reader.scopeOf(file)));
      for (const node of scope ? everythingIn(scope.source.script.body) : []) {
        const value = pick(node as Expression);
        const formula = value && this.#formulaOf(value, scope!);
        if (formula !== undefined) return formula;
      }
    }
    return undefined;
  }

  #formulaOf(value: Expression, scope: ScriptScope): Formula | undefined {
    if (value.kind === "number") return this.#terms.ofNumber(value, scope);
    const path = pathOf(value);
    if (path) return this.#terms.ofPath(path, scope);
    if (value.kind !== "binary" || !"+-*/".includes(value.operator)) return undefined;
    const [left, right] = [value.left, value.right].map((part) => this.#formulaOf(part, scope));
    return left === undefined || right === undefined ? undefined : combined(value.operator as Operation, left, right);
  }
}

/** The entry of a table, or the named argument of a call. */
export const entryOf = (node: Expression | undefined, name: string): Expression | undefined =>
  node?.kind === "table" || node?.kind === "call"
    ? node.entries.find((entry) => entry.name === name)?.value
    : undefined;

export const argumentOf = (node: Expression, callee: RegExp, index: number): Expression | undefined => {
  const entry = node.kind === "call" && callee.test(lastNameOf(node) ?? "") ? node.entries[index] : undefined;
  return entry?.name === undefined ? entry?.value : undefined;
};

/** What is assigned to a path that ends so. */
export function assignedTo(node: Expression | Statement, end: RegExp): Expression | undefined {
  return node.kind === "assign" && !node.operator && end.test(pathOf(node.target)?.join(".") ?? "")
    ? node.value
    : undefined;
}
