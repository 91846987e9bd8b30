import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { plainTuning } from "../../cells/edits/plain-tuning.ts";
import type { Cell } from "../../cells/notebook/file.ts";
import { inRoom, wantedStart } from "../../formats/levels/import/compose.ts";
import { type Group, groupsIn } from "../../formats/levels/import/groups.ts";
import { LevelCache } from "../../formats/levels/import/level-cache.ts";
import { meaningsOf, selectionOf } from "../../formats/levels/import/meanings.ts";
import { noticesOf } from "../../formats/levels/import/notices.ts";
import { tilesCovered } from "../../formats/levels/import/pieces.ts";
import { reassign } from "../../formats/levels/import/selectors.ts";
import { importOptionsOf, type Meaning, type Pair, type Settings } from "../../formats/levels/import/settings.ts";
import { roleOf } from "../../formats/levels/readers/recognise.ts";
import { fileNameOf } from "../../formats/text/file-name.ts";
import type { Spot } from "../../sim/rooms/room.ts";
import type { Stroke } from "../../sim/rooms/sketch.ts";
import type { PageStore } from "../page/page-store.ts";
import "../editor/room-editor.ts";
import { type Chosen, readChosen, readerOf } from "../../cells/importing/level-files.ts";
import { PendingImport } from "../../cells/importing/pending-import.ts";
import { refusalOf } from "../../sim/common/result.ts";
import { findCell, goToCell } from "../common/focus.ts";
import { lazily } from "../common/lazy.ts";
import { pickFiles } from "../common/local-files.ts";
import { PlainElement } from "../common/plain-element.ts";
import { choice, choices } from "./choices.ts";
import { playsStarter, tuningChoice } from "./tuning-choice.ts";
import "./levels.css";
import { withMarker, withStroke } from "../../cells/importing/repaint.ts";
import { type Preview, previewOf } from "../../formats/levels/import/preview.ts";
import { meaningsList } from "./meanings-list.ts";
import { overlayOf } from "./overlay.ts";
import { Pictures } from "./pictures.ts";

/** A cell to import again, or with none a new one, and the settings that the preview then begins with. */
export type Target = Readonly<{ cell?: Cell; settings: Settings }>;
/** The first target is the likeliest. `files` may hold images of tiles. A new cell goes ahead of the block `before`. */
export type Request = Readonly<{
  targets: readonly Target[];
  chosen: Chosen;
  files?: readonly File[];
  before?: number;
}>;

/** Resolves when the preview closes, whether or not anything was imported. */
export async function showImport(store: PageStore, request: Request): Promise<void> {
  const element = document.body.appendChild(new LevelImportElement(store, request));
  await element.updateComplete;
  const dialog = element.querySelector("dialog")!;
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  element.remove();
}

/** Shows what a file would come to, and lets the guess be put right. The notebook changes only on Import. */
@customElement("apex-level-import")
export class LevelImportElement extends PlainElement {
  @state() private preview!: Preview;
  @state() private pointed: readonly Group[] = [];
  @state() private placing: "start" | "goal" = "start";
  @state() private refusal: string | undefined;
  @state() private addsPlain = false;
  /** Where the file is, which a browser does not tell, if the user has said. */
  @state() private typedPath = "";
  /** Whether each of the other cells of this file is updated too, if the user has said. */
  @state() private ticked: ReadonlyMap<string, boolean> = new Map();
  readonly #store: PageStore;
  readonly #request: Request;
  readonly #pictures = new Pictures();
  #target!: Target;
  #chosen: Chosen;
  #cache!: LevelCache;
  #pending!: PendingImport;
  #origin: Pair | undefined;

  constructor(store: PageStore, request: Request) {
    super();
    this.#store = store;
    this.#request = request;
    this.#chosen = request.chosen;
    this.#addPictures(request.files ?? []);
    this.#begin(request.targets[0]!);
  }

