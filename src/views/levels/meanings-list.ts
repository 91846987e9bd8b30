import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { ChosenLevel } from "../../formats/levels/import/chosen-level.ts";
import { type Group, type GroupedLayer, groupsIn } from "../../formats/levels/import/groups.ts";
import { selectorFor, wholeLayer } from "../../formats/levels/import/selectors.ts";
import { type Meaning, meanings } from "../../formats/levels/import/settings.ts";
import type { Picture } from "../../formats/levels/level.ts";

/** The rarest values of a layer with more are left to the cell's source. */
const MOST_ROWS = 150;
/** The rest are folded away, so that the other layers stay in view. */
const FIRST_ROWS = 8;

const titles: Readonly<Record<Meaning, string>> = {
  solid: "Solid",
  one_way: "One-way",
  ladder: "Ladder",
  hazard: "Hazard",
  loose: "Loose",
  uphill: "Slope /",
  downhill: "Slope \\",
  spring: "Spring",
  pickup: "Pickup",
  empty: "Nothing",
};

type Row = Readonly<{ title: string; detail?: string; isValue?: true; selector: string; groups: readonly Group[] }>;

export type MeaningsList = Readonly<{
  chosenLevel: ChosenLevel;
  meaningOf(group: Group): Meaning;
  assign(selector: string, meaning: Meaning): void;
  pictureOf(picture: Picture | undefined): unknown;
  /** Told which tiles the pointer or the focus is on. */
  point(groups: readonly Group[]): void;
}>;

/** Each layer, its properties and its values, with what they are taken to mean. */
export function meaningsList(list: MeaningsList): TemplateResult[] {
  const { layers, main } = list.chosenLevel;
  const others = layers.filter((layer) => layer !== main && layer.groups.size > 0);
  return [main, ...others].map((layer) => {
    const groups = groupsIn([layer]);
    const whole = { title: layer.name, selector: wholeLayer(layer, main), groups };
    const all = rowsOf(layer, main);
    const rows = all.slice(0, MOST_ROWS).map((row) => rowOf(row, layer, list));
    const rest = html`<details>
      <summary>${all.length - FIRST_ROWS} more</summary>
      ${rows.slice(FIRST_ROWS)}
      ${all.length > MOST_ROWS ? html`<p class="soft">The rarest can be set in the cell's source.</p>` : nothing}
    </details>`;
    return html`<div class="level-layer">
      <details ?open=${layer === main}>
        <summary @pointerenter=${() => list.point(groups)} @pointerleave=${() => list.point([])}>
          <span>${layer.name}</span> <span class="soft">${countOf(groups)}</span>
        </summary>
        ${rows.length > 2 * FIRST_ROWS ? [rows.slice(0, FIRST_ROWS), rest] : rows}
      </details>
      ${picker(`All of ${layer.name}`, whole, list)}
    </div>`;
  });
}

function rowsOf(layer: GroupedLayer, main: GroupedLayer): Row[] {
  const groups = groupsIn([layer]).sort((a, b) => b.count - a.count);
  const rowsBy = (wordsOf: (group: Group) => readonly string[]): [string, Group[]][] => {
    const found = new Map<string, Group[]>();
    for (const group of groups) {
      for (const word of new Set(wordsOf(group))) (found.get(word) ?? found.set(word, []).get(word)!).push(group);
    }
    return [...found];
  };
  const values = rowsBy(({ value }) => [value]);
  // A tag that only one value has is shown beside that value.
  const tags = rowsBy(({ tags }) => tags).filter(([, tagged]) => new Set(tagged.map(({ value }) => value)).size > 1);
  return [
    ...tags.map(([tag, tagged]) => ({
      title: tag,
      detail: "property",
      selector: selectorFor(layer, main, tag),
      groups: tagged,
    })),
    ...values.map(([value, some]) => ({
      isValue: true as const,
      title: value === " " ? "space" : value,
      detail: [...new Set(some.flatMap((group) => group.tags))].filter((tag) => tag !== value).join(", "),
      selector: selectorFor(layer, main, value),
      groups: some,
    })),
  ];
}

function rowOf(row: Row, layer: GroupedLayer, list: MeaningsList): TemplateResult {
  return html`<div class="level-row" @pointerenter=${() => list.point(row.groups)} @pointerleave=${() => list.point([])}>
    <span title=${row.detail || nothing}>${row.isValue ? list.pictureOf(row.groups[0]!.picture) : nothing}<code>${row.title}</code> <span class="soft">${row.detail}</span></span>
    <span class="soft">${countOf(row.groups)}</span>
    ${picker(`${row.title} in ${layer.name}`, row, list)}
  </div>`;
}

function picker(label: string, { selector, groups }: Row, list: MeaningsList): TemplateResult {
  const found = new Set(groups.map(list.meaningOf));
  const [shown] = found.size === 1 ? found : ["mixed"];
  return html`<select
    aria-label=${label}
    data-meaning=${shown}
    @change=${({ target }: Event) => list.assign(selector, (target as HTMLSelectElement).value as Meaning)}
    @focus=${() => list.point(groups)}
    @blur=${() => list.point([])}
  >
    <option value="mixed" hidden disabled .selected=${live(shown === "mixed")}>Mixed</option>
    ${meanings.map((meaning) => html`<option value=${meaning} .selected=${live(shown === meaning)}>${titles[meaning]}</option>`)}
  </select>`;
}

const countOf = (groups: readonly Group[]): string =>
  groups.reduce((sum, { count }) => sum + count, 0).toLocaleString("en");
