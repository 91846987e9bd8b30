import { html } from "lit";
import { renewGames } from "../../../cells/edits/game-edits.ts";
import { refreshSnapshots } from "../../../cells/levels/snapshots.ts";
import { printNotebook } from "../../../cells/notebook/file.ts";
import { packLink } from "../../../cells/notebook/link.ts";
import { showModal } from "../../common/modal.ts";
import { isServed, type NotebookTab } from "../../storage/notebook-tab.ts";

export async function showShare(tab: NotebookTab): Promise<void> {
  const { storage } = tab.sync;
  const { graph, editor } = tab.store;
  // A link has no files beside it, so it gets each level as it is on disk now.
  const withLevels = graph.levels ? refreshSnapshots(graph.levels)(editor.committed) : editor.committed;
  const text = printNotebook(graph.games ? renewGames(graph.games)(withLevels) : withLevels);
  const link = location.origin + location.pathname + (await packLink({ name: storage.name, text }));
  let outcome = "";
  showModal(tab, "Share by link", ({ close, redraw }) => {
    const copy = async (): Promise<void> => {
      try {
        await navigator.clipboard.writeText(link);
        outcome = "Copied.";
      } catch {
        outcome = "The browser would not copy it. Select the link and copy it yourself.";
      }
      redraw();
    };
    return html`
      <p class="soft">
        The link holds ${storage.name} as it is now, and nothing is uploaded. Whoever opens it gets a copy of their own.
        ${isServed ? "It points at this computer's Apexbook, so others must be running theirs on the same port." : ""}
      </p>
      <input type="text" readonly aria-label="Link" .value=${link} @focus=${(event: Event) => (event.target as HTMLInputElement).select()} />
      <footer>
        <span class="soft" role="status">${outcome}</span>
        <button @click=${close}>Close</button>
        <button class="primary" @click=${copy}>Copy link</button>
      </footer>
    `;
  });
}
