import { attempt, latest } from "../../../sim/common/result.ts";
import type { GodotProject } from "../../godot/project.ts";
import type { Expression, Statement } from "../../scripts/syntax.ts";
import { everythingIn, lastNameOf, pathOf } from "../../scripts/walk.ts";
import { extensionOf } from "../../text/file-name.ts";
import { UNITY_GRAVITY } from "../behaviour/situation.ts";
import type { Terms } from "../behaviour/terms.ts";
import { combined, type Formula, type Operation } from "../model/formula.ts";
import type { Engine } from "../model/settings.ts";
import { vectorOf } from "../reading/definitions.ts";
import type { ScriptScope } from "../reading/script-scope.ts";
import type { Scripts, Source } from "../reading/scripts.ts";

// What an engine does for a script: its clock, its gravity and the size of its tiles.

export function engineOf({ file, text }: Source, isInGodot: boolean): Engine {
  const extension = extensionOf(file);
  if (extension === "gd" || isInGodot) return "godot";
  if (extension === "lua") return "love";
  if (extension === "cs") return /\bUnityEngine\b/.test(text) ? "unity" : "other";
  if (extension === "py") return /\barcade\b/.test(text) ? "arcade" : /\bpygame\b/.test(text) ? "pygame" : "other";
  return /\bPhaser\b|\bsetVelocity[XY]?\(|\.body\.velocity\b/.test(text) ? "phaser" : "other";
}

export function oldGodotNotices(project: GodotProject | undefined): string[] {
  const version = project
    ?.settings()
    .find(({ values }) => values.has("config_version"))
    ?.values.get("config_version");
  return Number(version) < 5
    ? ["This project is for Godot 3, whose scenes and resources are not read, so no value that they set is seen."]
    : [];
}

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

const argumentOf = (node: Expression, callee: RegExp, index: number): Expression | undefined => {
  const entry = node.kind === "call" && callee.test(lastNameOf(node) ?? "") ? node.entries[index] : undefined;
  return entry?.name === undefined ? entry?.value : undefined;
};

/** What is assigned to a path that ends so. */
function assignedTo(node: Expression | Statement, end: RegExp): Expression | undefined {
  return node.kind === "assign" && !node.operator && end.test(pathOf(node.target)?.join(".") ?? "")
    ? node.value
    : undefined;
}

/** Undefined where the script has to apply its own. */
export function worldGravityOf(engine: Engine, setup: Setup, scope: ScriptScope): Formula | undefined {
  if (engine === "phaser") {
    return (
      setup.find(/gravity/, (node) => {
        const gravity = entryOf(node, "gravity");
        return (
          entryOf(gravity, "y") ??
          (gravity && vectorOf(gravity)?.[1]) ??
          assignedTo(node, /(arcade|world)\.gravity\.y$/)
        );
      }) ?? 0
    );
  }
  if (engine === "arcade" && scope.source.text.includes("PhysicsEnginePlatformer")) {
    return (
      setup.find(
        /PhysicsEnginePlatformer/,
        (node) => entryOf(node, "gravity_constant") ?? argumentOf(node, /^PhysicsEnginePlatformer$/, 2),
      ) ?? 0.5
    );
  }
  if (engine !== "unity" || !scope.source.text.includes("Rigidbody2D")) return undefined;
  return combined("*", UNITY_GRAVITY, setup.find(undefined, (node) => assignedTo(node, /\.gravityScale$/)) ?? 1);
}

/** Undefined where nothing says, and the game follows the screen. */
export function tickRateOf(engine: Engine, setup: Setup, terms: Terms): number | undefined {
  if (engine === "godot")
    return Number(terms.reader.godot?.project.setting("physics/common/physics_ticks_per_second") ?? 60);
  if (engine === "unity") return 50;
  const amountOf = (formula: Formula | undefined): number | undefined =>
    formula === undefined ? undefined : terms.amountOf(formula);
  if (engine === "phaser")
    return amountOf(setup.find(/\bfps\b/, (node) => entryOf(entryOf(node, "arcade"), "fps"))) ?? 60;
  if (engine === "arcade") return 60;
  const rate = amountOf(
    setup.find(/\bfps\b|\btick\(|rate\b/i, (node: Expression | Statement) => {
      const name = node.kind === "declare" ? node.name : node.kind === "assign" ? lastNameOf(node.target) : undefined;
      const isRate = /^(fps|(tick_?|frame_?)?rate)$/i.test(name ?? "");
      return isRate && "value" in node ? (node.value as Expression) : argumentOf(node as Expression, /^tick$/, 0);
    }),
  );
  // A rate may be given as the length of a tick.
  return rate ? Math.round(rate < 1 ? 1 / rate : rate) : undefined;
}

/** How many of the script's pixels a level's pixel is. */
export function mapScaleOf(engine: Engine, setup: Setup, terms: Terms): number {
  const scale =
    engine === "arcade"
      ? setup.find(undefined, (node) =>
          /tile_?map/i.test(lastNameOf(node) ?? "")
            ? (entryOf(node, "scaling") ?? argumentOf(node, /./, 1))
            : undefined,
        )
      : undefined;
  return scale === undefined ? 1 : terms.amountOf(scale);
}
