import { html, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Key } from "../../../sim/tuning/constants.ts";
import type { Controls } from "../../tuning/controls.ts";
import "./game-row.ts";
import { rowsOf } from "./game-rows.ts";

/** The rows of those of these constants that the game has. */
export function gameRowsAtHand(keys: readonly Key[], controls: Controls, isSpare: (key: Key) => boolean): unknown {
  const rows = rowsOf(controls.game!).filter(({ key, setsKey }) => setsKey && keys.includes(key));
  return repeat(
    rows,
    ({ key, number }) => `${controls.name} ${key} ${number}`,
    (row): TemplateResult =>
      html`<apex-game-row class=${isSpare(row.key) ? "spare" : ""} .row=${row} .controls=${controls}></apex-game-row>`,
  );
}
