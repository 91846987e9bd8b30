import { html, render } from "lit";
import type { Named } from "../../cells/measures/measures.ts";
import type { Store } from "../../cells/store/store.ts";
import { iconButton } from "../common/icons.ts";
import "./controller-form.ts";
import "./engines.css";
import "./export-form.ts";

const TITLE = "Your engine";

const dialog = Object.assign(document.createElement("dialog"), { className: "engines", ariaLabel: TITLE });
let hasController = false;

/** The ways between a tuning and a game. */
export function showEngines(store: Store, playing: Named): void {
  const close = (): void => dialog.close();
  const draw = (isController: boolean): void => {
    hasController = isController;
    render(
      html`<header>
          <h2>${TITLE}</h2>
          <div>
            <button class="quiet" aria-pressed=${!hasController} @click=${() => draw(false)}>Export a file</button>
            <button class="quiet" aria-pressed=${hasController} @click=${() => draw(true)}>A controller that you have</button>
          </div>
          ${iconButton("close", "Close", close)}
        </header>
        <apex-export-form ?hidden=${hasController} .store=${store} .playing=${playing}></apex-export-form>
        <apex-controller-form ?hidden=${!hasController} .store=${store} .playing=${playing} @tuning-add=${close}></apex-controller-form>`,
      dialog,
    );
  };
  draw(hasController);
  document.body.appendChild(dialog).showModal();
}
