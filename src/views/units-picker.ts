import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import * as v from "valibot";
import { scaleOf, type Units, unitSystems } from "../formats/text/units.ts";
import { StoreElement } from "./page/store-element.ts";

const STORAGE_KEY = "apexbook.units.1";
const LIMITS = { tilePx: 1024, fps: 480 };

const systems = Object.keys(unitSystems) as Units["system"][];
const upTo = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(most));
const stored = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ system: v.picklist(systems), tilePx: upTo(LIMITS.tilePx), fps: upTo(LIMITS.fps) }),
);

/** The units that every value is shown and typed in. They are the reader's choice, kept in the browser. */
@customElement("apex-units-picker")
export class UnitsPickerElement extends StoreElement {
  @state() private problem: string | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#withStorage((storage) => {
      const text = storage.getItem(STORAGE_KEY);
      if (text !== null) this.store.set({ units: v.parse(stored, text) });
    });
  }

  protected override watched(): readonly unknown[] {
    return [this.store.session.units];
  }

  protected override render(): TemplateResult {
    const { units } = this.store.session;
    const choice = (system: Units["system"]): TemplateResult => html`<label>
      <input type="radio" name="units" .checked=${system === units.system} @change=${() => this.#set({ system })} />
      ${unitSystems[system]}
    </label>`;
    return html`
      <button class="quiet" popovertarget="units">
        Units<span class="wide">: ${scaleOf("tiles", units).label}, ${scaleOf("s", units).label}</span>
      </button>
      <div id="units" popover role="group" aria-label="Units">
        ${systems.map(choice)} ${this.#count("tilePx", "pixels to a tile", units.system === "tiles")}
        ${this.#count("fps", "frames a second", units.system !== "frames")}
        <p class="soft">The notebook's file always holds tiles and seconds.</p>
        ${this.problem ? html`<p class="error" role="alert">${this.problem}</p>` : nothing}
      </div>
    `;
  }

  #count(key: keyof typeof LIMITS, label: string, isUnused: boolean): TemplateResult {
    const onInput = ({ target }: Event): void => {
      const { validity, valueAsNumber } = target as HTMLInputElement;
      if (validity.valid) this.#set({ [key]: valueAsNumber });
      else this.problem = `For ${label}, enter a whole number from 1 to ${LIMITS[key]}.`;
    };
    return html`<label>
      <input type="number" required min="1" max=${LIMITS[key]} ?disabled=${isUnused} .value=${String(this.store.session.units[key])} @input=${onInput} />
      ${label}
    </label>`;
  }

  #set(changes: Partial<Units>): void {
    const units = { ...this.store.session.units, ...changes };
    this.store.set({ units });
    this.#withStorage((storage) => storage.setItem(STORAGE_KEY, JSON.stringify(units)));
  }

  #withStorage(work: (storage: Storage) => void): void {
    try {
      work(localStorage);
      this.problem = undefined;
    } catch (error) {
      this.problem = `The browser could not keep your units: ${(error as Error).message}`;
    }
  }
}
