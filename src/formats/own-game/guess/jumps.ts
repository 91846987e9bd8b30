import { type Act, isInSameRun } from "../behaviour/acts.ts";
import { variableOf, variablesIn, variablesOf } from "../behaviour/behaviour.ts";
import { does, type Effect, type EffectOf } from "../behaviour/effects.ts";
import { namesWithin, within } from "../behaviour/expressions.ts";
import { type Facts, isApexTest } from "../behaviour/situation.ts";
import { combined, type Formula, namesIn } from "../model/formula.ts";
import type { Role } from "../model/roles.ts";
import type { Order } from "../model/settings.ts";
import { type Findings, inOneTick, surest } from "./found.ts";

// The roles that are read off the vertical velocity.

/** An effect that sends the body off at a speed. */
export type Launch = Effect & Readonly<{ speed: Formula }>;

const NO_PLAIN_JUMP = /wall|double|air|hurt|hit|back|cut|release|min|pad|bounce/i;

/** What a press does there, and nothing else does. An acceleration that lasts one tick is a launch too. */
export function launchesOf(findings: Findings, facts: Facts, ...others: readonly Facts[]): Launch[] {
  const pressed: Facts = { ...facts, jump: "pressed" };
  const launches = findings.only("y", pressed, facts, ...others).flatMap((effect): Launch[] => {
    if (effect.does === "set") return [{ ...effect, speed: effect.by }];
    if (effect.does !== "add") return [];
    const { formula, isTimed } = effect.rate;
    // A force is a call, and lasts one tick as an acceleration does.
    if (isTimed && effect.push.quantity !== "acceleration" && !effect.push.act.entries) return [];
    return [{ ...effect, speed: isTimed ? combined("/", formula, findings.mover.tickRate) : formula }];
  });
  return surest(launches.filter(({ speed }) => findings.amountOf(speed) !== 0));
}

/** For a script whose jump button is not understood: it sets the vertical velocity to a number that is named for the jump. */
export function launchesByName(findings: Findings): Launch[] {
  const isNamedSo = (formula: Formula): boolean =>
    namesIn(formula).some((name) => /jump/i.test(name.replace(/.*[ .]/, "")) && !NO_PLAIN_JUMP.test(name));
  return findings
    .effects("y", { on: "floor", jump: "pressed" })
    .filter(does("set"))
    .filter(({ by }) => isNamedSo(by) && findings.amountOf(by) !== 0)
    .map((effect) => ({ ...effect, speed: effect.by }));
}

export function bindLaunch(findings: Findings, role: Role, launches: readonly Launch[]): void {
  if (launches[0]) findings.bind(role, launches[0].speed, findings.speedUnit, launches, ({ speed }) => speed);
}

/** `world` is the gravity that an engine applies, in the script's units. */
export function findJump(findings: Findings, jumps: readonly Launch[], world: Formula | undefined): Order {
  const up = Math.sign(findings.amountOf(jumps[0]!.speed));
  const rising: Facts = { on: "air", vertical: up, going: "up" };
  const falling: Facts = { on: "air", vertical: -up, going: "down" };
  bindLaunch(findings, "jump_speed", jumps);

  const pulls = findGravity(findings, "gravity", { ...rising, jump: "held" }, world, up);
  findings.notModelled.push(...faultsOfGravity(findings, pulls));
  findGravity(findings, "fall_gravity", falling, world, up);
  const letGo = findings.roles.fall_gravity;
  for (const [role, facts] of [
    ["fall_gravity", { ...falling, jump: "held" }],
    ["release_gravity", rising],
  ] as const) {
    findGravity(findings, role, facts, world, up);
    const [own, plain] = [findings.roles[role], findings.roles.gravity];
    if (!own || !plain || findings.isSame(role, "gravity") || findings.amountOf(own.formula) === 0)
      delete findings.roles[role];
    else if (role === "release_gravity" && findings.amountOf(own.formula) < findings.amountOf(plain.formula))
      delete findings.roles[role];
  }

  const held = findings.roles.fall_gravity ?? findings.roles.gravity;
  if (letGo && held && findings.amountOf(letGo.formula) !== findings.amountOf(held.formula))
    findings.notModelled.push("Gravity on the way down depends on whether jump is held, and is played as if it were.");

  const capsOf = (effects: readonly Effect[], sign: number): (Effect & { by: Formula })[] =>
    surest(effects.filter(does("cap", "toward")).filter(({ by }) => findings.amountOf(by) * sign > 0));
  const falls = capsOf(findings.effects("y", falling), -up);
  if (falls[0]) findings.bind("max_fall", falls[0].by, findings.speedUnit, falls, ({ by }) => by);
  // A cap that is far above the jump is only there for safety.
  const rises = capsOf(findings.effects("y", { ...rising, jump: "held" }), up).filter(
    ({ by }) => findings.amountOf(by) / findings.amountOf(jumps[0]!.speed) < 3,
  );
  if (rises[0]) findings.bind("max_rise", rises[0].by, findings.speedUnit, rises, ({ by }) => by);

  findCut(findings, rising, up);
  return world === undefined ? orderOf(findings, jumps[0]!, pulls) : "jump, gravity, move";
}

