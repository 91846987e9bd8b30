import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { addLabelledTuning } from "../../cells/edits/structure.ts";
import { type Fit, type FitInput, fittedKeys } from "../../cells/fit/fit.ts";
import { measuredJumps } from "../../cells/fit/measured.ts";
import { picks } from "../../cells/store/session.ts";
import { namesHeights, readHeights, refuseLong } from "../../formats/heights/read-heights.ts";
import { decodeText } from "../../formats/text/file-text.ts";
import { parseNumber } from "../../formats/text/quantity.ts";
import { measured, scaleOf } from "../../formats/text/units.ts";
import { valueText } from "../../formats/text/wording.ts";
import { InputError } from "../../sim/common/input-error.ts";
import { attempt, type Failure, latest, type Result, refusalOf } from "../../sim/common/result.ts";
import { constants, defaults, type Tuning, unitOf } from "../../sim/tuning/constants.ts";
import { draw } from "../charts/draw.ts";
import { FITTED, fitChart } from "../charts/fit-chart.ts";
import { addAndPlay } from "../common/add-and-play.ts";
import type { PageStore } from "../page/page-store.ts";
import { StoreElement } from "../page/store-element.ts";
import "../common/dialogs.css";
import "./games.css";

type Typed = "text" | "fps" | "tilePx" | "ground";

/** The column names are near the top. */
const HEAD_BYTES = 4096;

/** A held jump as it might be read off a video, to the nearest pixel. */
const EXAMPLE = {
  text: `frame,height (px)\n${[0, 8, 16, 23, 29, 34, 39, 42, 45, 46, 46, 44, 39, 32, 24, 14, 4, 0].map((px, frame) => `${frame},${px}\n`).join("")}`,
  fps: "30",
  tilePx: "16",
  ground: "",
};

/** The one dialog for fitting, opened if need be. It keeps what was typed into it from one opening to the next. */
export function showFit(store: PageStore): FitElement {
  const element =
    document.querySelector<FitElement>("apex-fit") ??
    document.body.appendChild(Object.assign(new FitElement(), { store }));
  element.open();
  return element;
}

/** Fits the file if it names the columns of a jump, or if the fit is on show. Says whether it did. */
export async function openHeights(store: PageStore, file: File): Promise<boolean> {
  const isWanted =
    document.querySelector("apex-fit dialog[open]") || namesHeights(await file.slice(0, HEAD_BYTES).text());
  if (isWanted) await showFit(store).read(file);
  return Boolean(isWanted);
}

/** Takes measured heights, and shows the nearest tuning drawn over them. */
@customElement("apex-fit")
export class FitElement extends StoreElement {
  @state() private text = "";
  @state() private fps = "60";
  @state() private tilePx = "";
  @state() private ground = "";
  @state() private keepsRate = false;
  @state() private problem: string | undefined;
  @state() private isOpen = false;
  /** The tuning that the fit begins from, as it was when the input was read. */
  #baseName = "";
  #input: Result<FitInput> | undefined;

  async open(): Promise<void> {
    this.isOpen = true;
    await this.updateComplete;
    this.querySelector("dialog")!.showModal();
    this.requestUpdate(); // now that there is a width to draw in
  }

  async read(file: File): Promise<void> {
    this.problem = refusalOf(() => refuseLong(file.size));
    if (this.problem) return;
    const bytes = await file.arrayBuffer();
    this.problem = refusalOf(() => {
      this.text = decodeText(bytes);
    });
  }

  protected override watched(): readonly unknown[] {
    return [this.store.session.units, this.#fit()];
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!["text", "fps", "tilePx", "ground", "keepsRate", "isOpen"].some((name) => changed.has(name))) return;
    this.#baseName = picks(this.store).tuning;
    this.#input = this.isOpen && this.text.trim() ? attempt(() => this.#readInput()) : undefined;
  }

  protected override render(): TemplateResult {
    const result = this.#fit();
    const fit = latest(result);
    const field = (label: string, name: Exclude<Typed, "text">, placeholder = ""): TemplateResult => html`<label>
      ${label}
      <input type="text" inputmode="decimal" placeholder=${placeholder} .value=${live(this[name])} @input=${this.#typed(name)} />
    </label>`;
    const onPick = ({ target }: Event): void => {
      const input = target as HTMLInputElement;
      if (input.files?.[0]) this.read(input.files[0]);
      input.value = "";
    };
    return html`<dialog class="files-dialog" aria-label="Fit a jump" @close=${() => Object.assign(this, { isOpen: false })}>
      <h2>Fit a jump</h2>
      <p class="soft">
        Paste or drop heights, measured upward, from any game or video: columns <code>frame</code> (or <code>seconds</code>)
        and <code>height</code>. Add <code>press_ticks</code> to give several jumps; a tap and a held one say the most.
      </p>
      <div class="fit">
        <div class="fit-input">
          <textarea aria-label="Measured heights" placeholder=${"frame,height\n0,0\n1,8\n2,16"} spellcheck="false" wrap="off"
            .value=${live(this.text)} @input=${this.#typed("text")}></textarea>
          ${field("Frames a second", "fps")} ${field("Pixels to a tile", "tilePx", "in tiles")}
          ${field("The ground is at", "ground", "auto")}
        </div>
        <div class="fit-result" aria-busy=${result?.status === "stale"}>${this.#outcome(result)}</div>
      </div>
      ${this.problem ? html`<p class="error" role="alert">${this.problem}</p>` : nothing}
      <footer class="games-footer">
        <button @click=${() => this.querySelector<HTMLElement>("[type=file]")!.click()}>Open a CSV…</button>
        <input type="file" hidden aria-label="File of heights" accept=".csv,.tsv,.txt" @change=${onPick} />
        <button @click=${() => this.querySelector("dialog")!.close()}>Close</button>
        <button class=${fit?.isPoor ? "" : "primary"} ?disabled=${result?.status !== "ready"} @click=${() => this.#add(fit!)}>
          ${fit?.isPoor ? "Add it anyway" : "Add as a tuning"}
        </button>
      </footer>
    </dialog>`;
  }

