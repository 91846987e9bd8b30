import { html, nothing, type TemplateResult } from "lit";
import { type Block, type Cell, isCell, isRoomKind, isTuningKind } from "../../cells/notebook/file.ts";
import { picks } from "../../cells/store/session.ts";
import type { Store } from "../../cells/store/store.ts";
import { focusRoom } from "../common/focus.ts";
import { iconButton } from "../common/icons.ts";
import type { CellElement } from "./cell.ts";
import "./cell-name.ts";

export function cellHeader(element: CellElement): TemplateResult {
  const { block, store, showsSource } = element;
  const name = isCell(block) ? block.name : "this text";
  return html`<div class="cell-header">
    ${isCell(block) ? title(store, block) : nothing}
    <span class="actions">
      ${iconButton("add", `Add a cell below ${name}`, () => element.ask("addBelow"))}
      ${iconButton("up", `Move ${name} up`, () => element.ask("moveUp"))}
      ${iconButton("down", `Move ${name} down`, () => element.ask("moveDown"))}
      ${iconButton("copy", `Duplicate ${name}`, () => element.ask("duplicate"))}
      ${iconButton("delete", `Delete ${name}`, () => element.ask("delete"))}
    </span>
    ${isCell(block) && isPlayable(block) ? playButton(store, block) : nothing}
    <button class="quiet" aria-pressed=${showsSource} @click=${() => element.ask("toggleSource")}>Source</button>
  </div>`;
}

function title(store: Store, cell: Cell): TemplateResult {
  return html`${isTuningKind(cell.kind) ? html`<span class="swatch"></span>` : nothing}
    <span class="soft">${cell.kind}</span>
    <apex-cell-name .store=${store} .cell=${cell}></apex-cell-name>`;
}

export const isPlayable = ({ kind }: Block): boolean => isTuningKind(kind) || isRoomKind(kind);

function playButton(store: Store, { kind: cellKind, name }: Cell): TemplateResult {
  const kind = isTuningKind(cellKind) ? "tuning" : "room";
  const isPlaying = picks(store)[kind] === name;
  const play = (): void => {
    store.set({ [kind]: name });
    focusRoom();
  };
  return html`<button class="quiet play" aria-label="Play ${name}" aria-pressed=${isPlaying} @click=${play}>
    ${isPlaying ? "Playing" : "Play"}
  </button>`;
}
