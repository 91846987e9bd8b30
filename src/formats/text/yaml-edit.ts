import { dequal } from "dequal";
import {
  isAlias,
  isMap,
  isScalar,
  isSeq,
  type Pair,
  type ParsedNode,
  stringify,
  type YAMLMap,
  type YAMLSeq,
} from "yaml";
import { InputError } from "../../sim/common/input-error.ts";
import { lineStart, type Splice, spliced } from "./splice.ts";
import { parseYaml } from "./yaml.ts";

// Edits are splices into the user's own text, so that every byte they do not concern stays as it was typed.

type Entry = Pair<ParsedNode, ParsedNode | null>;

/**
 * `item` picks a mapping out of a list of them, which is the whole text or the value of the key `under`. A new key
 * goes in ahead of the key `before`, or else last.
 */
export type Where = Readonly<{ under?: string; item?: number; before?: string }>;

export function setKey(text: string, key: string, value: unknown, newline: string, where: Where = {}): string {
  const { map, entry } = findEntry(text, key, where);
  if (entry) return spliced(text, rewriteEntry(text, entry, value, newline));
  const line = `${quoted(key)}: ${inline(value)}`;
  const indent = map ? " ".repeat(map.range[0] - lineStart(text, map.range[0])) : "";
  const [next, last] = [where.before && findEntry(text, where.before, where).entry, map?.items.at(-1)];
  if (next) return inserted(text, next.key.range[0], line + (map!.flow ? ", " : newline + indent));
  if (map?.flow) return last ? inserted(text, endOf(last), `, ${line}`) : inserted(text, map.range[0] + 1, line);
  const end = where.item === undefined && where.under === undefined ? text.length : lineEnd(text, endOf(last!) - 1);
  return withLine(text, end, indent + line, newline);
}

/**
 * Makes the mapping under `key` hold just these entries, a line to each, or takes it out if there are none. An entry
 * that stays keeps its line. A new mapping goes in ahead of the key `before`, or else last.
 */
export function setEntries(
  text: string,
  key: string,
  entries: Readonly<Record<string, unknown>>,
  newline: string,
  before?: string,
): string {
  const { map, entry } = findEntry(text, key);
  const old: Record<string, unknown> = isMap(entry?.value) ? entry.value.toJSON() : {};
  const [where, names] = [{ under: key }, Object.keys(entries)];
  const gone = Object.keys(old).filter((name) => !names.includes(name));
  const withoutGone = (from: string): string => gone.reduce((last, name) => removeKey(last, name, where), from);
  if (names.length === 0) return removeKey(map?.flow ? text : withoutGone(text), key);
  if (Object.keys(old).length > 0) {
    const changed = names.filter((name) => !dequal(old[name], entries[name]));
    return withoutGone(changed.reduce((last, name) => setKey(last, name, entries[name], newline, where), text));
  }
  if (map?.flow) return setKey(text, key, entries, newline, { before });
  const rest = removeKey(text, key);
  const indent = map ? " ".repeat(map.range[0] - lineStart(text, map.range[0])) : "";
  const lines = [`${key}:`, ...names.map((name) => `  ${quoted(name)}: ${inline(entries[name])}`)];
  const next = before === undefined ? undefined : findEntry(rest, before).entry;
  const at = next ? lineStart(rest, next.key.range[0]) : rest.length;
  return withLine(rest, at, lines.map((line) => indent + line).join(newline), newline);
}

export function renameKey(text: string, key: string, name: string, where: Where = {}): string {
  const [from, to] = findEntry(text, key, where).entry!.key.range;
  return spliced(text, [{ from, to, insert: name }]);
}

/** Takes the key's lines out, but for a comment on them. */
export function removeKey(text: string, key: string, where: Where = {}): string {
  const { map, entry } = findEntry(text, key, where);
  if (!map || !entry) return text;
  const [from, to] = [entry.key.range[0], endOf(entry)];
  if (map.flow) return withoutFlowPart(text, from, to);
  const rest = text.slice(to, lineEnd(text, to - 1));
  const followsDash = text.slice(lineStart(text, from), from).includes("-");
  if (rest.includes("#") || followsDash) return text.slice(0, from) + text.slice(to).trimStart();
  return text.slice(0, lineStart(text, from)) + text.slice(to + rest.length);
}

/** Adds to the end of a list, or starts one. */
export function addItem(text: string, value: unknown, newline: string): string {
  const list = parseYaml(text).document.contents;
  if (!isSeq(list)) return withLine(text, text.length, `- ${inline(value)}`, newline);
  const [start, last] = [list.range[0], list.items.at(-1)];
  if (!last) return inserted(text, start + 1, inline(value));
  if (list.flow) return inserted(text, last.range[1], `, ${inline(value)}`);
  const indent = text.slice(lineStart(text, start), start);
  return withLine(text, lineEnd(text, trimmedEnd(text, last)), `${indent}- ${inline(value)}`, newline);
}

/** Takes an item's lines out. A comment on them is about that item, and goes with it. */
export function removeItem(text: string, item: number): string {
  const list = parseYaml(text).document.contents as YAMLSeq.Parsed;
  const node = list.items[item] as ParsedNode;
  if (list.flow) return withoutFlowPart(text, node.range[0], node.range[1]);
  const dash = text.slice(0, node.range[0]).search(/^ *-(?![\s\S]*^ *-)/m);
  return text.slice(0, dash) + text.slice(lineEnd(text, trimmedEnd(text, node)));
}

