import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { queryOf, scriptPathOf } from "../../cells/kinds/game.ts";
import { levelCells } from "../../cells/levels/snapshots.ts";
import { gameSettingsIn } from "../../cells/own-game/game-cache.ts";
import { importOptionsOf } from "../../formats/levels/import/settings.ts";
import { listed } from "../../formats/text/wording.ts";
import { StoreElement } from "../page/store-element.ts";

/** Says beside the verdicts that some go by a snapshot, since the cell that lacks its file may be far down the page. */
@customElement("apex-missing-files")
export class MissingFilesElement extends StoreElement {
  protected override watched(): readonly unknown[] {
    const { graph, editor } = this.store;
    return [graph.games, graph.levels, editor.committed];
  }

  protected override render(): TemplateResult | typeof nothing {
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
}
