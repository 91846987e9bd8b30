import { fixed, type Scale, scaleOf, type Units, withUnit } from "../../formats/text/units.ts";
import { counted, listed } from "../../formats/text/wording.ts";
import { nameText } from "../../sim/rooms/thing-lines.ts";
import type { Tuning } from "../../sim/tuning/constants.ts";
import { LETHAL } from "../../sim/tuning/fall-tiers.ts";
import { type Argument, type MeasureName, measures, type Question, type Reading } from "./measures.ts";

// Measures and their readings as people say them.

const phrases: Readonly<Record<string, string>> = {
  "gait walk": "walking",
  "gait run": "running",
  "grab false": "without a grab",
  "grab true": "with a grab",
  "by walk": "walking off",
  "by jump": "jumping off",
  "by hang": "from a hang",
};

export function argumentText(name: Argument, value: unknown): string {
  if (name === "take" || name === "room") return `in ${value}`;
  if (name === "against") return `against ${value}`;
  if (name === "except") return exceptText(value as Question["except"]);
  if (name === "max_damage")
    return value === undefined ? "at any damage" : value ? `for at most ${value} HP` : "unhurt";
  if (name === "ropes")
    return value === undefined
      ? "with any ropes"
      : value
        ? `with at most ${counted(value as number, "rope")}`
        : "with no rope";
  return name === "tiles" ? `into a ${value}-tile pit` : phrases[`${name} ${value}`]!;
}

const exceptText = (names: readonly string[] = []): string =>
  names.length > 0 ? `except ${listed(names.map(nameText))}` : "";

/** Such as "Widest gap running with a grab". */
export function questionText(question: Question): string {
  const { title, args } = measures[question.measure];
  return [title, ...args.map((name) => argumentText(name, question[name]))].filter(Boolean).join(" ");
}

/** What the measure leaves out under any of these tunings. */
export function caveatOn({ measure }: Question, tunings: readonly Tuning[]): string | undefined {
  const leavesOutWalls = measure === "widest_gap" && tunings.some(({ wall_jump }) => wall_jump);
  return leavesOutWalls ? "Wall jumps are not used: jumps from its sides may cross a wider gap." : undefined;
}

export function scaleFor(measure: MeasureName, units: Units): Scale {
  const { unit } = measures[measure];
  if (unit === "ms") return { factor: 1000, label: unit };
  return unit === "HP" ? { factor: 1, label: unit } : scaleOf(unit, units);
}

/** The word for a reading that is beyond any scale. */
export function offScale(measure: MeasureName, reading: number): string | undefined {
  if (reading === Infinity) return "no limit";
  return measures[measure].unit === "HP" && reading === LETHAL ? "death" : undefined;
}

export function readingText(
  measure: MeasureName,
  reading: Reading,
  units: Units,
  digits = Math.max(measures[measure].digits, units.inBodies && measures[measure].unit === "tiles" ? 2 : 0),
): string {
  const { answers } = measures[measure];
  if (answers) return answers[reading ? 0 : 1];
  if (typeof reading !== "number") return String(reading);
  const scale = scaleFor(measure, units);
  const text = fixed(reading, digits, scale);
  return offScale(measure, reading) ?? withUnit(text === "1" ? 1 : text, scale);
}
