import type { Frame } from "../../../sim/play/loop.ts";
import { drawAbyss, drawBackdrop } from "./backdrop.ts";
import type { Effects } from "./effects.ts";
import { drawFallTell, fallTell } from "./fall-tell.ts";
import { drawFigure, drawLamplight } from "./figure.ts";
import { drawApex, drawHitbox, drawStations, drawTrail } from "./markings.ts";
import type { Pen } from "./pen.ts";
import { drawProps } from "./props.ts";
import type { RockCache } from "./rock-cache.ts";
import { drawRopes } from "./ropes.ts";
import type { ShownTake } from "./shown-take.ts";

export type SceneOptions = Readonly<{ colour: string; showsReadout: boolean; shownTake?: ShownTake; isRace?: boolean }>;

/** Paints one frame, from back to front. */
export function drawScene(pen: Pen, rock: RockCache, frame: Frame, effects: Effects, options: SceneOptions): void {
  const { sim } = frame.play;
  const { shownTake, isRace = true } = options;
  // A take's whole path is drawn, so its last jump needs no trail.
  const trail = isRace ? frame.play.trail : undefined;
  const { slip } = pen.view;
  const body = { ...frame.body, x: frame.body.x + slip.x, y: frame.body.y + slip.y };
  const tell = fallTell(sim);
  const look = { colour: options.colour, isCrouched: sim.memory.crouched, squash: effects.squash, halo: tell?.colour };
  const isSwallowed = sim.body.y - sim.body.height >= sim.room.height;

  drawBackdrop(pen);
  drawLamplight(pen, body);
  rock.draw(pen, sim.room);
  drawProps(pen, sim, effects.calm);
  drawRopes(pen, sim);
  if (trail) drawTrail(pen, trail, body, effects.trailColour);
  drawAbyss(pen, sim.room);
  drawStations(pen, sim.room);
  if (trail) drawApex(pen, trail, body, effects.trailColour);
  shownTake?.draw(pen, frame.playhead, isRace);
  if (!isSwallowed) drawFigure(pen, body, look);
  if (tell) drawFallTell(pen, body, tell);
  if (options.showsReadout) drawHitbox(pen, body, sim.rules.tuning);
  effects.draw(pen);
}
