import { html, type TemplateResult } from "lit";
import type { Values } from "../../cells/kinds/kinds.ts";
import type { Cell } from "../../cells/notebook/file.ts";
import "../figures/plot.ts";
import type { Store } from "../../cells/store/store.ts";
import { need } from "../common/lazy.ts";
import "../tuning/tuning.ts";

/** `earlier` is the value as it was when the present gesture began, if that has changed it. */
export type Showing<Value> = Readonly<{ store: Store; cell: Cell; value: Value; earlier: Value | undefined }>;

/** How each kind of cell shows its value. */
export const bodies: { readonly [Kind in keyof Values]?: (showing: Showing<Values[Kind]>) => TemplateResult } = {
  tuning: ({ store, cell, value, earlier }) =>
    html`<apex-tuning .store=${store} .name=${cell.name} .value=${value} .earlier=${earlier}></apex-tuning>`,
  game: ({ store, cell, value, earlier }) => {
    need("apex-game", () => import("../own-game/cell/game-cell.ts"));
    return html`<apex-game .store=${store} .name=${cell.name} .value=${value} .earlier=${earlier}></apex-game>`;
  },
  plot: ({ store, cell, value, earlier }) => {
    if (value.kind === "take") {
      need("apex-take-plot", () => import("../takes/take-plot.ts"));
      return html`<apex-take-plot .store=${store} .name=${cell.name} .value=${value} .earlier=${earlier}></apex-take-plot>`;
    }
    if (value.kind !== "sweep") {
      return html`<apex-plot .store=${store} .name=${cell.name} .value=${value} .earlier=${earlier}></apex-plot>`;
    }
    need("apex-sweep", () => import("../figures/sweep-plot.ts"));
    return html`<apex-sweep .store=${store} .name=${cell.name} .value=${value} .earlier=${earlier}></apex-sweep>`;
  },
  table: ({ store, cell, value }) => {
    need("apex-table", () => import("../figures/table.ts"));
    return html`<apex-table .store=${store} .name=${cell.name} .value=${value}></apex-table>`;
  },
  room: ({ store, cell }) => {
    need("apex-room-cell", () => import("../room-cells/room-cell.ts"));
    return html`<apex-room-cell .store=${store} .cell=${cell}></apex-room-cell>`;
  },
  level: ({ store, cell, value }) => {
    need("apex-level-cell", () => import("../levels/level-cell.ts"));
    return html`<apex-level-cell .store=${store} .cell=${cell} .room=${value}></apex-level-cell>`;
  },
  shaft: ({ store, cell, value }) => {
    need("apex-shaft-cell", () => import("../room-cells/shaft-cell.ts"));
    return html`<apex-shaft-cell .store=${store} .name=${cell.name} .value=${value}></apex-shaft-cell>`;
  },
  take: ({ store, cell, value }) => {
    need("apex-take", () => import("../takes/take.ts"));
    return html`<apex-take .store=${store} .name=${cell.name} .value=${value}></apex-take>`;
  },
  check: ({ store, cell, value }) => {
    need("apex-check", () => import("../checks/check.ts"));
    return html`<apex-check .store=${store} .name=${cell.name} .verdicts=${value}></apex-check>`;
  },
  baseline: ({ store, cell, value }) => {
    need("apex-baseline", () => import("../baselines/baseline.ts"));
    return html`<apex-baseline .store=${store} .name=${cell.name} .value=${value}></apex-baseline>`;
  },
  js: ({ store, cell }) => {
    need("apex-js", () => import("../js/output.ts"));
    return html`<apex-js .store=${store} .cell=${cell}></apex-js>`;
  },
};
