import { html, nothing, type TemplateResult } from "lit";
import { download } from "../../common/download.ts";
import { type Modal, showModal } from "../../common/modal.ts";
import { type Desk, served } from "../../storage/desk.ts";
import { discard, type Entry, entries } from "../../storage/shelf.ts";
import { discardStashes } from "../../storage/stash.ts";
import { type Example, examples } from "./examples.ts";

const when = new Intl.DateTimeFormat(undefined, { dateStyle: "short", timeStyle: "short" });

/** `actions` are the top bar's, which has no room for them on a phone. */
export function showShelf(desk: Desk, actions: TemplateResult): void {
  showModal(desk, "Your notebooks", (modal) => {
    const kept = entries();
    return html`
      <p class="soft">
        ${kept.length > 0 ? "This browser keeps" : "This browser will keep"} each notebook that you open or edit here.
        Clearing its site data deletes them, so save those that matter as files.
      </p>
      <ul class="files-shelf">
        ${served ? html`<li>${opener(desk, modal, undefined, served.name, "On disk")}</li>` : nothing}
        ${kept.map((entry) => row(desk, modal, entry))}
      </ul>
      <p class="files-examples">
        <span class="soft">Open an example:</span> ${examples.map((example) => exampleOpener(desk, modal, example))}
      </p>
      <footer>
        <span class="files-shelf-actions" @click=${modal.close}>${actions}</span>
        <button @click=${modal.close}>Close</button>
      </footer>
    `;
  });
}

function row(desk: Desk, modal: Modal, { id, kept, raw }: Entry): TemplateResult {
  const name = kept?.name ?? "Unreadable notebook";
  const detail = kept ? when.format(new Date(kept.saved)) : "Damaged, or from a newer Apexbook";
  const save = (): void => download(kept?.name ?? "unreadable-notebook.json", kept?.text ?? raw);
  const remove = (): void => {
    if (!confirm(`Delete ${name} from this browser? This cannot be undone.`)) return;
    discard(id);
    discardStashes(id);
    modal.redraw();
    desk.sync.run(); // there may be room for it now
  };
  return html`<li>
    ${opener(desk, modal, id, name, detail)}
    <button class="quiet" aria-label="Download ${name}" @click=${save}>Download</button>
    <button class="quiet" aria-label="Delete ${name}" ?disabled=${id === desk.id} @click=${remove}>Delete</button>
  </li>`;
}

function opener(desk: Desk, modal: Modal, id: string | undefined, name: string, detail: string): TemplateResult {
  const open = (): void => {
    modal.close();
    if (id !== desk.id) desk.attempt(name, () => (id === undefined ? desk.openServed() : desk.openKept(id)));
  };
  return html`<button class="quiet files-opener" aria-current=${id === desk.id} @click=${open}>
    <strong>${name}</strong> <span>${detail}</span>
  </button>`;
}

function exampleOpener(desk: Desk, modal: Modal, { name, title, text }: Example): TemplateResult {
  const open = (): void => {
    modal.close();
    desk.attempt(name, () => desk.openNew(name, text));
  };
  return html`<button @click=${open}>${title}</button>`;
}
