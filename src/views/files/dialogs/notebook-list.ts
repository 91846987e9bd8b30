import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { download } from "../../common/local-files.ts";
import { type Modal, showModal } from "../../common/modal.ts";
import { deleteNotebook, type ListedNotebook, listNotebooks } from "../../storage/browser-storage.ts";
import { deleteRecords } from "../../storage/notebook-record.ts";
import { type NotebookTab, served } from "../../storage/notebook-tab.ts";
import { Renaming } from "./renaming.ts";

const files = import.meta.glob<string>("../../../../notebooks/*.md", { query: "?raw", import: "default", eager: true });

type Example = Readonly<{ name: string; title: string; text: string }>;

/** The notebooks that ship, each under its first heading. */
const examples: readonly Example[] = Object.entries(files).map(([path, text]) => ({
  name: path.split("/").at(-1)!,
  title: /^# (.+)/m.exec(text)![1]!,
  text,
}));

const when = new Intl.DateTimeFormat(undefined, { dateStyle: "short", timeStyle: "short" });

/** `actions` are the top bar's, which has no room for them on a phone. */
export function showNotebookList(tab: NotebookTab, actions: TemplateResult): void {
  const renaming = new Renaming(tab);
  showModal(tab, "Your notebooks", (modal) => {
    const kept = listNotebooks();
    const { notebookId: open } = tab;
    const isUnstored = open !== undefined && !kept.some(({ id }) => id === open);
    return html`
      <p class="soft">
        ${kept.length > 0 ? "This browser keeps" : "This browser will keep"} each notebook that you open or edit here.
        Clearing its site data deletes them, so save those that matter as files.
      </p>
      <ul class="files-list">
        ${served ? html`<li>${opener(tab, modal, undefined, served.name, "On disk")}</li>` : nothing}
        ${isUnstored ? unstoredRow(tab, modal, renaming, open) : nothing}
        ${repeat(
          kept,
          ({ id }) => id,
          (entry) => row(tab, modal, renaming, entry),
        )}
      </ul>
      <p class="files-examples">
        <span class="soft">Open an example:</span> ${examples.map((example) => exampleOpener(tab, modal, example))}
      </p>
      <footer>
        <span class="files-list-actions" @click=${modal.close}>${actions}</span>
        <button @click=${modal.close}>Close</button>
      </footer>
    `;
  });
}

/** The open notebook, before its first edit or while it cannot be saved. */
function unstoredRow(tab: NotebookTab, modal: Modal, renaming: Renaming, id: string): TemplateResult {
  const { name } = tab.sync.storage;
  if (renaming.id === id) return html`<li>${renaming.form(modal, id, name)}</li>`;
  return html`<li>${opener(tab, modal, id, name, "Not kept yet")} ${renaming.button(modal, id, name)}</li>`;
}

function row(tab: NotebookTab, modal: Modal, renaming: Renaming, { id, kept, raw }: ListedNotebook): TemplateResult {
  const name = kept?.name ?? "Unreadable notebook";
  if (renaming.id === id) return html`<li>${renaming.form(modal, id, name)}</li>`;
  const detail = kept ? when.format(new Date(kept.saved)) : "Damaged, or from a newer Apexbook";
  const save = (): void => download(kept?.name ?? "unreadable-notebook.json", kept?.text ?? raw);
  const remove = (): void => {
    if (!confirm(`Delete ${name} from this browser? This cannot be undone.`)) return;
    deleteNotebook(id);
    deleteRecords(id);
    modal.redraw();
    tab.sync.run(); // there may be room for it now
  };
  return html`<li>
    ${opener(tab, modal, id, name, detail)} ${kept ? renaming.button(modal, id, name) : nothing}
    <button class="quiet" aria-label="Download ${name}" @click=${save}>Download</button>
    <button class="quiet" aria-label="Delete ${name}" ?disabled=${id === tab.notebookId} @click=${remove}>Delete</button>
  </li>`;
}

function opener(tab: NotebookTab, modal: Modal, id: string | undefined, name: string, detail: string): TemplateResult {
  const open = (): void => {
    modal.close();
    if (id !== tab.notebookId)
      tab.tryOpening(name, () => (id === undefined ? tab.openServed() : tab.openFromBrowser(id)));
  };
  return html`<button class="quiet files-opener" aria-current=${id === tab.notebookId} @click=${open}>
    <strong>${name}</strong> <span>${detail}</span>
  </button>`;
}

function exampleOpener(tab: NotebookTab, modal: Modal, { name, title, text }: Example): TemplateResult {
  const open = (): void => {
    modal.close();
    tab.tryOpening(name, () => tab.openNew(name, text));
  };
  return html`<button @click=${open}>${title}</button>`;
}
