import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { discardEdits } from "../../../cells/edits/game-edits.ts";
import type { GameValue } from "../../../cells/kinds/game.ts";
import { counted } from "../../../formats/text/wording.ts";
import { constants, type Group, groups, isKey, type Key } from "../../../sim/tuning/constants.ts";
import { tabList } from "../../controls/tabs.ts";
import { StoreElement } from "../../page/store-element.ts";
import { constantRow } from "../../tuning/constant-row.ts";
import { type Controls, controlsFor } from "../../tuning/controls.ts";
import { jumpMeasures } from "../../tuning/derived-panel.ts";
import "../apply/whereabouts.ts";
import { editsInDoubt, notInGame, notModelled } from "./game-notes.ts";
import "./game-row.ts";
import { type GameRow, rowsOf, unitOfNumber } from "./game-rows.ts";
import "./game-cell.css";

type Tab = Group | "all" | "changed";

/** With no more rows than this, all of them fit above the arcs. */
const FEW = 5;

const groupOf = (key: Key): Group => (constants[key].group === "style" ? "jump" : constants[key].group);

/** A game cell's controls: a row for each number in the game's files that moves the player. */
@customElement("apex-game")
export class GameElement extends StoreElement {
  @property() name = "";
  @property({ attribute: false }) value!: GameValue;
  @property({ attribute: false }) earlier: GameValue | undefined;
  @state() private tab: Tab | undefined;
  @state() private problem: string | undefined;
  /** A number stays under "changed" until that tab is left, or its row would vanish under the pointer. */
  readonly #everChanged = new Set<string>();

  protected override watched(): readonly unknown[] {
    const { units, pinned } = this.store.session;
    return [units, pinned];
  }

  protected override willUpdate(changed: Map<string, unknown>): void {
    if (changed.has("value")) this.problem = undefined;
    if (this.tab !== "changed") this.#everChanged.clear();
    for (const { name } of this.value.game.edits) this.#everChanged.add(name);
  }

  protected override render(): TemplateResult {
    const { store, name, value, earlier = value } = this;
    const { game } = value;
    const controls = controlsFor(store, name, value, earlier, (problem) => {
      this.problem = problem;
    });
    const rows = rowsOf(game);
    const given = Object.keys(game.settings.constants ?? {}).filter(isKey);
    const used = [...rows.map(({ key }) => key), ...given];
    const tabs: Tab[] = [...groups.filter((group) => used.map(groupOf).includes(group)), "all", "changed"];
    const open = tabs.find((tab) => tab === this.tab) ?? (used.length > FEW ? tabs[0]! : "all");
    const isUnder = (key: Key): boolean => open === "all" || open === groupOf(key);
    const shown = rows.filter(({ key, number }) => (open === "changed" ? this.#everChanged.has(number) : isUnder(key)));
    const edited = rows.filter(({ number }) => game.edits.some((edit) => edit.name === number));
    const hasChanges = (tab: Tab): boolean =>
      tab === "changed" ? game.edits.length > 0 : edited.some(({ key }) => groupOf(key) === tab);
    const pick = (tab: Tab): void => {
      this.tab = tab;
    };
    return html`
      <div class="groups">${tabList({ tabs, open, hasChanges, pick })} ${this.#discardButton(controls)}</div>
      ${editsInDoubt(controls, earlier.game, rows)}
      <div class="constants" role="tabpanel" aria-label=${open} style=${this.#widths(rows)}>
        ${repeat(
          shown,
          ({ key, number }) => `${key} ${number}`,
          (row) => html`<apex-game-row .row=${row} .controls=${controls}></apex-game-row>`,
        )}
        ${this.#given(given.filter(isUnder), controls)}
        ${open === "changed" && shown.length === 0 ? html`<p class="soft">Every number here is as your game has it.</p>` : nothing}
        ${this.problem ? html`<p class="error" role="alert">${this.problem}</p>` : nothing}
      </div>
      <div class="game-measures">${jumpMeasures(controls)}</div>
      ${notModelled(game)}
      <div class="game-foot">
        ${notInGame(controls)}
        <apex-game-whereabouts .store=${store} .game=${game}></apex-game-whereabouts>
      </div>
    `;
  }

  #discardButton({ name, make }: Controls): TemplateResult {
    const count = this.value.game.edits.length;
    const discard = (): void => {
      make(discardEdits(name));
      // The button is about to be disabled, and would take the focus with it.
      this.querySelector<HTMLElement>("[aria-selected=true]")!.focus();
    };
    return html`<button class="quiet discard" ?disabled=${count === 0} @click=${discard}>
      Discard ${count > 0 ? counted(count, "edit") : "edits"}
    </button>`;
  }

  #given(keys: readonly Key[], controls: Controls): unknown {
    if (keys.length === 0) return nothing;
    return html`<p class="soft given">Given in this cell, so Apply does not write them:</p>
      ${repeat(keys, String, (key) => constantRow(key, controls))}`;
  }

  /** The columns suit this game's names and units, and are the same under every tab. */
  #widths(rows: readonly GameRow[]): string {
    const longest = (texts: string[]): number => Math.max(0, ...texts.map(({ length }) => length));
    const symbol = longest(rows.map(({ label }) => label));
    const unit = longest(rows.map((row) => unitOfNumber(this.value.game, row) ?? ""));
    return `--symbol-width: clamp(80px, ${symbol * 7.3}px, 170px); --unit-width: ${Math.max(unit * 5.6, 54)}px`;
  }
}
