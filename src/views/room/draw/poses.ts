import type { Body, State } from "../../../sim/index.ts";
import type { Joint } from "./pen.ts";

/** Joints of a figure that faces right, from between its feet with y upward. The far limb comes first. */
export type Pose = Readonly<{
  /** The height of the hitbox that the pose is drawn for. */
  height: number;
  head: Joint;
  hip: Joint;
  hands: readonly [Joint, Joint];
  feet: readonly [Joint, Joint];
}>;

/** The width of the hitbox that every pose is drawn for. */
export const POSE_WIDTH = 0.6;
const CROUCH_HEIGHT = 0.45;
const KNOCK_SECONDS = 1 / 6;

/** Limbs swing with the distance covered, so feet never skate and a replay looks the same. */
const swing = (tiles: number, stride: number): number => Math.sin((tiles / stride) * 2 * Math.PI);

// biome-ignore format: a pose reads best as one row
const poses: Readonly<Record<State, (body: Body) => Pose>> = {
  stand: () => ({ height: 0.8, head: [0.01, 0.68], hip: [0, 0.28], hands: [[0.27, 0.27], [-0.25, 0.25]], feet: [[0.12, 0.05], [-0.11, 0.05]] }),
  walk: ({ x }) => stride(x, 1.8, 0.2, 0.04),
  run: ({ x }) => stride(x, 2.6, 0.32, 0.13),
  crouch: crawl,
  jump: () => ({ height: 0.8, head: [0.03, 0.7], hip: [-0.02, 0.3], hands: [[0.36, 0.72], [-0.3, 0.28]], feet: [[0.2, 0.18], [-0.16, 0.03]] }),
  fall: () => ({ height: 0.8, head: [0, 0.67], hip: [0, 0.28], hands: [[0.38, 0.68], [-0.38, 0.68]], feet: [[0.21, 0.07], [-0.21, 0.1]] }),
  wall_slide: () => ({ height: 0.8, head: [-0.1, 0.66], hip: [-0.04, 0.27], hands: [[0.26, 0.86], [-0.38, 0.42]], feet: [[0.26, 0.27], [0.24, 0.01]] }),
  dash: dive,
  hang: () => ({ height: 0.8, head: [-0.02, 0.62], hip: [0.06, 0.22], hands: [[0.38, 0.85], [0.3, 0.82]], feet: [[0.25, 0.06], [0.05, -0.04]] }),
  climb_up: () => ({ height: 0.8, head: [0.14, 0.66], hip: [-0.05, 0.3], hands: [[0.42, 0.32], [0.32, 0.24]], feet: [[0.22, 0.14], [-0.14, 0.03]] }),
  lower_off: crawl,
  rope: ({ y }) => {
    const pull = swing(y, 1) * 0.09;
    return { height: 0.8, head: [-0.12, 0.65], hip: [-0.14, 0.27], hands: [[0.03, 0.92 + pull], [0.07, 0.42 - pull]], feet: [[0.05, 0.13 - pull], [0, 0.08 + pull]] };
  },
  dead: () => ({ height: 0.8, head: [0.26, 0.21], hip: [-0.16, 0.13], hands: [[0.6, 0.05], [-0.04, 0.05]], feet: [[-0.4, 0.24], [-0.48, 0.05]] }),
};

/** A body can be crouched in any state, and an upright pose would only look squashed. */
export function poseOf(body: Body, isCrouched: boolean, tapSecondsLeft = 0): Pose {
  const pose = tapSecondsLeft > 0 ? knock(tapSecondsLeft) : poses[body.state](body);
  if (!isCrouched) return pose;
  return body.state === "dead" ? { ...pose, height: CROUCH_HEIGHT } : crawl(body);
}

/** Fist first along the dash, with the legs trailing. Against a wall, which leaves it no speed, it points ahead. */
function dive({ vx, vy }: Body): Pose {
  const angle = Math.atan2(-vy, Math.abs(vx));
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const at = (ahead: number, above: number): Joint => [ahead * cos - above * sin, 0.4 + ahead * sin + above * cos];
  return {
    height: 0.8,
    head: at(0.2, 0.12 * cos),
    hip: at(-0.18, -0.04 * cos),
    hands: [at(0.62, -0.14), at(-0.36, 0.26)],
    feet: [at(-0.58, 0.06), at(-0.52, -0.2)],
  };
}

/** Down on one knee, knocking on the rock. The last knock lands as the tap ends. */
// biome-ignore format: a pose reads best as one row
function knock(secondsLeft: number): Pose {
  const raised = Math.abs(swing(secondsLeft, 2 * KNOCK_SECONDS)) * 0.3;
  return { height: 0.8, head: [0.13, 0.53], hip: [-0.1, 0.21], hands: [[0.2, 0.2], [0.45, 0.05 + raised]], feet: [[0.14, 0.05], [-0.34, 0.05]] };
}

function stride(x: number, length: number, reach: number, lean: number): Pose {
  const step = swing(x, length) * reach;
  const lift = swing(x + length / 4, length) * reach * 0.5;
  const bob = Math.abs(lift) * 0.25;
  return {
    height: 0.8,
    head: [lean, 0.66 + bob],
    hip: [-lean / 3, 0.28 + bob],
    hands: [
      [lean - step * 1.2, 0.27 + lean],
      [step * 1.2, 0.25 + lean],
    ],
    feet: [
      [step, 0.05 + Math.max(lift, 0)],
      [-step, 0.05 + Math.max(-lift, 0)],
    ],
  };
}

// biome-ignore format: a pose reads best as one row
function crawl({ x }: Body): Pose {
  const step = swing(x, 0.8) * 0.07;
  return { height: CROUCH_HEIGHT, head: [0.12, 0.3], hip: [-0.17, 0.18], hands: [[0.33 - step, 0.05], [0.1 + step, 0.05]], feet: [[-0.2 + step, 0.05], [-0.33 - step, 0.05]] };
}
