import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { controllerCell } from "../../cells/edits/plain-tuning.ts";
import { addStartingTuning, type NewBlock } from "../../cells/edits/structure.ts";
import type { Named } from "../../cells/measures/measures.ts";
import type { Edit } from "../../cells/notebook/editor.ts";
import { numbersFor, type Setup } from "../../formats/controllers/convert.ts";
import { type Engine, engines } from "../../formats/controllers/engines.ts";
import { readNumbers, readSetup, type Typed } from "../../formats/controllers/form.ts";
import { shortfalls } from "../../formats/controllers/shortfalls.ts";
import { InputError } from "../../sim/common/input-error.ts";
import { refusalOf } from "../../sim/common/result.ts";
import { rulesOf } from "../../sim/tuning/rules.ts";
import { addAndPlay } from "../common/add-and-play.ts";
import { StoreElement } from "../page/store-element.ts";
import { choiceField, fillIn, preview, textField, valueOrMistake } from "./form-parts.ts";

/** A controller's numbers in, as a tuning cell, and the playing tuning back out, as that controller's lines. */
@customElement("apex-controller-form")
export class ControllerFormElement extends StoreElement {
  @property({ attribute: false }) playing!: Named;
  @state() private refusal: string | undefined;

  /** Only what the user has picked and typed. The rest follows the engine's example. */
  get #filled(): Partial<Typed & { engine: string }> {
    return this.store.session.forms?.controller ?? {};
  }

  get #engine(): Engine {
    return Object.values(engines).find(({ title }) => title === this.#filled.engine) ?? engines.godot;
  }

  protected override watched(): readonly unknown[] {
    return [this.store.session.forms, this.store.session.units];
  }

  protected override render(): TemplateResult {
    const engine = this.#engine;
    const { gravity, jump, walk, maxFall = "" } = engine.example;
    const { tilePx } = this.store.session.units;
    const examples = { gravity: `${gravity}`, jump: `${jump}`, walk: `${walk}`, maxFall: `${maxFall}` };
    const typed: Typed = { ...examples, tilePx: `${tilePx}`, tickRate: "60", ...this.#filled };
    const setup = valueOrMistake(() => readSetup(engine, typed));
    const cell =
      setup instanceof InputError ? setup : valueOrMistake(() => controllerCell(setup, readNumbers(engine, typed)));
    const mistake = cell instanceof InputError ? cell : undefined;
    const time = engine.isPerTick ? "tick" : "s";
    const field = (key: keyof Typed, label: string, unit: string, placeholder?: string): TemplateResult =>
      textField({ label, unit, placeholder, value: typed[key], isWrong: mistake?.place.key === key }, (text) => {
        fillIn(this.store, "controller", { [key]: text });
        this.refusal = undefined;
      });

    return html`
      <div class="choices">
        ${choiceField(
          "Controller",
          Object.values(engines),
          engine,
          ({ title }) => fillIn(this.store, "controller", { engine: title }),
          ({ title }) => title,
        )}
        <div class="pair">${field("tilePx", "Tile size", "px")} ${field("tickRate", "Tick rate", "Hz")}</div>
        <h3>Its numbers now</h3>
        <div class="pair">
          ${field("gravity", engine.labels.gravity, `px/${time}²`)} ${field("jump", engine.labels.jump, `px/${time}`)}
          ${field("walk", engine.labels.walk, `px/${time}`)} ${field("maxFall", engine.labels.maxFall, `px/${time}`, "no cap")}
        </div>
        <button class="primary" ?disabled=${mistake} @click=${() => cell instanceof InputError || this.#add(cell)}>Add as a tuning</button>
        <p class="error" role="status">${mistake?.reason ?? this.refusal}</p>
      </div>
      <div class="result">
        <h3><code>${this.playing.name}</code> as lines to paste back${setup instanceof InputError ? "" : `, for ${setup.tilePx} px tiles at ${setup.tickRate} Hz`}</h3>
        ${setup instanceof InputError ? preview("Lines to paste", "") : this.#linesBack(setup)}
      </div>
    `;
  }

  #linesBack(setup: Setup): TemplateResult {
    const { tuning } = this.playing;
    const lines = setup.engine.lines(numbersFor(setup, tuning), setup.tickRate);
    const apex = rulesOf(tuning).launch.apexHeld;
    const lacking = shortfalls(setup, tuning);
    return html`
      ${preview("Lines to paste", lines)}
      <p>
        With these it jumps ${(apex * setup.tilePx).toFixed(1)} px, or ${apex.toFixed(2)} tiles, as a held jump does here.
        ${lacking.length > 0 ? "No numbers give it the rest, though an export's mover has much of it:" : ""}
      </p>
      ${lacking.length > 0 ? html`<ul class="soft">${lacking.map((sentence) => html`<li>${sentence}</li>`)}</ul>` : nothing}
      <footer><apex-copy .text=${lines}></apex-copy></footer>
    `;
  }

  #add(cell: NewBlock): void {
    const { store } = this;
    const add = (name: string): Edit => addStartingTuning(name, cell.text);
    this.refusal = refusalOf(() => addAndPlay(store, this.#engine.name, add));
    if (this.refusal) return;
    // The defaults that it was made with must not shift with the page's units.
    fillIn(store, "controller", { tilePx: this.#filled.tilePx ?? `${store.session.units.tilePx}` });
    this.dispatchEvent(new Event("tuning-add"));
  }
}
