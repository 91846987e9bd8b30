import type { Act } from "../behaviour/acts.ts";
import { atomsIn, variableIn, variablesIn } from "../behaviour/behaviour.ts";
import { does } from "../behaviour/effects.ts";
import { wordsOf } from "../behaviour/expressions.ts";
import { type Facts, situationOf } from "../behaviour/situation.ts";
import { constantOf } from "../behaviour/sums.ts";
import { combined, type Formula } from "../model/formula.ts";
import type { Findings } from "./found.ts";
import { bindLaunch, type Launch, launchesOf } from "./jumps.ts";

const PRESS_IN_AIR: Facts = { on: "air", jump: "pressed" };
const PRESS_ON_FLOOR: Facts = { on: "floor", jump: "pressed" };

/** An air jump is a launch in the air that spends something: a flag, or one of a count. */
export function findAirJumps(findings: Findings, up: number): void {
  const launches = launchesOf(findings, { on: "air" }).filter(({ speed }) => findings.amountOf(speed) * up > 0);
  const counted = launches.flatMap((launch) => {
    const count = countOf(findings, launch);
    return count === undefined ? [] : [{ launch, count }];
  });
  if (!counted[0]) return;
  findings.bind("air_jumps", counted[0].count, "");
  bindLaunch(
    findings,
    "air_jump_speed",
    counted.map(({ launch }) => launch),
  );
  const boosts = findings.only("x", PRESS_IN_AIR, { on: "air" }, PRESS_ON_FLOOR).filter(does("scale"));
  if (boosts[0]) findings.bind("air_jump_boost", boosts[0].by, "", boosts);
}

function countOf(findings: Findings, { push: { act: launch } }: Launch): Formula | undefined {
  const { behaviour, timers } = findings.mover;
  const formulaIn = (act: Act, value = act.value!): Formula | undefined =>
    constantOf(situationOf(findings.mover, PRESS_IN_AIR, act).sumOf(value));
  const isOfPress = (act: Act, on: Facts["on"]): boolean =>
    findings.happens(act, { on, jump: "pressed" }) !== false && findings.happens(act, { on }) === false;

  for (const variable of variablesIn(launch.guards)) {
    const writes = behaviour
      .writesTo(variable)
      .filter(({ value, path }) => value && !behaviour.motion.variableAt(path));
    const spends = writes.filter((act) => isOfPress(act, "air"));
    if (spends.length === 0 || timers.some((timer) => timer.variable === variable)) continue;
    const step = spends.find(({ value }) => variablesIn([value!]).has(variable));
    if (!step) {
      const values = new Set(
        writes.filter((act) => isOfPress(act, "floor")).map(({ value }) => value!.kind === "boolean" && value!.value),
      );
      const spent = spends[0]!.value!;
      // A flag that the floor's own jump spends only says that the body has not jumped yet.
      const isOwn =
        /double|air|extra|second/.test(wordsOf(variable)) ||
        !(spent.kind === "boolean" && values.has(spent.value)) ||
        values.size > 1;
      if (isOwn && spent.kind === "boolean") return findings.switchOf([launch, ...writes], /jump/i) ?? 1;
      continue;
    }
    const comparison = atomsIn(launch.guards).findLast(
      (atom) => atom.kind === "binary" && variableIn(atom.left) === variable && /^[<>]/.test(atom.operator),
    );
    if (comparison?.kind !== "binary") continue;
    const refills = writes.filter(
      (act) =>
        !spends.includes(act) &&
        findings.happens(act, { on: "floor" }) !== false &&
        !variablesIn([act.value!]).has(variable),
    );
    const refill = refills.find(({ guards }) => guards.length > 0) ?? refills[0];
    const [start, limit] = [refill ? formulaIn(refill) : 0, formulaIn(launch, comparison.right)];
    if (start === undefined || limit === undefined) continue;
    const room = comparison.operator.startsWith("<") ? combined("-", limit, start) : combined("-", start, limit);
    const onFloor = writes.find(
      (act) =>
        isOfPress(act, "floor") &&
        (variablesIn([act.value!]).has(variable) || findings.amountOf(formulaIn(act) ?? 0) === 1),
    );
    const isSpentOnFloor =
      onFloor !== undefined && !(refill && isRefilledBeforeMoving(behaviour.acts, onFloor, refill));
    const total = combined("+", room, Number(comparison.operator.endsWith("=")));
    const count = combined("-", total, Number(isSpentOnFloor));
    const enabled = findings.switchOf([launch], /jump/i);
    if (findings.amountOf(count) >= 0) return enabled === undefined ? count : combined("*", enabled, count);
  }
  return undefined;
}

/** The body is still on the floor then, so its first jump costs nothing. */
function isRefilledBeforeMoving(acts: readonly Act[], spend: Act, refill: Act): boolean {
  const between = acts.slice(acts.indexOf(spend), acts.indexOf(refill));
  return (
    spend.entry === refill.entry && between.length > 0 && !between.some(({ path }) => /^move_?and/i.test(path.at(-1)!))
  );
}
