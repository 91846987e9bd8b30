import { InputError } from "../../../sim/common/input-error.ts";
import type { Expression } from "../../scripts/syntax.ts";
import { combined, evaluate, type Formula, withNames } from "../model/formula.ts";
import { isWritten, sourcesOf } from "../model/numbers.ts";
import type { GameReader } from "../reading/game-reader.ts";
import { asFormula } from "../reading/ledger.ts";
import { type Located, literalsIn } from "../reading/literals.ts";
import type { ScriptScope } from "../reading/script-scope.ts";
import { PLAYER } from "./routines.ts";

/** A number that the player's script has no name for, and which a cell therefore needs a place for. */
export type Unnamed = Readonly<
  { file: string; scope: ScriptScope; node?: string } & ({ literal: Located } | { path: string })
>;

/** The names in the formulas of a guess, and their values. */
export class Terms {
  readonly reader: GameReader;
  readonly unnamed = new Map<string, Unnamed>();
  readonly #formulas = new Map<string, Formula>();
  readonly #literals = new Map<ScriptScope, ReadonlyMap<number, Located>>();

  constructor(reader: GameReader) {
    this.reader = reader;
  }

  amountOf(formula: Formula): number {
    return evaluate(formula, (name) => this.reader.ledger.amountOf(this.#formulas.get(name)!));
  }

  /** A 1 that is written out is mostly a direction or a whole, and nothing to tune. */
  withoutOnes(formula: Formula): Formula {
    return withNames(formula, (name) => {
      const unnamed = this.unnamed.get(name);
      return unnamed && "literal" in unnamed && Math.abs(unnamed.literal.value) === 1 ? unnamed.literal.value : name;
    });
  }

  /** With the sign that makes it positive, and without its ones unless they are all that it has. */
  size(formula: Formula): Formula {
    const plain = this.withoutOnes(formula);
    const kept = typeof plain === "number" ? formula : plain;
    return this.amountOf(kept) < 0 ? combined("negative", kept) : kept;
  }

  isSwitch(formula: Formula): boolean {
    const { numbers } = this.reader.ledger;
    const [source] = typeof formula === "string" ? sourcesOf(this.#formulas.get(formula)!, numbers) : [];
    const entry = numbers.get(source!);
    return isWritten(entry) && entry.type === "switch";
  }

  ofNumber({ value, from, to }: Expression & { kind: "number" }, scope: ScriptScope): Formula {
    if (!this.#literals.has(scope))
      this.#literals.set(scope, new Map(literalsIn(scope.source).map((each) => [each.digits.from, each])));
    const literal = from === to ? undefined : this.#literals.get(scope)!.get(from);
    if (!literal) return value;
    const name = this.#enter(`@${scope.source.file} ${from}`, literal.value, {
      file: scope.source.file,
      scope,
      literal,
    });
    return literal.value < 0 ? combined("negative", name) : name;
  }

  /** Undefined unless the path leads to a number. A state's script knows the player as `player` or `owner`, say. */
  ofPath(path: readonly string[], scope = this.reader.scope): Formula | undefined {
    const own = numberAt(scope, path);
    const { scope: main } = this.reader;
    const spellings =
      own === undefined
        ? [path.slice(1), afterPlayer(path)]
        : [path, [...scope.prefix.split(".").slice(0, -1), ...path]];
    for (const steps of spellings) {
      const formula = steps.length > 0 ? numberAt(main, steps) : undefined;
      if (formula !== undefined && (own ?? formula) === formula) return this.#enter(steps.join("."), formula);
    }
    return own === undefined ? undefined : this.elsewhere(path, scope, { file: scope.source.file });
  }

  /** A name in another script, or in a node of another scene. */
  elsewhere(path: readonly string[], scope: ScriptScope, where: Pick<Unnamed, "file" | "node">): Formula | undefined {
    const formula = numberAt(scope, path);
    const name = path.join(".");
    return formula === undefined
      ? undefined
      : this.#enter(`@${where.file} ${name}`, formula, { ...where, scope, path: name });
  }

  #enter(name: string, formula: Formula, unnamed?: Unnamed): string {
    this.#formulas.set(name, formula);
    if (unnamed) this.unnamed.set(name, unnamed);
    return name;
  }
}

/** The steps after the player's name, if a path has it. In pygame, the player may be a group that holds one `sprite`. */
function afterPlayer(path: readonly string[]): string[] {
  const at = path.findLastIndex((name) => PLAYER.test(name));
  return at < 0 ? [] : path.slice(at + (path[at + 1] === "sprite" ? 2 : 1));
}

/** A guess passes over a name that leads into a file which cannot be read. */
function numberAt(scope: ScriptScope, path: readonly string[]): Formula | undefined {
  try {
    return asFormula(scope.at(path));
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
