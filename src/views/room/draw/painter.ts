import type { Tuning } from "../../../sim/index.ts";
import type { Frame } from "../../../sim/play/loop.ts";
import { WallCache } from "./backdrop.ts";
import type { Effects } from "./effects.ts";
import { Framing } from "./framing.ts";
import { RockCache } from "./rock-cache.ts";
import { drawScene, type SceneOptions } from "./scene.ts";
import { Surface } from "./surface.ts";
import { viewAround } from "./view.ts";

/** Paints frames of play on a canvas, and the last frame again if the canvas changes. */
export class Painter {
  readonly #surface: Surface;
  readonly #caches = { wall: new WallCache(), rock: new RockCache() };
  #framing = new Framing();
  #last: Parameters<Painter["paint"]> | undefined;

  constructor(canvas: HTMLCanvasElement) {
    this.#surface = new Surface(canvas, () => this.#repaint());
  }

  /** False while the picture has further to slide, even if all that is in it is at rest. */
  get isStill(): boolean {
    return this.#framing.isStill || !this.#surface.screen;
  }

  paint(frame: Frame, tuning: Tuning, effects: Effects, options: SceneOptions): void {
    if (frame.play !== this.#last?.[0].play) this.#framing = new Framing();
    this.#last = [frame, tuning, effects, options];
    const { screen } = this.#surface;
    if (!screen) return;
    const whole = options.shownTake && !options.isRace ? viewAround(screen, options.shownTake.area) : undefined;
    const framed = this.#framing.next(screen, frame, tuning);
    drawScene(this.#surface.penFor(screen, whole ?? framed), this.#caches, frame, effects, options);
  }

  dispose(): void {
    this.#surface.dispose();
  }

  #repaint(): void {
    if (!this.#last) return;
    const [frame, ...rest] = this.#last;
    this.paint({ ...frame, seconds: 0 }, ...rest);
  }
}
