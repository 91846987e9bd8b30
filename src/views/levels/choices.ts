import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { ChosenLevel } from "../../formats/levels/import/chosen-level.ts";
import { type Group, groupsIn } from "../../formats/levels/import/groups.ts";
import { guessGoals, guessStarts } from "../../formats/levels/import/guess.ts";
import { edgeNames } from "../../formats/levels/import/markers.ts";
import { pairText } from "../../formats/levels/import/notices.ts";
import type { Preview } from "../../formats/levels/import/preview.ts";
import { selectorFor } from "../../formats/levels/import/selectors.ts";
import { meanings, type Settings } from "../../formats/levels/import/settings.ts";

type Change = (changes: Partial<Settings>) => void;
type Option = readonly [title: string, changes: Partial<Settings>];

/** A layer with no more sorts of tile than this may well use one as a marker. */
const MOST_MARKER_TILES = 40;

/** The lists from which the level, the layer, the start and the goals are picked. */
export function choices({ settings, levels, layers, chosenLevel }: Preview, change: Change): unknown[] {
  const unplaced = { start: undefined, goals: undefined, patches: undefined };
  const unmapped = Object.fromEntries(meanings.map((meaning) => [meaning, undefined]));
  const level = (name: string): Option => [name, { ...unplaced, level: name }];
  const layer = (name: string): Option => [name, { ...unmapped, layer: name }];
  return [
    levels.length > 1 || (!chosenLevel && levels.length > 0)
      ? choice("Level", chosenLevel?.level ?? settings.level ?? levels[0]!, levels.map(level), change)
      : nothing,
    layers.length > 1 || (!chosenLevel && layers.length > 0)
      ? choice("Layer", chosenLevel?.main.name ?? settings.layer ?? "", layers.map(layer), change)
      : nothing,
    chosenLevel ? markers(chosenLevel, settings, change) : nothing,
  ];
}

function markers(chosenLevel: ChosenLevel, { start, goals }: Settings, change: Change): TemplateResult {
  const { main, layers } = chosenLevel;
  const nameOf = ({ layer, value }: Group): string => selectorFor(layer, main, value);
  const marking = layers.filter(
    (layer) => !layer.isTiles || (layer === main && layer.groups.size <= MOST_MARKER_TILES),
  );
  const names = [...new Set(groupsIn(marking).map(nameOf))];
  const guessed = (groups: readonly Group[]): string =>
    groups.length > 0 ? `${[...new Set(groups.map(nameOf))].join(", ")} (guessed)` : "None found";
  const [startGuess, goalGuess] = [guessed(guessStarts(chosenLevel).slice(0, 1)), guessed(guessGoals(chosenLevel))];
  const placeText = (place: NonNullable<Settings["start"]>): string => (Array.isArray(place) ? pairText(place) : place);

  const starts = names.map((name): Option => [name, { start: name }]);
  const ends = [...names, ...edgeNames].map((name): Option => [name, { goals: [name] }]);
  return html`
    ${choice("Start", start === undefined ? startGuess : placeText(start), [[startGuess, { start: undefined }], ...starts], change)}
    ${choice("Goals", goals ? goals.map(placeText).join(" ") || "None" : goalGuess, [[goalGuess, { goals: undefined }], ["None", { goals: [] }], ...ends], change)}
  `;
}

export function choice<Value>(
  label: string,
  shown: string,
  options: readonly (readonly [title: string, value: Value])[],
  pick: (value: Value) => void,
): TemplateResult {
  const all = options.some(([title]) => title === shown) ? options : [[shown] as const, ...options];
  const onChange = ({ target }: Event): void => {
    const option = all[(target as HTMLSelectElement).selectedIndex]!;
    if (option.length === 2) pick(option[1]);
  };
  return html`<label>
    <span class="soft">${label}</span>
    <select aria-label=${label} @change=${onChange}>
      ${all.map(([title]) => html`<option .selected=${live(title === shown)}>${title}</option>`)}
    </select>
  </label>`;
}
