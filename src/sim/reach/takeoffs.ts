import { floorUnder } from "../body/collision.ts";
import { isDashReady } from "../body/dash.ts";
import { isAirborne, type Side } from "../body/state.ts";
import { ticksOf } from "../tuning/rules.ts";
import { type Foothold, type SearchRunner, wallSideOf } from "./footholds.ts";
import { LONGEST_MOVE } from "./footwork.ts";
import { DASH, DOWN, dashAims, fullSpeed, type Pad, SIDES, toward } from "./pads.ts";

/** The ways to leave a foothold for the air, a tick or so into each. */
export function takeoffs({ footing, runner: from }: Foothold): SearchRunner[] {
  const { body, memory, rules } = from.sim;
  const { tuning } = rules;
  const holding = (pad: Pad, ticks: number): SearchRunner => {
    const runner = from.fork();
    for (let tick = 0; tick < ticks; tick++) runner.tick(pad);
    return runner;
  };
  const jump = (pad: Pad, after = 0): SearchRunner => {
    const runner = holding(pad, after);
    runner.pressJump(pad);
    return runner;
  };
  const jumps = (): SearchRunner[] => [-1, 0, 1].map((side) => jump(fullSpeed(tuning, side)));
  const dashes = (sides: readonly Side[]): SearchRunner[] =>
    tuning.dash_count === 0
      ? []
      : sides.flatMap((side) => dashAims(tuning, side).filter((aim) => !(aim & DOWN))).map((aim) => dash(from, aim));

  switch (footing) {
    case "floor":
      return [
        ...jumps(),
        ...(tuning.drop_through && floorUnder(from.sim)?.isOneWay ? [jump(DOWN)] : []),
        ...(body.vx === 0 ? dashes(SIDES) : []),
      ];
    case "lip": {
      const onward = fullSpeed(tuning, Math.sign(body.vx));
      const coyote = ticksOf(rules, "coyote_time");
      return [...jumps(), ...(coyote > 0 ? [jump(onward, coyote)] : []), holding(onward, 1)];
    }
    case "hang":
      return [jump(DOWN), jump(fullSpeed(tuning, -memory.gripSide)), ...dashes(SIDES)];
    case "rope":
      return [...jumps(), ...dashes(SIDES)];
    case "left wall":
    case "right wall": {
      const side = wallSideOf(footing);
      const away = fullSpeed(tuning, -side);
      const coyote = ticksOf(rules, "wall_coyote_time");
      const kicks = tuning.wall_jump ? [jump(toward(side)), ...(coyote > 0 ? [jump(away, coyote)] : [])] : [];
      return body.state === "wall_slide" ? [...kicks, holding(away, 1)] : kicks;
    }
    case "spring":
      return [from.fork(), ...dashes(SIDES)];
    case "air":
      return [from.fork()];
  }
}

/** As soon as the last one has cooled down. */
function dash(from: SearchRunner, aim: Pad): SearchRunner {
  const runner = from.fork();
  const { sim } = runner;
  runner.hold(0, LONGEST_MOVE, () => isAirborne(sim.body) || isDashReady(sim));
  runner.tick(aim | DASH);
  return runner;
}
