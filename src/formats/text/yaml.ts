import * as v from "valibot";
import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import { InputError, unknownWord } from "../../sim/common/input-error.ts";
import { withoutLoneCr } from "./splice.ts";

type Path = readonly (string | number)[];
type Parsed = Readonly<{ document: Document.Parsed; lines: LineCounter }>;

/** A YAML mapping that can say which line each of its keys is on. */
export type Mapping = Readonly<{ values: Readonly<Record<string, unknown>>; lineOf(path: Path): number | undefined }>;

const NOT_KEY_VALUE = 'expected lines of "key: value", with a space after the colon';

/** A drag runs the same few cells again on every frame, so the last short texts are kept parsed. */
const recent = new Map<string, Parsed>();
const KEPT = { texts: 32, length: 4000 };

export function parseYaml(text: string): Parsed {
  const parsed = recent.get(text) ?? parseAfresh(text);
  recent.delete(text);
  if (text.length <= KEPT.length) recent.set(text, parsed);
  if (recent.size > KEPT.texts) recent.delete(recent.keys().next().value!);
  return parsed;
}

function parseAfresh(text: string): Parsed {
  const lines = new LineCounter();
  const document = parseDocument(withoutLoneCr(text), { lineCounter: lines, prettyErrors: false });
  const [problem] = [...document.errors, ...document.warnings];
  if (problem) {
    const { line, col } = lines.linePos(problem.pos[0]);
    throw new InputError(problem.message.startsWith("Implicit") ? NOT_KEY_VALUE : problem.message, {
      line,
      column: col,
    });
  }
  return { document, lines };
}

export function readYaml(text: string): unknown {
  return contentsOf(parseYaml(text).document);
}

export function readMapping(text: string): Mapping {
  const parsed = parseYaml(text);
  return mappingAt(parsed, [], contentsOf(parsed.document) ?? {}, NOT_KEY_VALUE);
}

/** An item's `note` is the comment that ends its first line. `read` throws if the item is not a mapping. */
export type Item = Readonly<{ line: number; text: string; note: string | undefined; read(): Mapping }>;

/** A list of mappings, of which `example` is one. A text of nothing but comments is an empty list. */
export function readList(text: string, example: string): Item[] {
  const parsed = parseYaml(text);
  const values = contentsOf(parsed.document) ?? [];
  const list = parsed.document.contents;
  if (!Array.isArray(values)) {
    throw new InputError(`expected a list, with lines such as - ${example}`, { line: lineAt(parsed, list) });
  }
  return (isSeq(list) ? list.items : []).map((node, index) => ({
    line: lineAt(parsed, node)!,
    text: text.slice(node.range[0], node.range[1]).trim(),
    note: /^.*?[ \t]#(.*)/.exec(text.slice(node.range[0]))?.[1]?.trim(),
    read: () => mappingAt(parsed, [index], values[index], `expected keys and values, such as ${example}`),
  }));
}

function mappingAt(parsed: Parsed, root: Path, values: unknown, otherwise: string): Mapping {
  const { document } = parsed;
  if (typeof values !== "object" || values === null || Array.isArray(values)) {
    throw new InputError(otherwise, { line: lineAt(parsed, document.getIn(root, true)) });
  }
  const lineOf = (path: Path): number | undefined => {
    if (path.length === 0) return undefined;
    const parent = document.getIn(path.slice(0, -1), true);
    const node = isMap(parent)
      ? parent.items.find(({ key }) => isScalar(key) && String(key.value) === path.at(-1))?.key
      : document.getIn(path, true);
    return lineAt(parsed, node) ?? lineOf(path.slice(0, -1));
  };
  return { values: values as Record<string, unknown>, lineOf: (path) => lineOf([...root, ...path]) };
}

function lineAt({ lines }: Parsed, node: unknown): number | undefined {
  return isNode(node) && node.range ? lines.linePos(node.range[0]).line : undefined;
}

function contentsOf(document: Document): unknown {
  try {
    return document.toJS();
  } catch (error) {
    // A bad alias shows only now.
    throw new InputError((error as Error).message);
  }
}

/** Runs `work`, and gives a mistake that it finds the line of `key`, or of the key that the mistake names. */
export function atKey<T>(mapping: Mapping, key: string | undefined, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.reason, { line: mapping.lineOf([key ?? error.place.key ?? ""]) });
  }
}

/** An object with just these keys. Any other is refused with the nearest one. */
export function fields<const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, v.ErrorMessage<v.StrictObjectIssue>> {
  return v.strictObject(entries, (issue) => {
    if (issue.expected === "never") return unknownWord("key", String(issue.input), Object.keys(entries));
    return issue.expected === "Object"
      ? `expected keys and values, not ${issue.received}`
      : `${issue.expected} is missing`;
  });
}

export function oneOf<const Word extends string>(what: string, words: readonly Word[]): v.GenericSchema<Word> {
  return v.picklist(words, (issue) => unknownWord(what, String(issue.input), words));
}

export function checkShape<Schema extends v.GenericSchema>(mapping: Mapping, schema: Schema): v.InferOutput<Schema> {
  const result = v.safeParse(schema, mapping.values);
  if (result.success) return result.output;
  // A misspelt key is also a missing one, and the misspelling is the better news.
  const issue = result.issues.find(({ expected }) => expected === "never") ?? result.issues[0];
  const path = issue.path?.map(({ key }) => key as string | number) ?? [];
  throw new InputError(issue.message, { line: mapping.lineOf(path) });
}

export const wholeNumber = (least: number, most: number, message: string): v.GenericSchema<number> =>
  v.pipe(v.number(message), v.integer(message), v.minValue(least, message), v.maxValue(most, message));

/** A name, which YAML reads as a number if it is one such as 7. */
export const word = (message: string): v.GenericSchema<string | number, string> =>
  v.pipe(v.union([v.string(), v.number()], message), v.toString());
