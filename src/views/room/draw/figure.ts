import type { Body } from "../../../sim/index.ts";
import { palette } from "./palette.ts";
import type { Joint, Pen } from "./pen.ts";
import { POSE_WIDTH, type Pose, poseOf } from "./poses.ts";

const HEAD = 0.23;
const TORSO = 0.34;
const LIMB = 0.11;

/** `squash` above 0 flattens the figure and below 0 stretches it. `halo` is a colour to outline it in. */
export type Look = Readonly<{
  colour: string;
  isCrouched: boolean;
  squash: number;
  halo: string | undefined;
  tapSecondsLeft?: number;
}>;

/** A caver in a helmet, a little larger than the hitbox whatever size that is. */
export function drawFigure(pen: Pen, body: Body, { colour, isCrouched, squash, halo, tapSecondsLeft }: Look): void {
  const pose = poseOf(body, isCrouched, tapSecondsLeft);
  const isDead = body.state === "dead";
  onBody(pen, body, pose, squash, () => {
    if (halo) drawOutline(pen, pose, halo, 0.24);
    drawOutline(pen, pose, palette.shadow, 0.08);
    const suit = isDead ? palette.dead : colour;
    pen.faded(0.65, () => drawLimbs(pen, pose, 0, palette.limb, LIMB));
    pen.line(suit, TORSO, pose.hip, shoulderOf(pose));
    pen.placed(...pose.head, 1, 1, () => drawHead(pen, suit, isDead));
    drawLimbs(pen, pose, 1, palette.limb, LIMB);
  });
}

/** The figure's shape in one colour, as a dash leaves it behind. */
export function drawSilhouette(pen: Pen, body: Body, colour: string): void {
  const pose = poseOf(body, false);
  onBody(pen, body, pose, 0, () => drawOutline(pen, pose, colour, 0));
}

function onBody(pen: Pen, body: Body, pose: Pose, squash: number, draw: () => void): void {
  const scaleX = (body.width / POSE_WIDTH) * (1 + squash) * body.facing;
  const scaleY = (body.height / pose.height) * (1 - squash);
  pen.placed(body.x, body.y, scaleX, -scaleY, draw);
}

/** The pool of light that the helmet throws on the far wall. */
export function drawLamplight(pen: Pen, body: Body): void {
  if (body.state === "dead") return;
  for (const radius of [1.2, 2, 2.8])
    pen.faded(0.04, () => pen.disc(palette.lamplight, body.x, body.y - body.height, radius));
}

function shoulderOf({ head, hip }: Pose): Joint {
  return [hip[0] + (head[0] - hip[0]) * 0.35, hip[1] + (head[1] - hip[1]) * 0.35];
}

/** The arm and leg of one side, each starting at the edge of the torso so as not to hide it. */
function drawLimbs(pen: Pen, pose: Pose, side: 0 | 1, colour: string, width: number): void {
  const limb = (from: Joint, to: Joint): void =>
    pen.line(colour, width, [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2], to);
  limb(shoulderOf(pose), pose.hands[side]);
  limb(pose.hip, pose.feet[side]);
}

function drawOutline(pen: Pen, pose: Pose, colour: string, spread: number): void {
  drawLimbs(pen, pose, 0, colour, LIMB + spread);
  drawLimbs(pen, pose, 1, colour, LIMB + spread);
  pen.line(colour, TORSO + spread, pose.hip, shoulderOf(pose));
  pen.disc(colour, ...pose.head, HEAD + spread / 2);
}

function drawHead(pen: Pen, helmet: string, isDead: boolean): void {
  pen.disc(palette.skin, 0, 0, HEAD - 0.02);
  pen.disc(helmet, 0, 0.04, HEAD, 0, Math.PI);
  pen.line(helmet, 0.06, [-0.25, 0.05], [0.29, 0.05]);
  if (isDead) {
    pen.line(palette.shadow, 0.04, [0.01, -0.03], [0.13, -0.14]);
    pen.line(palette.shadow, 0.04, [0.13, -0.03], [0.01, -0.14]);
    return;
  }
  for (const x of [0.02, 0.14]) pen.line(palette.shadow, 0.055, [x, -0.04], [x, -0.09]);
  pen.disc(palette.lamp, 0.17, 0.16, 0.065);
}
