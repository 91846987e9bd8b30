import { damageText, exitTitles } from "../../formats/text/wording.ts";
import { readMapping } from "../../formats/text/yaml.ts";
import { derivedMeasures, derivedOf } from "../../sim/measure/derived.ts";
import { moveMeasuresOf, shownValue } from "../../sim/measure/derived-moves.ts";
import { dropInto, exits, type FallPoint, freeFall } from "../../sim/measure/drop.ts";
import { pitDepths } from "../../sim/rooms/calibration.ts";
import { type Key, keys, type Tuning, type Unit, unitOf } from "../../sim/tuning/constants.ts";
import { differingKeys } from "../../sim/tuning/resolve.ts";
import type { Named } from "../measures/measures.ts";
import type { Cell } from "../notebook/file.ts";
import { depthOfInterest, evaluateFigure, type Figure } from "./figure.ts";
import type { Inputs } from "./kinds.ts";

/** `tuning` is whose column it is. With a `unit` here, its entries do not repeat it. */
export type Column = Readonly<{ title: string; tuning?: string; unit?: Unit }>;
/** A value with `digits` was measured, and is rounded to show; one without was chosen, and keeps its own. */
export type Entry = Readonly<{ value: Tuning[Key] | string; unit?: Unit; digits?: number; damage?: number }>;
/** The first entry of a row names it. `empty` is what to say if there are no rows. */
export type Table = Readonly<{
  title: string;
  columns: readonly Column[];
  rows: readonly (readonly (Entry | undefined)[])[];
  empty?: string;
}>;

const columnEach = (tunings: readonly Named[]): Column[] => tunings.map(({ name }) => ({ title: "", tuning: name }));

export const tableKinds = {
  solution(tunings: readonly Named[]): Table {
    const derived = tunings.map(({ tuning }) => derivedOf(tuning));
    return {
      title: "The solved jump",
      columns: [{ title: "Measure" }, ...columnEach(tunings)],
      rows: [
        ...derivedMeasures.map(({ key, title, unit, digits }) => [
          { value: title },
          ...derived.map((values) => ({ value: values[key] ?? "none", unit, digits })),
        ]),
        ...moveMeasuresOf(...tunings.map(({ tuning }) => tuning)).map((measure) => [
          { value: measure.title },
          ...tunings.map(({ tuning }) => ({
            value: shownValue(measure, tuning),
            unit: measure.unit,
            digits: measure.digits,
          })),
        ]),
      ],
    };
  },

  fall_height(tunings: readonly Named[]): Table {
    const falls = tunings.map(({ tuning }) => freeFall(tuning, depthOfInterest(tunings)));
    const longest = falls.reduce((most, fall) => (fall.length > most.length ? fall : most));
    const columnsOf = ({ name }: Named): Column[] => [
      { title: "time", tuning: name, unit: "s" },
      { title: "fallen", tuning: name, unit: "tiles" },
      { title: "damage", tuning: name },
    ];
    const entriesOf = (point: FallPoint | undefined): (Entry | undefined)[] => [
      point && { value: point.seconds, digits: 3 },
      point && { value: point.tiles, digits: 3 },
      point && cost(point),
    ];
    return {
      title: "The fall-height table",
      columns: [{ title: "Tick" }, ...tunings.flatMap(columnsOf)],
      rows: longest.map(({ tick }) => [{ value: tick }, ...falls.flatMap((fall) => entriesOf(fall[tick]))]),
    };
  },

  differences(tunings: readonly Named[]): Table {
    const differing = new Set(tunings.flatMap(({ tuning }) => differingKeys(tunings[0]!.tuning, tuning)));
    return {
      title: "Constants that differ",
      columns: [{ title: "Constant" }, ...columnEach(tunings)],
      rows: keys
        .filter((key) => differing.has(key))
        .map((key) => [{ value: key }, ...tunings.map(({ tuning }) => ({ value: tuning[key], unit: unitOf(key) }))]),
      empty: tunings.length > 1 ? "These tunings are the same." : "Pick a second tuning to compare with.",
    };
  },

  pits: (tunings: readonly Named[]): Table => ({
    title: "What each pit costs",
    columns: [
      { title: "Pit" },
      ...tunings.flatMap(({ name }) => exits.map((by) => ({ title: exitTitles[by], tuning: name }))),
    ],
    rows: pitDepths.map((depth) => [
      { value: depth, unit: "tiles" },
      ...tunings.flatMap(({ tuning }) => exits.map((by) => cost(dropInto(tuning, depth, by)))),
    ]),
  }),
};

function cost({ damage }: Readonly<{ damage: number }>): Entry {
  return { value: damageText(damage), damage };
}

export type TableValue = Figure<typeof tableKinds>;

export function evaluateTable(cell: Cell, inputs: Inputs): TableValue {
  return evaluateFigure(readMapping(cell.text), inputs, tableKinds);
}