function faultsOfGravity({ mover }: Findings, pulls: readonly EffectOf<"add" | "toward">[]): string[] {
  const hangs = pulls.some(({ push: { value, act } }) =>
    within([value, ...act.guards]).some((part) => isApexTest(mover.behaviour, part)),
  );
  const movesByPull = mover.behaviour.acts.some(
    ({ path, value }) =>
      /^pos(ition)?$/.test(path.at(path.at(-1) === "y" ? -2 : -1) ?? "") &&
      value &&
      namesWithin(value).some((name) => /^acc(el(eration)?)?$/.test(name)),
  );
  return [
    pulls.some(({ push, rate }) => push.act.entry === "_process" && !rate.isTimed) &&
      "Gravity is added each frame in _process, so the jump depends on the frame rate.",
    hangs && "Gravity changes near the top of a jump, and is played as if it did not, so the game's jump is longer.",
    movesByPull && "Each move adds a share of gravity as well as the speed, so the game's jump is a little lower.",
  ].filter((each) => each !== false);
}

/** Gives the effects that make it up. */
export function findGravity(
  findings: Findings,
  role: Role,
  facts: Facts,
  world: Formula | undefined,
  up: number,
): EffectOf<"add" | "toward">[] {
  const isDown = (effect: EffectOf<"add" | "toward">): boolean =>
    findings.amountOf(effect.does === "add" ? effect.rate.formula : effect.by) * up < 0;
  const all = surest(findings.effects("y", facts).filter(does("add", "toward")).filter(isDown));
  const [first] = all;
  if (!first && world === undefined) return [];
  // Those of one tick add up, but another state's is the same gravity again.
  const together = inOneTick(all).filter(
    (each) => each === first || (each.push.quantity === "velocity" && each.rate.isTimed === first!.rate.isTimed),
  );
  const { terms } = findings.mover.behaviour;
  const total = together.reduce<Formula>((sum, { rate }) => combined("+", sum, terms.size(rate.formula)), world ?? 0);
  findings.bind(
    role,
    total,
    findings.rateUnit(first?.rate ?? { isTimed: findings.mover.isPerSecond }),
    all,
    ({ rate }) => rate.formula,
  );
  return together;
}

function findCut(findings: Findings, rising: Facts, up: number): void {
  const cuts = surest(
    findings
      .only("y", { ...rising, jump: "released" }, { ...rising, jump: "held" })
      .filter(does("scale", "set", "cap")),
  );
  const [cut] = cuts.filter(({ does, by }) => does === "scale" || findings.amountOf(by) * up >= 0);
  if (!cut) return;
  const isRepeated = findings.happens(cut.push.act, rising) !== false;
  findings.bind(
    "jump_cut",
    cut.by,
    cut.does !== "scale" ? findings.speedUnit : isRepeated ? "kept a tick" : "kept",
    cuts,
  );
}

/** Whether gravity gets at a jump before the body has moved. */
function orderOf(findings: Findings, jump: Launch, [pull]: readonly Effect[]): Order {
  if (pull?.push.quantity !== "velocity" || jump.push.quantity !== "velocity") return "jump, gravity, move";
  const { acts, motion } = findings.mover.behaviour;
  const [jumpAct, pullAct] = [jump.push.act, pull.push.act];
  const isMove = (act: Act): boolean =>
    act.value
      ? motion.pushes.some(
          (push) =>
            push.act === act &&
            push.quantity === "position" &&
            push.axis === "y" &&
            variablesOf(push.value).has(variableOf(pullAct.path)),
        )
      : /^move(_?and_?(slide|collide).*|_ip)?$/i.test(act.path.at(-1)!);
  // A state that jumps may move the body itself, before the state that has the gravity takes over.
  const rest = acts.slice(acts.indexOf(jumpAct)).filter((act) => isInSameRun(act, jumpAct));
  if (!isInSameRun(jumpAct, pullAct) && rest.some(isMove)) {
    const onFloor = findings.effects("y", { on: "floor", jump: "pressed" }).filter(does("add"));
    const before = rest.slice(1, rest.findIndex(isMove));
    const isPulledFirst = onFloor.some(({ push }) => before.includes(push.act));
    return isPulledFirst ? "jump, gravity, move" : "gravity, jump, move";
  }
  // The jump may itself end what holds gravity off, such as a flag for the floor.
  const asked = variablesIn(pullAct.guards);
  const isFreed = acts.some(
    ({ guards, path, value }) =>
      value &&
      guards.length > 0 &&
      guards.at(-1) === jumpAct.guards.at(-1) &&
      asked.has(variableOf(path)) &&
      !motion.variableAt(path),
  );
  const isPulled = isFreed || findings.happens(pullAct, { on: "floor", jump: "pressed" }) !== false;

  const tick = acts.filter((act) => isInSameRun(act, pullAct));
  const start = tick.indexOf(jumpAct) + 1;
  const after = tick.some(isMove) ? [...tick.slice(start), ...tick.slice(0, start)] : tick.slice(start);
  return isPulled && after.find((act) => act === pullAct || isMove(act)) === pullAct
    ? "jump, gravity, move"
    : "gravity, jump, move";
}
