import { html, render } from "lit";
import type { Named } from "../../cells/measures/measures.ts";
import { iconButton } from "../common/icons.ts";
import { openGameButton } from "../own-game/entry.ts";
import type { PageStore } from "../page/page-store.ts";
import "./engines.css";
import "./export-form.ts";

const TITLE = "Export a file";

/** A tuning as a file for any engine. */
export class EnginesDialog {
  readonly #store: PageStore;
  readonly #dialog = Object.assign(document.createElement("dialog"), { className: "engines", ariaLabel: TITLE });

  constructor(store: PageStore) {
    this.#store = store;
  }

  show(playing: Named): void {
    const close = (): void => this.#dialog.close();
    render(
      html`<header>
          <h2>${TITLE}</h2>
          <p class="soft">Or tune the movement script that you have: ${openGameButton(this.#store)}</p>
          ${iconButton("close", "Close", close)}
        </header>
        <apex-export-form .store=${this.#store} .playing=${playing}></apex-export-form>`,
      this.#dialog,
    );
    document.body.appendChild(this.#dialog).showModal();
  }
}
