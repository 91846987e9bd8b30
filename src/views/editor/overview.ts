import { html, nothing, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import type { Point } from "../../sim/play/trail.ts";
import type { Sketch } from "../../sim/rooms/sketch.ts";
import type { Area } from "../room/draw/view.ts";
import { clamp } from "../room/draw/view.ts";
import type { Overlay } from "./draw/sketch.ts";
import "./room-map.ts";
import { rowsOf } from "./viewport.ts";

/** A room of up to so many tiles is seen well enough without one. */
const SMALL_ROOM = { width: 90, height: 48 };
/** One that is longer than this for its breadth would be a hair. */
const MOST_SLENDER = 200;
const WIDE = 4;

/** The whole of a large room, beside it or under it, with a frame round what is `seen`. Pressing it goes there. */
export function overview(
  room: Sketch,
  overlay: Overlay | undefined,
  seen: Area | undefined,
  goTo: (point: Point) => void,
): TemplateResult | typeof nothing {
  const [width, height] = [room.width, rowsOf(room)];
  const aspect = width / height;
  const isSmall = width <= SMALL_ROOM.width && height <= SMALL_ROOM.height;
  if (isSmall || Math.max(aspect, 1 / aspect) > MOST_SLENDER) return nothing;
  const onPointer = (event: PointerEvent): void => {
    const box = event.currentTarget as HTMLElement;
    if (event.type === "pointerdown") box.setPointerCapture(event.pointerId);
    if (!box.hasPointerCapture(event.pointerId)) return;
    const place = box.getBoundingClientRect();
    goTo({ x: ((event.x - place.x) / place.width) * width, y: ((event.y - place.y) / place.height) * height });
  };
  const share = (tiles: number, of: number): string => `${clamp(tiles / of, 0, 1) * 100}%`;
  const inset =
    seen &&
    `${share(seen.top, height)} ${share(width - seen.right, width)} ${share(height - seen.bottom, height)} ${share(seen.left, width)}`;
  return html`<div
    class="editor-overview ${aspect >= WIDE ? "under" : "beside"}"
    style="--aspect: ${aspect}"
    @pointerdown=${onPointer}
    @pointermove=${onPointer}
  >
    <apex-room-map .room=${room} .overlay=${overlay}></apex-room-map>
    <span style=${styleMap({ inset })}></span>
  </div>`;
}
