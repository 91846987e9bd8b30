import * as v from "valibot";
import { atKey, checkShape, fields, type Mapping, oneOf, wholeNumber } from "../../formats/text/yaml.ts";
import { InputError, unknownWord } from "../../sim/common/input-error.ts";
import { prizeNames } from "../../sim/rooms/prizes.ts";
import type { Room } from "../../sim/rooms/room.ts";
import {
  type Argument,
  choices,
  MAX_DROP_TILES,
  type MeasureName,
  measures,
  type Question,
  type Trial,
} from "../measures/measures.ts";
import type { Inputs } from "./kinds.ts";
import { readRoom } from "./room.ts";
import { stageTake } from "./take.ts";

const TILES = `tiles must be a whole number from 1 to ${MAX_DROP_TILES}`;
const EXCEPT = "except must be a list of the names of goals and pickups, such as [secret]";

/** YAML reads a name such as 7 as a number. */
const prizeName = v.pipe(v.union([v.string(), v.number()], EXCEPT), v.toString());

const schemas: Readonly<Record<Argument, v.GenericSchema>> = {
  gait: v.optional(oneOf("gait", choices.gait), choices.gait[0]),
  grab: v.optional(v.boolean("grab must be true or false"), choices.grab[0]),
  by: v.optional(oneOf("way down", choices.by), choices.by[0]),
  tiles: wholeNumber(1, MAX_DROP_TILES, TILES),
  take: v.string("take must be the name of a take"),
  room: v.string("room must be the name of a room"),
  against: v.string("against must be the name of a tuning"),
  max_damage: v.optional(wholeNumber(0, Infinity, "max_damage must be a whole number, 0 or more")),
  ropes: v.optional(wholeNumber(0, Infinity, "ropes must be a whole number, 0 or more")),
  except: v.optional(v.array(prizeName, EXCEPT)),
};

export const argumentNames = Object.keys(schemas) as Argument[];

/** Reads one of these measures and its arguments, from a mapping that may also hold the `others`. */
export function readQuestion<Name extends MeasureName, const Others extends v.ObjectEntries>(
  mapping: Mapping,
  names: readonly Name[],
  others: Others,
): Readonly<{ question: Question<Name>; rest: v.InferOutput<v.ObjectSchema<Others, undefined>> }> {
  const anyArguments = Object.fromEntries(argumentNames.map((name) => [name, v.optional(v.unknown())]));
  const rest = checkShape(mapping, fields({ measure: oneOf("measure", names), ...anyArguments, ...others }));
  const measure = mapping.values.measure as Name;
  const { args } = measures[measure];
  const stray = argumentNames.find((name) => name in mapping.values && !args.includes(name));
  if (stray) throw new InputError(`${measure} takes no ${stray}`, { line: mapping.lineOf([stray]) });
  const ownArguments = Object.fromEntries(args.map((name) => [name, schemas[name]]));
  const given = checkShape(
    mapping,
    v.object(ownArguments, ({ expected }) => `${measure} needs ${expected}`),
  );
  return { question: { measure, ...given }, rest: rest as never };
}

/** Looks up what the question names. A mistake is placed in the mapping that it was read from. */
export function trialOf(question: Question, mapping: Mapping, inputs: Inputs): Trial {
  const trial = atKey(mapping, question.room === undefined ? "take" : "room", () => withCells(question, inputs));
  if (question.except) atKey(mapping, "except", () => checkExcept(question, trial.room!));
  return trial;
}

function checkExcept({ except = [], room: roomName }: Question, room: Room): void {
  const names = prizeNames(room);
  const stranger = except.find((name) => !names.includes(name));
  if (stranger === undefined) return;
  const hint = names.length === 0 ? `; none in the room "${roomName}" has a name` : "";
  throw new InputError(unknownWord("goal or pickup", stranger, names) + hint);
}

function withCells(question: Question, inputs: Inputs): Trial {
  if (question.room !== undefined) {
    const against = question.against === undefined ? undefined : inputs.read("tuning", question.against).tuning;
    return { question, room: readRoom(question.room, inputs), against };
  }
  if (question.take === undefined) return { question };
  const { tuning: _, ...take } = stageTake(question.take, inputs);
  return { question, take };
}

/** The tuning that a question's take was played under, which stands in for the notebook's first. */
export function ownTuningOf({ take }: Question, inputs: Inputs): string | undefined {
  return take === undefined ? undefined : inputs.read("take", take).tuning;
}
