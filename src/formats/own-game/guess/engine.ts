import type { GodotProject } from "../../godot/project.ts";
import type { Expression, Statement } from "../../scripts/syntax.ts";
import { lastNameOf } from "../../scripts/walk.ts";
import { extensionOf } from "../../text/file-name.ts";
import { UNITY_GRAVITY } from "../behaviour/situation.ts";
import type { Terms } from "../behaviour/terms.ts";
import { combined, type Formula } from "../model/formula.ts";
import type { Engine } from "../model/settings.ts";
import { vectorOf } from "../reading/definitions.ts";
import type { ScriptScope } from "../reading/script-scope.ts";
import type { Source } from "../reading/scripts.ts";
import { argumentOf, assignedTo, entryOf, type Setup } from "./setup.ts";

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
