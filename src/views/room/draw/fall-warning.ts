import { readFall } from "../../../sim/body/land.ts";
import type { Body, Sim } from "../../../sim/index.ts";
import { LETHAL } from "../../../sim/tuning/fall-tiers.ts";
import { hasMove } from "../../../sim/tuning/optional-moves.ts";
import { tierColours } from "./palette.ts";
import type { Pen } from "./pen.ts";

/** `level` runs from 0, free, to 3, fatal. `text` says the same without colour. */
export type FallWarning = Readonly<{ level: number; colour: string; text: string }>;

const FATAL = tierColours.length - 1;

/** What landing now would cost, or undefined if the body is not falling or no fall can hurt it. */
export function fallWarning(sim: Sim): FallWarning | undefined {
  if (sim.body.state !== "fall" || !hasMove(sim.rules.tuning, "fall_damage")) return undefined;
  const { tier, damage } = readFall(sim);
  if (damage === 0) return { level: 0, colour: tierColours[0], text: "" };
  const isFatal = damage >= Math.min(sim.body.hp, LETHAL);
  const level = isFatal ? FATAL : Math.min(tier, FATAL - 1);
  return { level, colour: tierColours[level]!, text: isFatal ? "fatal" : `−${damage} HP` };
}

/** A chevron over the head for each level, and the cost beside the body. */
export function drawFallWarning(pen: Pen, body: Body, { level, colour, text }: FallWarning): void {
  for (let chevron = 0; chevron < level; chevron++) {
    const y = body.y - body.height * 1.15 - 0.3 - chevron * 0.26;
    pen.line(colour, 0.1, [body.x - 0.24, y - 0.16], [body.x, y], [body.x + 0.24, y - 0.16]);
  }
  if (text) pen.label(colour, text, body.x + body.width + pen.px(3), body.y - body.height / 2, 0);
}
