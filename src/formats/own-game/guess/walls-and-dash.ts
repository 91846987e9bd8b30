import { variableOf, variablesIn } from "../behaviour/behaviour.ts";
import { does } from "../behaviour/effects.ts";
import type { Facts } from "../behaviour/situation.ts";
import { type Findings, surest } from "./found.ts";
import { bindLaunch, launchesOf } from "./jumps.ts";

/** A script may want the wall pressed into, or not. */
const PRESSES = [{ across: 1 }, {}, { across: -1 }] as const;

export function findWallMoves(findings: Findings, up: number): void {
  const slides = PRESSES.flatMap((press) => {
    const falling = { ...press, vertical: -up };
    return findings
      .only("y", { on: "wall", ...falling }, { on: "air", ...falling })
      .filter(does("cap", "set", "toward", "ease"));
  })
    .filter(({ by }) => findings.amountOf(by) * up < 0)
    .sort((a, b) => (findings.amountOf(b.by) - findings.amountOf(a.by)) * up);
  if (slides[0] && findings.isOn(slides[0], "wall slide"))
    findings.bind("wall_slide_speed", slides[0].by, findings.speedUnit, slides, ({ by }) => by);

  const launches = PRESSES.flatMap((press) =>
    launchesOf(findings, { on: "wall", ...press }, { on: "air", jump: "pressed", ...press }),
  );
  if (launches[0] && !findings.isOn(launches[0], "wall jump")) return;
  bindLaunch(
    findings,
    "wall_jump_y",
    launches.filter(({ speed }) => findings.amountOf(speed) * up > 0),
  );
  const kicks = PRESSES.flatMap((press) => {
    const facts: Facts = { on: "wall", jump: "pressed", ...press };
    return findings.only("x", facts, { ...facts, jump: undefined }, { ...facts, on: "air" }).filter(does("set"));
  }).filter(({ by }) => findings.amountOf(by) !== 0);
  if (kicks[0]) findings.bind("wall_jump_x", kicks[0].by, findings.speedUnit, kicks);

  // One write may serve the floor and the wall alike, behind a condition that allows either.
  const shared = launchesOf(findings, { on: "wall", across: 1 });
  if (kicks[0] && !findings.roles.wall_jump_y) bindLaunch(findings, "wall_jump_y", shared);
  if (findings.roles.wall_jump_y && findings.roles.air_jumps && refillsAtWall(findings))
    findings.constants.wall_refills = true;
}

function refillsAtWall(findings: Findings): boolean {
  const { acts } = findings.mover.behaviour;
  const asked = variablesIn(launchesOf(findings, { on: "air" }).flatMap(({ push }) => push.act.guards));
  return acts.some((act) => {
    const isOfJumps =
      act.value && /jump/i.test(act.path.at(-1)!) && !/wall/i.test(act.path.at(-1)!) && asked.has(variableOf(act.path));
    const facts = { jump: "pressed", across: 1 } as const;
    return (
      isOfJumps &&
      findings.happens(act, { on: "floor" }) !== false &&
      findings.happens(act, { on: "wall", ...facts }) !== false &&
      findings.happens(act, { on: "air", ...facts }) === false
    );
  });
}

/** Its time and cooldown are found with the other timers. */
export function findDash(findings: Findings): void {
  const moves = (axis: "x" | "y", on: Facts["on"]) =>
    surest(
      findings.only(axis, { on, across: 1, with: "dash" }, { on, across: 1 }).filter(does("set", "toward")),
    ).filter(({ by }) => findings.amountOf(by) !== 0);
  const dashes = moves("x", "air");
  if (dashes[0] && findings.isOn(dashes[0], "dash"))
    findings.bind("dash_speed", dashes[0].by, findings.speedUnit, dashes, ({ by }) => by);
}
