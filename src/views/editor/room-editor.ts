import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Note } from "../../cells/rooms/notes.ts";
import { sparingFloors } from "../../sim/rooms/markers.ts";
import { drawnTile, type Spot } from "../../sim/rooms/room.ts";
import {
  allowedGrowth,
  type Brush,
  type Growth,
  grownBounds,
  type LiftChange,
  painted,
  type Sketch,
  type Stroke,
  strandedBy,
  withLift,
} from "../../sim/rooms/sketch.ts";
import { thingLine } from "../../sim/rooms/thing-lines.ts";
import { nameOfTile } from "../../sim/rooms/tiles.ts";
import { PlainElement } from "../common/plain-element.ts";
import { drawLift } from "../room/draw/lifts.ts";
import { palette } from "../room/draw/palette.ts";
import type { Pen } from "../room/draw/pen.ts";
import type { RockCache } from "../room/draw/rock-cache.ts";
import { thingsAtRest } from "../room/draw/things.ts";
import type { Screen, View } from "../room/draw/view.ts";
import { CanvasController } from "./canvas-controller.ts";
import { Controls, canStartIn } from "./controls.ts";
import { drawGrowth, drawLiftHandles, drawMark, drawStops, drawStroke } from "./draw/previews.ts";
import { drawSketch, drawStart, type Overlay } from "./draw/sketch.ts";
import { liftIn, newLiftAt } from "./lift-drag.ts";
import { overview } from "./overview.ts";
import { noGrowth, type Tool } from "./pending-edit.ts";
import { Pointers } from "./pointers.ts";
import "./room-editor.css";
import { allBrushes, toolbar, tools } from "./toolbar.ts";
import {
  confined,
  opening,
  opensWhole,
  rowsOf,
  type Viewport,
  type ViewportLimits,
  viewThrough,
  zoomed,
} from "./viewport.ts";

export type { Overlay };

/** The events that the editor fires, with their details. They bubble. */
export type EditorEvents = {
  /** A stroke has ended. */
  "tiles-paint": Stroke;
  "room-resize": Growth;
  "lift-change": LiftChange;
  /** The pointer, or the keyboard's cursor, has come to another tile or has left the room. */
  "tile-hover": Spot | undefined;
  /** A click, a tap, Space or Enter while no tool is chosen. */
  "tile-click": Spot;
  "play-from": Spot;
};

const MARGIN_PX = 14;
const RESIZE_MARGIN_PX = 56;
/** A larger room is validated when a stroke ends, and not all through it. */
const MOST_TILES_VALIDATED_LIVE = 100_000;

/**
 * A room on a canvas, to look at, point at and draw in. It changes nothing itself: it fires `EditorEvents`, and shows
 * whatever `room` it is given next.
 */
@customElement("apex-room-editor")
export class RoomEditorElement extends PlainElement {
  @property({ attribute: false }) room!: Sketch;
  /** What to call the room in the names of controls. */
  @property() label = "the room";
  @property({ type: Boolean }) editable = false;
  @property({ type: Boolean }) resizable = false;
  @property({ type: Boolean }) takesLifts = false;
  @property({ type: Boolean }) playable = false;
  @property({ attribute: false }) brushes = allBrushes;
  /** To have it drawn again, give another function. */
  @property({ attribute: false }) overlay: Overlay | undefined;
  /** Drawn over the overlay, and set by whatever has found something out about the room. */
  @property({ attribute: false }) shading: Overlay | undefined;
  /** Asked about the room, and about what a stroke that is under way would make of it. */
  @property({ attribute: false }) validate: ((room: Sketch) => readonly Note[]) | undefined;
  /** With none, the room is only looked at. */
  @property({ attribute: false }) tool: Tool | undefined;
  @property({ attribute: false }) brush: Brush = "solid";
  /** The place in the room's things of the lift that the toolbar shows. */
  @property({ attribute: false }) chosenLift: number | undefined;
  /** Undefined until the user moves it, so that a room which changes size stays in view. */
  @state() private viewport: Viewport | undefined;
  /** The tool to go back to after playing from somewhere. */
  #toolBeforePlay: Tool | undefined;
  #validated: { inputs: readonly unknown[]; notes: readonly Note[] } | undefined;
  readonly #canvas: CanvasController = new CanvasController(this);
  readonly #controls: Controls = new Controls(this);
  readonly #pointers = new Pointers(this.#controls);

