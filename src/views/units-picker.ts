import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import * as v from "valibot";
import { scaleOf, type Units, unitSystems } from "../formats/text/units.ts";
import { StoreElement } from "./page/store-element.ts";

const STORAGE_KEY = "apexbook.units.1";
/** A tile is whole pixels, but a frame rate may be 59.94. */
const fields = {
  tilePx: { label: "pixels to a tile", most: 1024, isWhole: true },
  fps: { label: "frames a second", most: 480, isWhole: false },
};
type Field = keyof typeof fields;

const systems = Object.keys(unitSystems) as Units["system"][];
const accepts = (field: Field, value: number): boolean =>
  value >= 1 && value <= fields[field].most && (!fields[field].isWhole || Number.isInteger(value));
const schemaOf = (field: Field): v.GenericSchema<number> =>
  v.pipe(
    v.number(),
    v.check((value) => accepts(field, value)),
  );
const stored = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ system: v.picklist(systems), tilePx: schemaOf("tilePx"), fps: schemaOf("fps") }),
);

/** The units that every value is shown and typed in. They are the reader's choice, kept in the browser. */
@customElement("apex-units-picker")
export class UnitsPickerElement extends StoreElement {
  @state() private problem: string | undefined;
  /** What is being typed, and the value from before that began. */
  @state() private typing: Readonly<{ field: Field; text: string; before: number }> | undefined;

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
        ${systems.map(choice)} ${this.#field("tilePx", units.system === "tiles")}
        ${this.#field("fps", units.system !== "frames")}
        <p class="soft">The notebook's file always holds tiles and seconds.</p>
        ${this.problem ? html`<p class="error" role="alert">${this.problem}</p>` : nothing}
      </div>
    `;
  }

  #field(field: Field, isUnused: boolean): TemplateResult {
    const { label, most, isWhole } = fields[field];
    const text = this.typing?.field === field ? this.typing.text : String(this.store.session.units[field]);
    return html`<label>
      <input
        type="number"
        required
        min="1"
        max=${most}
        step=${isWhole ? 1 : "any"}
        ?disabled=${isUnused}
        .value=${live(text)}
        @input=${({ target }: Event) => this.#onType(field, target as HTMLInputElement)}
        @change=${this.#endTyping}
        @blur=${this.#endTyping}
      />
      ${label}
    </label>`;
  }

  #onType(field: Field, { value: text, valueAsNumber }: HTMLInputElement): void {
    const { label, most, isWhole } = fields[field];
    const before = this.typing?.before ?? this.store.session.units[field];
    this.typing = { field, text, before };
    const isAccepted = accepts(field, valueAsNumber);
    // On the way to 5000 the field held 50, which was never meant.
    this.#set({ [field]: isAccepted ? valueAsNumber : before });
    if (!isAccepted) {
      this.problem = `For ${label}, enter a ${isWhole ? "whole " : ""}number from 1 to ${most}. It stays at ${before}.`;
    }
  }

  #endTyping(): void {
    this.typing = undefined;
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
