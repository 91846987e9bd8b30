import { completionStatus } from "@codemirror/autocomplete";
import { setDiagnostics } from "@codemirror/lint";
import { type ChangeSpec, Transaction } from "@codemirror/state";
import { EditorView, type ViewUpdate } from "@codemirror/view";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { diffIndices } from "node-diff3";
import { sourceOf } from "../../cells/edits/source.ts";
import { type Block, blockById, isCell } from "../../cells/notebook/file.ts";
import type { SourceDraft } from "../../cells/store/drafts.ts";
import { spliceBetween } from "../../formats/text/splice.ts";
import type { Failure } from "../../sim/common/result.ts";
import { chordOf } from "../common/commands.ts";
import { StoreElement } from "../page/store-element.ts";
import { extensionsFor } from "./extensions.ts";
import "./source.css";

/** Typing is entered, and so saved and made one undo step, after a pause this long. */
const PAUSE_MS = 700;

/** A block's text in CodeMirror. Each keystroke goes to the store's draft, and any other change is shown here. */
@customElement("apex-source")
export class SourceElement extends StoreElement {
  @property({ attribute: false }) block!: Block;
  @property({ attribute: false }) failure: Failure | undefined;
  #view: EditorView | undefined;
  #pause: ReturnType<typeof setTimeout> | undefined;

  get #draft(): SourceDraft | undefined {
    return this.store.drafts.get(this.block.id);
  }

  /** From the store, since a cell that is out of view hands its block down late. */
  get #text(): string {
    return this.#draft?.text ?? sourceOf(blockById(this.store.editor.shown, this.block.id) ?? this.block);
  }

  async takeFocus({ selectAll }: { selectAll: boolean }): Promise<void> {
    await this.updateComplete;
    const end = this.#view!.state.doc.length;
    this.#view!.dispatch({ selection: { anchor: selectAll ? 0 : end, head: end }, scrollIntoView: true });
    this.#view!.focus();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // A cell that is moved comes straight back.
    queueMicrotask(() => this.isConnected || this.#view?.destroy());
  }

  protected override watched(): readonly unknown[] {
    return [this.#draft, blockById(this.store.editor.shown, this.block.id)];
  }

  protected override render(): TemplateResult {
    const onKeyDown = { handleEvent: (event: KeyboardEvent) => this.#beforeKey(event), capture: true };
    return html`<div @focusout=${this.#finish} @keydown=${onKeyDown}></div>${this.#holdUp()}`;
  }

  protected override firstUpdated(): void {
    this.#view = new EditorView({
      doc: this.#text,
      parent: this.firstElementChild!,
      extensions: [
        extensionsFor(this.block.kind, this.store.graph),
        EditorView.contentAttributes.of(() => ({
          "aria-label": `Source of ${isCell(this.block) ? this.block.name : "this text"}`,
        })),
        EditorView.updateListener.of((update) => this.#onUpdate(update)),
      ],
    });
  }

  protected override updated(): void {
    const view = this.#view!;
    const [shown, wanted] = [view.state.doc.toString(), this.#text];
    if (shown !== wanted)
      view.dispatch({ changes: changesBetween(shown, wanted), annotations: Transaction.remote.of(true) });
    this.#markFailure();
  }

  #holdUp(): TemplateResult | typeof nothing {
    const { holdUp, hasCursor } = this.#draft ?? {};
    const { drafts } = this.store;
    const { id } = this.block;
    const discard = html`<button @click=${() => drafts.discard(id)}>Discard</button>`;
    switch (holdUp?.kind) {
      case "refused":
        return html`<p class="failure" role="alert">Not entered: ${holdUp.reason} ${discard}</p>`;
      case "overlap":
        return html`<p class="failure" role="alert">
          Not entered: these lines have been changed elsewhere too.
          <button @click=${() => drafts.choose(id, "mine")}>Keep mine</button>
          <button @click=${() => drafts.choose(id, "theirs")}>Keep the other</button>
        </p>`;
      case "structure":
        return hasCursor
          ? html`<p class="unentered soft">Not entered yet, as it may add or remove a cell. Close any open fence, then leave the cell.</p>`
          : html`<p class="unentered soft">Not entered yet. <button @click=${this.#finish}>Enter it</button> ${discard}</p>`;
      default:
        return nothing;
    }
  }

  #markFailure(): void {
    const { state } = this.#view!;
    const { line = 0 } = this.failure?.place ?? {};
    const marked = line > 0 ? [state.doc.line(Math.min(line, state.doc.lines))] : [];
    const diagnostics = marked.map(({ from, to }) => ({
      from,
      to,
      severity: "error" as const,
      message: this.failure!.reason,
    }));
    this.#view!.dispatch(setDiagnostics(state, diagnostics));
  }

  #onUpdate({ docChanged, transactions, state }: ViewUpdate): void {
    if (!docChanged || transactions.some((transaction) => transaction.annotation(Transaction.remote))) return;
    this.store.drafts.type(this.block.id, state.doc.toString());
    this.#awaitPause();
  }

  #awaitPause(): void {
    const isChoosing = (): boolean => this.isConnected && completionStatus(this.#view!.state) === "active";
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => (isChoosing() ? this.#awaitPause() : this.store.drafts.pause()), PAUSE_MS);
  }

  /** Running, saving and undoing all apply to the text as it now stands. */
  #beforeKey(event: KeyboardEvent): void {
    if (["Mod+Enter", "Mod+s", "Mod+z", "Mod+Shift+z", "Mod+y"].includes(chordOf(event))) this.#finish();
  }

  #finish(): void {
    clearTimeout(this.#pause);
    this.store.drafts.finish(this.block.id);
  }
}

/** Line by line, so that the cursor stays where it is between a change above and one below. */
function changesBetween(text: string, wanted: string): ChangeSpec[] {
  const [olds, news] = [text, wanted].map((each) => each.split(/(\n)/)) as [string[], string[]];
  let [passed, offset] = [0, 0];
  return diffIndices(olds, news).map(({ buffer1: [at], buffer1Content, buffer2Content }) => {
    for (; passed < at; passed++) offset += olds[passed]!.length;
    const { from, to, insert } = spliceBetween(buffer1Content.join(""), buffer2Content.join(""));
    return { from: offset + from, to: offset + to, insert };
  });
}
