import type { ReactiveController, ReactiveControllerHost } from "lit";
import { InView } from "../common/in-view.ts";
import type { Pen } from "../room/draw/pen.ts";
import { RockCache } from "../room/draw/rock-cache.ts";
import { Surface } from "../room/draw/surface.ts";
import type { Screen, View } from "../room/draw/view.ts";

type Host = ReactiveControllerHost &
  HTMLElement &
  Readonly<{ viewOn(screen: Screen): View; draw(pen: Pen, rock: RockCache): void }>;

const NEAR_PX = 300;

/** Paints its element's first canvas after each update. One that is far out of view holds no pixels. */
export class CanvasController implements ReactiveController {
  readonly #host: Host;
  #surface: Surface | undefined;
  #rock: RockCache | undefined;

  constructor(host: Host) {
    this.#host = host;
    new InView(host, (isNear) => this.#show(isNear), { marginPx: NEAR_PX });
    host.addController(this);
  }

  get screen(): Screen | undefined {
    return this.#surface?.screen;
  }

  get #canvas(): HTMLCanvasElement {
    return this.#host.querySelector("canvas")!;
  }

  hostConnected(): void {
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#surface?.dispose();
    this.#surface = undefined;
  }

  hostUpdated(): void {
    if (!this.#host.isConnected) return;
    this.#surface ??= new Surface(this.#canvas, () => this.#host.requestUpdate());
    const { screen } = this.#surface;
    if (screen && this.#rock) this.#host.draw(this.#surface.penFor(screen, this.#host.viewOn(screen)), this.#rock);
  }

  #show(isNear: boolean): void {
    this.#rock = isNear ? new RockCache() : undefined;
    if (isNear) this.#host.requestUpdate();
    else this.#canvas.width = 0;
  }
}
