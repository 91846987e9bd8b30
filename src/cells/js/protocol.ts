import * as v from "valibot";
import type { Handle } from "../kinds/js.ts";

// What the page and the sandbox say to each other.

export const MAX_RUN_SECONDS = 5;
export const MAX_TEXT = 10_000;
export const MAX_ROWS = 200;
export const MAX_COLUMNS = 30;
export const MAX_ENTRY = 200;
export const MAX_CHART_BYTES = 2_000_000;
export const MAX_CHART_PARTS = 500;
/** Longer text stays in the sandbox, and so cannot be a room. */
export const MAX_COPIED_TEXT = 5_000_000;

/** Run `body`, and hold its value under `serial`. Of the values held so far, only `keep` are still needed. */
export type Request = Readonly<{
  name: string;
  body: string;
  inputs: Readonly<Record<string, Handle>>;
  serial: number;
  keep: readonly number[];
}>;

const text = (most: number) => v.pipe(v.string(), v.maxLength(most));
const list = <Item extends v.GenericSchema>(item: Item, most: number) => v.pipe(v.array(item), v.maxLength(most));
const count = v.pipe(v.number(), v.safeInteger());
const chartPart = v.union([v.object({ svg: text(MAX_CHART_BYTES) }), v.object({ text: text(MAX_ENTRY) })]);

const shownSchema = v.variant("type", [
  v.object({ type: v.literal("text"), text: text(MAX_TEXT) }),
  v.object({
    type: v.literal("table"),
    columns: list(text(MAX_ENTRY), MAX_COLUMNS),
    rows: list(list(v.union([text(MAX_ENTRY), v.number()]), MAX_COLUMNS), MAX_ROWS),
    columnCount: count,
    rowCount: count,
  }),
  v.object({
    type: v.literal("chart"),
    label: text(MAX_ENTRY),
    rows: list(list(chartPart, MAX_CHART_PARTS), MAX_CHART_PARTS),
  }),
]);

/** Checked by the page, because a cell's code can tamper with anything in the sandbox. */
export const replySchema = v.union([
  v.object({ shown: shownSchema, copy: v.optional(v.union([text(MAX_COPIED_TEXT), v.number(), v.boolean()])) }),
  v.object({ error: text(MAX_TEXT), line: v.optional(count) }),
]);

export type Shown = v.InferOutput<typeof shownSchema>;
export type Reply = v.InferOutput<typeof replySchema>;

/** Runs one request at a time, away from the page. */
export type Sandbox = Readonly<{
  /** Whether it came up. */
  started: Promise<boolean>;
  /** Undefined if the time ran out, after which the sandbox is good only for closing. */
  run(request: Request): Promise<Reply | undefined>;
  close(): void;
}>;
