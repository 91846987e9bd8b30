import type { Frame } from "../../../sim/play/loop.ts";
import type { Effects } from "./effects.ts";
import { RockCache } from "./rock-cache.ts";
import { drawScene, type SceneOptions } from "./scene.ts";
import { Surface } from "./surface.ts";
import { viewAround, viewOf } from "./view.ts";

/** Paints the play on a canvas, and the last frame again if the canvas changes. */
export class Painter {
  readonly #surface: Surface;
  readonly #rock = new RockCache();
  #last: Parameters<Painter["paint"]> | undefined;

  constructor(canvas: HTMLCanvasElement) {
    this.#surface = new Surface(canvas, () => this.#last && this.paint(...this.#last));
  }

  paint(frame: Frame, effects: Effects, options: SceneOptions): void {
    this.#last = [frame, effects, options];
    const { screen } = this.#surface;
    if (!screen) return;
    const whole = options.shownTake && !options.isRace ? viewAround(screen, options.shownTake.area) : undefined;
    const view = whole ?? viewOf(screen, frame.camera, frame.body);
    drawScene(this.#surface.penFor(screen, view), this.#rock, frame, effects, options);
  }

  dispose(): void {
    this.#surface.dispose();
  }
}
