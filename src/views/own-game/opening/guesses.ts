import { html, nothing, type TemplateResult } from "lit";
import { join } from "lit/directives/join.js";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { formulaText } from "../../../formats/own-game/model/formula.ts";
import { sourcesOf, valueIn, type Written } from "../../../formats/own-game/model/numbers.ts";
import {
  neededRoles,
  parseBinding,
  type Role,
  roleNames,
  roles,
  unitsFor,
} from "../../../formats/own-game/model/roles.ts";
import { fileNameOf } from "../../../formats/text/file-name.ts";
import { iconButton } from "../../common/icons.ts";
import type { Correction, Preview } from "../../game-folder/preview.ts";

type Guessing = Readonly<{
  /** The role for which a number is being pointed at. */
  pointing: Role | undefined;
  point(role: Role | undefined): void;
  correct(correction: Correction): void;
}>;

/** A row for each role that is bound, needed or being added. */
export function guessesTable(preview: Preview, guessing: Guessing): TemplateResult {
  const { pointing, point } = guessing;
  const isListed = (role: Role): boolean =>
    preview.settings.bindings[role] !== undefined || neededRoles.includes(role) || role === pointing;
  const others = roleNames.filter((role) => !isListed(role));
  const add = ({ target }: Event): void => {
    const select = target as HTMLSelectElement;
    const role = others[select.selectedIndex - 1];
    select.selectedIndex = 0;
    point(role);
  };
  return html`<table class="guesses" aria-label="What each number was taken to be">
      <thead class="unseen"><tr><th>Role</th><th>Symbol and file</th><th>Value</th><th>Unit</th><th>Change</th></tr></thead>
      <tbody>${repeat(roleNames.filter(isListed), String, (role) => guessRow(role, preview, guessing))}</tbody>
    </table>
    <select class="add-role" aria-label="Add a number" ?hidden=${others.length === 0} @change=${add}>
      <option hidden>Add a number…</option>
      ${others.map((role) => html`<option>${roles[role].title}</option>`)}
    </select>`;
}

function guessRow(role: Role, preview: Preview, { pointing, point, correct }: Guessing): TemplateResult {
  const { title } = roles[role];
  const isBound = preview.settings.bindings[role] !== undefined;
  const isPointing = role === pointing;
  const missing = html`<td colspan="3" class=${isPointing ? "soft" : "error"}>${isPointing ? "Point at it in the script" : "Not found"}</td>`;
  return html`<tr data-role=${role} ?data-pointing=${isPointing}>
    <th scope="row">${title}</th>
    ${isBound ? guessed(role, preview, correct) : missing}
    <td class="acts">
      <button class="quiet" aria-label="Point at the number for ${title}" aria-pressed=${isPointing} @click=${() => point(isPointing ? undefined : role)}>
        ${isBound ? "Change" : "Point"}
      </button>
      ${iconButton("close", `Drop ${title}`, () => correct({ role }), !isBound || neededRoles.includes(role))}
    </td>
  </tr>`;
}

function guessed(role: Role, { settings, written, numbers }: Preview, correct: Guessing["correct"]): TemplateResult {
  const { formula, unit } = parseBinding(role, settings.bindings[role]!);
  const found = numbers.filter((each) => each.role === role);
  // The sign is the binding's, and the designer knows the number as it is written.
  const symbol = typeof formula === "object" && formula[0] === "negative" ? formula[1]! : formula;
  const value = written ? valueIn(symbol, written) : found[0]?.value;
  const files = written
    ? sourcesOf(formula, written).map((name) => (written.get(name) as Written).file)
    : found.flatMap(({ file }) => file ?? []);
  const where = [...new Set(files)];
  const offered = unitsFor(role);
  const pickUnit = ({ target }: Event): void =>
    correct({ role, unit: offered[(target as HTMLSelectElement).selectedIndex] });
  const unitChoice = html`<select aria-label="Unit of ${roles[role].title}" @change=${pickUnit}>
    ${offered.map((each) => html`<option .selected=${live(each === unit)}>${each}</option>`)}
  </select>`;
  return html`<td>
      <code>${join(formulaText(symbol).split(/(?=[./]\p{L})/u), html`<wbr />`)}</code>
      <span class="soft" title=${where.join(", ")}>${where.map(fileNameOf).join(", ") || "in no file"}</span>
    </td>
    <td class="value">${value === undefined ? nothing : Number(value.toFixed(4))}</td>
    <td>${offered.length > 1 ? unitChoice : unit}</td>`;
}
