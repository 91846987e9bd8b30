import { InputError } from "../../../sim/common/input-error.ts";
import { extensionOf } from "../../text/file-name.ts";
import type { LevelFile } from "../level.ts";
import { readGodot } from "./godot.ts";
import { readLdtk } from "./ldtk.ts";
import { MissingFile, parseJson, type ReadFile, readPart, withoutBom } from "./reading.ts";
import { type Legend, parseLegend, readTextLevel } from "./text.ts";
import { readTiled } from "./tiled.ts";
import { fromXml } from "./tiled-xml.ts";

type Reader = (text: string, read: ReadFile, legend: Legend | undefined) => LevelFile;

const xml: Reader = (text, read) => readTiled(fromXml(text, "map"), read);
const plain: Reader = (text, _, legend) => readTextLevel(text, legend, false);
const table: Reader = (text, _, legend) => readTextLevel(text, legend, true);

/** Tiled and LDtk can both save as .json. */
const json: Reader = (text, read) => {
  const data = Object(parseJson(text));
  if ("defs" in data) return readLdtk(data, read);
  if ("layers" in data) return readTiled(data, read);
  throw new InputError(
    "tilewidth" in data ? belongsTo("a tileset", "map") : "this is not a level: it is neither Tiled's JSON nor LDtk's",
  );
};

const part =
  (what: string, whole: string): Reader =>
  () => {
    throw new InputError(belongsTo(what, whole));
  };

const belongsTo = (what: string, whole: string): string =>
  `this is ${what}, not a level: import the ${whole} that uses it`;

/** By extension. Any other file is taken for plain text. */
const readers = new Map<string, Reader>([
  ["tmx", xml],
  ["xml", xml],
  ["tmj", json],
  ["json", json],
  ["ldtk", json],
  ["tscn", readGodot],
  ["csv", table],
  ["tsv", table],
  ["tsx", part("a tileset", "map")],
  ["tsj", part("a tileset", "map")],
  ["tres", part("a resource", ".tscn scene")],
  ["ldtkl", part("a part of a project", ".ldtk file")],
]);

/** `read` takes paths as `file` and `legend` give them. The paths inside a file count from its own folder. */
export function openLevelFile({ file, legend }: { file: string; legend?: string }, read: ReadFile): LevelFile {
  const text = read(file);
  if (text === undefined) throw new MissingFile("there is no such file");
  if (text.trim() === "") throw new InputError("this is not a level: the file is empty");
  const reader = readers.get(extensionOf(file)) ?? plain;
  if (legend !== undefined && reader !== plain && reader !== table)
    throw new InputError("a legend is only for a level in plain text");
  const folder = file.replace(/[^/\\]*$/, "");
  const readBeside: ReadFile = (path) =>
    read((/^([/\\]|[a-z]:)/i.test(path) ? "" : folder) + path.replaceAll("\\", "/"));
  return reader(withoutBom(text), readBeside, legend ? readPart("legend", [legend], read, parseLegend) : undefined);
}
