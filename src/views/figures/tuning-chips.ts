import { html, nothing, type TemplateResult } from "lit";
import { setTunings } from "../../cells/edits/edits.ts";
import { gameNames } from "../../cells/games/games.ts";
import { DEFAULTS_NAME } from "../../cells/kinds/figure.ts";
import type { Store } from "../../cells/store/store.ts";
import { tuningStyle } from "../common/colours.ts";
import { iconButton } from "../common/icons.ts";

/** A figure's legend of tunings, which is also where they are chosen. */
export function tuningChips(store: Store, cell: string, shown: readonly string[]): TemplateResult {
  const all = store.graph.namesOf("tuning");
  const others = all.filter((name) => !shown.includes(name));
  const games = gameNames.filter((name) => !all.includes(name) && !shown.includes(name));
  const options = (names: readonly string[]): unknown => names.map((name) => html`<option>${name}</option>`);
  const show = (names: readonly string[]): void => store.edit("commit", setTunings(cell, names));
  const add = ({ target }: Event): void => {
    const select = target as HTMLSelectElement;
    // With no tuning cell a figure shows the defaults, which no list can name.
    show([...shown.filter((name) => all.length > 0 || name !== DEFAULTS_NAME), select.value]);
    select.selectedIndex = 0;
  };
  const chip = (name: string): TemplateResult => html`<span class="chip" style=${tuningStyle(store.graph, name)}>
    <span class="swatch"></span>${name}
    ${shown.length > 1 ? iconButton("close", `Take ${name} out of ${cell}`, () => show(shown.filter((kept) => kept !== name))) : nothing}
  </span>`;
  return html`${shown.map(chip)}
    <select aria-label="Add a tuning to ${cell}" ?hidden=${others.length + games.length === 0} @change=${add}>
      <option hidden>Compare…</option>
      ${options(others)}
      <optgroup label="Real games" ?hidden=${games.length === 0}>${options(games)}</optgroup>
    </select>`;
}
