// What a source file says without being run, in any language, and where in the text it says it.

export type Span = Readonly<{ from: number; to: number }>;

/** Stands for whatever only running the file would tell. */
export const CODE = Symbol("code");

/** `null` is also `nil` and `undefined`. */
export type Data = number | string | boolean | null | Table | typeof CODE;
export type Value = Span & Readonly<{ data: Data }>;
/** An item of a list has no key. In JavaScript's `{ gravity }`, the value's span is the whole entry's. */
export type Entry = Span & Readonly<{ key: string | undefined; value: Value }>;

/** An object, an array or a Lua table. A file's top-level names are one too. */
export class Table {
  readonly span: Span;
  /** What stands between the brackets. */
  readonly written: readonly Entry[];
  /** What each key holds once the file's later assignments are made. */
  readonly byKey = new Map<string, Entry>();

  constructor(span: Span, written: readonly Entry[] = []) {
    this.span = span;
    this.written = written;
    for (const entry of written) this.assign(entry);
  }

  assign(entry: Entry): void {
    if (entry.key !== undefined) this.byKey.set(entry.key, entry);
  }
}

/** The name under which a file's top-level table holds what the file returns, or exports by default. */
export const RESULT = "return";

/** Calls that give back the table they are given first, as far as its constants go. */
export const wrappers: ReadonlySet<string> = new Set(["Object.freeze", "resolveTuning", "setmetatable"]);

export function member(table: Data, key: Data | undefined): Data {
  const entry = table instanceof Table && typeof key === "string" ? table.byKey.get(key) : undefined;
  return entry ? entry.value.data : CODE;
}

const operations: ReadonlyMap<string, (a: number, b: number) => number> = new Map([
  ["+", (a, b) => a + b],
  ["-", (a, b) => a - b],
  ["*", (a, b) => a * b],
  ["/", (a, b) => a / b],
  ["**", (a, b) => a ** b],
]);

export function calculate(left: Data, operator: string, right: Data): Data {
  if (typeof left !== "number" || typeof right !== "number") return CODE;
  return operations.get(operator)?.(left, right) ?? CODE;
}

/** As `JSON.parse` would give it. A table without keys is a list. */
export function plain(data: Data): unknown {
  if (!(data instanceof Table)) return data;
  if (data.byKey.size === 0) return data.written.map(({ value }) => plain(value.data));
  return Object.fromEntries([...data.byKey].map(([key, { value }]) => [key, plain(value.data)]));
}
