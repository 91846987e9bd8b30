import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { deleteBlock, duplicateBlock, moveBlock } from "../../cells/edits/structure.ts";
import type { Edit } from "../../cells/notebook/editor.ts";
import { isBlank } from "../../cells/notebook/file.ts";
import { refusalOf } from "../../sim/common/result.ts";
import { findCell, goToCell } from "../common/focus.ts";
import { lazily } from "../common/lazy.ts";
import { StoreElement } from "../page/store-element.ts";
import type { AddMenuElement } from "./add-menu.ts";
import "./cell.ts";
import { type Command, chordOf, commandFor } from "../common/commands.ts";
import type { CellElement } from "./cell.ts";
import "./notebook.css";

/** The list of cells, and the commands that move among them and rearrange them. */
@customElement("apex-notebook")
export class NotebookElement extends StoreElement {
  #lastChord = "";
  #opened: number | undefined;
  #focused: HTMLElement | null = null;

  get #ids(): number[] {
    return this.store.editor.shown.blocks.filter((block) => !isBlank(block)).map(({ id }) => id);
  }

  protected override watched(): readonly unknown[] {
    return [this.store.opened, ...this.#ids];
  }

  protected override storeChanged(): void {
    super.storeChanged();
    this.store.idle.postpone(this.store.isPreviewing);
  }

  protected override willUpdate(): void {
    this.#focused = document.activeElement as HTMLElement | null;
  }

  protected override updated(): void {
    // A cell loses the focus when it is moved, as it may be by another editor while it is being typed in.
    const isDropped = document.activeElement === document.body && this.contains(this.#focused);
    if (isDropped) this.#focused!.focus({ preventScroll: true });
    if (this.#opened !== undefined && this.#opened !== this.store.opened) scrollTo(0, 0);
    this.#opened = this.store.opened;
  }

  protected override render(): TemplateResult {
    const { store } = this;
    const onCommand = ({ target, detail }: CustomEvent<Command>): void =>
      this.#runCommand(detail, target as CellElement);
    return html`
      <div class="cells" @cell-command=${onCommand} @keydown=${this.#onKeyDown}>
        ${repeat(
          this.#ids,
          (id) => `${store.opened} ${id}`,
          (id) => html`<apex-cell .store=${store} .blockId=${id}></apex-cell>`,
        )}
      </div>
      <button class="add-cell" @click=${() => this.#offerCell(undefined)}>Add a cell</button>
      <apex-add-menu .store=${store}></apex-add-menu>
    `;
  }

  #onKeyDown(event: KeyboardEvent): void {
    const cell = (event.target as Element).closest<CellElement>("apex-cell");
    const chord = chordOf(event);
    const command = commandFor(chord, this.#lastChord, event.target === cell);
    this.#lastChord = command || event.target !== cell || event.repeat ? "" : chord;
    if (!cell || !command || event.defaultPrevented) return;
    event.preventDefault();
    this.#runCommand(command, cell);
  }

  #runCommand(command: Command, cell: CellElement): void {
    const { store } = this;
    const id = cell.blockId;
    const near = (by: number): number | undefined => this.#ids[this.#ids.indexOf(id) + by];
    const neighbour = near(1) ?? near(-1);
    const change = (edit: Edit, focusAfter: () => number | undefined): void => {
      cell.refusal = refusalOf(() => store.edit("commit", edit));
      this.#focus(cell.refusal ? id : focusAfter());
    };
    const leaveThen = (next: () => unknown): void => {
      cell.leave();
      next();
    };
    const actions: Record<Command, () => unknown> = {
      previous: () => this.#focus(near(-1)),
      next: () => this.#focus(near(1)),
      leave: () => cell.leave(),
      run: () => cell.block.kind === "prose" && cell.leave(),
      runAndNext: () => leaveThen(() => this.#focus(near(1))),
      runAndAdd: () => leaveThen(() => this.#offerCell(near(1))),
      edit: () => cell.edit(),
      toggleSource: () => (cell.showsSource ? cell.hideSource() : cell.edit()),
      addAbove: () => this.#offerCell(id),
      addBelow: () => this.#offerCell(near(1)),
      moveUp: () => change(moveBlock(id, near(-1) ?? id), () => id),
      moveDown: () => change(moveBlock(id, near(2)), () => id),
      duplicate: () => change(duplicateBlock(id), () => near(1)),
      delete: () => change(deleteBlock(id), () => neighbour),
      undo: () => store.undo(),
      redo: () => store.redo(),
    };
    actions[command]();
  }

  async #offerCell(before: number | undefined): Promise<void> {
    const known = new Set(this.#ids);
    if (!(await lazily(import("./add-menu.ts")))) return;
    await this.querySelector<AddMenuElement>("apex-add-menu")!.offer(before);
    const cell = await this.#focus(this.#ids.find((id) => !known.has(id)));
    const hasControls =
      cell && ["tuning", "game", "plot", "table", "room", "shaft", "check", "baseline"].includes(cell.block.kind);
    if (!hasControls) await cell?.edit({ selectAll: cell.block.kind === "prose" });
  }

  async #focus(id: number | undefined): Promise<CellElement | undefined> {
    await this.updateComplete;
    const cell = findCell(id);
    goToCell(id, { block: "nearest", afterFrames: 1 });
    await cell?.updateComplete;
    return cell;
  }
}
