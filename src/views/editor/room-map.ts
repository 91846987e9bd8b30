import { html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Sketch } from "../../sim/rooms/sketch.ts";
import { PlainElement } from "../common/plain-element.ts";
import type { Pen } from "../room/draw/pen.ts";
import type { RockCache } from "../room/draw/rock-cache.ts";
import type { Screen, View } from "../room/draw/view.ts";
import { CanvasController } from "./canvas-controller.ts";
import { drawSketch, type Overlay } from "./draw/sketch.ts";
import "./room-map.css";
import { rowsOf, viewThrough } from "./viewport.ts";

/** A still picture of a whole room, as large as its box allows. It is for the eye alone, so what holds it names it. */
@customElement("apex-room-map")
export class RoomMapElement extends PlainElement {
  @property({ attribute: false }) room!: Sketch;
  @property({ attribute: false }) overlay: Overlay | undefined;
  readonly canvas: CanvasController = new CanvasController(this);

  viewOn(screen: Screen): View {
    const [width, height] = [this.room.width, rowsOf(this.room)];
    // Half a pixel over, or a box that was rounded down would cost every tile a whole one.
    const zoom = Math.min((screen.widthPx + 0.5) / width, (screen.heightPx + 0.5) / height) / screen.density;
    return viewThrough(screen, { x: width / 2, y: height / 2, zoom });
  }

  draw(pen: Pen, rock: RockCache): void {
    drawSketch(pen, rock, this.room, this.overlay);
  }

  protected override render(): TemplateResult {
    return html`<canvas aria-hidden="true"></canvas>`;
  }
}
