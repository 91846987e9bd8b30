import { stemOf } from "../../text/file-name.ts";
import { type Act, isInSameRun } from "../behaviour/acts.ts";
import { asksButton, atomsIn, variableIn, variablesIn, variablesOf } from "../behaviour/behaviour.ts";
import { does } from "../behaviour/effects.ts";
import { wordsOf } from "../behaviour/expressions.ts";
import { type Facts, situationOf } from "../behaviour/situation.ts";
import { constantOf } from "../behaviour/sums.ts";
import { isStockName } from "../behaviour/vocabulary.ts";
import { combined, type Formula } from "../model/formula.ts";
import type { Findings } from "./found.ts";
import { bindLaunch, type Launch, launchesOf } from "./jumps.ts";

const PRESS_IN_AIR: Facts = { on: "air", jump: "pressed" };
const PRESS_ON_FLOOR: Facts = { on: "floor", jump: "pressed" };

/** An air jump is a launch in the air that spends something: a flag, or one of a count. */
export function findAirJumps(findings: Findings, up: number): void {
  const isOnlyInAir = ({ push }: Launch): boolean => findings.happens(push.act, PRESS_ON_FLOOR) === false;
  const launches = launchesOf(findings, { on: "air" })
    .filter(({ speed }) => findings.amountOf(speed) * up > 0)
    .sort((a, b) => Number(isOnlyInAir(b)) - Number(isOnlyInAir(a)));
  // A state machine asks about the jumps that are left in one state, and jumps in another.
  const gate = findings.mover.behaviour.acts.find(
    (act) => isOfPress(findings, act, "air") && [...variablesIn(act.guards)].some(isStockName),
  );
  const counted = launches.flatMap((launch) => {
    const { act } = launch.push;
    const count = countOf(findings, act) ?? (gate && act.guards.length === 0 ? countOf(findings, gate) : undefined);
    return count === undefined ? [] : [{ launch, count }];
  });
  if (!counted[0]) {
    if (launches.some((launch) => isOnlyInAir(launch) || (launch.isSure && asksButton(launch.push.act))))
      findings.notModelled.push(
        "The script seems to jump in the air, but how often was not found. Give it under bindings, as in air_jumps: 1.",
      );
    return;
  }
  findings.bind("air_jumps", counted[0].count, "");
  bindLaunch(
    findings,
    "air_jump_speed",
    counted.map(({ launch }) => launch),
  );
  const boosts = findings.only("x", PRESS_IN_AIR, { on: "air" }, PRESS_ON_FLOOR).filter(does("scale"));
  if (boosts[0]) findings.bind("air_jump_boost", boosts[0].by, "", boosts);
}

/** The assignments to a variable that a launch asks about. Those of a press in the air `spend` it. */
type Stock = Readonly<{ variable: string; writes: readonly Act[]; spends: readonly Act[] }>;

const isOfPress = (findings: Findings, act: Act, on: Facts["on"]): boolean =>
  findings.happens(act, { on, jump: "pressed" }) !== false && findings.happens(act, { on }) === false;

const isCounting = ({ value }: Act, variable: string): boolean =>
  value!.kind !== "unary" && variablesOf(value!).has(variable);

function countOf(findings: Findings, launch: Act): Formula | undefined {
  const { behaviour, timers } = findings.mover;
  for (const variable of variablesIn(launch.guards)) {
    const writes = behaviour
      .writesTo(variable)
      .filter(({ value, path }) => value && !behaviour.motion.variableAt(path));
    const spends = writes.filter((act) => isOfPress(findings, act, "air"));
    if (spends.length === 0 || timers.some((timer) => timer.variable === variable)) continue;
    const read = spends.some((act) => isCounting(act, variable)) ? countByNumber : countByFlag;
    const count = read(findings, launch, { variable, writes, spends });
    if (count !== undefined) return count;
  }
  return /double jump/.test(wordsOf(`${stemOf(launch.entryScope.source.file)} ${launch.routine}`)) ? 1 : undefined;
}

function countByFlag(findings: Findings, launch: Act, { variable, writes, spends }: Stock): Formula | undefined {
  const flagOf = ({ value }: Act): boolean | "flipped" | undefined =>
    value!.kind === "boolean" ? value!.value : value!.kind === "unary" ? "flipped" : undefined;
  const spent = flagOf(spends[0]!);
  const onFloor = new Set(writes.filter((act) => isOfPress(findings, act, "floor")).map(flagOf));
  // A flag that the floor's own jump spends only says that the body has not jumped yet, and one that a press in the air
  // both sets and clears only carries that press.
  const isSpentInAir = spends.every((act) => flagOf(act) === spent) && (!onFloor.has(spent) || onFloor.size > 1);
  const isOwn = isSpentInAir || /double|air|extra|second/.test(wordsOf(variable));
  return isOwn && spent !== undefined ? (findings.switchOf([launch, ...writes], /jump/i) ?? 1) : undefined;
}

function countByNumber(findings: Findings, launch: Act, { variable, writes, spends }: Stock): Formula | undefined {
  const formulaIn = (act: Act, value = act.value!): Formula | undefined =>
    constantOf(situationOf(findings.mover, PRESS_IN_AIR, act).sumOf(value));
  const refills = writes.filter(
    (act) => !spends.includes(act) && findings.happens(act, { on: "floor" }) !== false && !isCounting(act, variable),
  );
  const refill = refills.find(({ guards }) => guards.length > 0) ?? refills[0];
  const start = refill ? formulaIn(refill) : 0;
  // Of several limits, the lower ones only choose among the jumps.
  const [total] = atomsIn(launch.guards)
    .flatMap((atom) => {
      if (atom.kind !== "binary" || variableIn(atom.left) !== variable || !/^[<>]/.test(atom.operator)) return [];
      const limit = formulaIn(launch, atom.right);
      if (start === undefined || limit === undefined) return [];
      const room = atom.operator.startsWith("<") ? combined("-", limit, start) : combined("-", start, limit);
      return [combined("+", room, Number(atom.operator.endsWith("=")))];
    })
    .sort((a, b) => findings.amountOf(b) - findings.amountOf(a));
  if (total === undefined) return undefined;

  const onFloor = writes.find(
    (act) =>
      isOfPress(findings, act, "floor") && (isCounting(act, variable) || findings.amountOf(formulaIn(act) ?? 0) === 1),
  );
  const isSpentOnFloor = onFloor && !(refill && isRefilledBeforeMoving(findings.mover.behaviour.acts, onFloor, refill));
  const count = combined("-", total, isSpentOnFloor ? 1 : 0);
  if (findings.amountOf(count) < 0) return undefined;
  return combined("*", findings.switchOf([launch], /jump/i) ?? 1, count);
}

/** The body is still on the floor then, so its first jump costs nothing. */
function isRefilledBeforeMoving(acts: readonly Act[], spend: Act, refill: Act): boolean {
  const between = acts.slice(acts.indexOf(spend), acts.indexOf(refill));
  return (
    isInSameRun(spend, refill) && between.length > 0 && !between.some(({ path }) => /^move_?and/i.test(path.at(-1)!))
  );
}
