import { editDistance, InputError, unknownWord } from "../common/input-error.ts";
import type { Grid } from "./room.ts";
import { boundsOf, type Point, type Thing } from "./things.ts";
import { holdsRock, isSlopeTile, Tile } from "./tiles.ts";

// The lines after a room's grid, such as `lift 2,1 width 2 to 8,1 seconds 2`: a kind, a place, then words with values.

export const MAX_THINGS = 10_000;
export const MAX_LIFT_STOPS = 100;
/** Sums of decimals may pass a room's edge by this much. */
const SLACK = 1e-9;

const wordsOf = {
  lift: ["width", "to", "seconds", "name"],
  goal: ["width", "height", "name"],
  pickup: ["width", "height", "name"],
  spring: ["width", "height", "apex", "speed", "name"],
  hazard: ["width", "height", "name"],
  slope: ["left", "right"],
  slab: ["depth"],
} as const satisfies Record<Thing["kind"], readonly string[]>;
const kinds = Object.keys(wordsOf) as Thing["kind"][];

const ranges = {
  width: [0.01, Infinity],
  height: [0.01, Infinity],
  seconds: [0.01, 3600],
  apex: [0.05, 200],
  speed: [0.01, 10_000],
  left: [0, 1],
  right: [0, 1],
  depth: [0.01, 1],
} as const;
type Given = { -readonly [Word in keyof typeof ranges]?: number } & { name?: string; to: Point[] };

/** Quoted text, or a word. Spaces round a comma do not end a word, so `2, 1` is one place. */
const TOKEN = /"(?:[^"\\]|\\.)*"?|'[^']*'|[“‘][^”’]*[”’]|[^\s,]+(?:\s*,\s*[-+.\d][^\s,]*)*|,/g;
const NO_COMMENTS = "a room has no comments, since # is a tile; a thing can have a name";
const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;

const isInGrid = (letter: string): boolean => letter === "P" || Object.values(Tile).includes(letter.charCodeAt(0));

/** Whether the grid ends before this line. A misspelt kind counts too, once an empty row has set it apart. */
export function beginsThings(line: string, isSetApart: boolean): boolean {
  const word = /^\s*([a-z]{3,})\b/i.exec(line)?.[1];
  return (
    word !== undefined &&
    (isSetApart ? [...word].some((letter) => !isInGrid(letter)) : Object.hasOwn(wordsOf, word.toLowerCase()))
  );
}

/** Reads one line. Throws, with the line and column, if it is not a thing inside this grid. */
export function parseThing(text: string, line: number, grid: Grid): Thing {
  const tokens = text.matchAll(TOKEN);
  let column = 1;
  const next = (): string | undefined => {
    const token = tokens.next().value;
    column = (token?.index ?? text.length) + 1;
    return token?.[0];
  };
  try {
    const kind = kindIn(next()!);
    const at = pointIn(next(), kind);
    const given: Given = { to: [] };
    for (let word = next(); word !== undefined; word = next()) readWord(kind, word.toLowerCase(), next, given);
    column = text.search(/\S/) + 1;
    const thing = thingOf(kind, at, given);
    refuseMisplaced(thing, grid);
    return thing;
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.reason, { line, column }) : error;
  }
}

/** The line that `parseThing` reads. */
export function thingLine(thing: Thing): string {
  const place = ({ x, y }: Point): string => `${x},${y}`;
  const { name, to = [], ...numbers }: Partial<Omit<Given, "to">> & { to?: readonly Point[] } = thing;
  const words = wordsOf[thing.kind].flatMap((word) => {
    if (word === "to") return to.map((stop) => `to ${place(stop)}`);
    if (word === "name") return name === undefined ? [] : `name ${nameText(name)}`;
    const isImplied = thing.kind !== "lift" && (word === "width" || word === "height") && numbers[word] === 1;
    return numbers[word] === undefined || isImplied ? [] : `${word} ${numbers[word]}`;
  });
  return [thing.kind, place(thing), ...words].join(" ");
}

export const nameText = (name: string): string => (/^[\w-]+$/.test(name) ? name : JSON.stringify(name));

function kindIn(word: string): Thing["kind"] {
  const kind = kinds.find((known) => known === word.toLowerCase());
  if (kind) return kind;
  const isMisspelt = word.length < 10 && kinds.some((known) => editDistance(word.toLowerCase(), known) <= 2);
  if (isMisspelt) throw new InputError(unknownWord("thing", word, kinds));
  if (/^[a-z]{2}/i.test(word)) throw new InputError(`unknown thing ${quote(word)}; there are ${kinds.join(", ")}`);
  throw new InputError(`after the grid, each line begins with one of ${kinds.join(", ")}; rows of tiles go above them`);
}

