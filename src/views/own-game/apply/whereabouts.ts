import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { type OwnGame, queryOf } from "../../../cells/kinds/game.ts";
import { liveText } from "../../game-folder/picked-folder.ts";
import { StoreElement } from "../../page/store-element.ts";
import "./apply.css";
import { accessOf, connectFolder } from "./applying.ts";

/** Where a game cell's numbers come from just now, and the way to its files if they are not at hand. */
@customElement("apex-game-whereabouts")
export class WhereaboutsElement extends StoreElement {
  @property({ attribute: false }) game!: OwnGame;

  protected override watched(): readonly unknown[] {
    return [accessOf(this.store), this.store.tab.gameFolder?.problem, this.store.graph.games];
  }

  protected override render(): TemplateResult {
    const { store } = this;
    const { script, scene, tile_px, tick_rate } = this.game.settings;
    const [access, folder] = [accessOf(store), store.tab.gameFolder];
    const connect = (label: string, isSame = false): TemplateResult =>
      html`<button @click=${() => store.tab.tryOpening("The folder", () => connectFolder(store, isSame))}>${label}</button>`;
    const isFollowed = access === "served" || (access === "folder" && !folder?.problem);
    return html`<code title="${script}${scene ? ` in ${scene}` : ""}, with ${tile_px} px tiles at ${tick_rate} Hz">${script}</code>
      ${this.#state()}
      ${access === "locked" ? connect(`Open ${folder!.locked!.name} again`, true) : nothing}
      ${isFollowed || access === "locked" ? nothing : connect(access === "none" ? "Choose the folder…" : "Choose the folder again…")}`;
  }

  #state(): TemplateResult {
    const { store, game } = this;
    const problem = store.tab.gameFolder?.problem;
    if (problem) return html`<span class="error">is not followed: ${problem}</span>`;
    if (game.isLive) return html`<span>${liveText(store.tab.gameFolder?.picked)}</span>`;
    const isMissing = store.graph.games && !store.graph.games(queryOf(game.settings));
    return isMissing
      ? html`<span class="error">was not found, so these are its numbers as last read</span>`
      : html`<span>as last read</span>`;
  }
}
