import type { Tuning } from "../../sim/tuning/constants.ts";
import { rulesOf, ticksOf } from "../../sim/tuning/rules.ts";
import { anyOf } from "../text/wording.ts";
import { numbersFor, type Setup, unitsOf } from "./convert.ts";

/** A jump within this many tiles of another looks the same. */
const SAME_HEIGHT = 0.001;

/** A sentence for each thing that the tuning does and the controller cannot, whatever its numbers. */
export function shortfalls(setup: Setup, tuning: Tuning): string[] {
  const rules = rulesOf(tuning);
  const { launch, air } = rules;
  const px = (tiles: number): string => `${Number((tiles * setup.tilePx).toFixed(1))} px`;
  const cap = (numbersFor(setup, tuning).maxFall ?? 0) / unitsOf(setup).speed;
  const lacks = kept([
    tuning.run_speed !== tuning.walk_speed && "run button",
    ticksOf(rules, "coyote_time") > 0 && "coyote time",
    ticksOf(rules, "jump_buffer") > 0 && "jump buffer",
    tuning.corner_correction > 0 && "corner correction",
    tuning.air_jumps > 0 && "air jump",
    tuning.wall_slide && "wall slide",
    tuning.wall_jump && "wall jump",
    tuning.dash_count > 0 && "dash",
    tuning.ledge_grab && "ledge grab",
    tuning.rope_count > 0 && "ropes",
    tuning.fall_tiers.length > 0 && "fall damage",
  ]);
  const shapes = kept([
    air.holdTicks > 0 && launch.rampFraction < 1 && "float while it is held",
    air.hangSpeed > 0 && air.hangGravity < 1 && "hang at its peak",
    air.fallGravity !== 1 && `come down any ${air.fallGravity > 1 ? "harder" : "softer"} than it went up`,
  ]);
  return kept([
    launch.apexHeld - launch.apexTap > SAME_HEIGHT &&
      `It has one height of jump: a tap rises ${px(launch.apexHeld)} too, not ${px(launch.apexTap)}.`,
    shapes.length > 0 && `Its gravity never changes, so a jump does not ${anyOf(shapes)}.`,
    cap > tuning.terminal_velocity * 1.001 &&
      `Its maximum velocity caps the rise too, so to reach the peak it allows falls of ${px(cap)}/s, not ${px(tuning.terminal_velocity)}/s.`,
    !steersAtOnce(tuning) && "It starts, stops and turns at once, on the ground and in the air.",
    lacks.length > 0 && `It has no ${anyOf(lacks)}.`,
  ]);
}

function steersAtOnce(tuning: Tuning): boolean {
  const { gainPerTick, brakePerTick, turnPerTick, airTurn, dragPerTick } = rulesOf(tuning);
  // A turn at once sheds a whole top speed and gains another.
  const ground = Math.min(gainPerTick, brakePerTick, turnPerTick) >= 2;
  const air = Math.min(gainPerTick * tuning.air_control, turnPerTick * airTurn) >= 2;
  return ground && air && (dragPerTick === 0 || brakePerTick * tuning.air_brake >= 1);
}

const kept = (items: readonly (string | false)[]): string[] => items.filter((item) => item !== false);
