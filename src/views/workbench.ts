import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { StoreElement } from "./page/store-element.ts";
import "./files/files.ts";
import { iconButton } from "./common/icons.ts";
import icon from "./icon.svg";
import "./js/consent.ts";
import { chordOf } from "./common/commands.ts";
import { lazily } from "./common/lazy.ts";
import "./notebook/notebook.ts";
import { openGameButton } from "./own-game/entry.ts";
import "./play-pane.ts";
import "./at-hand.ts";
import "./units-picker.ts";
import "./workbench.css";

/** The whole page: a bar, the notebook, and the room beside it. */
@customElement("apex-workbench")
export class WorkbenchElement extends StoreElement {
  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener("keydown", this.#onKeyDown);
    this.store.idle.add(() => lazily(import("./checks/status.ts")));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener("keydown", this.#onKeyDown);
  }

  protected override watched(): readonly unknown[] {
    const { committed, undo, redo } = this.store.editor;
    return [committed, undo, redo];
  }

  protected override render(): TemplateResult {
    const { store } = this;
    return html`
      <header>
        <span class="brand"><img src=${icon} alt="" /><span class="wide">Apexbook</span></span>
        <apex-files .store=${store}></apex-files>
        <apex-check-status .store=${store}></apex-check-status>
        ${store.graph.namesOf("game").length === 0 ? openGameButton(store) : nothing}
        <button class="quiet" aria-haspopup="dialog" title="Start from a real game, or fit a jump" @click=${this.#showGames}>Games</button>
        ${iconButton("undo", "Undo", () => store.undo(), store.editor.undo.length === 0)}
        ${iconButton("redo", "Redo", () => store.redo(), store.editor.redo.length === 0)}
        <apex-units-picker .store=${store}></apex-units-picker>
      </header>
      <main>
        <apex-consent .store=${store}></apex-consent>
        <apex-notebook .store=${store}></apex-notebook>
      </main>
      <aside aria-label="Play">
        <apex-play-pane .store=${store}></apex-play-pane>
        <apex-at-hand .store=${store}></apex-at-hand>
      </aside>
    `;
  }

  async #showGames(): Promise<void> {
    (await lazily(import("./games/games-dialog.ts")))?.showGames(this.store);
  }

  /** One history covers the notebook. Only a field whose text is no part of it keeps the browser's own. */
  readonly #onKeyDown = (event: KeyboardEvent): void => {
    const move = ({ "Mod+z": "undo", "Mod+Shift+z": "redo", "Mod+y": "redo" } as const)[chordOf(event)];
    const hasOwnHistory = (event.target as Element).matches(
      "dialog *, input[type=number], input[type=text]:not([role])",
    );
    if (!move || hasOwnHistory || event.defaultPrevented) return;
    event.preventDefault();
    this.store[move]();
  };
}
