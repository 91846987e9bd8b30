import { isInSameRun } from "../behaviour/acts.ts";
import { does, type Effect, type Rate } from "../behaviour/effects.ts";
import type { Facts } from "../behaviour/situation.ts";
import { combined, divided, type Formula } from "../model/formula.ts";
import type { Role, Unit } from "../model/roles.ts";
import { type Findings, inOneTick, surest } from "./found.ts";

// The roles that are read off the sideways velocity.

/** How a speed is gained or lost. With no `rate`, it is at once. */
type Pace = Readonly<{ rate?: Formula; unit?: Unit; effects: readonly Effect[] }>;

export function findSteering(findings: Findings): void {
  const ground = drive(findings, { on: "floor" });
  if (ground.top === undefined) return;
  const left = withoutBursts(findings, findings.only("x", { on: "floor", across: -1 }, { on: "floor" }), ground.top);
  const tops = [...ground.effects, ...ground.caps, ...left, ...drive(findings, { on: "air" }).effects];
  findings.bind("walk_speed", ground.top, findings.speedUnit, tops, topOf);
  const run = drive(findings, { on: "floor", with: "run" });
  if (run.top !== undefined) findings.bind("run_speed", run.top, findings.speedUnit, run.effects, topOf);
  findings.dropIfSame("run_speed", "walk_speed");

  const walk = findings.roles.walk_speed!.formula;
  const atOnce = findings.rateUnit({ isTimed: false });
  const air = drive(findings, { on: "air" });
  const entries = new Set([...ground.effects, ...air.effects].map(({ push }) => push.act.entry));
  const bind = (role: Role, pace: Pace | undefined, mirrored: readonly Effect[] = []): void => {
    const [formula, unit] = [pace ? (pace.rate ?? walk) : 0, pace?.unit ?? atOnce];
    findings.bind(role, formula, unit, [...(pace?.effects ?? []), ...mirrored], (effect) =>
      "rate" in effect ? effect.rate.formula : effect.by,
    );
  };
  bind(
    "acceleration",
    ground,
    left.filter((effect) => "rate" in effect),
  );
  bind("air_acceleration", air.effects.length > 0 ? air : undefined);
  const friction = brake(findings, "floor", entries);
  // With no stop to be seen, another script may do it.
  bind("friction", friction ?? ground);
  bind(
    "air_friction",
    friction || !ground.rate ? (brake(findings, "air", entries) ?? (friction ? undefined : air)) : air,
  );
  if (!friction && ground.rate)
    findings.notModelled.push("No friction was found, so the body stops as fast as it starts.");
  findTurn(findings, ground);

  findings.dropIfSame("air_acceleration", "acceleration");
  findings.dropIfSame("air_friction", "friction");
  findings.dropIfSame("friction", "acceleration");
  const { acceleration, air_acceleration } = findings.roles;
  if (!ground.rate && acceleration && !air_acceleration) delete findings.roles.acceleration;
}

/** A faster move on the same key, as after a double tap, is no walk. */
const withoutBursts = (findings: Findings, effects: readonly Effect[], top: Formula): Effect[] =>
  effects.filter(
    (each) => each.does !== "set" || each.isSure || Math.abs(findings.amountOf(each.by)) <= findings.amountOf(top),
  );

const topOf = (effect: Effect): Formula => ("by" in effect ? effect.by : effect.rate.formula);
const easeUnit = ({ isTimed }: Rate): Unit => (isTimed ? "of the gap a second" : "of the gap a tick");

/** Where friction and acceleration both act, they add up. */
function total(findings: Findings, effects: readonly Effect[]): Pace | undefined {
  const adds = effects.filter(does("add"));
  const [first] = adds;
  const together = inOneTick(adds);
  const rate = together.reduce<Formula>((sum, { rate }) => combined("+", sum, rate.formula), 0);
  return first && { rate, unit: findings.rateUnit(first.rate), effects: together };
}

function slowing(findings: Findings, effects: readonly Effect[]): Pace | undefined {
  for (const effect of effects) {
    const same = effects.filter((other) => other.does === effect.does);
    if (effect.does === "scale" && findings.amountOf(effect.by) < 1)
      return { rate: combined("-", 1, effect.by), unit: "of the gap a tick", effects: same };
    if (effect.does === "ease") return { rate: effect.rate.formula, unit: easeUnit(effect.rate), effects: same };
    if (effect.does === "toward")
      return { rate: effect.rate.formula, unit: findings.rateUnit(effect.rate), effects: same };
  }
  return undefined;
}

