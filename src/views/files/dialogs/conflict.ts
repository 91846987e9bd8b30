import { structuredPatch } from "diff";
import { html, type TemplateResult } from "lit";
import { download } from "../../common/local-files.ts";
import { showModal } from "../../common/modal.ts";
import type { NotebookTab } from "../../storage/notebook-tab.ts";

/** Past this a comparison is slow to make and of no use to read. */
const MAX_CHANGED_LINES = 500;

export function showConflict(tab: NotebookTab): void {
  showModal(tab, "Which version do you want?", ({ close }) => {
    const { sync } = tab;
    const { status, storage } = sync;
    if (status.kind !== "conflict") return undefined;
    const downloadAs = (label: string, text: string) => (): void =>
      download(storage.name.replace(/(\.[^.]*)?$/, ` (${label})$1`), text, "text/markdown");
    // The focus starts on the comparison, so that a key meant for the room or a field chooses nothing.
    return html`
      <p class="soft">
        These lines of ${storage.name} changed both ${storage.where} and in this page. Nothing is saved until you choose,
        and Undo brings back the other version.
      </p>
      <div class="files-diff" tabindex="0" role="group" aria-label="Lines that differ" autofocus>
        ${differences(status.theirs, status.mine)}
      </div>
      <div class="files-sides">
        <div data-side="-">
          <button class="primary" @click=${() => sync.choose("theirs")}>Keep the version ${storage.where}</button>
          <button class="quiet" aria-label="Download the version ${storage.where}" @click=${downloadAs("saved", status.held)}>Download</button>
        </div>
        <div data-side="+">
          <button class="primary" @click=${() => sync.choose("mine")}>Keep this page's version</button>
          <button class="quiet" aria-label="Download this page's version" @click=${downloadAs("page", status.page)}>Download</button>
        </div>
      </div>
      <footer><button @click=${close}>Decide later</button></footer>
    `;
  });
}

function differences(theirs: string, mine: string): unknown {
  const options = { context: 2, stripTrailingCr: true, maxEditLength: MAX_CHANGED_LINES };
  const patch = structuredPatch("", "", theirs, mine, "", "", options);
  if (!patch) return html`<p>More than ${MAX_CHANGED_LINES} lines differ. Download both to compare them.</p>`;
  if (patch.hunks.length === 0) return html`<p>Only their line endings differ.</p>`;
  return patch.hunks.map(({ oldStart, lines }) => html`<p>Line ${oldStart}</p>${lines.map(diffLine)}`);
}

function diffLine(line: string): TemplateResult {
  return html`<pre data-side=${line[0]!}>${line.slice(1)}</pre>`;
}
