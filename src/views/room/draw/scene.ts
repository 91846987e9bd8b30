import type { Scale } from "../../../formats/text/units.ts";
import { ticksLeft } from "../../../sim/body/memory.ts";
import type { Frame } from "../../../sim/play/loop.ts";
import type { CuedTake } from "../../../sim/play/playback.ts";
import { hasMove } from "../../../sim/tuning/optional-moves.ts";
import { drawAbyss, drawBackdrop, type WallCache } from "./backdrop.ts";
import { bedrockIn } from "./bedrock.ts";
import type { Effects } from "./effects.ts";
import { drawFallWarning, fallWarning } from "./fall-warning.ts";
import { drawFigure, drawLamplight } from "./figure.ts";
import { drawApex, drawHitbox, drawStations, drawTrail } from "./markings.ts";
import type { Pen } from "./pen.ts";
import { drawProps } from "./props.ts";
import type { RockCache } from "./rock-cache.ts";
import { drawRopes } from "./ropes.ts";
import { drawSideNote, drawSides } from "./sides.ts";
import { drawThings, thingsInPlay } from "./things.ts";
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

/** `length` is how captions give a length. */
export type SceneOptions = Readonly<{
  colour: string;
  length: Scale;
  showsReadout: boolean;
  shownTake?: ShownTake;
  isRace?: boolean;
}>;

/** What is kept from one frame to the next. */
export type Caches = Readonly<{ wall: WallCache; rock: RockCache }>;

/** Paints one frame, from back to front. */
export function drawScene(pen: Pen, caches: Caches, frame: Frame, effects: Effects, options: SceneOptions): void {
  const { sim } = frame.play;
  const { length, shownTake, isRace = true } = options;
  // A take's whole path is drawn, so its last jump needs no trail.
  const trail = isRace ? frame.play.trail : undefined;
  const { slip } = pen.view;
  const body = { ...frame.body, x: frame.body.x + slip.x, y: frame.body.y + slip.y };
  const warning = fallWarning(sim);
  const look = {
    colour: options.colour,
    isCrouched: sim.memory.crouched,
    squash: effects.squash,
    tapSecondsLeft: ticksLeft(sim, "tap") * sim.rules.dt,
    halo: warning?.colour,
  };
  const isBelowRoom = sim.body.y - sim.body.height >= sim.room.height;
  const usesWalls = hasMove(sim.rules.tuning, "wall_slide") || hasMove(sim.rules.tuning, "wall_jump");

  drawBackdrop(pen, caches.wall);
  drawLamplight(pen, body);
  caches.rock.draw(pen, bedrockIn(sim));
  if (usesWalls) drawSides(pen, sim.room);
  drawProps(pen, sim, effects.isMotionReduced);
  drawRopes(pen, sim);
  drawThings(pen, thingsInPlay(frame, pen.view));
  if (trail) drawTrail(pen, trail, body, effects.trailColour);
  drawAbyss(pen, sim.room);
  drawStations(pen, sim.room, length);
  if (trail) drawApex(pen, trail, body, effects.trailColour, length);
  shownTake?.draw(pen, frame.playhead, isRace);
  effects.drawBehind(pen);
  if (!isBelowRoom) drawFigure(pen, body, look);
  if (usesWalls && !isBelowRoom) drawSideNote(pen, sim.room, body);
  if (warning) drawFallWarning(pen, body, warning);
  if (options.showsReadout) drawHitbox(pen, body, sim.rules.tuning);
  effects.draw(pen);
}