/** What holding right does, and the speed that it comes to. */
function drive(findings: Findings, facts: Facts): Pace & Readonly<{ top?: Formula; caps: readonly Effect[] }> {
  const held: Facts = { ...facts, across: 1 };
  const isAhead = (formula: Formula): boolean => findings.amountOf(formula) > 0;
  const all = findings.effects("x", held);
  const own = surest(findings.only("x", held, facts)).filter((effect) => isAhead(topOf(effect)));
  const caps = surest(all.filter(does("cap")).filter(({ by }) => isAhead(by)));
  const steered = own.find(does("toward", "ease"));
  if (steered) return { ...slowing(findings, [steered])!, top: steered.by, caps };

  const gain = total(findings, own);
  if (!gain) {
    const sets = own.filter(does("set"));
    const top = sets[0]?.by;
    const limit = caps.find(
      ({ by, isSure }) => isSure && top !== undefined && findings.amountOf(by) < findings.amountOf(top),
    );
    return {
      effects: top === undefined ? [] : withoutBursts(findings, sets, top),
      top: limit ? combined("min", limit.by, top!) : top,
      caps,
    };
  }
  // What is added to a velocity that starts each tick from 0 is the speed itself.
  const { act } = gain.effects[0]!.push;
  const isAfresh = all.some(
    (each) =>
      each.does === "set" &&
      each.by === 0 &&
      each.isSure &&
      isInSameRun(each.push.act, act) &&
      each.push.act.span.from < act.span.from,
  );
  if (isAfresh) return { effects: gain.effects, top: gain.rate, caps };
  // Against a drag that grows with it, the speed settles where the two are even.
  const drag = slowing(
    findings,
    all.filter(({ isSure, does }) => isSure && does !== "toward"),
  );
  const perTick = (pace: Pace): Formula =>
    /second|s²/.test(pace.unit!) ? combined("/", pace.rate!, findings.mover.tickRate) : pace.rate!;
  const [pushed, slowed] = [gain.effects[0]!, drag?.effects[0]];
  const isAfter =
    slowed?.push.quantity === "velocity" && slowed.push !== pushed.push && all.indexOf(slowed) > all.indexOf(pushed);
  const even =
    drag &&
    divided(isAfter ? combined("*", perTick(gain), combined("-", 1, perTick(drag))) : perTick(gain), perTick(drag));
  const [cap] = caps;
  if (even !== undefined && (!cap || findings.amountOf(even) < findings.amountOf(cap.by))) {
    return { ...drag!, effects: [...gain.effects, ...drag!.effects], top: even, caps: [] };
  }
  return { ...gain, top: cap?.by, caps };
}

/** What letting go does. Only the functions that steer are asked, since a wall or a death stops the body too. */
function brake(findings: Findings, on: Facts["on"], entries: ReadonlySet<string>): Pace | undefined {
  const letGo = new Set(findings.only("x", { on }, { on, across: 1 }));
  const effects = surest(findings.effects("x", { on })).filter(
    (effect) => letGo.has(effect) || effect.push.quantity === "drag" || entries.has(effect.push.act.entry),
  );
  const against = effects.filter((effect) => effect.does === "add" && findings.amountOf(effect.rate.formula) < 0);
  const stops = effects.filter(
    (effect) => effect.does === "set" && effect.by === 0 && (effect.isSure || letGo.has(effect)),
  );
  const isMovedOutright = findings.effects("x", { on, across: 1 }).some(({ push }) => push.quantity === "position");
  return (
    slowing(findings, effects) ??
    total(findings, against) ??
    (stops.length > 0 || isMovedOutright ? { effects: stops } : undefined)
  );
}

function findTurn(findings: Findings, ground: Pace): void {
  const effects = surest(findings.effects("x", { on: "floor", across: -1 })).filter(({ push }) =>
    ground.effects.some((each) => isInSameRun(each.push.act, push.act)),
  );
  const turn =
    ground.effects[0]?.does === "add" && !ground.unit?.includes("gap")
      ? total(findings, effects)
      : slowing(findings, effects.filter(does("toward")));
  if (!turn || !ground.rate) return;
  findings.bind("turn_acceleration", turn.rate!, turn.unit!, turn.effects, () => 0);
  const [own, plain] = [findings.roles.turn_acceleration!, findings.roles.acceleration!].map(({ formula }) =>
    findings.amountOf(formula),
  );
  if (own === plain) delete findings.roles.turn_acceleration;
}
