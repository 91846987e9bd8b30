import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { PlainElement } from "../../common/plain-element.ts";
import { type Action, actionLabels, actions } from "../input/actions.ts";
import { connectedPads } from "../input/gamepad.ts";
import {
  actionOf,
  defaultKeymap,
  isBindable,
  KEYS_PER_ACTION,
  type KeyFaces,
  type Keymap,
  keyName,
  rebind,
} from "../input/keymap.ts";
import { copyOf, inputName, pressedSince } from "../input/pad-inputs.ts";
import {
  defaultPadmap,
  INPUTS_PER_ACTION,
  isGuessed,
  layoutOf,
  type Pad,
  type Padmaps,
  STANDARD,
} from "../input/padmap.ts";

type Slot = Readonly<{ action: Action; index: number }>;

const LEAVE = "Backspace clears the slot; Escape leaves it as it is.";
const words = {
  keyboard: { slot: "key", hint: "Choose a slot, then press its new key.", waiting: `Press a key. ${LEAVE}` },
  pad: {
    slot: "input",
    hint: "Choose a slot, then press its new button or push a stick.",
    waiting: `Press a button or push a stick. ${LEAVE}`,
  },
} as const;
const NO_PAD = "To remap a gamepad, connect it and press one of its buttons.";
const NOT_STANDARD = "The browser does not know this gamepad's layout, so its buttons and axes go by number.";

/** The dialog in which keys and gamepads are remapped. Fires `keymap-change` and `padmaps-change` with each new one. */
@customElement("apex-keys-dialog")
export class KeysDialog extends PlainElement {
  @property({ attribute: false }) keymap: Keymap = defaultKeymap;
  @property({ attribute: false }) keyFaces: KeyFaces = new Map();
  @property({ attribute: false }) padmaps: Padmaps = new Map();
  @property({ attribute: false }) pads: readonly Pad[] = [];
  @property({ attribute: false }) hasDash = false;
  /** Why the keys could not be loaded or saved. */
  @property({ attribute: false }) problem: string | undefined;
  /** That of the gamepad on show, or undefined for the keyboard. */
  @state() private layout: string | undefined;
  /** The slot that the next press goes into. */
  @state() private waiting: Slot | undefined;
  @state() private message: string | undefined;
  @state() private isOpen = false;
  @query("dialog") private dialog!: HTMLDialogElement;