function readWord(kind: Thing["kind"], typed: string, next: () => string | undefined, given: Given): void {
  const known: readonly (keyof Given)[] = wordsOf[kind];
  const word = known.find((each) => each === typed);
  if (typed.startsWith("#")) throw new InputError(NO_COMMENTS);
  if (!word) {
    const hint = given.name === undefined ? "" : "; a name with spaces goes in quotes";
    throw new InputError(`a ${kind} takes ${known.join(", ")}, not ${quote(typed)}${hint}`);
  }
  if (word === "to") {
    if (given.to.push(pointIn(next(), word)) <= MAX_LIFT_STOPS) return;
    throw new InputError(`the lift is over the limit of ${MAX_LIFT_STOPS} stops`);
  }
  if (word in given) throw new InputError(`${word} is given twice`);
  if (word === "name") given.name = nameIn(next());
  else given[word] = numberIn(next(), word);
}

function pointIn(token: string | undefined, after: string): Point {
  const parts = token?.split(",").map((part) => part.trim()) ?? [];
  if (parts.length === 2 && parts.every((part) => NUMBER.test(part))) {
    // Adding 0 turns a typed -0 into 0.
    return { x: Number(parts[0]) + 0, y: Number(parts[1]) + 0 };
  }
  throw new InputError(`${after} must be followed by a place, x,y, such as 2.5,1, not ${quote(token)}`);
}

function numberIn(token: string | undefined, word: keyof typeof ranges): number {
  const [min, max] = ranges[word];
  const value = NUMBER.test(token ?? "") ? Number(token) : Number.NaN;
  if (value >= min && value <= max) return value;
  const valid = max === Infinity ? `of ${min} or more` : `from ${min} to ${max}`;
  const hint = /^\d+,\d+$/.test(token ?? "") ? "; write decimals with a point" : "";
  throw new InputError(`${word} must be a number ${valid}, not ${quote(token)}${hint}`);
}

function nameIn(token: string | undefined): string {
  const name = unquoted(token ?? "");
  if (name === "") throw new InputError("name must be followed by a name");
  return name;
}

function unquoted(token: string): string {
  try {
    return token.startsWith('"') ? JSON.parse(token) : token.replace(/^['“‘](.*)['”’]$/, "$1");
  } catch {
    throw new InputError('a name in quotes needs its closing ", and a \\ before any " or \\ inside it');
  }
}

function thingOf(kind: Thing["kind"], at: Point, { to, ...given }: Given): Thing {
  const { width, seconds, left, right } = given;
  if (kind === "lift") {
    if (width === undefined) throw new InputError("a lift needs a width, such as: width 2");
    if (to.length > 0 && seconds === undefined) {
      throw new InputError("a lift that moves needs its time for each way, such as: seconds 2");
    }
    return { kind, ...at, ...given, width, to };
  }
  if ("apex" in given && "speed" in given) throw new InputError("a spring takes an apex or a speed, not both");
  if (kind === "slab") {
    if (given.depth === undefined) throw new InputError("a slab needs the depth of its rock, such as: depth 0.5");
    return { kind, ...at, depth: given.depth };
  }
  if (kind !== "slope") return { kind, ...at, width: 1, height: 1, ...given };
  if (left === undefined || right === undefined || left + right === 0) {
    throw new InputError("a slope needs the height of its floor at each side, not both 0, such as: left 0 right 0.5");
  }
  return { kind, ...at, left, right };
}

function refuseMisplaced(thing: Thing, grid: Grid): void {
  if (!isInRoom(thing, grid)) {
    const what = thing.kind === "lift" && thing.to.length > 0 ? "lift's path" : thing.kind;
    throw new InputError(`the ${what} goes outside the room, which is ${grid.width} × ${grid.height}`);
  }
  const { kind, x, y } = thing;
  const tile = Number.isInteger(x) && Number.isInteger(y) ? grid.tiles[y * grid.width + x] : undefined;
  if (kind === "slab" && !holdsRock(tile)) {
    throw new InputError(`a slab line reshapes a block or a slope of the grid, and there is none at ${x},${y}`);
  }
  if (kind === "slope" && !isSlopeTile(tile)) {
    throw new InputError(`a slope line reshapes a / or \\ of the grid, and there is none at ${x},${y}`);
  }
}

export function isInRoom(thing: Thing, room: Pick<Grid, "width" | "height">): boolean {
  const { x, y, width, height } = boundsOf(thing);
  return x >= 0 && y >= 0 && x + width <= room.width + SLACK && y + height <= room.height + SLACK;
}

const quote = (token: string | undefined): string => (token === undefined ? "nothing" : `"${token.slice(0, 40)}"`);
