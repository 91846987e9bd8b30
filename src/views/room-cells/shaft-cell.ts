import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { editCell } from "../../cells/edits/edits.ts";
import { MAX_CHUNKS, type ShaftValue } from "../../cells/kinds/shaft.ts";
import { type ChunkFault, chunkFaults } from "../../cells/rooms/chunk-faults.ts";
import { setKey } from "../../formats/text/yaml-edit.ts";
import { withSeed } from "../../sim/rooms/shaft.ts";
import type { Sketch } from "../../sim/rooms/sketch.ts";
import { goToCell } from "../common/focus.ts";
import { iconButton } from "../common/icons.ts";
import { StoreElement } from "../page/store-element.ts";
import { playFrom, reachIn } from "./play-and-reach.ts";
import "../editor/room-editor.ts";
import "../editor/room-map.ts";
import "./shaft-cell.css";

/** A shaft cell: its chunks as a gallery, those that do not connect, and the top of the shaft that they make. */
@customElement("apex-shaft-cell")
export class ShaftCellElement extends StoreElement {
  @property() name = "";
  @property({ attribute: false }) value!: ShaftValue;

  /** Rooms that could be chunks, and are not yet. */
  get #others(): string[] {
    const { graph } = this.store;
    return graph
      .roomNames()
      .filter((name) => graph.cell(name)!.kind !== "shaft" && !this.value.chunkNames.includes(name));
  }

  protected override watched(): readonly unknown[] {
    return [this.store.session.seed, ...this.#others];
  }

  protected override render(): TemplateResult {
    const { store, name, value } = this;
    const seed = value.hasSeed ? undefined : store.session.seed;
    return html`<div class="shaft-chunks">${guard([value], () => this.#gallery())} ${this.#adder()}</div>
      <apex-room-editor
        playable
        .label=${name}
        .room=${guard([value, seed], () => withSeed(value, seed))}
        @play-from=${playFrom(store, name)}
      ></apex-room-editor>
      ${guard([value, seed, name], () => reachIn(store, name, withSeed(value, seed)))}`;
  }

  #gallery(): TemplateResult {
    const faults = chunkFaults(this.value);
    return html`<ul aria-label="Chunks">${this.value.chunkNames.map((_, index) => this.#card(index, faults))}</ul>
      <div class="editor-notes" role="status">
        ${faults.map(({ text }) => html`<p>${text}</p>`)}
        ${faults.length === 0 ? html`<p class="connected">The chunks connect, in any order.</p>` : nothing}
      </div>`;
  }

  #card(index: number, faults: readonly ChunkFault[]): TemplateResult {
    const { chunkNames, width, start, shaft } = this.value;
    const [name, tiles] = [chunkNames[index]!, shaft!.chunks[index]!];
    const height = tiles.length / width;
    const chunk: Sketch = {
      width,
      height,
      tiles,
      things: [],
      shaft: undefined,
      start: index === 0 ? start : undefined,
    };
    const isFaulty = faults.some((fault) => fault.name === name);
    const remove = (): void => this.#setChunks(chunkNames.toSpliced(index, 1));
    return html`<li class=${isFaulty ? "faulty" : ""}>
      <button class="picture" aria-label="Go to ${name}${isFaulty ? ", which does not connect" : ""}" @click=${() => goToCell(name)}>
        <apex-room-map .room=${chunk} style="aspect-ratio: ${width / height}"></apex-room-map>
      </button>
      <code>${name}</code>
      ${chunkNames.length > 1 ? iconButton("close", `Take ${name} out of the shaft`, remove) : nothing}
    </li>`;
  }

  #adder(): TemplateResult | typeof nothing {
    const others = this.#others;
    if (others.length === 0 || this.value.chunkNames.length === MAX_CHUNKS) return nothing;
    const add = ({ target }: Event): void => {
      const select = target as HTMLSelectElement;
      this.#setChunks([...this.value.chunkNames, select.value]);
      select.selectedIndex = 0;
    };
    return html`<select aria-label="Add a chunk to ${this.name}" @change=${add}>
      <option hidden>Add a chunk…</option>
      ${others.map((name) => html`<option>${name}</option>`)}
    </select>`;
  }

  #setChunks(names: readonly string[]): void {
    const write = editCell(this.name, (text, newline) => setKey(text, "chunks", names, newline));
    this.store.edit("commit", write);
  }
}
