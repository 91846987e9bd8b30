import type { CuedTake } from "../../../sim/play/playback.ts";
import type { Pen } from "./pen.ts";
import type { Area } from "./view.ts";

/** A take on show in the room. Every change to it, or to a tuning that plays it, makes another of these. */
export type ShownTake = CuedTake &
  Readonly<{
    /** What has to be in view for every path to be seen. */
    area: Area;
    /** Draws paths and ghosts. In a race the player is no longer the take, so the take gets a ghost too. */
    draw(pen: Pen, playhead: number, isRace: boolean): void;
    reached(playhead: number): void;
  }>;