  get #offersPlain(): boolean {
    return !this.#target.cell && !this.#store.graph.cell(plainTuning.name);
  }

  #begin(target: Target): void {
    this.#target = target;
    this.#origin = target.settings.snapshot?.origin;
    this.addsPlain = this.#offersPlain && playsStarter(this.#store);
    this.ticked = new Map();
    this.#open(target.settings);
  }

  /** More of the level's files: a tileset from another folder, say. */
  async add(files: readonly File[]): Promise<void> {
    this.#addPictures(files);
    const added = await readChosen(files);
    const { settings } = this.preview;
    const [legend] = [...added].find(([name, read]) => roleOf(name, read) === "legend") ?? [];
    this.#chosen = new Map([...this.#chosen, ...added]);
    this.#open(legend && legend !== fileNameOf(settings.legend ?? "") ? { ...settings, legend } : settings);
  }

  async #addPictures(files: readonly File[]): Promise<void> {
    await this.#pictures.add(files);
    this.requestUpdate();
  }

  #open(settings: Settings): void {
    const { levelFiles } = this.#store.tab;
    this.#cache = new LevelCache(readerOf(levelFiles, settings.file, this.#chosen));
    this.#pending = new PendingImport(this.#store, levelFiles, this.#cache, this.#chosen, settings.file);
    this.#show(settings);
    if (this.preview.imported && wantedStart(this.preview.imported, settings)) this.placing = "goal";
  }

  #show(settings: Settings): void {
    const { chosenLevel } = this.preview ?? {};
    this.preview = previewOf(this.#cache, settings, this.#origin);
    this.#origin = this.preview.imported?.origin ?? this.#origin;
    if (this.preview.chosenLevel?.main !== chosenLevel?.main) this.pointed = [];
    this.refusal = undefined;
  }

  protected override render(): TemplateResult {
    const { settings, chosenLevel, room, problem, needsFile } = this.preview;
    const { cell } = this.#target;
    const title = `${cell ? "Import again from" : "Import"} ${fileNameOf(settings.file)}`;
    const change = (changes: Partial<Settings>): void => this.#show({ ...settings, ...changes });
    // They compare whole levels, which pointing at a row must not set off.
    const optionsUse = [this.#store.editor.committed, this.preview, this.typedPath, this.ticked, this.addsPlain];
    return html`<dialog class="level-import ${chosenLevel ? "" : "brief"}" aria-label=${title}>
      <h2>${title}</h2>
      <div class="level-choices">${this.#targets()} ${choices(this.preview, change)}</div>
      <div class="level-panes">
        <div class="level-map">
          ${room ? this.#map() : nothing}
          ${
            problem
              ? html`<p class="error" role="alert">This cannot be imported yet: ${problem}.
                  ${needsFile ? "Drop that file here, or add it below." : nothing}</p>`
              : nothing
          }
        </div>
        ${chosenLevel ? html`<div class="level-meanings" role="group" aria-label="What the tiles mean">${guard([this.preview, this.#pictures.count], () => this.#meanings())}</div>` : nothing}
      </div>
      ${chosenLevel ? guard(optionsUse, () => this.#options()) : nothing}
      ${this.refusal ? html`<p class="error" role="alert">Not imported: ${this.refusal}</p>` : nothing}
      <footer>
        <button class=${needsFile ? "" : "quiet"} title="Tilesets, templates, images of tiles, level files or a legend" @click=${() => pickFiles((files) => this.add(files))}>
          Add files…
        </button>
        <button @click=${() => this.#close()}>Cancel</button>
        ${cell ? html`<button ?disabled=${!room} @click=${() => this.#import(undefined)}>Add as a new cell</button>` : nothing}
        <button class="primary" ?disabled=${!room} @click=${() => this.#import(cell)}>${cell ? `Update ${cell.name}` : "Import"}</button>
      </footer>
    </dialog>`;
  }

  #targets(): unknown {
    const { targets } = this.#request;
    const titleOf = ({ cell, settings }: Target): string => (cell ? `${cell.name} (${settings.file})` : "A new cell");
    const options = targets.map((target) => [titleOf(target), target] as const);
    return targets.length > 1
      ? choice("Into", titleOf(this.#target), options, (target) => this.#begin(target))
      : nothing;
  }

  #map(): TemplateResult {
    const { settings, chosenLevel, imported, room } = this.preview as Required<Preview>;
    const place = ({ detail: spot }: CustomEvent<Spot>): void =>
      this.#show(withMarker(imported, settings, this.placing, spot));
    const placer = (what: "start" | "goal", title: string): TemplateResult =>
      html`<button class="quiet" aria-pressed=${this.placing === what} @click=${() => (this.placing = what)}>${title}</button>`;
    const lit = (): Uint8Array | undefined => {
      if (this.pointed.length === 0) return undefined;
      const [x, y] = imported.origin;
      return tilesCovered(chosenLevel, this.pointed, { x, y, width: room.width, height: room.height });
    };
    const noStart = wantedStart(imported, settings) ? [] : ["No start was found in the file: click to place one."];
    return html`
      <div class="level-placing" role="group" aria-label="What a click places">
        <span class="soft">A click places</span> ${placer("start", "the start")} ${placer("goal", "a goal")}
      </div>
      <apex-room-editor
        editable
        label="the preview"
        .room=${room}
        .overlay=${guard([this.preview, this.pointed], () => overlayOf(settings, room, lit()))}
        @tile-click=${place}
        @tiles-paint=${({ detail }: CustomEvent<Stroke>) => this.#show(withStroke(imported, settings, detail))}
      ></apex-room-editor>
      <div class="level-notices" role="status">
        ${[...noStart, ...noticesOf(imported, settings, room.start)].map((notice) => html`<p>${notice}</p>`)}
      </div>
    `;
  }

  #meanings(): unknown {
    const { settings, chosenLevel } = this.preview as Required<Preview>;
    const options = importOptionsOf(settings);
    const assign = (selector: string, meaning: Meaning): void =>
      this.#show({
        ...settings,
        ...reassign(
          selectionOf(chosenLevel, options),
          selector,
          meaning,
          groupsIn(chosenLevel.layers),
          chosenLevel.main,
        ),
      });
    return meaningsList({
      chosenLevel,
      meaningOf: meaningsOf(chosenLevel, options),
      assign,
      pictureOf: this.#pictures.draw,
      point: (groups) => (this.pointed = groups),
    });
  }

  #options(): TemplateResult {
    const { cell } = this.#target;
    const { isOtherFile } = this.#pending;
    const guess = this.#pending.pathFor(cell);
    const field = ({ target }: Event): HTMLInputElement => target as HTMLInputElement;
    const isServed = this.#store.tab.notebookId === undefined;
    const path = html`<label>
      ${isServed ? "To follow it on disk, its" : "Its"} path from the notebook's folder
      <input type="text" spellcheck="false" placeholder=${guess} .value=${this.typedPath} @input=${(event: Event) => (this.typedPath = field(event).value)} />
    </label>`;
    const differs = html`<p class="level-warning">
      This file differs from the <code>${this.preview.settings.file}</code> that the notebook has.
      ${cell ? html`Update replaces the tiles of <code>${cell.name}</code>. A new cell leaves them, and gets none of its start, goals or patches.` : "Its path tells the two apart."}
    </p>`;
    const others = this.#alongside().map(
      ([name, isTicked]) => html`<label>
        <input type="checkbox" .checked=${live(isTicked)} @change=${() => (this.ticked = new Map(this.ticked).set(name, !isTicked))} />
        <span>Update <code>${name}</code> too</span>
      </label>`,
    );
    const choosePlain = this.#offersPlain ? (adds: boolean) => (this.addsPlain = adds) : undefined;
    return html`<div class="level-options">${isOtherFile ? differs : nothing} ${isServed || isOtherFile ? path : nothing} ${others}
      ${tuningChoice(this.#store, this.addsPlain, choosePlain)}</div>`;
  }

  #pathFor(cell: Cell | undefined): string {
    return this.typedPath.trim() || this.#pending.pathFor(cell);
  }

  /** The other cells that an update could change, and whether it does. Those with another level of the file go along. */
  #alongside(): (readonly [name: string, isTicked: boolean])[] {
    const { cell, settings: own } = this.#target;
    return (cell ? this.#pending.outdated(this.#pathFor(cell), cell) : []).map(([{ name }, { level, layer }]) => [
      name,
      this.ticked.get(name) ?? (level !== own.level || layer !== own.layer),
    ]);
  }

  #import(cell: Cell | undefined): void {
    const preview = this.preview as Required<Preview>;
    const { settings } = this.#target;
    const plan = {
      cell,
      before: this.#request.before,
      path: this.#pathFor(cell),
      alongside: cell ? this.#alongside().flatMap(([name, isTicked]) => (isTicked ? name : [])) : [],
      placedFor: inRoom(settings, preview.imported),
      addsPlain: this.addsPlain,
    };
    this.refusal = refusalOf(() => {
      const name = this.#pending.import(preview, plan);
      this.#store.set({ room: name, ...(this.addsPlain && { tuning: plainTuning.name }) });
      this.#close();
      reveal(name);
    });
  }

  #close(): void {
    this.querySelector("dialog")!.close();
  }
}

async function reveal(name: string): Promise<void> {
  await Promise.all([lazily(import("./level-cell.ts")), new Promise(requestAnimationFrame)]);
  // A plain focus scrolls near enough to have the cell drawn. Until then the page may be too short to go all the way.
  findCell(name)?.focus();
  await goToCell(name, { block: "start", afterFrames: 2 });
}

declare global {
  interface HTMLElementTagNameMap {
    "apex-level-import": LevelImportElement;
  }
}
