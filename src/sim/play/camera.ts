import type { Body, Buttons } from "../body/sim.ts";
import { isGrounded } from "../body/state.ts";
import type { Tuning } from "../tuning/constants.ts";
import { rulesOf } from "../tuning/rules.ts";

/** How many tiles are in view. */
export const VIEW = { width: 20, height: 15 } as const;

/** `x` and `y` are the view's top left corner. `peek` is how far up or down the player has scrolled it. */
export type Camera = Readonly<{ x: number; y: number; peek: number; peekSeconds: number; peekSide: number }>;

/** A view that is already on its target. */
export function cameraOn(body: Readonly<Body>, tuning: Tuning): Camera {
  return {
    x: body.x - VIEW.width / 2,
    y: body.y + leadingSpeed(body, tuning) * tuning.cam_lead - VIEW.height * tuning.cam_anchor,
    peek: 0,
    peekSeconds: 0,
    peekSide: 0,
  };
}

/** A dash is over before the view could get ahead of it, and a spring would throw the view clear of the body. */
function leadingSpeed({ state, vy }: Readonly<Body>, tuning: Tuning): number {
  if (state === "dash") return 0;
  return state === "jump" ? Math.max(vy, -rulesOf(tuning).launch.speed) : vy;
}

/** The view `seconds` later. It runs on drawn frames, of any length, and only reads the body. */
export function follow(
  camera: Camera,
  body: Readonly<Body>,
  buttons: Buttons,
  tuning: Tuning,
  seconds: number,
): Camera {
  const peekSide = peekSideOf(body, buttons);
  const peekSeconds = (peekSide === camera.peekSide ? camera.peekSeconds : 0) + seconds;
  const scrolled = Math.max(peekSeconds - tuning.peek_delay, 0) * tuning.peek_speed;
  const peek = peekSide * Math.min(scrolled, tuning.peek_max);

  const target = cameraOn(body, tuning);
  const closed = 1 - (1 - tuning.cam_tween) ** (seconds * 60);
  return {
    x: camera.x + (target.x - camera.x) * closed,
    y: camera.y + (target.y + peek - camera.y) * closed,
    peek,
    peekSeconds,
    peekSide,
  };
}

function peekSideOf(body: Readonly<Body>, { up, down, left, right, jump, rope }: Buttons): number {
  if (left || right || jump || rope || !(isGrounded(body) || body.state === "hang")) return 0;
  return (down ? 1 : 0) - (up ? 1 : 0);
}