  #typed(name: Typed): (event: Event) => void {
    return ({ target }) => {
      this[name] = (target as HTMLInputElement).value;
      this.problem = undefined;
    };
  }

  #readInput(): FitInput {
    const fps = positive(this.fps, "frames a second");
    const tilePx = this.tilePx.trim() ? positive(this.tilePx, "pixels to a tile") : undefined;
    const ground = parseNumber(this.ground);
    if (this.ground.trim() && !Number.isFinite(ground))
      throw new InputError("for the ground, enter its height or nothing");
    const base = this.#playing();
    const tick_rate = (this.keepsRate ? undefined : tickRateAt(fps)) ?? base.tick_rate;
    return { measured: measuredJumps(readHeights(this.text), { fps, tilePx, ground }), base, given: { tick_rate } };
  }

  /** All that is not the jump comes from the tuning in the room. */
  #playing(): Tuning {
    const { graph } = this.store;
    return latest(graph.consult((inputs) => inputs.read("tuning", this.#baseName).tuning)) ?? defaults;
  }

  #fit(): Result<Fit> | undefined {
    if (this.#input?.status !== "ready") return this.#input as Failure | undefined;
    return this.store.worker.ask("fit", { task: "fit", input: this.#input.value });
  }

  #outcome(result: Result<Fit> | undefined): TemplateResult {
    if (!result) {
      return html`<div class="fit-empty">
        <span class="soft">The nearest tuning will be drawn here.</span>
        <button @click=${() => Object.assign(this, EXAMPLE)}>Try an example</button>
      </div>`;
    }
    if (result.status === "failed") {
      const { message } = new InputError(result.reason, result.place);
      return html`<div class="fit-empty"><p class="error" role="alert">${sentence(message)}</p></div>`;
    }
    return result.value ? this.#drawn(result.value) : html`<div class="fit-empty soft" role="status">Fitting…</div>`;
  }

  #drawn(fit: Fit): TemplateResult {
    const { units } = this.store.session;
    const [length, time, speed] = [scaleOf("tiles", units), scaleOf("s", units), scaleOf("tiles/s", units)];
    const width = this.querySelector(".fit-result")?.clientWidth || 400;
    const context = { width, length, time, speed, background: "var(--panel)", colourOf: () => "var(--accent)" };
    const { tuning, worst, warnings } = fit;
    const base = this.#playing();
    const found = (["tick_rate", ...fittedKeys] as const).filter(
      (key) => key === "tick_rate" || tuning[key] !== defaults[key] || tuning[key] !== base[key],
    );
    return html`
      ${draw(fitChart, { kind: "fit", tunings: [FITTED], data: fit }, context)}
      <div role="status">
        <p><strong>Worst error ${measured(Math.abs(worst.error), 3, length)}</strong>, ringed, on line ${worst.line}</p>
        ${warnings.map((warning) => html`<p class=${fit.isPoor ? "error" : "fit-warning"}>${sentence(warning)}</p>`)}
      </div>
      <dl>
        ${found.map((key) => html`<div><dt><code>${key}</code></dt><dd>${valueText(tuning[key], scaleOf(unitOf(key), units))}</dd></div>`)}
      </dl>
      <p class="fit-base"><span class="soft">All else is as in <code>${this.#baseName}</code>.</span> ${this.#rateChoice(base)}</p>
    `;
  }

  /** A game's own heights fit best at its own rate, but the user's game may have to tick at another. */
  #rateChoice({ tick_rate }: Tuning): TemplateResult | typeof nothing {
    const rate = tickRateAt(parseNumber(this.fps) ?? 0);
    if (rate === undefined || rate === tick_rate) return nothing;
    return html`<label>
      <input type="checkbox" .checked=${live(!this.keepsRate)} @change=${() => (this.keepsRate = !this.keepsRate)} />
      <span>Change <code>tick_rate</code> from ${tick_rate} to ${rate}, to match the frames</span>
    </label>`;
  }

  #add({ tuning, worst, warnings }: Fit): void {
    const [from, to] = [this.#playing().tick_rate, tuning.tick_rate];
    const label = [
      `Fitted to measured heights, with a worst error of ${Math.abs(worst.error).toFixed(3)} tile.`,
      ...(from === to ? [] : [`It ticks ${to} times a second, like the frames, where ${this.#baseName} has ${from}.`]),
      ...warnings.map(sentence),
    ];
    this.problem = refusalOf(() => addAndPlay(this.store, "fitted", (name) => addLabelledTuning(name, tuning, label)));
    if (!this.problem) this.querySelector("dialog")!.close();
  }
}

/** A video's rate need not be one that a game could tick at. */
function tickRateAt(fps: number): number | undefined {
  const [least, most] = constants.tick_rate.range;
  return Math.round(fps) >= least && Math.round(fps) <= most ? Math.round(fps) : undefined;
}

function positive(text: string, what: string): number {
  const value = parseNumber(text) ?? 0;
  if (value > 0 && Number.isFinite(value)) return value;
  throw new InputError(`for ${what}, enter a number above 0`);
}

const sentence = (text: string): string => `${text.replace(/^./, (first) => first.toUpperCase())}.`;
