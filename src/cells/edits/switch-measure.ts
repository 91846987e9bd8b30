import { removeKey, setKey, type Where } from "../../formats/text/yaml-edit.ts";
import { argumentNames } from "../kinds/read-question.ts";
import { type MeasureName, measures, type Question } from "../measures/measures.ts";

/** New values by key, with undefined for a key that is to go. */
export type Changes = Readonly<Record<string, unknown>>;

/** The cells to name in a question that has named none yet. */
export type Offers = Readonly<Partial<Record<"take" | "room" | "against", string>>>;

const FIRST_DEPTH = 7;

/** Another measure keeps the arguments that it shares with this one, and loses the rest. */
export function switchingTo(measure: MeasureName, question: Question, offers: Offers): Changes {
  const { takes } = measures[measure];
  const lost = argumentNames.filter((name) => !takes.includes(name)).map((name) => [name, undefined]);
  return {
    measure,
    ...Object.fromEntries(lost),
    ...(takes.includes("tiles") && { tiles: question.tiles ?? FIRST_DEPTH }),
    ...(takes.includes("take") && { take: question.take ?? offers.take }),
    ...(takes.includes("room") && { room: question.room ?? offers.room }),
    ...(takes.includes("against") && { against: question.against ?? offers.against }),
  };
}

export function withChanges(text: string, changes: Changes, newline: string, where?: Where): string {
  return Object.entries(changes).reduce(
    (edited, [key, value]) =>
      value === undefined ? removeKey(edited, key, where) : setKey(edited, key, value, newline, where),
    text,
  );
}
