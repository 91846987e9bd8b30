// Code that sorts states into kinds does so by a switch or a Record, so a new one does not compile until it is sorted.

// biome-ignore format: one line reads best
export const states = ["stand", "walk", "run", "crouch", "jump", "fall", "wall_slide", "dash", "hang", "climb_up", "lower_off", "rope", "dead"] as const;
export type State = (typeof states)[number];
export type Side = 1 | -1;

/** What holds the body up. The dead are past that. */
export type Support = "floor" | "air" | "ledge" | "rope" | "none";

export function supportOf(state: State): Support {
  switch (state) {
    case "stand":
    case "walk":
    case "run":
    case "crouch":
      return "floor";
    case "jump":
    case "fall":
    case "wall_slide":
    case "dash":
      return "air";
    case "hang":
    case "climb_up":
    case "lower_off":
      return "ledge";
    case "rope":
      return "rope";
    case "dead":
      return "none";
  }
}

type InState = Readonly<{ state: State }>;

export const isGrounded = ({ state }: InState): boolean => supportOf(state) === "floor";
export const isAirborne = ({ state }: InState): boolean => supportOf(state) === "air";
export const isOnLedge = ({ state }: InState): boolean => supportOf(state) === "ledge";

/** A mantle or a lowering plays itself out, and a press during one is lost. */
export function takesPresses({ state }: InState): boolean {
  switch (state) {
    case "stand":
    case "walk":
    case "run":
    case "crouch":
    case "jump":
    case "fall":
    case "wall_slide":
    case "dash":
    case "hang":
    case "rope":
      return true;
    case "climb_up":
    case "lower_off":
    case "dead":
      return false;
  }
}
