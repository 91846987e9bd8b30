import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import type { TuningValue } from "../../cells/kinds/tuning.ts";
import { lastMoveIn } from "../../cells/notebook/last-move.ts";
import { type Derived, derivedOf } from "../../sim/measure/derived.ts";
import { constants, groups, isInUse, type Key, keys, type Tuning } from "../../sim/tuning/constants.ts";
import { type OptionalMove, optionalMoves } from "../../sim/tuning/optional-moves.ts";
import { differingKeys } from "../../sim/tuning/resolve.ts";
import { tabList } from "../controls/tabs.ts";
import { StoreElement } from "../page/store-element.ts";
import { constantRow } from "./constant-row.ts";
import { type Controls, controlsFor } from "./controls.ts";
import { derivedPanel } from "./derived-panel.ts";
import "./tuning.css";

const tabs = [...groups, "all", "changed"] as const;
type Tab = (typeof tabs)[number];

/** A drag that rests this long has time for the searches among the derived values. */
const PAUSE_MS = 120;

const moves: readonly OptionalMove[] = Object.values(optionalMoves);

/** A variation opens on what makes it one. If all it does is switch on moves of one group, that is their constants. */
function openingTab(original: Tuning, tuning: Tuning): Tab {
  const added = moves.filter(({ isOn }) => isOn(tuning) && !isOn(original));
  const switches = added.flatMap(({ turnOn }) => Object.keys(turnOn(original)));
  const group = added[0]?.group;
  const onlyAdds = differingKeys(original, tuning).every((key) => switches.includes(key));
  return group && onlyAdds && added.every((move) => move.group === group) ? group : "changed";
}

/** A tuning cell's controls: the constants by group, beside what follows from them. */
@customElement("apex-tuning")
export class TuningElement extends StoreElement {
  @property() name = "";
  @property({ attribute: false }) value!: TuningValue;
  @property({ attribute: false }) earlier: TuningValue | undefined;
  @state() private tab: Tab = "jump";
  @state() private problem: string | undefined;
  @state() private paused!: Tuning;
  #pause: ReturnType<typeof setTimeout> | undefined;
  #derived!: Derived;
  #changed: readonly Key[] = [];
  /** A constant stays under "changed" until that tab is left, or its row would vanish under the pointer. */
  readonly #everChanged = new Set<Key>();

  protected override watched(): readonly unknown[] {
    const { session, editor } = this.store;
    return [session.units, session.pinned, lastMoveIn(editor.shown)?.lines.has(this.name)];
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { tuning, original, from } = this.value;
    if (changed.has("value")) {
      this.#derived = derivedOf(tuning);
      this.#changed = differingKeys(original, tuning);
      this.problem = undefined;
    }
    if (changed.has("value") || changed.has("earlier")) this.#awaitPause(tuning);
    if (!this.hasUpdated && from !== undefined && this.#changed.length > 0) this.tab = openingTab(original, tuning);
    if (this.tab !== "changed") this.#everChanged.clear();
    for (const key of this.#changed) this.#everChanged.add(key);
  }

  #awaitPause(tuning: Tuning): void {
    const arrive = (): void => {
      this.paused = tuning;
    };
    clearTimeout(this.#pause);
    if (this.earlier && this.hasUpdated) this.#pause = setTimeout(arrive, PAUSE_MS);
    else arrive();
  }

  protected override render(): TemplateResult {
    const { store, name, value, earlier = value } = this;
    const controls = controlsFor(store, name, value, earlier, (problem) => {
      this.problem = problem;
    });
    const off = moves.filter(({ isOn }) => !isOn(controls.settled));
    const isOff = (tab: Tab): boolean =>
      off.some(({ group }) => group === tab) && moves.every((move) => move.group !== tab || off.includes(move));
    // A move that has just been switched off keeps its tab until that is left.
    const shownTabs = tabs.filter((tab) => tab === this.tab || !isOff(tab));
    const shown = this.#keysUnder(this.tab, [...this.#everChanged]).filter(
      // Judged as it was before the gesture, so that no row comes or goes under a moving slider.
      (key) => this.tab === "changed" || isInUse(key, controls.settled),
    );
    return html`
      <div class="groups">
        ${this.#tabList(shownTabs)}
        ${off.length > 0 ? this.#movePicker(off, controls) : nothing}
      </div>
      <div class="constants" role="tabpanel" aria-label=${this.tab}>
        ${repeat(shown, String, (key) => constantRow(key, controls))}
        ${shown.length === 0 ? html`<p class="soft">Nothing differs from ${value.original === value.base ? (value.from ?? "the defaults") : "how it started"}.</p>` : ""}
        ${this.problem ? html`<p class="error" role="alert">${this.problem}</p>` : ""}
      </div>
      ${derivedPanel(this.#derived, this.paused, controls, shown)}
    `;
  }

  #movePicker(off: readonly OptionalMove[], { tuning, commit }: Controls): TemplateResult {
    const turnOn = ({ target }: Event): void => {
      const select = target as HTMLSelectElement;
      const move = off[select.selectedIndex - 1]!;
      select.selectedIndex = 0;
      commit(move.turnOn(tuning));
      this.tab = move.group ?? "move";
      // The picker goes with the last move that was off, and would take the focus with it.
      this.updateComplete.then(() => this.querySelector<HTMLElement>("[aria-selected=true]")!.focus());
    };
    return html`<select aria-label="Add a move to ${this.name}" @change=${turnOn}>
      <option hidden>+ Move</option>
      ${off.map(({ title }) => html`<option>${title}</option>`)}
    </select>`;
  }

  #keysUnder(tab: Tab, changed: readonly Key[]): Key[] {
    return keys.filter(
      (key) => tab === "all" || (tab === "changed" ? changed.includes(key) : constants[key].group === tab),
    );
  }

  #tabList(shown: readonly Tab[]): TemplateResult {
    const hasChanges = (tab: Tab): boolean =>
      tab !== "all" && this.#keysUnder(tab, this.#changed).some((key) => this.#changed.includes(key));
    const pick = (tab: Tab): void => {
      this.tab = tab;
    };
    return tabList({ tabs: shown, open: this.tab, hasChanges, pick });
  }
}
