import type { Play } from "../../godot/following/play.ts";
import type { Behaviour } from "../level.ts";
import type { Movements } from "./movement.ts";
import type { Route } from "./route.ts";
import type { Touches } from "./touches.ts";

/** What is known of a level. `mask` has the collision layers that stop the player. */
export type Stage = Readonly<{ play: Play; touches: Touches; movements: Movements; mask: number }>;

/** What an area or a body is in the room. A `caveat` says how it differs from the game, and `route` is its middle's. */
export type Verdict = Readonly<{ behaviour: Behaviour; route?: Route; caveat?: string | undefined }>;

export const SCENERY: Verdict = { behaviour: { is: "scenery" } };
export const leftOut = (why: string): Verdict => ({ behaviour: { is: "left_out", why } });
