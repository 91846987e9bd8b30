import { html, nothing, type TemplateResult } from "lit";
import { discardEdits, keepEdits } from "../../../cells/edits/game-edits.ts";
import { addBlock } from "../../../cells/edits/structure.ts";
import type { NumberEdit, OwnGame } from "../../../cells/kinds/game.ts";
import { caveatsOf } from "../../../cells/own-game/caveats.ts";
import { bindingText, roleNames } from "../../../formats/own-game/model/roles.ts";
import { addAndPlay } from "../../common/add-and-play.ts";
import type { Controls } from "../../tuning/controls.ts";
import { type GameRow, roleText } from "./game-rows.ts";

// What a game cell has to say besides its numbers.

/** The edits that need a decision, or that have no row to be seen in. They are those of `settled`, so that none comes or goes in a drag. */
export function editsInDoubt({ name, store, make }: Controls, settled: OwnGame, rows: readonly GameRow[]): unknown {
  const line = ({ name: number, was, now, onDisk, status }: NumberEdit): unknown => {
    const discard = (label: string): TemplateResult =>
      html`<button @click=${() => make(discardEdits(name, [number]))}>${label}</button>`;
    const symbol = html`<code>${number}</code>`;
    if (status === "conflict") {
      return html`<p class="failure" role="alert">
        ${symbol} has changed in your game, from ${was} to ${onDisk}, since your edit to ${now}.
        <span class="choices">
          <button @click=${() => make(keepEdits(name, [number], store.graph.games))}>Keep my ${now}</button>
          ${discard(`Take the game's ${onDisk}`)}
        </span>
      </p>`;
    }
    if (status === "gone") {
      return html`<p class="failure" role="alert">
        No binding leads to ${symbol} any more, so your edit of it, ${was} → ${now}, cannot be applied. ${discard("Discard it")}
      </p>`;
    }
    const hasRow = rows.some((row) => row.number === number);
    return hasRow ? nothing : html`<p class="other-edit">${symbol} ${was} → ${now} ${discard("Discard it")}</p>`;
  };
  return settled.edits.map(line);
}

/** One line, which opens into the list. */
export function notModelled(game: OwnGame): TemplateResult | typeof nothing {
  const sentences = caveatsOf(game);
  if (sentences.length === 0) return nothing;
  return html`<details class="not-modelled">
    <summary><b>Not modelled (${sentences.length})</b> <span>${sentences.join(" · ")}</span></summary>
    <ul>${sentences.map((sentence) => html`<li>${sentence}</li>`)}</ul>
  </details>`;
}

export function notInGame({ store, name, game }: Controls): TemplateResult {
  const { bindings, settings } = game!;
  const lacking = roleNames.filter((role) => !bindings[role]).map(roleText);
  const fixed = roleNames.flatMap((role) =>
    typeof bindings[role]?.formula === "number" ? `${roleText(role)}, ${bindingText(bindings[role])}` : [],
  );
  const vary = (): unknown =>
    addAndPlay(store, `${name}_what_if`, (free) => addBlock({ kind: "tuning", name: free, text: `from: ${name}\n` }));
  return html`<details class="not-in-game">
    <summary>Not in your game</summary>
    <p>No number in <code>${settings.script}</code> is bound to these, so they have no controls here:</p>
    <ul>${[...lacking, "ledge grab", "ropes", "fall damage"].map((title) => html`<li>${title}</li>`)}</ul>
    ${fixed.length > 0 ? html`<p>These are played, and only the cell's source has their numbers: ${fixed.join("; ")}.</p>` : nothing}
    <p>
      If your script has one, name it under <code>bindings</code> in the source. To feel one before you write it,
      <button @click=${vary}>try it in a variation</button>
    </p>
  </details>`;
}
