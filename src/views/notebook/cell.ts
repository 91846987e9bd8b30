import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { type Block, blockById, type Cell, isCell, isTuningKind, markdown } from "../../cells/notebook/file.ts";
import { type Failure, latest, type Result } from "../../sim/common/result.ts";
import { tuningStyle } from "../common/colours.ts";
import type { Command } from "../common/commands.ts";
import { InView } from "../common/in-view.ts";
import { lazily } from "../common/lazy.ts";
import { StoreElement } from "../page/store-element.ts";
import type { SourceElement } from "../source/source.ts";
import { bodies, type Showing } from "./cell-bodies.ts";
import { cellHeader, isPlayable } from "./cell-header.ts";
import "./cell.css";

/** These kinds are written as text, and have no controls. */
const OPEN_AT_FIRST: readonly Block["kind"][] = ["js"];

/** Cells further than this from the view wait until it comes nearer, so a long notebook costs what a short one does. */
const NEAR_PX = 8000;

const loadSource = (): Promise<unknown> => lazily(import("../source/source.ts"));

/** One block of the notebook: its value or its prose, and on request its source. */
@customElement("apex-cell")
export class CellElement extends StoreElement {
  @property({ attribute: false }) blockId = 0;
  @state() showsSource = false;
  /** Why the last command on this block was refused. */
  @state() refusal: string | undefined;
  block!: Block;
  #result: Result | undefined;
  /** The last good value, which stays on show under an error. */
  #value: unknown;
  #valueBeforeGesture: unknown;
  readonly #inView: InView = new InView(this, (isInView) => isInView && this.#refresh());
  readonly #near: InView = new InView(this, (isNear) => isNear && this.store.idle.add(this.#refresh), {
    marginPx: NEAR_PX,
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.block = blockById(this.store.editor.shown, this.blockId)!;
    if (!this.hasUpdated) this.showsSource = OPEN_AT_FIRST.includes(this.block.kind);
    this.tabIndex = -1;
    this.addEventListener("focusin", this.#refresh);
  }

  /** Opens the source with the cursor in it. */
  async edit({ selectAll = false } = {}): Promise<void> {
    this.showsSource = true;
    this.#refresh();
    const [isLoaded] = await Promise.all([loadSource(), this.updateComplete]);
    if (isLoaded) await this.querySelector<SourceElement>("apex-source")?.takeFocus({ selectAll });
  }

  /** Text that could not be entered keeps the source open, or it would be lost. */
  hideSource(): void {
    this.store.drafts.finish(this.blockId);
    if (!this.store.drafts.get(this.blockId)) this.showsSource = false;
  }

  /** Takes the focus from whatever was being typed in, which enters it. */
  leave(): void {
    this.focus({ preventScroll: true });
    if (this.block.kind === "prose") this.hideSource();
  }

  ask(command: Command): void {
    this.dispatchEvent(new CustomEvent("cell-command", { detail: command, bubbles: true }));
  }

  /** Only what can be seen is worked out at once, which is what keeps a drag quick in a long notebook. */
  protected override storeChanged(): void {
    if (this.#inView.value || this.contains(document.activeElement)) this.#refresh();
    else if (this.#near.value) this.store.idle.add(this.#refresh);
  }

  readonly #refresh = (): void => {
    const block = blockById(this.store.editor.shown, this.blockId);
    if (!block || !this.isConnected) return;
    if (block.kind !== this.block.kind) this.#value = this.#valueBeforeGesture = undefined;
    if (block !== this.block) this.refusal = undefined;
    this.block = block;
    this.#result = isCell(block) ? this.store.graph.result(block) : undefined;
    this.#value = latest(this.#result) ?? this.#value;
    if (!this.store.isPreviewing) this.#valueBeforeGesture = this.#value;
    super.storeChanged();
  };

  protected override watched(): readonly unknown[] {
    const { block, store } = this;
    const hasDraft = store.drafts.get(this.blockId) !== undefined;
    return [
      block,
      this.#result,
      this.#valueBeforeGesture,
      isPlayable(block) && store.session,
      this.#colour(),
      hasDraft,
    ];
  }

  protected override willUpdate(): void {
    const { block } = this;
    // Writing an attribute restyles the cell even if it is the same, and a drag comes here on every frame.
    const attributes = {
      "data-kind": block.kind,
      "data-name": isCell(block) ? block.name : null,
      style: this.#colour(),
    };
    for (const [name, value] of Object.entries(attributes)) {
      if (value !== null && value !== this.getAttribute(name)) this.setAttribute(name, value);
    }
    this.classList.toggle("beside", this.block.kind === "plot" && Object(this.#value).isBeside === true);
    if (this.store.drafts.get(this.blockId)) this.showsSource = true;
    if (this.showsSource) loadSource();
  }

  protected override render(): TemplateResult {
    const { block, store } = this;
    const failure = this.#result?.status === "failed" ? this.#result : undefined;
    const source = html`<apex-source .store=${store} .block=${block} .failure=${failure}></apex-source>`;
    return html`
      ${cellHeader(this)} ${isCell(block) ? this.#body(block, failure) : this.#prose(block.text)}
      ${this.showsSource ? source : nothing} ${failure ? this.#failure(failure) : nothing}
      ${this.refusal ? html`<p class="failure" role="alert">${this.refusal}</p>` : nothing}
    `;
  }

  #colour(): string {
    return isCell(this.block) && isTuningKind(this.block.kind) ? tuningStyle(this.store.graph, this.block.name) : "";
  }

  #prose(text: string): TemplateResult {
    // The parser escapes all HTML and refuses script links, so what it gives is safe to insert.
    return html`<div class="prose" @dblclick=${() => this.edit()}>${guard([text], () => unsafeHTML(markdown.render(text)))}</div>`;
  }

  #body(cell: Cell, failure: Failure | undefined): TemplateResult {
    const value = this.#value;
    const show = bodies[cell.kind] as ((showing: Showing<unknown>) => TemplateResult) | undefined;
    // A room's editor works from its text, and is where a missing start is put right. So is a level's missing file.
    const isMendable = cell.kind === "room" || cell.kind === "level";
    const isShown = value !== undefined || ((cell.kind === "js" || isMendable) && this.#result);
    const earlier = this.#valueBeforeGesture === value ? undefined : this.#valueBeforeGesture;
    return html`<div class="body ${this.#result ? "" : "unread"}" ?inert=${failure && !isMendable}>
      ${isShown ? show?.({ store: this.store, cell, value, earlier }) : nothing}
    </div>`;
  }

  #failure({ reason, place }: Failure): TemplateResult {
    // A game's mistake may name a script, whose line this is not.
    const whose = this.block.kind === "game" ? " of this cell" : "";
    const where = place.line ? `Line ${place.line}${whose}${place.column ? `, column ${place.column}` : ""}: ` : "";
    return html`<p class="failure" role="alert">
      ${where}${reason} ${this.showsSource ? nothing : html`<button @click=${() => this.edit()}>Edit the source</button>`}
    </p>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "apex-cell": CellElement;
  }
}
