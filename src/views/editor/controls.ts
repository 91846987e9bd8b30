import { dequal } from "dequal";
import type { Point } from "../../sim/play/trail.ts";
import { drawnTile, type Spot } from "../../sim/rooms/room.ts";
import { isInside, type Sketch } from "../../sim/rooms/sketch.ts";
import { holdsRock } from "../../sim/rooms/tiles.ts";
import { clamp } from "../room/draw/view.ts";
import { beginLiftDrag, erased, type LiftGrip, liftGripAt } from "./lift-drag.ts";
import {
  beginResize,
  beginStroke,
  extend,
  noGrowth,
  type PendingEdit,
  type Side,
  sidesNear,
  tileUnder,
} from "./pending-edit.ts";
import type { PointerHandler } from "./pointers.ts";
import type { RoomEditorElement } from "./room-editor.ts";
import { pressToolbarKey } from "./toolbar.ts";
import { panned, pointIn, revealing, rowsOf, zoomed } from "./viewport.ts";

/** How near a side, in CSS pixels, a press takes hold of it. */
const GRIP_PX = 14;
/** The same for a lift, which is a smaller thing among others. */
const LIFT_GRIP_PX = 8;
const LONG_STEP = 10;
/** The wheel doubles the zoom in this many pixels, and a notch counts for at most half of them. */
const WHEEL_DOUBLING_PX = 80;

const arrows: Readonly<Record<string, Spot>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export const canStartIn = (room: Sketch, { x, y }: Spot): boolean => !holdsRock(drawnTile(room, x, y));

/** Turns what pointers, the wheel and keys do into the editor's cursor, its pending edit and its events. */
export class Controls implements PointerHandler {
  /** The tile under the pointer, or that the keys have moved to. */
  cursor: Spot | undefined;
  /** Only a cursor that keys move is read out. */
  isByKeys = false;
  pending: PendingEdit | undefined;
  /** The sides that a press would resize. */
  grip: readonly Side[] = [];
  /** Where in or beyond its tile the cursor is. */
  #point: Point | undefined;
  readonly #editor: RoomEditorElement;

  constructor(editor: RoomEditorElement) {
    this.#editor = editor;
  }

  /** The part of a lift that a press would take hold of. */
  get liftGrip(): LiftGrip | undefined {
    const { tool, room, chosenLift } = this.#editor;
    const reach = this.isByKeys ? 0 : this.#inTiles(LIFT_GRIP_PX);
    return this.#point && tool === "lift" ? liftGripAt(room, this.#point, reach, chosenLift) : undefined;
  }

  hover(place: Point | undefined): void {
    const point = place && this.#pointAt(place);
    const grip = point && this.#editor.tool === "resize" ? this.#sidesAt(point) : [];
    if (grip.join() !== this.grip.join()) this.#editor.requestUpdate();
    this.grip = grip;
    if (!this.pending) this.#moveCursor(point, false);
  }

  press(place: Point, isSecondary: boolean): boolean {
    this.#moveCursor(this.#pointAt(place), false);
    return this.#begin(this.#pointAt(place), isSecondary);
  }

  drag(place: Point): void {
    this.#dragTo(this.#pointAt(place), false);
  }

  release(): void {
    const { pending } = this;
    this.cancel();
    if (pending?.type === "resize") this.#editor.resize(pending.growth);
    else if (pending?.type === "lift") this.#editor.changeLift(pending.change);
    else if (pending) this.#editor.paint(pending.stroke);
  }

  cancel(): void {
    this.#setPending(undefined);
  }

  click(): void {
    const { cursor } = this;
    const editor = this.#editor;
    if (cursor && !editor.tool) editor.fire("tile-click", cursor);
    else if (cursor && editor.tool === "play") this.#playFrom(cursor);
  }

  pan(rightPx: number, downPx: number): void {
    this.#editor.look((limits, viewport) => panned(limits, viewport, rightPx, downPx));
  }

  zoom(factor: number, place: Point): void {
    this.#editor.look((limits, viewport) => zoomed(limits, viewport, factor, this.#pointAt(place)));
  }

  /** The wheel scrolls the page, unless it goes sideways or the canvas has the focus and more of the room to show. */
  readonly onWheel = (event: WheelEvent): void => {
    const { deltaX, deltaY, offsetX: x, offsetY: y } = event;
    const { view, room } = this.#editor;
    const [right, down] = event.shiftKey ? [deltaX + deltaY, 0] : [deltaX, deltaY];
    const hasMore = view && (down < 0 ? view.top > 0 : view.bottom < rowsOf(room));
    if (event.ctrlKey || event.metaKey) this.zoom(2 ** clamp(-deltaY / WHEEL_DOUBLING_PX, -0.5, 0.5), { x, y });
    else if (Math.abs(right) > Math.abs(down) || (hasMore && event.target === document.activeElement)) {
      this.pan(-right, -down);
    } else return;
    event.preventDefault();
    this.#dragTo(this.#pointAt({ x, y }), false);
  };

  readonly onKeyDown = (event: KeyboardEvent): void => {
    const isHandled = !(event.ctrlKey || event.metaKey || event.altKey) && this.#handleKey(event);
    if (isHandled) event.preventDefault();
  };

  /** Paint goes on for as long as the key is down. A rectangle or a lift waits for a second press. */
  readonly onKeyUp = ({ key }: KeyboardEvent): void => {
    if (isActionKey(key) && this.isByKeys && this.pending?.type === "line") this.release();
  };

  readonly onBlur = (): void => {
    this.cancel();
    this.#moveCursor(undefined, false);
  };

