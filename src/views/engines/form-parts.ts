import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { Store } from "../../cells/store/store.ts";
import { InputError } from "../../sim/common/input-error.ts";
import { PlainElement } from "../common/plain-element.ts";

// The parts of the export form.

/** What `work` gives, or the user's mistake that stopped it. */
export function valueOrMistake<Value>(work: () => Value): Value | InputError {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** A form's answers are kept with the session, so that they are still there after a reload. */
export function fillIn(store: Store, form: string, answers: Readonly<Record<string, string | boolean>>): void {
  const { forms } = store.session;
  store.set({ forms: { ...forms, [form]: { ...forms?.[form], ...answers } } });
}

type Field = Readonly<{ label: string; value: string; unit?: string; placeholder?: string; isWrong?: boolean }>;

export function textField(
  { label, value, unit, placeholder, isWrong }: Field,
  type: (text: string) => void,
): TemplateResult {
  return html`<label class="typed">
    <span>${label} ${unit ? html`<span class="soft">${unit}</span>` : nothing}</span>
    <input type="text" spellcheck="false" autocomplete="off" placeholder=${placeholder ?? nothing} aria-invalid=${isWrong ?? false}
      .value=${value} @input=${({ target }: Event) => type((target as HTMLInputElement).value)} />
  </label>`;
}

export function choiceField<Value>(
  label: string,
  values: readonly Value[],
  picked: Value,
  pick: (value: Value) => void,
  titleOf: (value: Value) => string,
): TemplateResult {
  return html`<label class="typed">
    <span>${label}</span>
    <select aria-label=${label} @change=${({ target }: Event) => pick(values[(target as HTMLSelectElement).selectedIndex]!)}>
      ${values.map((value) => html`<option .selected=${live(value === picked)}>${titleOf(value)}</option>`)}
    </select>
  </label>`;
}

export function tickField(id: string, label: string, about: string, isOn: boolean, toggle: () => void): TemplateResult {
  return html`<div class="ticked">
    <label><input type="checkbox" aria-describedby="about-${id}" .checked=${live(isOn)} @change=${toggle} /> ${label}</label>
    <p class="soft" id="about-${id}">${about}</p>
  </div>`;
}

export function preview(label: string, text: string): TemplateResult {
  return html`<textarea readonly wrap="off" spellcheck="false" aria-label=${label} .value=${text}></textarea>`;
}

/** A button that copies `text`, and says whether it did for as long as the text stays the same. */
@customElement("apex-copy")
export class CopyElement extends PlainElement {
  @property({ attribute: false }) text = "";
  @state() private tried: Readonly<{ text: string; outcome: string }> | undefined;

  protected override render(): TemplateResult {
    return html`<span class="soft" role="status">${this.tried?.text === this.text ? this.tried.outcome : ""}</span>
      <button ?disabled=${!this.text} @click=${this.#copy}>Copy</button>`;
  }

  async #copy(): Promise<void> {
    const { text } = this;
    try {
      await navigator.clipboard.writeText(text);
      this.tried = { text, outcome: "Copied." };
    } catch {
      this.tried = { text, outcome: "The browser would not copy it. Select the text and copy it yourself." };
    }
  }
}
