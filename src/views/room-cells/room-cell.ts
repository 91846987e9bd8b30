import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { listsChunk, type ShaftValue } from "../../cells/kinds/shaft.ts";
import type { Edit } from "../../cells/notebook/editor.ts";
import type { Cell } from "../../cells/notebook/file.ts";
import { chunkFaults, withChunk } from "../../cells/rooms/chunk-faults.ts";
import { type Note, notesOn } from "../../cells/rooms/notes.ts";
import { changeLift, paintRoom, resizeRoom, sketchOf } from "../../cells/rooms/redraw.ts";
import { picks } from "../../cells/store/session.ts";
import { attempt, latest, refusalOf } from "../../sim/common/result.ts";
import type { Growth, LiftChange, Sketch, Stroke } from "../../sim/rooms/sketch.ts";
import { defaults, type Tuning } from "../../sim/tuning/constants.ts";
import { StoreElement } from "../page/store-element.ts";
import { playFrom, reachIn } from "./play-and-reach.ts";
import "../editor/room-editor.ts";

/** A room cell in the editor. It reads the cell's text, so a room that lacks only its start can be given one here. */
@customElement("apex-room-cell")
export class RoomCellElement extends StoreElement {
  @property({ attribute: false }) cell!: Cell;
  @state() private refusal: string | undefined;
  /** The last that could be read, which stays on show while the text is not a room. */
  #sketch: Sketch | undefined;
  #isReadable = false;
  #watchedBeforeGesture: readonly unknown[] = [];

  get #tuning(): Tuning {
    const { tuning } = picks(this.store);
    return latest(this.store.graph.consult((inputs) => inputs.read("tuning", tuning).tuning)) ?? defaults;
  }

  get #isPlayable(): boolean {
    return this.store.graph.room(this.cell.name).status === "ready";
  }

  /** Those of which this room is a chunk. */
  get #shafts(): [string, ShaftValue][] {
    const { graph } = this.store;
    return graph.namesOf("shaft").flatMap((name) => {
      const shaft = graph.find("shaft", name);
      const value = listsChunk(shaft, this.cell.name) && latest(graph.result(shaft));
      return value ? [[name, value]] : [];
    });
  }

  protected override watched(): readonly unknown[] {
    // The notes can wait for the end of a drag, which then need not repaint every room.
    if (!this.store.isPreviewing) this.#watchedBeforeGesture = [this.#tuning, this.#isPlayable, ...this.#shafts.flat()];
    return this.#watchedBeforeGesture;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has("cell")) return;
    const drawing = latest(attempt(() => this.store.graph.drawingIn(this.cell)));
    this.#isReadable = Boolean(drawing?.height);
    if (drawing?.height) this.#sketch = sketchOf(drawing);
    this.refusal = undefined;
  }

  protected override render(): TemplateResult | typeof nothing {
    const { store, cell } = this;
    if (!this.#sketch) return nothing;
    return html`<apex-room-editor
        editable
        resizable
        .takesLifts=${this.#shafts.length === 0 || this.#sketch.things.length > 0}
        ?playable=${this.#isPlayable}
        ?inert=${!this.#isReadable}
        .label=${cell.name}
        .room=${this.#sketch}
        .validate=${guard([cell, ...this.watched()], () => (sketch: Sketch) => this.#notesOn(sketch))}
        @tiles-paint=${({ detail }: CustomEvent<Stroke>) => this.#commit(paintRoom(cell.id, detail, store.graph.drawingIn))}
        @room-resize=${({ detail }: CustomEvent<Growth>) => this.#commit(resizeRoom(cell.id, detail, store.graph.drawingIn))}
        @lift-change=${({ detail }: CustomEvent<LiftChange>) => this.#commit(changeLift(cell.id, detail, store.graph.drawingIn))}
        @play-from=${playFrom(store, cell.name)}
      ></apex-room-editor>
      ${this.#shafts.length === 0 ? reachIn(store, cell.name, latest(store.graph.room(cell.name))) : nothing}
      ${this.refusal ? html`<p class="failure" role="alert">Not changed: ${this.refusal}</p>` : nothing}`;
  }

  #notesOn(sketch: Sketch): Note[] {
    const { name } = this.cell;
    const shafts = this.#shafts;
    if (shafts.length === 0) return notesOn(sketch, this.#tuning);
    // A chunk is open below and is entered from above, so what would be wrong with a room is not wrong with it.
    return shafts.flatMap(([shaftName, shaft]) =>
      chunkFaults(withChunk(shaft, name, sketch))
        .filter((fault) => fault.name === name || fault.below.includes(name))
        .map(({ text }) => ({ text: `In shaft "${shaftName}": ${text}`, spots: [] })),
    );
  }

  #commit(edit: Edit): void {
    this.refusal = refusalOf(() => this.store.edit("commit", edit));
  }
}
