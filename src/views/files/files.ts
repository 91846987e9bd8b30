import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { SaveState } from "../../cells/saving/sync.ts";
import { lazily } from "../common/lazy.ts";
import { openGameButton, takeDroppedFolder } from "../own-game/entry.ts";
import { StoreElement } from "../page/store-element.ts";
import { banners } from "./banners.ts";
import type { ChangeBanners } from "./change-banners.ts";
import "./files.css";

const statusText: Record<SaveState, string> = {
  saved: "Saved",
  saving: "Saving…",
  editing: "Editing…",
  unentered: "Text not entered",
  failed: "Not saved",
  broken: "File has a mistake",
  deleted: "Deleted",
  conflict: "Two versions",
};

/** The open notebook's name and save state, and the ways to get a notebook in and out. */
@customElement("apex-files")
export class FilesElement extends StoreElement {
  @state() private changes: ChangeBanners | undefined;
  #connected?: AbortController;
  #wasInConflict = false;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#connected = new AbortController();
    const { signal } = this.#connected;
    this.store.tab.addEventListener("change", () => this.requestUpdate(), { signal });
    this.store.idle.add(async () => {
      const part = await lazily(import("./change-banners.ts"));
      this.changes ??= part && new part.ChangeBanners();
    });
    addEventListener("keydown", (event) => this.#saveKey(event), { signal });
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      // Captured, so that a source editor does not paste a dropped file into its cell.
      addEventListener(type, (event) => this.#drag(event), { signal, capture: true });
    }
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connected?.abort();
  }

  protected override watched(): readonly unknown[] {
    return [this.store.drafts.orphans];
  }

  protected override render(): TemplateResult {
    const { storage, state } = this.store.tab.sync;
    return html`
      <button class="quiet files-name" aria-haspopup="dialog" title="Your notebooks" @click=${() => this.#showNotebookList()}>
        <span>${storage.name}</span>
        <svg viewBox="0 0 10 10" aria-hidden="true"><path d="m2 3.5 3 3 3-3" /></svg>
      </button>
      <span class="files-status" data-status=${state}>
        <span>${statusText[state]}${state === "saved" ? ` ${storage.where}` : nothing}</span>
      </span>
      <span class="files-actions">${this.#actions()}</span>
      <input type="file" hidden multiple aria-label="Open a file" @change=${this.#picked} />
      <div class="files-banners">
        ${banners(this.store.tab, () => this.#showConflict())} ${this.changes?.render(this.store.tab, () => this.requestUpdate())}
      </div>
    `;
  }

  protected override updated(): void {
    const isInConflict = this.store.tab.sync.status.kind === "conflict";
    if (isInConflict && !this.#wasInConflict) this.#showConflict();
    this.#wasInConflict = isInConflict;
  }

  #actions(): TemplateResult {
    const tab = this.store.tab;
    const pick = (): void => this.querySelector<HTMLElement>("input[type=file]")!.click();
    const share = (): void => this.#withDialogs("The link", ({ showShare }) => showShare(tab));
    return html`
      <button class="quiet" title="Start another notebook" @click=${() => tab.openNew()}>New</button>
      <button class="quiet" title="Open a notebook, a tuning file or a level" @click=${pick}>Open</button>
      <button class="quiet" title="Download this notebook" @click=${() => tab.download()}>Save</button>
      <button class="quiet" title="Make a link that holds this notebook" @click=${share}>Share</button>
    `;
  }

  #showNotebookList(): void {
    this.#withDialogs("The list of notebooks", ({ showNotebookList }) =>
      showNotebookList(this.store.tab, html`${this.#actions()} ${openGameButton(this.store)}`),
    );
  }

  #showConflict(): void {
    this.#withDialogs("The choice of versions", ({ showConflict }) => showConflict(this.store.tab));
  }

  #withDialogs(what: string, show: (dialogs: typeof import("./dialogs/dialogs.ts")) => unknown): void {
    this.store.tab.tryOpening(what, async () => show(await import("./dialogs/dialogs.ts")));
  }

  readonly #picked = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    this.#open([...input.files!]);
    input.value = ""; // so that the same file can be picked again
  };

  #drag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    this.toggleAttribute("dropping", event.type === "dragover");
    if (event.type === "drop" && !takeDroppedFolder(this.store, event.dataTransfer))
      this.#open([...event.dataTransfer.files]);
  }

  #open(files: readonly File[]): void {
    this.store.tab.tryOpening(files[0]?.name ?? "It", async () =>
      (await import("./open-file.ts")).openFiles(this.store, files),
    );
  }

  #saveKey(event: KeyboardEvent): void {
    if (event.key !== "s" || !(event.ctrlKey || event.metaKey) || event.altKey) return;
    event.preventDefault();
    if (this.store.tab.notebookId === undefined) this.store.tab.sync.run();
    else this.store.tab.download();
  }
}
