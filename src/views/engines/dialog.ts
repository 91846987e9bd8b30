import { html, render } from "lit";
import type { Named } from "../../cells/measures/measures.ts";
import { iconButton } from "../common/icons.ts";
import type { PageStore } from "../page/page-store.ts";
import "./controller-form.ts";
import "./engines.css";
import "./export-form.ts";

const TITLE = "Your engine";

/** The ways between a tuning and a game. It opens on the form that it was closed on. */
export class EnginesDialog {
  readonly #store: PageStore;
  readonly #dialog = Object.assign(document.createElement("dialog"), { className: "engines", ariaLabel: TITLE });
  #showsController = false;

  constructor(store: PageStore) {
    this.#store = store;
  }

  show(playing: Named): void {
    this.#render(playing);
    document.body.appendChild(this.#dialog).showModal();
  }

  #render(playing: Named): void {
    const [store, showsController] = [this.#store, this.#showsController];
    const close = (): void => this.#dialog.close();
    const switchForm = (toController: boolean): void => {
      this.#showsController = toController;
      this.#render(playing);
    };
    render(
      html`<header>
          <h2>${TITLE}</h2>
          <div>
            <button class="quiet" aria-pressed=${!showsController} @click=${() => switchForm(false)}>Export a file</button>
            <button class="quiet" aria-pressed=${showsController} @click=${() => switchForm(true)}>A controller that you have</button>
          </div>
          ${iconButton("close", "Close", close)}
        </header>
        <apex-export-form ?hidden=${showsController} .store=${store} .playing=${playing}></apex-export-form>
        <apex-controller-form ?hidden=${!showsController} .store=${store} .playing=${playing} @tuning-add=${close}></apex-controller-form>`,
      this.#dialog,
    );
  }
}
