import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { Player } from "../../../formats/own-game/guess/find-game.ts";
import { type Role, roles } from "../../../formats/own-game/model/roles.ts";
import { isScript } from "../../../formats/scripts/languages.ts";
import type { Span } from "../../../formats/scripts/syntax.ts";
import { readTilePx } from "../../../formats/text/tile-px.ts";
import { latest, refusalOf } from "../../../sim/common/result.ts";
import "../../common/dialogs.css";
import { showModal } from "../../common/modal.ts";
import { PlainElement } from "../../common/plain-element.ts";
import { canWriteFolders, droppedFolder, type PickedFolder, pickFolder } from "../../game-folder/picked-folder.ts";
import type { Correction, Preview } from "../../game-folder/preview.ts";
import type { PageStore } from "../../page/page-store.ts";
import { contentsText, levelsFound, outcome, sentences } from "./findings.ts";
import { guessesTable } from "./guesses.ts";
import "./open-game.css";
import { Opening } from "./opening.ts";
import { scriptView } from "./script-view.ts";

const ABOVE_FIRST_PX = 100;

export function showOpenGame(store: PageStore): OpenGameElement {
  const shown = (): OpenGameElement | null => document.querySelector("apex-open-game");
  if (!shown()) {
    showModal(
      new EventTarget(),
      "Open your game",
      ({ close }) => html`<apex-open-game .store=${store} .close=${close}></apex-open-game>`,
    );
  }
  return shown()!;
}

export function openDropped(store: PageStore, ...dropped: Parameters<typeof droppedFolder>): Promise<void> {
  return showOpenGame(store).take(droppedFolder(...dropped));
}

/** From a game's folder to its notebook: choosing it, and a preview in which each guess can be put right. */
@customElement("apex-open-game")
export class OpenGameElement extends PlainElement {
  @property({ attribute: false }) store!: PageStore;
  @property({ attribute: false }) close!: () => void;
  @state() private opening: Opening | undefined;
  @state() private pointing: Role | undefined;
  /** Why no folder was had, or why a size of tile is refused. */
  @state() private refusal: string | undefined;

