import { InputError } from "../../sim/common/input-error.ts";
import type { Point } from "../../sim/rooms/things.ts";
import { linesOf } from "../text/splice.ts";

// Godot's text format, for scenes, resources and project.godot alike: [headings], each followed by lines of key = value.

type Values = ReadonlyMap<string, string>;
/** Values are left as they were written, but for the quotes around text. */
export type Section = Readonly<{
  tag: string;
  heading: Values;
  values: Values;
  /** Where in the text the heading ends, and where each value begins. */
  headingEnd: number;
  starts: ReadonlyMap<string, number>;
}>;

export const TOO_OLD = "this file is from Godot 3 or earlier: open it in Godot 4 and save it again";

export function parseResource(text: string): Section[] {
  if (!/^\s*(;.*\s+)*\[gd_(scene|resource)\b/.test(text)) {
    throw new InputError("this is not a Godot text scene or resource (.tscn or .tres)");
  }
  const sections = parseSections(text).slice(1);
  if (Number(sections[0]!.heading.get("format")) < 3) {
    throw new InputError(TOO_OLD);
  }
  return sections;
}

/** The first section has no tag, and holds what comes before any heading. */
export function parseSections(text: string): Section[] {
  const sections = [{ tag: "", heading: new Map(), values: new Map(), headingEnd: 0, starts: new Map() }];
  for (const { statement, at } of statementsOf(text)) {
    const tag = /^\[(\w+)/.exec(statement)?.[1];
    const equals = statement.indexOf("=");
    const value = statement.slice(equals + 1).trim();
    const end = text.indexOf(statement, at) + statement.length;
    if (tag) {
      const pairs = statement.matchAll(/(\w+)= ?("(?:[^"\\]|\\.)*"|\w+\([^)]*\)|\[[^\]]*\]|[^\s\]]+)/g);
      const heading = new Map(Array.from(pairs, ([, key, written]) => [key!, unquoted(written!)]));
      sections.push({ tag, heading, values: new Map(), headingEnd: end, starts: new Map() });
    } else if (equals > 0 && value) {
      const key = statement.slice(0, equals).trim();
      sections.at(-1)!.values.set(key, unquoted(value));
      sections.at(-1)!.starts.set(key, end - value.length);
    } else throw damaged(text, at, "expected key = value");
  }
  return sections;
}

/** A statement ends with its line, unless a string or a bracket is still open. */
function* statementsOf(text: string): Generator<{ statement: string; at: number }> {
  let [at, depth, isQuoted, isComment] = [0, 0, false, false];
  for (const { 0: mark, index } of `${text}\n`.matchAll(/\\.|[";()[\]{}\r\n]/gs)) {
    const endsLine = /[\r\n]/.test(mark);
    if (isComment) {
      if (endsLine) [at, isComment] = [index + mark.length, false];
    } else if (mark === '"') isQuoted = !isQuoted;
    else if (isQuoted) continue;
    else if ("([{".includes(mark)) depth++;
    else if (")]}".includes(mark)) depth--;
    else if (depth === 0 && (endsLine || mark === ";")) {
      const statement = text.slice(at, index).trim();
      if (statement) yield { statement, at };
      [at, isComment] = [index + 1, !endsLine];
    }
  }
  if (depth !== 0 || isQuoted) throw damaged(text, at, "what begins here is never closed");
}

function damaged(text: string, at: number, cause: string): InputError {
  const line = linesOf(text.slice(0, at)).length;
  return new InputError(`the file is cut short or damaged (${cause})`, { line });
}

const unquoted = (value: string): string => (/^&?"/.test(value) ? value.replace(/^&?"|"$|\\(.)/gs, "$1") : value);

/** What is between the brackets of a value such as `Vector2(3, 4)`. */
export function argumentsOf(value = ""): string {
  return value.slice(value.indexOf("(") + 1, -1).trim();
}

export function numbersOf(value?: string): number[] {
  const numbers = argumentsOf(value) ? argumentsOf(value).split(",").map(Number) : [];
  if (numbers.every(Number.isFinite)) return numbers;
  throw new InputError(`the file is damaged: expected numbers in ${value!.slice(0, 40)}`);
}

export function pointsOf(value?: string): Point[] {
  const numbers = numbersOf(value);
  return Array.from({ length: numbers.length >> 1 }, (_, at) => ({ x: numbers[2 * at]!, y: numbers[2 * at + 1]! }));
}

/** Finds the section that a value such as `SubResource("a")` or `ExtResource("1")` stands for. */
export function resolverOf(sections: readonly Section[]): (value?: string) => Section | undefined {
  const byId = new Map(sections.map((section) => [`${section.tag} ${section.heading.get("id")}`, section]));
  return (value) =>
    value ? byId.get(`${value.startsWith("Ext") ? "ext" : "sub"}_resource ${unquoted(argumentsOf(value))}`) : undefined;
}
