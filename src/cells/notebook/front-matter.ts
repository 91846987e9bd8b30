import * as v from "valibot";
import { withoutLoneCr } from "../../formats/text/splice.ts";
import { checkShape, fields, readMapping } from "../../formats/text/yaml.ts";
import { setKey } from "../../formats/text/yaml-edit.ts";
import { editDistance, InputError } from "../../sim/common/input-error.ts";
import { attempt } from "../../sim/common/result.ts";

const FORMAT_VERSION = 1;

const FRONT_MATTER = /^---[ \t]*\r?\n(?:.*\r?\n)*?---[ \t]*(?:\r?\n|$)/;
const OWN_KEY = /^\s*(?:apexbook|exports)\s*:/im;

const exportSchema = fields({
  path: v.pipe(v.string("path must be text"), v.regex(/^[^\0]+$/, "path must name a file")),
  // Checked when it is written, so that a notebook still opens in a release that lacks its format.
  format: v.optional(v.string("format must be a word, such as ts")),
  tuning: v.optional(v.string("tuning must be the name of a tuning")),
  tile_px: v.optional(
    v.pipe(
      v.number("tile_px must be a number"),
      v.check((px) => px > 0 && Number.isFinite(px), "tile_px must be above 0"),
    ),
  ),
  tick_rate: v.optional(v.number("tick_rate must be a number")),
  mover: v.optional(v.boolean("mover must be true or false")),
  global: v.optional(v.boolean("global must be true or false")),
  update: v.optional(v.boolean("update must be true or false")),
});

const schema = fields({
  apexbook: v.optional(
    v.literal(FORMAT_VERSION, (issue) => `apexbook must be ${FORMAT_VERSION}, not ${issue.received}`),
  ),
  exports: v.nullish(v.array(exportSchema, "exports must be a list")),
});

/** A file that the notebook asks to have rewritten whenever it changes. `line` is where it asks. */
export type NamedExport = Readonly<v.InferOutput<typeof exportSchema> & { line: number | undefined }>;

/** The text before the first prose or cell: a byte-order mark, and front matter that has been checked. */
export function readHead(text: string): string {
  return readFrontMatter(text).head;
}

export function namedExports(head: string): NamedExport[] {
  return readFrontMatter(head).exports;
}

/** The head, with the export at this place in its list made to name a tuning. */
export function withExportTuning(head: string, item: number, tuning: string, newline: string): string {
  const [, opening, yaml, closing] = /^(.*?---)(.*)(---\s*)$/s.exec(head)!;
  return opening + setKey(yaml!, "tuning", tuning, newline, { under: "exports", item }) + closing;
}

function readFrontMatter(typed: string): { head: string; exports: NamedExport[] } {
  const text = withoutLoneCr(typed);
  const lead = /^\uFEFF?(?:[ \t]*\r?\n)*/.exec(text)![0];
  const matter = FRONT_MATTER.exec(text.slice(lead.length))?.[0];
  const none = { head: typed.slice(0, lead.length), exports: [] };
  if (matter === undefined) return none;

  // With its dashes blanked, the head is YAML whose lines are those of the file.
  const yaml = (lead + matter).replace(/^\uFEFF?---/gm, "");
  // Prose may begin with a rule, and another tool's front matter need not be ours to judge.
  if (!OWN_KEY.test(yaml) && attempt(() => readMapping(yaml)).status === "failed") return none;
  const mapping = readMapping(yaml);
  const version = mapping.values.apexbook;
  if (typeof version === "number" && version > FORMAT_VERSION) {
    throw new InputError(
      `this notebook is in format ${version}, and this Apexbook reads up to format ${FORMAT_VERSION}: update Apexbook`,
      { line: mapping.lineOf(["apexbook"]) },
    );
  }
  const values = Object.fromEntries(Object.entries(mapping.values).filter(isMeantForApexbook));
  const exports = checkShape({ ...mapping, values }, schema).exports ?? [];
  return {
    head: typed.slice(0, lead.length + matter.length),
    exports: exports.map((entry, index) => ({ ...entry, line: mapping.lineOf(["exports", index]) })),
  };
}

/** Other tools keep keys such as `title` here. A slip in one of ours is still a mistake, or an export would go stale. */
function isMeantForApexbook([key, value]: [string, unknown]): boolean {
  const isNear = (own: string): boolean => editDistance(key.slice(0, 20).toLowerCase(), own) <= 2;
  const mayListExports = value === null || [value].flat().some((entry) => v.is(v.object({ path: v.any() }), entry));
  return key === "exports" || isNear("apexbook") || (isNear("exports") && mayListExports);
}