export function hasComment(text: string, key: string): boolean {
  const { entry } = findEntry(text, key);
  return entry !== undefined && text.slice(entry.key.range[0], lineEnd(text, endOf(entry) - 1)).includes("#");
}

function findEntry(text: string, key: string, { under, item }: Where = {}): { map?: YAMLMap.Parsed; entry?: Entry } {
  const { document } = parseYaml(text);
  const contents = under === undefined ? document.contents : (document.get(under, true) as ParsedNode);
  if (isAlias(contents)) throw new InputError(`${under} is a copy of &${contents.source}: change it in the file`);
  const map = item === undefined ? contents : (contents as YAMLSeq.Parsed).items[item];
  if (isAlias(map)) throw new InputError(`this is a copy of &${map.source}: change it in the source`);
  if (!isMap(map)) return {};
  return { map, entry: map.items.find((pair) => isScalar(pair.key) && pair.key.value === key) };
}

function rewriteEntry(text: string, entry: Entry, value: unknown, newline: string): Splice[] {
  const node = entry.value;
  const isEmpty = !node || node.range[0] === node.range[1];
  const isBlock = (isSeq(node) || isMap(node)) && !node.flow;
  const inPlace = isEmpty ? undefined : rewriteParts(text, node, value, newline);
  if (inPlace) return inPlace;
  if (!isEmpty && !isBlock) return [replace(text, node, value)];
  const afterKey = entry.key.range[1];
  const to = isEmpty ? text.indexOf(":", afterKey) + 1 : trimmedEnd(text, node);
  return [{ from: afterKey, to, insert: `: ${inline(value)}` }];
}

/** Rewrites just the parts of `node` that differ, or gives up if the value has another shape. */
function rewriteParts(text: string, node: ParsedNode, value: unknown, newline: string): Splice[] | undefined {
  if (dequal(node.toJSON(), value)) return [];
  if (isSeq(node) && Array.isArray(value)) return rewriteItems(text, node, value, newline);
  if (!isMap(node) || typeof value !== "object" || value === null) return undefined;
  const next = new Map(Object.entries(value));
  const keyOf = (entry: Entry): string => String(entry.key.toJSON());
  if (next.size !== node.items.length || !node.items.every((entry) => next.has(keyOf(entry)))) return undefined;
  return node.items.flatMap((entry) => rewriteEntry(text, entry, next.get(keyOf(entry)), newline));
}

function rewriteItems(text: string, list: YAMLSeq.Parsed, values: unknown[], newline: string): Splice[] | undefined {
  const items = list.items as ParsedNode[];
  if (values.length !== items.length && (list.flow || values.length === 0)) return undefined;
  // Items that match at the end keep their lines; those before them pair up in order.
  let kept = 0;
  while (kept < Math.min(items.length, values.length) && dequal(items.at(-1 - kept)!.toJSON(), values.at(-1 - kept)))
    kept++;
  const [old, next] = [items.slice(0, items.length - kept), values.slice(0, values.length - kept)];

  const changed = old.flatMap((item, index): Splice[] => {
    if (index < next.length)
      return rewriteParts(text, item, next[index], newline) ?? [replace(text, item, next[index])];
    return [{ from: lineStart(text, item.range[0]), to: lineEnd(text, trimmedEnd(text, item)), insert: "" }];
  });
  const last = old.at(-1);
  const at = last ? lineEnd(text, trimmedEnd(text, last)) : lineStart(text, list.range[0]);
  const indent = text.slice(lineStart(text, list.range[0]), list.range[0]);
  const added = next.slice(old.length).map((value) => `${indent}- ${inline(value)}${newline}`);
  return [...changed, { from: at, to: at, insert: added.join("") }];
}

/** One comma goes with it: the one after it, or else the one before. */
function withoutFlowPart(text: string, from: number, to: number): string {
  const [head, tail] = [text.slice(0, from), text.slice(to)];
  const comma = /^\s*,\s*/.exec(tail);
  return comma ? head + tail.slice(comma[0].length) : head.replace(/,\s*$/, "") + tail;
}

function withLine(text: string, at: number, line: string, newline: string): string {
  return inserted(text, at, `${/[^\r\n]/.test(text.charAt(at - 1)) ? newline : ""}${line}${newline}`);
}

const inserted = (text: string, at: number, insert: string): string => spliced(text, [{ from: at, to: at, insert }]);

function replace(text: string, node: ParsedNode, value: unknown): Splice {
  return { from: node.range[0], to: trimmedEnd(text, node), insert: inline(value) };
}

/** Between brackets, more characters need quotes than on a line of their own. */
const quoted = (each: unknown): string =>
  typeof each === "string" && /[,[\]{}]|^-/.test(each) ? JSON.stringify(each) : inline(each);

function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(quoted).join(", ")}]`;
  return stringify(value, { collectionStyle: "flow", lineWidth: 0, blockQuote: false }).trimEnd();
}

const endOf = (entry: Entry): number => (entry.value ?? entry.key).range[1];
const trimmedEnd = (text: string, node: ParsedNode): number => text.slice(0, node.range[1]).trimEnd().length;
const lineEnd = (text: string, at: number): number => at + /^[^\r\n]*\r?\n?/.exec(text.slice(at))![0].length;