  get #bindings(): Keymap {
    const { layout } = this;
    return layout === undefined ? this.keymap : (this.padmaps.get(layout) ?? defaultPadmap(layout));
  }

  get #words(): (typeof words)[keyof typeof words] {
    return this.layout === undefined ? words.keyboard : words.pad;
  }

  protected override willUpdate(): void {
    if (this.layout !== undefined && !this.pads.some((pad) => layoutOf(pad) === this.layout)) this.#show(undefined);
  }

  protected override render(): TemplateResult {
    return html`
      <dialog
        class="room-keys ${this.layout === undefined ? "" : "for-pad"}"
        aria-labelledby="room-keys-title"
        @keydown=${this.#onKeyDown}
        @close=${this.#onClose}
      >
        ${this.isOpen ? this.#contents() : nothing}
      </dialog>
    `;
  }

  #contents(): TemplateResult {
    const { hint, waiting } = this.#words;
    const listed = actions.filter((action) => action !== "dash" || this.hasDash);
    return html`
      <header><h2 id="room-keys-title">Keys</h2>${this.pads.length > 0 ? this.#devicePicker() : nothing}</header>
      <p aria-live="polite">${this.message ?? (this.waiting ? waiting : hint)}</p>
      <ul>
        ${listed.map((action) => html`<li><span>${actionLabels[action]}</span>${this.#slots(action)}</li>`)}
      </ul>
      ${this.pads.length === 0 ? html`<p>${NO_PAD}</p>` : nothing}
      ${this.layout !== undefined && this.layout !== STANDARD ? html`<p>${NOT_STANDARD}</p>` : nothing}
      <p class="room-problem" aria-live="polite">${this.problem}</p>
      <footer>
        <button type="button" @click=${() => this.#change(undefined)}>Restore defaults</button>
        <button type="button" class="primary" @click=${() => this.dialog.close()}>Done</button>
      </footer>
    `;
  }

  #devicePicker(): TemplateResult {
    const titles = new Map(
      this.pads.map((pad) => [layoutOf(pad), pad.mapping === STANDARD ? "Standard gamepad" : pad.id]),
    );
    const devices = [[undefined, "Keyboard"] as const, ...titles];
    const onChange = ({ target }: Event): void => this.#show(devices[(target as HTMLSelectElement).selectedIndex]![0]);
    return html`<select aria-label="Device" @change=${onChange}>
      ${devices.map(([layout, title]) => html`<option .selected=${live(layout === this.layout)}>${title}</option>`)}
    </select>`;
  }

  #slots(action: Action): TemplateResult[] {
    return Array.from({ length: this.layout === undefined ? KEYS_PER_ACTION : INPUTS_PER_ACTION }, (_, index) => {
      const input = this.#bindings[action][index];
      const name = input && this.#nameOf(input);
      const isWaiting = this.waiting?.action === action && this.waiting.index === index;
      return html`<button
        type="button"
        aria-label="${actionLabels[action]}, ${this.#words.slot} ${index + 1}: ${name ?? "none"}"
        aria-pressed=${isWaiting}
        @click=${(event: Event) => this.#wait({ action, index }, event.target as HTMLElement)}
        @blur=${() => isWaiting && this.#stopWaiting()}
      >${isWaiting ? "…" : name}</button>`;
    });
  }

  /** On a gamepad that needs setting up, if there is one. */
  async open(): Promise<void> {
    const guessed = this.pads.find((pad) => isGuessed(pad, this.padmaps));
    this.#show(guessed && layoutOf(guessed));
    this.isOpen = true;
    await this.updateComplete;
    this.dialog.showModal();
  }

  #nameOf(input: string): string {
    return this.layout === undefined ? keyName(input, this.keyFaces) : inputName(input, this.layout);
  }

  #show(layout: string | undefined): void {
    this.layout = layout;
    this.#stopWaiting();
  }

  #onClose(): void {
    this.isOpen = false;
    this.#stopWaiting();
  }

  #wait(slot: Slot, button: HTMLElement): void {
    button.focus(); // Safari does not focus a button that is clicked
    this.waiting = slot;
    this.message = undefined;
    if (this.layout !== undefined) this.#listenToPads(slot);
  }

  #stopWaiting(message?: string): void {
    this.waiting = undefined;
    this.message = message;
  }

  /** A gamepad sends no events, so it is read each frame for as long as the slot waits. */
  #listenToPads(slot: Slot): void {
    const read = (): Pad[] => connectedPads().filter((pad) => layoutOf(pad) === this.layout);
    const atRest = read().map(copyOf);
    const listen = (): void => {
      if (this.waiting !== slot) return;
      const [input] = read().flatMap((pad, index) => (atRest[index] && pressedSince(atRest[index], pad)) ?? []);
      if (input) this.#bind(slot, input);
      else requestAnimationFrame(listen);
    };
    listen();
  }

  #onKeyDown(event: KeyboardEvent): void {
    const { code } = event;
    const slot = this.waiting;
    if (!slot || code === "Tab") return;
    event.preventDefault();
    if (event.repeat) return;
    if (code === "Escape") this.#stopWaiting();
    else if (code === "Backspace") this.#change(rebind(this.#bindings, slot.action, slot.index));
    else if (this.layout !== undefined) this.message = `This slot takes a gamepad's button or stick. ${LEAVE}`;
    else if (isBindable(code)) this.#bind(slot, code);
    else this.message = "That key belongs to the browser. Press another.";
  }

  #bind({ action, index }: Slot, input: string): void {
    const owner = actionOf(this.#bindings, input) ?? action;
    const message = owner === action ? undefined : `${this.#nameOf(input)} was taken from “${actionLabels[owner]}”.`;
    this.#change(rebind(this.#bindings, action, index, input), message);
  }

  /** With no bindings, restores the defaults of the device on show. */
  #change(bindings: Keymap | undefined, message?: string): void {
    const { layout } = this;
    this.#stopWaiting(message);
    if (layout === undefined) {
      this.dispatchEvent(new CustomEvent("keymap-change", { detail: bindings ?? defaultKeymap }));
      return;
    }
    const padmaps = new Map(this.padmaps);
    if (bindings) padmaps.set(layout, bindings);
    else padmaps.delete(layout);
    this.dispatchEvent(new CustomEvent("padmaps-change", { detail: padmaps }));
  }
}