  #scrolledIn: string | undefined;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.opening?.reader.close();
  }

  async take(picking: Promise<PickedFolder | undefined>): Promise<void> {
    this.refusal = undefined;
    const folder = await picking.catch(({ message }: Error) => {
      this.refusal = message;
    });
    if (!folder || !this.isConnected) return;
    this.#forget();
    this.opening = new Opening(folder, () => this.requestUpdate());
    await this.opening.choose({});
    await this.#focus(".primary");
  }

  protected override firstUpdated(): void {
    this.#focus(".primary");
  }

  /** A script opens at its first bound number, which may be under a long comment. */
  protected override updated(): void {
    const script = this.opening?.preview?.settings.script;
    const first = this.querySelector<HTMLElement>(".script [data-roles]");
    if (script !== this.#scrolledIn)
      this.querySelector(".script")?.scrollTo(0, (first?.offsetTop ?? 0) - ABOVE_FIRST_PX);
    this.#scrolledIn = script;
  }

  protected override render(): TemplateResult {
    const { opening } = this;
    const { preview, doing } = opening ?? {};
    const problem = this.refusal ?? opening?.problem;
    const body = preview ? this.#preview(opening!, preview) : opening ? this.#unread(opening) : this.#invitation();
    const status =
      doing !== undefined
        ? html`<span class="soft"><progress aria-label="Reading the folder"></progress> ${doing}…</span>`
        : html`<span role="status">${problem && (preview || !opening) ? html`<span class="error">${problem}</span>` : preview && outcome(preview)}</span>`;
    const choose = (): unknown => this.take(pickFolder());
    return html`${body}
      <footer>
        ${status}
        ${opening ? html`<button class=${preview || doing ? "" : "primary"} @click=${choose}>Another folder…</button>` : nothing}
        <button @click=${this.close}>Cancel</button>
        ${preview ? html`<button class="primary" ?disabled=${!latest(preview.played) || this.refusal} aria-disabled=${doing !== undefined} @click=${this.#accept}>Open the notebook</button>` : nothing}
      </footer>`;
  }

  #invitation(): TemplateResult {
    return html`<p>
        Apexbook finds your player's numbers and your levels. Tune the character in those levels, see what a change cuts
        off, and press Apply to write the numbers back.
      </p>
      <div class="drop-here">
        <span>Drop your game's folder here, or</span>
        <button class="primary" @click=${() => this.take(pickFolder())}>Choose the folder…</button>
        <span class="soft">Godot, Phaser, LÖVE, JavaScript, TypeScript, Python or C#</span>
      </div>
      <p class="soft">
        Your files are read in this browser. They are never run, and are sent nowhere.
        ${canWriteFolders() ? "" : "This browser cannot write to a folder, so Apply will give you the changed files to download."}
        To keep the notebook with your game, run <code>npx apexbook init</code> there instead.
      </p>`;
  }

  #unread(opening: Opening): TemplateResult {
    const { folder, paths } = opening.reader;
    if (opening.doing !== undefined) return html`<p>Looking through <b>${folder.name}</b>.</p>`;
    return html`<div role="alert">
        <p>No game could be opened from <b>${folder.name}</b>.</p>
        <p class="error reason">${opening.problem}</p>
      </div>
      <p class="soft">${contentsText(paths)}</p>
      ${paths.some(isScript) ? this.#playerChoice(opening, undefined) : nothing}`;
  }

  #preview(opening: Opening, preview: Preview): TemplateResult {
    const { settings, script, notices, played } = preview;
    const { pointing } = this;
    const rolesAt = ({ from, to }: Span): string[] =>
      script.bound.flatMap((span) => (span.from < to && from < span.to ? roles[span.role].title : []));
    const point = pointing && (({ from }: Span): unknown => this.#correct({ role: pointing, at: from }));
    const rivals = opening.candidates.length;
    return html`<div class="preview" aria-busy=${opening.doing !== undefined} @keydown=${this.#onKeyDown}>
      <div class="found">
        <div class="basics">
          ${this.#playerChoice(opening, settings)}
          <label>Tile size
            <span><input type="text" inputmode="decimal" aria-invalid=${this.refusal !== undefined} .value=${String(settings.tile_px)} @change=${this.#onTileSize} /> px</span>
          </label>
        </div>
        ${rivals > 1 ? html`<p class="warning">${rivals} scripts could be the player's. Check that this is the one.</p>` : nothing}
        <h3>Numbers</h3>
        ${guessesTable(preview, { pointing, point: this.#point, correct: this.#correct })}
        ${levelsFound(preview)}
        ${sentences("Not modelled", [...(settings.not_modelled ?? []), ...(latest(played)?.notices ?? [])])}
        ${sentences("Guessed", notices)}
      </div>
      <div class="source">
        <p role="status" ?data-pointing=${pointing !== undefined}>
          ${pointing ? html`Point at the number for <b>${roles[pointing].title}</b>, or press <kbd>Esc</kbd>` : html`<code>${settings.script}</code>`}
        </p>
        ${scriptView(script, { file: settings.script, rolesAt, point })}
      </div>
    </div>`;
  }

  /** The likely ones come first, and any other script can be chosen. */
  #playerChoice(opening: Opening, present: Player | undefined): TemplateResult {
    const { candidates, reader } = opening;
    const others = reader.paths.filter((path) => isScript(path) && !candidates.some(({ script }) => script === path));
    const option = ({ script, scene }: Player): TemplateResult => {
      const isPresent = script === present?.script && (!scene || scene === present.scene);
      return html`<option value=${scene ?? script} .selected=${live(isPresent)}>${script}${scene ? ` in ${scene}` : ""}</option>`;
    };
    const pick = ({ target }: Event): void => {
      this.pointing = undefined;
      opening.choose({ player: (target as HTMLSelectElement).value, corrections: [] });
    };
    return html`<label>The player's script
      <select @change=${pick}>
        ${present ? candidates.map(option) : html`<option hidden .selected=${live(true)}>Choose it yourself…</option>`}
        <optgroup label="Other scripts" ?hidden=${others.length === 0}>${others.map((script) => option({ script }))}</optgroup>
      </select>
    </label>`;
  }

  #onTileSize({ target }: Event): void {
    const { value } = target as HTMLInputElement;
    this.refusal = refusalOf(() => this.opening!.choose({ tilePx: readTilePx("Tile size", value) }));
  }

  readonly #point = (role: Role | undefined): void => {
    const last = this.pointing;
    this.pointing = role;
    if (!role) this.#focus(`[data-role=${last}] .acts button`, ".add-role");
    else this.#focus(`.script [data-roles*="${roles[role].title}"]`, ".script [tabindex='0']");
  };

  readonly #correct = async (correction: Correction): Promise<void> => {
    const opening = this.opening!;
    await opening.choose({ corrections: [...opening.choices.corrections, correction] });
    if (opening.problem || correction.unit !== undefined) return;
    this.pointing = undefined;
    await this.#focus(`[data-role=${correction.role}] .acts button`, ".add-role");
  };

  #onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Escape" || !this.pointing) return;
    // Or the dialog would close.
    event.preventDefault();
    this.#point(undefined);
  }

  async #accept(): Promise<void> {
    if (await this.opening!.accept(this.store.tab)) this.close();
  }

  #forget(): void {
    this.opening?.reader.close();
    this.opening = this.pointing = undefined;
  }

  /** The first of these that is there, once it has been drawn. */
  async #focus(...selectors: string[]): Promise<void> {
    await this.updateComplete;
    selectors.flatMap((each) => this.querySelector<HTMLElement>(each) ?? [])[0]?.focus();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "apex-open-game": OpenGameElement;
  }
}
