import * as v from "valibot";
import { atKey, checkShape, fields, type Mapping, oneOf, wholeNumber, word } from "../../formats/text/yaml.ts";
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
import { isTuningKind } from "../notebook/file.ts";
import { storedRoom } from "./baseline.ts";
import type { Inputs } from "./kinds.ts";
import { readRoom } from "./room.ts";
import { stageTake } from "./take.ts";

const TILES = `tiles must be a whole number from 1 to ${MAX_DROP_TILES}`;
const EXCEPT = "except must be a list of the names of goals and pickups, such as [secret]";

const schemas: Readonly<Record<Argument, v.GenericSchema>> = {
  gait: v.optional(oneOf("gait", choices.gait), choices.gait[0]),
  grab: v.optional(v.boolean("grab must be true or false"), choices.grab[0]),
  by: v.optional(oneOf("way down", choices.by), choices.by[0]),
  tiles: wholeNumber(1, MAX_DROP_TILES, TILES),
  take: v.string("take must be the name of a take"),
  room: v.string("room must be the name of a room"),
  against: v.string("against must be the name of a tuning or a baseline"),
  max_damage: v.optional(wholeNumber(0, Infinity, "max_damage must be a whole number, 0 or more")),
  ropes: v.optional(wholeNumber(0, Infinity, "ropes must be a whole number, 0 or more")),
  except: v.optional(v.array(word(EXCEPT), EXCEPT)),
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
  const { against, room } = question;
  return against === undefined
    ? trial
    : { ...trial, ...atKey(mapping, "against", () => lookUpAgainst(against, room!, inputs)) };
}

function lookUpAgainst(name: string, room: string, inputs: Inputs): Pick<Trial, "against" | "stored"> {
  if (kindOfAgainst(name, inputs) === "tuning") return { against: inputs.read("tuning", name).tuning };
  return { stored: storedRoom(inputs.read("baseline", name), name, room) };
}

/** Throws unless the name is a tuning's or a baseline's. */
export function kindOfAgainst(name: string, inputs: Inputs): "tuning" | "baseline" {
  const kind = inputs.kindOf(name);
  if (isTuningKind(kind)) return "tuning";
  if (kind === "baseline") return kind;
  if (kind) throw new InputError(`"${name}" is a ${kind} cell, not a tuning or a baseline`);
  throw new InputError(unknownWord("tuning or baseline", name, inputs.namesOf("tuning", "baseline")));
}

function checkExcept({ except = [], room: roomName }: Question, room: Room): void {
  const names = prizeNames(room);
  const stranger = except.find((name) => !names.includes(name));
  if (stranger === undefined) return;
  const hint = names.length === 0 ? `; none in the room "${roomName}" has a name` : "";
  throw new InputError(unknownWord("goal or pickup", stranger, names) + hint);
}

function withCells(question: Question, inputs: Inputs): Trial {
  if (question.room !== undefined) return { question, room: readRoom(question.room, inputs) };
  if (question.take === undefined) return { question };
  const { tuning: _, ...take } = stageTake(question.take, inputs);
  return { question, take };
}

/** The tuning that a question's take was played under, or its baseline stored under. It stands in for the notebook's first. */
export function ownTuningOf({ take, against }: Question, inputs: Inputs): string | undefined {
  if (take !== undefined) return inputs.read("take", take).tuning;
  return against !== undefined && inputs.kindOf(against) === "baseline"
    ? inputs.read("baseline", against).tuning
    : undefined;
}
