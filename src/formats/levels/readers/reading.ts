import * as v from "valibot";
import { InputError } from "../../../sim/common/input-error.ts";
import type { ReadFile } from "../../text/paths.ts";
import { MissingFile } from "../level.ts";

// What the formats' readers have in common.

export const withoutBom = (text: string): string => text.replace(/^\uFEFF/, "");

/** Reads the first of `paths` that exists, and names it in any mistake. */
export function readPart<Part>(
  what: string,
  paths: readonly string[],
  read: ReadFile,
  parse: (text: string) => Part,
): Part {
  const part = `the ${what} "${paths[0]}"`;
  for (const [index, path] of paths.entries()) {
    let text: string | undefined;
    try {
      text = read(path);
      if (text !== undefined) return parse(withoutBom(text));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const fault = index > 0 && text === undefined ? `is missing, unless it is at "${path}"` : "cannot be read";
      throw new InputError(`${part} ${fault}: ${error.message}`);
    }
  }
  throw new MissingFile(`${part} is missing`);
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`the JSON is cut short or damaged (${(error as Error).message.replace(/\s+/g, " ")})`);
  }
}

export function parseAs<Schema extends v.GenericSchema>(
  what: string,
  schema: Schema,
  data: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const fault = issue.input === undefined ? "is missing" : `cannot be ${issue.received.slice(0, 40)}`;
  throw new InputError(`this is not ${what}: ${v.getDotPath(issue) ?? "its content"} ${fault}`);
}

/** A list of tile ids is too long to copy through a schema. */
export const idList = v.custom<number[]>(
  (ids) => Array.isArray(ids) && ids.every((id) => Number.isInteger(id) && id >= 0),
);
