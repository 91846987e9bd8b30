import { removeKey, setKey, type Where } from "../../formats/text/yaml-edit.ts";
import { argumentNames } from "../kinds/read-question.ts";
import { type MeasureName, measures, type Question } from "../measures/measures.ts";

/** New values by key, with undefined for a key that is to go. */
export type Changes = Readonly<Record<string, unknown>>;

/** The cells to name in a question that has named none yet. */
export type DefaultCells = Readonly<Partial<Record<"take" | "room" | "against", string>>>;

const FIRST_DEPTH = 7;

/** Another measure keeps the arguments that it shares with this one, and loses the rest. */
export function switchingTo(measure: MeasureName, question: Question, defaultCells: DefaultCells): Changes {
  const { args } = measures[measure];
  const lost = argumentNames.filter((name) => !args.includes(name)).map((name) => [name, undefined]);
  return {
    measure,
    ...Object.fromEntries(lost),
    ...(args.includes("tiles") && { tiles: question.tiles ?? FIRST_DEPTH }),
    ...(args.includes("take") && { take: question.take ?? defaultCells.take }),
    ...(args.includes("room") && { room: question.room ?? defaultCells.room }),
    ...(args.includes("against") && { against: question.against ?? defaultCells.against }),
  };
}

export function withChanges(text: string, changes: Changes, newline: string, where?: Where): string {
  return Object.entries(changes).reduce(
    (edited, [key, value]) =>
      value === undefined ? removeKey(edited, key, where) : setKey(edited, key, value, newline, where),
    text,
  );
}