  get isEditing(): boolean {
    return (this.tool === "play" ? this.#toolBeforePlay : this.tool) !== undefined;
  }

  /** What the canvas shows, once it has a size. */
  get view(): View | undefined {
    const { screen } = this.#canvas;
    return screen && this.viewOn(screen);
  }

  offers(tool: Tool): boolean {
    if (tool === "play") return this.playable;
    return this.editable && (tool !== "resize" || this.resizable) && (tool !== "lift" || this.takesLifts);
  }

  choose(tool: Tool | undefined): void {
    if (this.tool !== "play") this.#toolBeforePlay = this.tool;
    this.#controls.cancel();
    this.tool = tool;
  }

  dropTool(): void {
    this.choose(this.tool === "play" ? this.#toolBeforePlay : undefined);
  }

  /** Pans or zooms. */
  look(move: (limits: ViewportLimits, viewport: Viewport) => Viewport): void {
    const { screen } = this.#canvas;
    if (!screen) return;
    const limits = this.#limitsOn(screen);
    const moved = confined(limits, move(limits, this.#viewportOn(limits)));
    this.viewport = opensWhole(limits) && moved.zoom === opening(limits).zoom ? undefined : moved;
  }

  zoomBy(factor: number): void {
    const { cursor, isByKeys } = this.#controls;
    this.look((limits, viewport) => zoomed(limits, viewport, factor, isByKeys ? cursor : undefined));
  }

  paint(drawn: Stroke): void {
    const stroke = sparingFloors(this.room, drawn);
    if (stroke.rectangles.length === 0) return;
    // A large room opens at its start, and must not follow one that is moved.
    this.look((_, viewport) => viewport);
    this.fire("tiles-paint", stroke);
  }

  resize(wanted: Growth): void {
    const growth = allowedGrowth(this.room, wanted);
    const { viewport } = this;
    if (!Object.values(growth).some(Boolean)) return;
    // One that strands a thing is refused, by whoever hears of it.
    if (viewport && strandedBy(this.room, growth).length === 0) {
      this.viewport = { ...viewport, x: viewport.x + growth.left, y: viewport.y + growth.top };
    }
    this.fire("room-resize", growth);
  }

  changeLift(change: LiftChange): void {
    this.chosenLift = change.lift && change.index;
    this.fire("lift-change", change);
  }

  fire<Type extends keyof EditorEvents>(type: Type, detail: EditorEvents[Type]): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
  }

  viewOn(screen: Screen): View {
    return viewThrough(screen, this.#viewportOn(this.#limitsOn(screen)));
  }

  draw(pen: Pen, rock: RockCache): void {
    const { cursor, pending } = this.#controls;
    const { tool } = this;
    const room = pending?.type === "lift" ? withLift(this.room, pending.change) : this.room;
    drawSketch(pen, rock, room, () => {
      this.overlay?.(pen);
      this.shading?.(pen);
    });
    const brush = tool === "erase" ? "empty" : this.brush;
    const hovered = cursor && sparingFloors(room, { brush, rectangles: [{ ...cursor, width: 1, height: 1 }] });
    if (tool === "resize") drawGrowth(pen, room, pending?.type === "resize" ? pending.growth : noGrowth);
    else if (tool === "lift") this.#drawLiftTool(pen, room);
    else if (pending && "stroke" in pending) drawStroke(pen, sparingFloors(room, pending.stroke));
    else if (cursor && tool === "play") pen.faded(0.75, () => drawStart(pen, cursor));
    else if (hovered && tool) drawStroke(pen, hovered);
    for (const box of pending?.type === "box" ? pending.stroke.rectangles : []) pen.frame(palette.ink, box);
    for (const spot of this.#notes().flatMap(({ spots }) => spots)) drawMark(pen, palette.hurt, spot);
    if (!cursor || tool === "resize" || (tool === "lift" && !this.#controls.isByKeys)) return;
    const isRefused =
      tool === "play" ? !canStartIn(room, cursor) : tool && tool !== "lift" && hovered!.rectangles.length === 0;
    drawMark(pen, isRefused ? palette.hurt : palette.ink, cursor);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    // An undo, or a change on disk, may come in the middle of a stroke.
    if (changed.has("room")) this.#controls.cancel();
    // When things come or go by any other way than the tool, another lift may be at the chosen one's place.
    const count = changed.get("room")?.things.length ?? this.room.things.length;
    if (count !== this.room.things.length && this.chosenLift !== count) this.chosenLift = undefined;
    if (this.tool && !this.offers(this.tool)) this.tool = undefined;
  }

  protected override render(): TemplateResult {
    const { room, tool } = this;
    const [controls, pointers] = [this.#controls, this.#pointers];
    return html`
      ${toolbar(this)}
      <div
        class="editor-view ${this.isEditing ? "editing" : ""}"
        style="--columns: ${room.width}; --rows: ${rowsOf(room)}"
      >
        <canvas
          tabindex="0"
          role="application"
          aria-label="Map of ${this.label}. Arrows move a cursor; Space ${tool ? "uses the tool" : "picks its tile"}."
          data-tool=${tool ?? nothing}
          data-grip=${tool === "lift" ? this.#liftPart() : controls.grip.join(" ")}
          @pointerdown=${pointers}
          @pointermove=${pointers}
          @pointerup=${pointers}
          @pointercancel=${pointers}
          @pointerleave=${pointers}
          @wheel=${controls.onWheel}
          @keydown=${controls.onKeyDown}
          @keyup=${controls.onKeyUp}
          @blur=${controls.onBlur}
          @contextmenu=${(event: Event) => this.isEditing && event.preventDefault()}
        ></canvas>
        ${overview(room, this.shading ?? this.overlay, this.view, (point) => this.look((_, { zoom }) => ({ ...point, zoom })))}
      </div>
      <p class="editor-caption soft">
        <span>${this.#size()}</span>
        <span class="editor-hint">${tool ? tools[tool].hint : nothing}</span>
        <span aria-live=${controls.isByKeys ? "polite" : "off"}>${this.#cursorText()}</span>
      </p>
      <div class="editor-notes" role="status">${this.#notes().map(({ text }) => html`<p>${text}</p>`)}</div>
    `;
  }

  #drawLiftTool(pen: Pen, room: Sketch): void {
    const { cursor, pending, liftGrip } = this.#controls;
    for (const { thing } of thingsAtRest(room, pen.view)) if (thing.kind === "lift") drawStops(pen, thing);
    const chosen = pending?.type === "lift" ? pending.change.lift : liftIn(room, this.chosenLift);
    if (chosen) drawLiftHandles(pen, chosen);
    if (pending || !cursor || liftGrip) return;
    const lift = newLiftAt(room, cursor);
    pen.faded(0.5, () => drawLift(pen, lift, lift));
  }

  /** What is being dragged, or would be. */
  #liftPart(): string {
    const { pending, liftGrip } = this.#controls;
    const part = pending?.type === "lift" ? pending.part : liftGrip?.part;
    return typeof part === "number" ? "stop" : (part ?? "");
  }

  #size(): string {
    const { room } = this;
    const { pending } = this.#controls;
    if (room.shaft) return `${room.width} tiles wide, seed ${room.shaft.seed}`;
    const { width, height } = pending?.type === "resize" ? grownBounds(room, pending.growth) : room;
    return `${width} × ${height} tiles`;
  }

  #cursorText(): string {
    const { room } = this;
    const { cursor, pending } = this.#controls;
    const [box] = pending?.type === "box" ? pending.stroke.rectangles : [];
    if (box) return `${box.width} × ${box.height} from [${box.x}, ${box.y}]`;
    if (pending?.type === "lift") return thingLine(pending.change.lift);
    if (!cursor) return "";
    if (this.#controls.liftGrip) return `lift's ${this.#liftPart()} [${cursor.x}, ${cursor.y}]`;
    const isStart = cursor.x === room.start?.x && cursor.y === room.start.y;
    return `${isStart ? "start" : nameOfTile(drawnTile(room, cursor.x, cursor.y))} [${cursor.x}, ${cursor.y}]`;
  }

  #notes(): readonly Note[] {
    const { room, validate } = this;
    const { pending } = this.#controls;
    const isLive = pending && "stroke" in pending && room.tiles.length <= MOST_TILES_VALIDATED_LIVE;
    const drawn = isLive ? pending.stroke : undefined;
    const inputs = [room, validate, drawn];
    if (!this.#validated?.inputs.every((input, index) => input === inputs[index])) {
      const stroke = drawn && sparingFloors(room, drawn);
      this.#validated = { inputs, notes: validate?.(stroke?.rectangles.length ? painted(room, stroke) : room) ?? [] };
    }
    return this.#validated!.notes;
  }

  #limitsOn(screen: Screen): ViewportLimits {
    return { screen, room: this.room, marginPx: this.tool === "resize" ? RESIZE_MARGIN_PX : MARGIN_PX };
  }

  #viewportOn(limits: ViewportLimits): Viewport {
    return this.viewport ? confined(limits, this.viewport) : opening(limits);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "apex-room-editor": RoomEditorElement;
  }
}
