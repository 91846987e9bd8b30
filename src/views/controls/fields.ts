import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { DefaultCells } from "../../cells/edits/switch-measure.ts";
import { readRoom } from "../../cells/kinds/room.ts";
import {
  type Argument,
  choices,
  MAX_DROP_TILES,
  type MeasureName,
  measures,
  type Question,
} from "../../cells/measures/measures.ts";
import { argumentText } from "../../cells/measures/wording.ts";
import type { Edit } from "../../cells/notebook/editor.ts";
import type { Store } from "../../cells/store/store.ts";
import type { Quantity } from "../../formats/text/quantity.ts";
import { latest } from "../../sim/common/result.ts";
import { prizeNames } from "../../sim/rooms/prizes.ts";
import "./number.ts";
import "./fields.css";

// The small controls that a sweep's caption and a rule's form share.

const DEPTH: Quantity = { unit: "tiles", range: [1, MAX_DROP_TILES], slider: [1, 30, 1], whole: true };

const BUDGETS = [undefined, 0, 1, 2, 3, 4];

export function select<Value>(
  label: string,
  values: readonly Value[],
  picked: Value,
  pick: (value: Value) => void,
  textOf: (value: Value) => string = String,
): TemplateResult {
  // A name that is no longer on offer is still what the cell says.
  const listed = values.includes(picked) ? values : [...values, picked];
  const onChange = ({ target }: Event): void => pick(listed[(target as HTMLSelectElement).selectedIndex]!);
  return html`<select class="field" aria-label=${label} @change=${onChange}>
    ${listed.map((value) => html`<option .selected=${live(value === picked)}>${textOf(value)}</option>`)}
  </select>`;
}

export function numberField(
  store: Store,
  label: string,
  quantity: Quantity,
  value: number,
  editFor: (value: number) => Edit,
): TemplateResult {
  return html`<span class="field">
    <apex-number .store=${store} .label=${label} .quantity=${quantity} .value=${value} .editFor=${editFor}></apex-number>
  </span>`;
}

/** A measure that names a cell is on offer only if there is one to name. */
export function measureSelect(
  { graph }: Store,
  names: readonly MeasureName[],
  picked: MeasureName,
  pick: (measure: MeasureName, cells: DefaultCells) => void,
  under = graph.namesOf("tuning")[0],
): TemplateResult {
  const cells: DefaultCells = {
    take: graph.namesOf("take")[0],
    room: graph.roomNames()[0],
    against: graph.namesOf("baseline")[0] ?? graph.namesOf("tuning").find((name) => name !== under),
  };
  const isMissing = (argument: Argument): boolean => argument in cells && !cells[argument as keyof DefaultCells];
  const offered = names.filter((name) => !measures[name].args.some(isMissing));
  const titleOf = (name: MeasureName): string => measures[name].title;
  return select("Measure", offered, picked, (measure) => pick(measure, cells), titleOf);
}

/** A control for each argument that the measure takes. */
export function argumentFields(
  store: Store,
  question: Question,
  editFor: (changes: Partial<Record<Argument, unknown>>) => Edit,
  commit = (edit: () => Edit): void => store.edit("commit", edit()),
): TemplateResult[] {
  const { graph } = store;
  const labels = {
    gait: "Gait",
    grab: "Grab",
    by: "Way down",
    take: "Take",
    room: "Room searched",
    against: "Against",
    max_damage: "Most damage",
    ropes: "Most ropes",
  };
  const offered = {
    ...choices,
    take: graph.namesOf("take"),
    room: graph.roomNames(),
    against: graph.namesOf("baseline", "tuning"),
    max_damage: BUDGETS,
    ropes: BUDGETS,
  };
  return measures[question.measure].args.map((name) => {
    if (name === "tiles") return numberField(store, "Depth", DEPTH, question.tiles!, (tiles) => editFor({ tiles }));
    const pick = (value: unknown): void => commit(() => editFor({ [name]: value }));
    if (name === "except") return exceptField(store, question, pick);
    return select<unknown>(labels[name], offered[name], question[name], pick, (value) => argumentText(name, value));
  });
}

/** A button to take back each exception, and a menu of the room's other names. */
function exceptField(
  { graph }: Store,
  question: Question,
  pick: (names: string[] | undefined) => void,
): TemplateResult {
  const { except = [] } = question;
  const room = latest(graph.consult((inputs) => readRoom(question.room!, inputs)));
  const others = (room ? prizeNames(room) : []).filter((name) => !except.includes(name));
  const drop = (name: string): void => pick(except.length > 1 ? except.filter((other) => other !== name) : undefined);
  const add = (name: string | undefined): unknown => name !== undefined && pick([...except, name]);
  const prompt = except.length > 0 ? "and…" : "except…";
  return html`${except.length > 0 ? "except" : ""}
    ${except.map((name) => html`<button class="field" aria-label="Demand a route to ${name}" @click=${() => drop(name)}>${name} ×</button>`)}
    ${others.length > 0 ? select("Except", [undefined, ...others], undefined, add, (name) => name ?? prompt) : ""}`;
}
