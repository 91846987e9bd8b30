import type { Point } from "../../sim/play/trail.ts";

/** What pointers do to a canvas. Places are in CSS pixels from its top left corner. */
export type PointerHandler = Readonly<{
  hover(place: Point | undefined): void;
  /** Whether a tool takes the press. If none does, it becomes a click or a pan. */
  press(place: Point, isSecondary: boolean): boolean;
  drag(place: Point): void;
  release(): void;
  cancel(): void;
  click(): void;
  pan(rightPx: number, downPx: number): void;
  zoom(factor: number, place: Point): void;
}>;

/** A press that strays no further than this is a click. */
const SLOP_PX = 5;
const MIDDLE_BUTTON = 1;
const SECONDARY_BUTTON = 2;

/** Sorts the events of mice, pens and fingers into strokes, clicks, pans and pinches. */
export class Pointers {
  readonly #handler: PointerHandler;
  readonly #down = new Map<number, Point>();
  #mode: "tool" | "click" | "pan" = "click";

  constructor(handler: PointerHandler) {
    this.#handler = handler;
  }

  handleEvent(event: PointerEvent): void {
    const place = { x: event.offsetX, y: event.offsetY };
    const last = this.#down.get(event.pointerId);
    if (event.type === "pointerdown") this.#press(event, place);
    else if (!last) this.#handler.hover(event.type === "pointermove" ? place : undefined);
    else if (event.type === "pointermove") this.#move(event.pointerId, last, place);
    else if (event.type !== "pointerleave") this.#lift(event);
  }

  #press(event: PointerEvent, place: Point): void {
    (event.target as Element).setPointerCapture(event.pointerId);
    this.#down.set(event.pointerId, place);
    if (this.#down.size > 1 || event.button === MIDDLE_BUTTON) {
      // The first finger of a pinch has begun a stroke that nobody meant.
      this.#handler.cancel();
      this.#mode = "pan";
      event.preventDefault();
    } else if (this.#handler.press(place, event.button === SECONDARY_BUTTON)) this.#mode = "tool";
    else if (event.button === 0) this.#mode = "click";
    else this.#down.delete(event.pointerId);
  }

  #move(id: number, last: Point, place: Point): void {
    if (this.#mode === "click" && distance(last, place) <= SLOP_PX) return;
    this.#down.set(id, place);
    if (this.#mode === "tool") {
      this.#handler.drag(place);
      return;
    }
    this.#mode = "pan";
    const other = [...this.#down].find(([otherId]) => otherId !== id)?.[1];
    this.#handler.pan((place.x - last.x) / this.#down.size, (place.y - last.y) / this.#down.size);
    if (!other) return;
    const middle = { x: (place.x + other.x) / 2, y: (place.y + other.y) / 2 };
    this.#handler.zoom(distance(place, other) / Math.max(distance(last, other), 1), middle);
  }

  #lift(event: PointerEvent): void {
    this.#down.delete(event.pointerId);
    if (event.type === "pointercancel") this.#handler.cancel();
    else if (this.#mode === "tool") this.#handler.release();
    else if (this.#mode === "click") this.#handler.click();
  }
}

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
