import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { type ReadLevel, readLevel } from "../../cells/kinds/level.ts";
import { setLevel, settingsOf } from "../../cells/levels/snapshots.ts";
import { fingerprint, isSnapshotOf } from "../../cells/levels/write-level.ts";
import type { Cell } from "../../cells/notebook/file.ts";
import { wantedStart } from "../../formats/levels/import/compose.ts";
import { noticesOf, pairText } from "../../formats/levels/import/notices.ts";
import { importOptionsOf, type Settings } from "../../formats/levels/import/settings.ts";
import { attempt, latest } from "../../sim/common/result.ts";
import type { Room } from "../../sim/rooms/room.ts";
import type { Stroke } from "../../sim/rooms/sketch.ts";
import { playFrom } from "../room-cells/play-and-reach.ts";
import "../editor/room-editor.ts";
import { readerOf } from "../../cells/importing/level-files.ts";
import { refusalOf } from "../../sim/common/result.ts";
import { lazily } from "../common/lazy.ts";
import { liveText } from "../game-folder/picked-folder.ts";
import { StoreElement } from "../page/store-element.ts";
import { reachIn } from "../room-cells/play-and-reach.ts";
import "./levels.css";
import { withStroke } from "../../cells/importing/repaint.ts";
import { overlayOf } from "./overlay.ts";

/** A level cell: where its tiles come from, what to know of them, and the editor for its patches, start and goals. */
@customElement("apex-level-cell")
export class LevelCellElement extends StoreElement {
  @property({ attribute: false }) cell!: Cell;
  /** The last that the cell made, if it has made any. */
  @property({ attribute: false }) room: Room | undefined;
  @state() private refusal: string | undefined;

  protected override watched(): readonly unknown[] {
    return [this.store.graph.levels];
  }

  protected override render(): TemplateResult | typeof nothing {
    const { store, cell, room } = this;
    const level = latest(attempt(() => readLevel(cell.text, (options) => store.graph.levels?.(options))));
    const settings = level?.settings ?? settingsOf(cell);
    return html`
      ${settings ? this.#source(settings, level) : nothing}
      ${
        room
          ? html`<apex-room-editor
              editable
              playable
              ?inert=${!level}
              .label=${cell.name}
              .room=${room}
              .overlay=${guard([cell, room], () => settings && overlayOf(settings, room))}
              @tiles-paint=${({ detail }: CustomEvent<Stroke>) => this.#write(level!, withStroke(level!.imported, level!.settings, detail))}
              @play-from=${playFrom(store, cell.name)}
            ></apex-room-editor>`
          : nothing
      }
      ${room ? reachIn(store, cell.name, room) : nothing}
      <div class="level-notices" role="status">${level && room ? this.#notices(level, room) : nothing}</div>
      ${this.refusal ? html`<p class="failure" role="alert">Not changed: ${this.refusal}</p>` : nothing}
    `;
  }

  #source(settings: Settings, level: ReadLevel | undefined): TemplateResult {
    const { store, cell } = this;
    const { file, patches = [] } = settings;
    const isReadable = latest(attempt(() => readerOf(store.tab.levelFiles, file)(file))) !== undefined;
    const change = async (): Promise<unknown> =>
      (await lazily(import("./import-dialog.ts")))?.showImport(store, {
        targets: [{ cell, settings: settingsOf(cell)! }],
        chosen: new Map(),
      });
    const choose = async (): Promise<unknown> =>
      (await lazily(import("./open-levels.ts")))?.chooseLevel(store, { cell });
    return html`<div class="level-source">
      <span>
        <code title=${file}>${[file, settings.level, settings.layer].filter(Boolean).join(" › ")}</code>
        <span class="soft">${!level ? nothing : level.isLive ? liveText(store.tab.gameFolder?.picked) : "as last imported"}</span>
      </span>
      ${level && patches.length > 0 ? html`<button class="quiet" @click=${() => this.#write(level, { ...settings, patches: [] })}>Clear patches</button>` : nothing}
      ${isReadable ? html`<button class="quiet" @click=${change}>Change…</button>` : nothing}
      ${level?.isLive ? nothing : html`<button class="quiet" @click=${choose}>Choose the file${level ? " again" : ""}…</button>`}
    </div>`;
  }

  #notices(level: ReadLevel, { start }: Room): TemplateResult {
    const { imported, settings, isLive } = level;
    const isMissing = !isLive && this.store.graph.levels && !this.store.graph.levels(importOptionsOf(settings));
    const notices = [
      isMissing &&
        `${settings.file} was not found from the notebook's folder. To follow it on disk, mend file in the source.`,
      !isCurrent(level) && "The keys have changed since this was imported. They take effect when it is imported again.",
      !wantedStart(imported, settings) &&
        `The level has no start, so ${pairText([start.x, start.y])} stands in. To place one, press Edit and pick the start.`,
      ...noticesOf(imported, settings, start),
    ];
    const outdated = html`<p class="soft">
      ${settings.snapshot ? "The notebook's snapshot differs from the file." : "The notebook has no snapshot, so it needs the file."}
      <button class="quiet" @click=${() => this.#write(level, settings)}>Take a snapshot</button>
    </p>`;
    return html`${notices.map((notice) => (notice ? html`<p>${notice}</p>` : nothing))}
    ${isLive && !isSnapshotOf(imported, settings) ? outdated : nothing}`;
  }

  #write(level: ReadLevel, settings: Settings): void {
    const of = isCurrent(level) ? undefined : settings.snapshot!.of;
    this.refusal = refusalOf(() => this.store.edit("commit", setLevel(this.cell, settings, level.imported, of)));
  }
}

/** Whether the tiles were imported by the keys as they now stand. */
function isCurrent({ isLive, settings }: ReadLevel): boolean {
  return isLive || settings.snapshot!.of === fingerprint(settings);
}
