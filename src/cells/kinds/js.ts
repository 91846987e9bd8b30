import { dequal } from "dequal";
import { InputError, type Place, unknownWord } from "../../sim/common/input-error.ts";
import { attempt, latest, type Result, Waiting } from "../../sim/common/result.ts";
import { builtInRooms } from "../../sim/rooms/built-in.ts";
import type { Room } from "../../sim/rooms/room.ts";
import { type Cell, isRoomKind, isTuningKind } from "../notebook/file.ts";
import type { Inputs } from "./kinds.ts";
import { readRoom } from "./room.ts";
import { stageTake } from "./take.ts";

// The graph never runs JavaScript. It works out each cell's job, and the page tells it what came of the last one.

/** A piece of a chart: an SVG document, or words such as a title or a legend's label. */
export type ChartPart = Readonly<{ svg: string } | { text: string }>;

/** How a value is shown. A table's counts include what is left out. */
export type Output = Readonly<
  | { type: "text"; text: string; whyNotRoom?: string }
  | { type: "table"; columns: string[]; rows: (string | number)[][]; columnCount: number; rowCount: number }
  | { type: "chart"; label: string; rows: ChartPart[][] }
  | { type: "room"; room: Room }
>;

/** How a value reaches the cells that read it: as a copy, or as the number under which the sandbox holds it. */
export type Handle = Readonly<{ copy: unknown } | { held: number }>;
export type JsValue = Readonly<{ output: Output; handle: Handle }>;

/** A cell's code, and the cells that it reads. The same job is never run twice. */
export type JsJob = Readonly<{ name: string; text: string; inputs: Readonly<Record<string, Handle>> }>;
/** A run that had to be stopped is not tried again until its text changes. */
export type Run = Readonly<{ job: JsJob; result: Result<JsValue>; wasStopped?: boolean }>;

/** A name that the code uses and does not declare. `isProvided` is whether it means something without a cell. */
export type Reference = Readonly<{ name: string; place: Place; isProvided: boolean }>;

export type JsHost = Readonly<{
  /** Throws if the code cannot be read. */
  referencesIn(cell: Cell): readonly Reference[];
  lastRun(name: string): Run | undefined;
}>;

/** The sandbox is what keeps these out. Knowing their names only makes for a better message. */
const withheld = ["fetch", "XMLHttpRequest", "WebSocket", "localStorage", "sessionStorage", "indexedDB", "caches"];

export function evaluateJs(cell: Cell, inputs: Inputs): JsValue {
  const job = attempt(() => jobOf(cell, inputs));
  if (job.status === "failed") throw new InputError(job.reason, job.place);
  const run = inputs.lastRun(cell.name);
  // An error stays up until the same code has run again, or it would blink all through a drag.
  if (run?.result.status === "failed" && run.job.text === cell.text) {
    throw new InputError(run.result.reason, run.result.place);
  }
  const value = latest(run?.result);
  if (value && job.status === "ready" && isDone(job.value, run)) return value;
  throw new Waiting(value);
}

export function isDone(job: JsJob, run: Run | undefined): boolean {
  return run?.wasStopped ? run.job.text === job.text : dequal(run?.job, job);
}

export function jobOf(cell: Cell, inputs: Inputs): JsJob {
  const { name: ownName, text } = cell;
  const wanted = inputs.referencesIn(cell).filter(({ name, place, isProvided }) => {
    // A cell hides a built-in from every cell but itself.
    if (inputs.kindOf(name)) return !(isProvided && name === ownName);
    if (builtInRooms.has(name)) return true;
    if (withheld.includes(name)) throw new InputError(`js cells have no storage and no network, so no ${name}`, place);
    if (isProvided) return false;
    throw new InputError(unknownWord("name", name, inputs.readableNames()), place);
  });
  const handles = wanted.map(({ name, place }) => {
    try {
      return [name, handleOf(name, inputs)];
    } catch (error) {
      throw error instanceof InputError ? new InputError(error.reason, place) : error;
    }
  });
  return { name: ownName, text, inputs: Object.fromEntries(handles) };
}

function handleOf(name: string, inputs: Inputs): Handle {
  const kind = inputs.kindOf(name) ?? "room";
  if (kind === "js") return inputs.read("js", name).handle;
  if (isTuningKind(kind)) return { copy: inputs.read("tuning", name).tuning };
  if (isRoomKind(kind)) return { copy: readRoom(name, inputs) };
  if (kind === "take") return { copy: stageTake(name, inputs) };
  throw new InputError(`"${name}" is a ${kind} cell; code can read tunings, rooms, takes and js cells`);
}
