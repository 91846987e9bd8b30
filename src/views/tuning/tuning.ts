import { html, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { setConstants } from "../../cells/edits/edits.ts";
import type { TuningValue } from "../../cells/kinds/tuning.ts";
import { refusalIn } from "../../formats/text/wording.ts";
import { type Derived, derivedOf } from "../../sim/measure/derived.ts";
import { constants, groups, isInUse, type Key, keys } from "../../sim/tuning/constants.ts";
import { differingKeys } from "../../sim/tuning/resolve.ts";
import { StoreElement } from "../page/store-element.ts";
import { type Controls, constantRow } from "./constant-row.ts";
import { derivedPanel } from "./derived-panel.ts";
import "./tuning.css";

const tabs = [...groups, "all", "changed"] as const;
type Tab = (typeof tabs)[number];

/** A tuning cell's controls: the constants by group, beside what follows from them. */
@customElement("apex-tuning")
export class TuningElement extends StoreElement {
  @property() name = "";
  @property({ attribute: false }) value!: TuningValue;
  @property({ attribute: false }) earlier: TuningValue | undefined;
  @state() private tab: Tab = "jump";
  @state() private problem: string | undefined;
  #derived!: Derived;
  #changed: readonly Key[] = [];
  /** A constant stays under "changed" until that tab is left, or its row would vanish under the pointer. */
  readonly #everChanged = new Set<Key>();

  protected override watched(): readonly unknown[] {
    return [this.store.session.units];
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { tuning, base, from } = this.value;
    if (changed.has("value")) {
      this.#derived = derivedOf(tuning);
      this.#changed = differingKeys(base, tuning);
      this.problem = undefined;
    }
    // A variation on another tuning opens on what makes it one.
    if (!this.hasUpdated && from !== undefined && this.#changed.length > 0) this.tab = "changed";
    if (this.tab !== "changed") this.#everChanged.clear();
    for (const key of this.#changed) this.#everChanged.add(key);
  }

  protected override render(): TemplateResult {
    const controls = this.#controls();
    const shown = this.#keysUnder(this.tab, [...this.#everChanged]).filter(
      // Judged as it was before the gesture, so that no row comes or goes under a moving slider.
      (key) => this.tab === "changed" || isInUse(key, controls.settled),
    );
    return html`
      <div class="constants">
        <div role="tablist" aria-label="Groups of constants" @keydown=${this.#onTabKey}>
          ${tabs.map((tab) => this.#tabButton(tab))}
        </div>
        <div role="tabpanel" aria-label=${this.tab}>
          ${repeat(shown, String, (key) => constantRow(key, controls))}
          ${shown.length === 0 ? html`<p class="soft">Nothing differs from ${this.value.from ?? "the defaults"}.</p>` : ""}
          ${this.problem ? html`<p class="error" role="alert">${this.problem}</p>` : ""}
        </div>
      </div>
      ${derivedPanel(this.#derived, controls)}
    `;
  }

  #controls(): Controls {
    const { store, name, value, earlier = value } = this;
    const editFor: Controls["editFor"] = (changes) => setConstants(name, earlier, changes);
    const commit: Controls["commit"] = (changes) => {
      this.problem = refusalIn(store.session.units, () => store.edit("commit", editFor(changes)));
    };
    return { ...value, store, name, settled: earlier.tuning, editFor, commit };
  }

  #keysUnder(tab: Tab, changed: readonly Key[]): Key[] {
    return keys.filter(
      (key) => tab === "all" || (tab === "changed" ? changed.includes(key) : constants[key].group === tab),
    );
  }

  #tabButton(tab: Tab): TemplateResult {
    const isOpen = tab === this.tab;
    const hasChanges = tab !== "all" && this.#keysUnder(tab, this.#changed).some((key) => this.#changed.includes(key));
    const open = (): void => {
      this.tab = tab;
    };
    return html`<button
      role="tab"
      class=${hasChanges ? "changed" : ""}
      aria-selected=${isOpen}
      tabindex=${isOpen ? 0 : -1}
      @click=${open}
      @focus=${open}
    >${tab}</button>`;
  }

  #onTabKey(event: KeyboardEvent): void {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    [...this.querySelectorAll<HTMLElement>("[role=tab]")].at((tabs.indexOf(this.tab) + by) % tabs.length)!.focus();
  }
}