  #handleKey(event: KeyboardEvent): boolean {
    const { key, shiftKey, repeat } = event;
    const editor = this.#editor;
    const arrow = arrows[key];
    if (arrow && editor.tool === "resize") {
      editor.resize({
        ...noGrowth,
        ...(shiftKey ? { left: -arrow.x, top: -arrow.y } : { right: arrow.x, bottom: arrow.y }),
      });
    } else if (arrow) this.#step(arrow, shiftKey ? LONG_STEP : 1);
    else if (isActionKey(key) && !(shiftKey && key === "Enter")) {
      if (!repeat) this.#act();
    } else if (key === "Escape" && this.pending) this.cancel();
    else if (key === "Escape" && editor.tool) editor.dropTool();
    else if (["Delete", "Backspace"].includes(key) && !this.pending && (this.cursor || editor.tool === "lift")) {
      this.#erase();
    } else return pressToolbarKey(editor, event);
    return true;
  }

  /** With the lift tool, it is the part under the cursor that goes, or else the lift that is chosen. */
  #erase(): void {
    const { cursor, liftGrip } = this;
    const { tool, room, chosenLift } = this.#editor;
    if (tool !== "lift") {
      if (this.#begin(cursor!, true)) this.release();
    } else if (liftGrip) this.#editor.changeLift(erased(room, liftGrip));
    else if (chosenLift !== undefined) this.#editor.changeLift({ index: chosenLift, lift: undefined });
  }

  #step(arrow: Spot, tiles: number): void {
    const { room } = this.#editor;
    const { x, y } = this.cursor ?? this.#firstCursor();
    const by = this.cursor ? tiles : 0;
    const to = { x: clamp(x + arrow.x * by, 0, room.width - 1), y: clamp(y + arrow.y * by, 0, rowsOf(room) - 1) };
    this.#dragTo(middleOf(to), true);
    this.#editor.look((limits, viewport) => revealing(limits, viewport, to));
  }

  /** The start, if it is in view. */
  #firstCursor(): Spot {
    const { room, view } = this.#editor;
    const { left = 0, top = 0, right = 0, bottom = 0 } = view ?? {};
    const { start } = room;
    if (start && start.x >= left && start.x < right && start.y >= top && start.y < bottom) return start;
    return tileUnder({ x: (left + right) / 2, y: (top + bottom) / 2 });
  }

  #act(): void {
    if (this.pending) this.release();
    else if (!this.cursor) this.#step({ x: 0, y: 0 }, 0);
    else if (this.#editor.tool !== "resize") {
      const middle = middleOf(this.cursor);
      this.#moveCursor(middle, true);
      if (!this.#begin(middle, false)) this.click();
    }
  }

  #begin(point: Point, erases: boolean): boolean {
    const { tool, brush, room } = this.#editor;
    if (!tool || tool === "play") return false;
    if (tool === "resize") {
      this.grip = erases ? [] : this.#sidesAt(point);
      this.#setPending(this.grip.length > 0 ? beginResize(this.grip, point) : undefined);
    } else if (tool === "lift") this.#beginLift(point, erases);
    else {
      const shape = tool === "rectangle" ? "box" : "line";
      this.#setPending(beginStroke(room, shape, erases || tool === "erase" ? "empty" : brush, point));
    }
    return this.pending !== undefined;
  }

  #beginLift(point: Point, erases: boolean): void {
    const editor = this.#editor;
    // A number that is half typed goes to its own lift, before the press chooses another.
    editor.querySelector<HTMLElement>("input:focus")?.blur();
    const { liftGrip } = this;
    if (erases && liftGrip) editor.changeLift(erased(editor.room, liftGrip));
    else if (!erases && (liftGrip || isInside(editor.room, point))) {
      editor.chosenLift = liftGrip?.index;
      this.#setPending(beginLiftDrag(editor.room, liftGrip, point));
    }
  }

  #dragTo(point: Point, isByKeys: boolean): void {
    this.#moveCursor(point, isByKeys);
    if (this.pending) this.#setPending(extend(this.#editor.room, this.pending, point));
  }

  #playFrom(spot: Spot): void {
    const editor = this.#editor;
    if (!canStartIn(editor.room, spot)) return;
    editor.dropTool();
    editor.fire("play-from", spot);
  }

  #setPending(pending: PendingEdit | undefined): void {
    if (pending !== this.pending) this.#editor.requestUpdate();
    this.pending = pending;
  }

  #moveCursor(point: Point | undefined, isByKeys: boolean): void {
    const tile = point && isInside(this.#editor.room, point) ? tileUnder(point) : undefined;
    const { liftGrip } = this;
    [this.isByKeys, this.#point] = [isByKeys, point];
    if (!dequal(liftGrip, this.liftGrip)) this.#editor.requestUpdate();
    if (tile?.x === this.cursor?.x && tile?.y === this.cursor?.y) return;
    this.cursor = tile;
    this.#editor.requestUpdate();
    this.#editor.fire("tile-hover", tile);
  }

  #sidesAt(point: Point): Side[] {
    const { room, view } = this.#editor;
    return view ? sidesNear(room, point, this.#inTiles(GRIP_PX)) : [];
  }

  #inTiles(pixels: number): number {
    const { view } = this.#editor;
    return view ? (pixels * view.density) / view.tilePx : 0;
  }

  #pointAt(place: Point): Point {
    const { view } = this.#editor;
    return view ? pointIn(view, place) : { x: -1, y: -1 };
  }
}

const middleOf = ({ x, y }: Spot): Point => ({ x: x + 0.5, y: y + 0.5 });
const isActionKey = (key: string): boolean => key === " " || key === "Enter";
