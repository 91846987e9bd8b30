import { html, nothing, type ReactiveController, type ReactiveControllerHost, type TemplateResult } from "lit";

const STORAGE_KEY = "apexbook.folded.1";

/** As in workbench.css. */
const narrow = matchMedia("(width < 860px)");

/** On a narrow screen the play pane is pinned over the notebook. This folds it away, and keeps scrolling clear of it. */
export class Dock implements ReactiveController {
  readonly #host: ReactiveControllerHost & Element;
  #wantsFolded = wasFolded();
  readonly #observer = new ResizeObserver(([entry]) => {
    if (narrow.matches) document.documentElement.style.setProperty("--dock-height", `${entry!.contentRect.height}px`);
  });

  constructor(host: ReactiveControllerHost & Element) {
    this.#host = host;
    host.addController(this);
  }

  /** Beside the notebook, the room is in nothing's way and never folds. */
  get isFolded(): boolean {
    return this.#wantsFolded && narrow.matches;
  }

  set isFolded(isFolded: boolean) {
    if (isFolded === this.isFolded) return;
    this.#wantsFolded = isFolded;
    this.#update();
    try {
      localStorage.setItem(STORAGE_KEY, String(isFolded));
    } catch {
      // It then lasts until the page is closed, which is not worth a warning.
    }
  }

  button(): TemplateResult | typeof nothing {
    if (!narrow.matches) return nothing;
    const { isFolded } = this;
    const label = isFolded ? "Unfold the room" : "Fold the room";
    return html`<button class="icon fold" aria-label=${label} title=${label} @click=${() => (this.isFolded = !isFolded)}>
      <svg viewBox="0 0 16 16" aria-hidden="true"><path d=${isFolded ? "M3 6l5 5 5-5" : "M3 10l5-5 5 5"} /></svg>
    </button>`;
  }

  hostConnected(): void {
    narrow.addEventListener("change", this.#update);
    this.#observer.observe(this.#host);
  }

  hostDisconnected(): void {
    narrow.removeEventListener("change", this.#update);
    this.#observer.disconnect();
  }

  readonly #update = (): void => this.#host.requestUpdate();
}

function wasFolded(): boolean {
  try {
    return localStorage.getItem(STORAGE_KEY) === "true";
  } catch {
    return false;
  }
}
