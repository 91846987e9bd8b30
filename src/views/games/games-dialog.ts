import { html, nothing, type TemplateResult } from "lit";
import gallery from "../../../notebooks/real-games.md?raw";
import { aboutGames, labelOf, PROVENANCE } from "../../cells/games/about.ts";
import { type GameName, gameNames, games } from "../../cells/games/games.ts";
import { HELD, movingJump, TAP } from "../../sim/measure/jump.ts";
import { tuningStyle } from "../common/colours.ts";
import type { PageStore } from "../page/page-store.ts";
import "../common/dialogs.css";
import { addLabelledTuning } from "../../cells/edits/structure.ts";
import type { Edit } from "../../cells/notebook/editor.ts";
import { refusalOf } from "../../sim/common/result.ts";
import { addAndPlay } from "../common/add-and-play.ts";
import { showModal } from "../common/modal.ts";
import { showFit } from "./fit-dialog.ts";
import "./games.css";

/** The tiles that every thumbnail shows, so that they compare. */
const VIEW = { across: 23, up: 8 };

export function showGames(store: PageStore): void {
  const { tab } = store;
  let problem: string | undefined;
  showModal(tab, "Start from a real game", ({ close, redraw }) => {
    const startFrom = (name: GameName): void => {
      const add = (cell: string): Edit => addLabelledTuning(cell, games[name], labelOf(name), name);
      problem = refusalOf(() => addAndPlay(store, `like_${name}`, add, name));
      if (problem) redraw();
      else close();
    };
    const leaveFor = (next: () => unknown) => (): void => {
      close();
      next();
    };
    const openGallery = (): Promise<void> => tab.tryOpening("The gallery", () => tab.openNew("real-games.md", gallery));
    return html`
      <p class="soft">${PROVENANCE} To lay one over a chart, pick it under <b>Compare…</b></p>
      <ul class="games">${gameNames.map((name) => row(store, name, () => startFrom(name)))}</ul>
      ${problem ? html`<p class="error" role="alert">${problem}</p>` : nothing}
      <footer class="games-footer">
        <button @click=${leaveFor(openGallery)}>See them side by side</button>
        <button @click=${leaveFor(() => showFit(store))}>Fit any other jump…</button>
        <button @click=${close}>Close</button>
      </footer>
    `;
  });
}

function row(store: PageStore, name: GameName, start: () => void): TemplateResult {
  const { title, source, worstError, matched, unmatched } = aboutGames[name];
  return html`<li style=${tuningStyle(store.graph, name)}>
    ${thumbnail(name)}
    <div>
      <strong>${title}</strong>
      <span class="soft">within ${worstError} tile of</span>
      <a href="https://github.com/${source}" target="_blank" rel="noreferrer">${source}</a>
      <p><span class="soft">Matched:</span> ${matched}.</p>
      <p><span class="soft">Not matched:</span> ${unmatched}.</p>
    </div>
    <button aria-label="Start from ${title}" @click=${start}>Start</button>
  </li>`;
}

/** The body, and its two running jumps. */
function thumbnail(name: GameName): TemplateResult {
  const tuning = games[name];
  const path = (pressTicks: number): string =>
    `M${movingJump(tuning, pressTicks, "run").points.map(({ distance, height }) => [distance, -height])}`;
  return html`<svg viewBox="-1.5 ${1 - VIEW.up} ${VIEW.across + 1.5} ${VIEW.up}" aria-hidden="true">
    <rect x=${-tuning.hitbox_w} y=${-tuning.hitbox_h} width=${tuning.hitbox_w} height=${tuning.hitbox_h} />
    <path d=${path(HELD) + path(TAP)} />
  </svg>`;
}
