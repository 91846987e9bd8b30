import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { queryOf, scriptPathOf } from "../../cells/kinds/game.ts";
import { levelCells } from "../../cells/levels/snapshots.ts";
import { gameSettingsIn } from "../../cells/own-game/game-cache.ts";
import {
  changeText,
  DOUBT_ADVICE,
  followScript,
  pendingIn,
  type ScriptChange,
} from "../../cells/own-game/script-changes.ts";
import { importOptionsOf } from "../../formats/levels/import/settings.ts";
import { listed } from "../../formats/text/wording.ts";
import { StoreElement } from "../page/store-element.ts";

/** Says beside the verdicts that they are not quite of the game on disk, since the cell at fault may be far down the page. */
@customElement("apex-out-of-step")
export class OutOfStepElement extends StoreElement {
  protected override watched(): readonly unknown[] {
    const { graph, editor, tab } = this.store;
    return [graph.games, graph.levels, editor.committed, tab.scriptChanges];
  }

  protected override render(): TemplateResult {
    const { editor, tab } = this.store;
    const changes = pendingIn(editor.committed, tab.scriptChanges);
    return html`${this.#missing()} ${changes.map((change) => this.#changed(change))}`;
  }

  #missing(): TemplateResult | typeof nothing {
    const { games, levels } = this.store.graph;
    const { committed } = this.store.editor;
    const scripts = gameSettingsIn(committed).filter((each) => each.snapshot && games && !games(queryOf(each)));
    const maps = levelCells(committed).filter(([, each]) => each.snapshot && levels && !levels(importOptionsOf(each)));
    const files = [...new Set([...scripts.map(scriptPathOf), ...maps.map(([, { file }]) => file)])];
    if (files.length === 0) return nothing;
    return html`<p class="error" role="status">
      ${listed(files, 3)} ${files.length > 1 ? "were" : "was"} not found, so the verdicts go by the notebook's snapshot.
    </p>`;
  }

  #changed(change: ScriptChange): TemplateResult {
    const update = (): unknown => this.store.edit("commit", followScript(change));
    return html`<p class="error" role="status">
      ${changeText(change)}. The verdicts go by the cell as it stands.
      ${change.settings ? html`<button @click=${update}>Update the cell</button>` : `${DOUBT_ADVICE}.`}
    </p>`;
  }
}
