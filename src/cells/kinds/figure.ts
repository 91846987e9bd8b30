import * as v from "valibot";
import { atKey, checkShape, fields, type Mapping, oneOf } from "../../formats/text/yaml.ts";
import { defaults } from "../../sim/tuning/constants.ts";
import { games, isGame } from "../games/games.ts";
import type { Named } from "../measures/measures.ts";
import { isTuningKind } from "../notebook/file.ts";
import type { Inputs } from "./kinds.ts";

type Measures = Readonly<Record<string, (tunings: readonly Named[]) => unknown>>;

/** The tunings in a figure. If it is to be shown in body heights, `bodies` has each one's; its data is in tiles either way. */
export type FigureTunings = Readonly<{
  tunings: readonly string[];
  bodies?: Readonly<Record<string, number>>;
  /** Whether it asks to share a row with the chart before it. */
  isBeside?: true;
}>;

/** One of the kinds, with the data that its measure gives. */
export type Figure<Kinds extends Measures> = {
  [Kind in keyof Kinds]: FigureTunings & Readonly<{ kind: Kind; data: ReturnType<Kinds[Kind]> }>;
}[keyof Kinds];

/** What a notebook with no tuning cell calls the one it uses. */
export const DEFAULTS_NAME = "defaults";

const LIST_OF_NAMES = "tunings must be a list of names, such as [spelunky, prince]";

export const tuningsSchema = v.optional(
  v.pipe(v.array(v.string(LIST_OF_NAMES), LIST_OF_NAMES), v.nonEmpty(LIST_OF_NAMES)),
);

export const plotUnits = ["tiles", "body_heights"] as const;
/** The keys that every plot may have. */
export const plotOptions = {
  unit: v.optional(oneOf("unit", plotUnits)),
  beside: v.optional(v.boolean("beside must be true or false")),
};

/** `options` are the other keys that the cell may have. */
export function evaluateFigure<Kinds extends Measures>(
  mapping: Mapping,
  inputs: Inputs,
  kinds: Kinds,
  options: v.ObjectEntries = {},
): Figure<Kinds> {
  const { kind, tunings: listed } = checkShape(
    mapping,
    fields({ ...options, kind: oneOf("kind", Object.keys(kinds)), tunings: tuningsSchema }),
  );
  const tunings = atKey(mapping, "tunings", () => comparedTunings(inputs, listed));
  return { kind, ...figureTunings(tunings, mapping), data: kinds[kind]!(tunings) } as Figure<Kinds>;
}

export function figureTunings(tunings: readonly Named[], { values }: Mapping): FigureTunings {
  const bodies = Object.fromEntries(tunings.map(({ name, tuning }) => [name, tuning.hitbox_h]));
  return {
    tunings: tunings.map(({ name }) => name),
    ...(values.unit === "body_heights" && { bodies }),
    ...(values.beside === true && { isBeside: true }),
  };
}

/** As `namedTunings`, but a name that no tuning cell has may be a game's. */
export function comparedTunings(inputs: Inputs, listed: readonly string[] | undefined): Named[] {
  if (!listed) return namedTunings(inputs, listed);
  return [...new Set(listed)].flatMap((name) =>
    isGame(name) && !isTuningKind(inputs.kindOf(name)) ? { name, tuning: games[name] } : namedTunings(inputs, [name]),
  );
}

export function namedTunings(inputs: Inputs, listed: readonly string[] | undefined): Named[] {
  const first = listed ? undefined : inputs.first("tuning");
  const names = listed ?? (first === undefined ? [] : [first]);
  if (names.length === 0) return [{ name: DEFAULTS_NAME, tuning: defaults }];
  return [...new Set(names)].map((name) => ({ name, tuning: inputs.read("tuning", name).tuning }));
}

/** Whole tiles, to a little past the deepest tier of any of these tunings. */
export function depthOfInterest(tunings: readonly Named[]): number {
  const deepest = Math.max(8, ...tunings.map(({ tuning }) => tuning.fall_tiers.at(-1)?.tiles ?? 0));
  return Math.ceil(deepest) + 4;
}
