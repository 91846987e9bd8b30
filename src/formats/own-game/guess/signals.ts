import { attempt, latest } from "../../../sim/common/result.ts";
import { nodesUnder, openScene, type SceneNode, scriptPathOf } from "../../godot/scene.ts";
import { everythingIn, lastNameOf, pathOf } from "../../scripts/walk.ts";
import type { Act } from "../behaviour/acts.ts";
import { type Formula, withNames } from "../model/formula.ts";
import type { Role } from "../model/roles.ts";
import type { Scripts } from "../reading/scripts.ts";
import type { Findings, Found } from "./found.ts";

/** A number that a Godot signal replaces lives with whoever sends it, and writing the player's own would change nothing. */
export function followSignals(findings: Findings, scripts: Scripts, levels: readonly string[]): void {
  const { behaviour } = findings.mover;
  if (!behaviour.terms.reader.godot) return;
  const sent = (name: string): Formula => {
    const [write, other] = behaviour.writesTo(name);
    return (write && !other && latest(attempt(() => senderOf(findings, write, scripts, levels)))) || name;
  };
  for (const [role, found] of Object.entries(findings.roles) as [Role, Found][]) {
    findings.roles[role] = { ...found, formula: withNames(found.formula, sent) };
  }
}

function senderOf(
  { mover }: Findings,
  { routine, value }: Act,
  scripts: Scripts,
  levels: readonly string[],
): Formula | undefined {
  const { terms, acts } = mover.behaviour;
  const { reader } = terms;
  const connection = acts.find(
    ({ path, entries }) => path.at(-1) === "connect" && entries?.[0] && lastNameOf(entries[0].value) === routine,
  );
  const signal = connection?.path.at(-2);
  if (!signal || value?.kind !== "name") return undefined;
  const [file, rival] = scripts.near(reader.scope.source.file, new RegExp(`\\b${signal.replace(/\W/g, "")}\\.emit\\(`));
  if (!file || rival) return undefined;
  const [path] = everythingIn(scripts.open(file)!.script.body).flatMap((node) => {
    const isSent =
      node.kind === "call" &&
      pathOf(node.callee)?.slice(-2).join(".") === `${signal}.emit` &&
      node.entries.length === 1;
    return isSent ? [pathOf(node.entries[0]!.value)] : [];
  });
  if (!path) return undefined;

  const { project } = reader.godot!;
  const [scene] = levels;
  const root = scene === undefined ? undefined : openScene(project, scene);
  const sender = root && nodesUnder(root).find((node) => scriptPathOf(project, node) === file);
  const where = sender ? { file: scene!, node: pathFromRoot(sender) } : { file };
  return terms.elsewhere(path, reader.scopeOf(where.file, where.node), where);
}

const pathFromRoot = ({ name, parent }: SceneNode): string =>
  parent ? `${pathFromRoot(parent)}/${name}`.replace(/^\.\//, "") : ".";
