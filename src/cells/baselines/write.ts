import { Document, visit } from "yaml";
import { InputError } from "../../sim/common/input-error.ts";
import { attempt } from "../../sim/common/result.ts";
import { countEach } from "../../sim/common/sets.ts";
import { keyInRecord, type Mention, type Reached } from "../../sim/reach/reached.ts";
import { editCell } from "../edits/edits.ts";
import { type BaselineValue, evaluateBaseline } from "../kinds/baseline.ts";
import type { Edit } from "../notebook/editor.ts";
import { checked } from "../notebook/layout.ts";
import { keepComments } from "./comments.ts";

/** Throws if the cell has a mistake, which may be an edit half made, or if the notebook would be too large to open again. */
export function setBaseline(name: string, value: BaselineValue): Edit {
  const rewrite = editCell(name, (text, newline) => {
    if (attempt(() => evaluateBaseline({ text })).status === "failed")
      throw new InputError(`the baseline "${name}" has an error: mend it, and renew it again`);
    return baselineText(value, text, newline);
  });
  return (notebook) => checked(rewrite(notebook));
}

/** A baseline cell's text, a line to each thing and each row. Comments in the `old` text stay with what they are about. */
export function baselineText({ tuning, rooms }: BaselineValue, old: string, newline: string): string {
  const sorted = [...rooms.keys()].sort().map((name) => [name, written(rooms.get(name))] as const);
  const fresh = new Document({ tuning, rooms: new Map(sorted) }, { aliasDuplicateObjects: false });
  visit(fresh, {
    Collection(key, node) {
      node.flow = typeof key === "number";
    },
  });
  keepComments(old, fresh);
  const options = {
    lineWidth: 0,
    flowCollectionPadding: false,
    blockQuote: false,
    doubleQuotedAsJSON: true,
    nullStr: "",
  };
  return fresh.toString(options).replaceAll("\n", newline);
}

function written(reached: Reached | undefined): object | null {
  if (!reached) return null;
  const { prizes, runs } = reached;
  const rows = new Map<number, string[]>();
  for (const { y, from, to } of runs) rows.set(y, [...(rows.get(y) ?? []), from === to ? `${from}` : `${from}-${to}`]);
  // A lone column is written as a number, which needs no quotes.
  const places = new Map([...rows].map(([y, spans]) => [y, /^\d+$/.test(`${spans}`) ? +spans[0]! : spans.join(", ")]));
  const [goals, pickups] = ["goal", "pickup"].map((kind) => entriesOf(prizes.filter((prize) => prize.kind === kind)));
  return { ...(goals!.length > 0 && { goals }), ...(pickups!.length > 0 && { pickups }), places };
}

function entriesOf(prizes: readonly Mention[]): unknown[] {
  const counts = countEach(prizes.map(keyInRecord));
  return prizes.flatMap((prize): unknown[] => {
    const { name, x, y } = prize;
    if (name === undefined) return [[x, y]];
    const count = counts.get(keyInRecord(prize));
    if (!counts.delete(keyInRecord(prize))) return [];
    return [count === 1 ? name : { name, count }];
  });
}
