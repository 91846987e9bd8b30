import { html, nothing, type TemplateResult } from "lit";
import { parseGrid } from "../../sim/rooms/room-text.ts";
import type { Brush, Sketch } from "../../sim/rooms/sketch.ts";
import { tileKinds } from "../../sim/rooms/tile-kinds.ts";
import { brushOrder } from "../../sim/rooms/tiles.ts";
import { chordOf } from "../common/commands.ts";
import { liftFields } from "./lift-fields.ts";
import { noGrowth, type Tool } from "./pending-edit.ts";
import type { RoomEditorElement } from "./room-editor.ts";
import "./room-map.ts";

/** The start is no tile, and has the place that the table of tiles leaves free. */
const START_PLACE = 7;
export const allBrushes = (brushOrder as Brush[]).toSpliced(START_PLACE, 0, "start").slice(1);
/** In the brushes' order. 0 is the zoom's, so after the digits come J, for a jump pad, and C, for a coin. */
const BRUSH_KEYS = [..."123456789jc"];

export const tools: Readonly<Record<Tool, Readonly<{ title: string; key: string; icon: string; hint: string }>>> = {
  paint: {
    title: "Paint",
    key: "b",
    icon: "M2.5 13.5l.8-3.3 7.7-7.7 2.5 2.5-7.7 7.7zM9.5 4l2.5 2.5",
    hint: "Drag to paint; the right button erases.",
  },
  rectangle: { title: "Rectangle", key: "r", icon: "M2.5 4h11v8h-11z", hint: "Drag from corner to corner." },
  erase: {
    title: "Erase",
    key: "e",
    icon: "M6 13l-3.5-3.5 7-7L14 7l-6 6zM5.5 6.5L10 11M6 13h7",
    hint: "Drag to erase.",
  },
  lift: {
    title: "Lift",
    key: "l",
    icon: "M3 4.5h10v2.5H3zM2.5 11.5h11M4.5 9.5l-2 2 2 2M11.5 9.5l2 2-2 2",
    hint: "Drag out a new lift's path, or drag a stop, a path or a right end.",
  },
  resize: {
    title: "Resize",
    key: "s",
    icon: "M9 2.5h4.5V7M7 13.5H2.5V9M13.5 2.5l-11 11",
    hint: "Drag a side or a corner.",
  },
  play: { title: "Play from here", key: "p", icon: "M5 3l8 5-8 5z", hint: "Click where to start." },
};

const ZOOM_STEP = 1.5;

/** A room of one tile for each brush, so that its button shows it as the game does. */
const swatches = new Map(
  allBrushes.map((brush): [Brush, Sketch] => {
    const grid = parseGrid(brush === "start" ? "P" : tileKinds[brush].character);
    return [brush, { ...grid, shaft: undefined, start: grid.starts[0] }];
  }),
);

export function toolbar(editor: RoomEditorElement): TemplateResult {
  const { label, isEditing } = editor;
  const toggle = (): void => editor.choose(isEditing ? undefined : "paint");
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.target instanceof HTMLButtonElement && pressToolbarKey(editor, event)) event.preventDefault();
  };
  return html`<div @keydown=${onKeyDown}>
    <div class="editor-bar">
      ${editor.editable ? html`<button aria-label="Edit ${label}" aria-pressed=${isEditing} @click=${toggle}>Edit</button>` : nothing}
      ${editor.offers("play") ? toolButton(editor, "play") : nothing}
      <span class="editor-zoom">
        ${zoomButton("Zoom out (−)", "M3 8h10", () => editor.zoomBy(1 / ZOOM_STEP))}
        ${zoomButton("Zoom in (+)", "M8 3v10M3 8h10", () => editor.zoomBy(ZOOM_STEP))}
        ${zoomButton("Show it all (0)", "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10", () => editor.zoomBy(0))}
      </span>
    </div>
    ${isEditing ? editingTools(editor) : nothing}
  </div>`;
}

/** The keys that stand for the toolbar's buttons. Says whether this is one. */
export function pressToolbarKey(editor: RoomEditorElement, event: KeyboardEvent): boolean {
  // The + of many keyboards needs Shift.
  const key = chordOf(event).replace(/^Shift\+/, "");
  const tool = (Object.keys(tools) as Tool[]).find((name) => tools[name].key === key && editor.offers(name));
  const brush = editor.isEditing ? editor.brushes[BRUSH_KEYS.indexOf(key)] : undefined;
  const factor = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP, "0": 0 }[key];
  if (tool) editor.choose(tool);
  else if (brush) pickBrush(editor, brush);
  else if (factor !== undefined) editor.zoomBy(factor);
  return (tool ?? brush ?? factor) !== undefined;
}

function editingTools(editor: RoomEditorElement): TemplateResult {
  const offered = (["paint", "rectangle", "erase", "lift", "resize"] as const).filter((tool) => editor.offers(tool));
  return html`<div class="editor-bar editor-tools">
    <span role="group" aria-label="Tools">${offered.map((tool) => toolButton(editor, tool))}</span>
    ${toolOptions(editor)}
  </div>`;
}

function toolOptions(editor: RoomEditorElement): TemplateResult {
  const { tool, brushes } = editor;
  if (tool === "lift") return liftFields(editor);
  if (tool === "resize") return html`<span>${sizeField(editor, "width")} × ${sizeField(editor, "height")} tiles</span>`;
  return html`<span role="group" aria-label="Tiles">${brushes.map((brush, at) => brushButton(editor, brush, at))}</span>`;
}

function toolButton(editor: RoomEditorElement, tool: Tool): TemplateResult {
  const { title, key, icon } = tools[tool];
  const isOn = editor.tool === tool;
  return html`<button
    class="quiet editor-tool"
    aria-label=${title}
    aria-pressed=${isOn}
    title="${title} (${key.toUpperCase()})"
    @click=${() => (tool === "play" && isOn ? editor.dropTool() : editor.choose(tool))}
  >${picture(icon)}<span>${title}</span></button>`;
}

function brushButton(editor: RoomEditorElement, brush: Brush, index: number): TemplateResult {
  return html`<button
    class="editor-brush"
    aria-label=${brush}
    aria-pressed=${editor.brush === brush && editor.tool !== "erase"}
    title="${brush} (${BRUSH_KEYS[index]?.toUpperCase()})"
    @click=${() => pickBrush(editor, brush)}
  ><apex-room-map .room=${swatches.get(brush)}></apex-room-map></button>`;
}

function pickBrush(editor: RoomEditorElement, brush: Brush): void {
  editor.brush = brush;
  editor.choose(editor.tool === "rectangle" ? "rectangle" : "paint");
}

function sizeField(editor: RoomEditorElement, size: "width" | "height"): TemplateResult {
  const onChange = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    const side = size === "width" ? "right" : "bottom";
    if (!field.reportValidity()) return;
    editor.resize({ ...noGrowth, [side]: field.valueAsNumber - editor.room[size] });
    // If the room does not change, neither does its size.
    field.value = String(editor.room[size]);
  };
  const value = String(editor.room[size]);
  return html`<input type="number" min="1" required aria-label="${size} of ${editor.label}" .value=${value} @change=${onChange} />`;
}

function zoomButton(title: string, icon: string, act: () => void): TemplateResult {
  return html`<button class="quiet icon" aria-label=${title.replace(/ \(.*/, "")} title=${title} @click=${act}>${picture(icon)}</button>`;
}

const picture = (path: string): TemplateResult =>
  html`<svg class="glyph" viewBox="0 0 16 16" aria-hidden="true"><path d=${path} /></svg>`;
