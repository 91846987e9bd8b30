import { InputError } from "../../../sim/common/input-error.ts";
import { extensionOf } from "../../text/file-name.ts";
import type { ReadFile } from "../../text/paths.ts";
import type { LevelFile } from "../level.ts";
import { MissingFile } from "../level.ts";
import { godot } from "./godot.ts";
import { ldtk } from "./ldtk.ts";
import { type LevelFormat, type Named, type Part, refusePart } from "./level-format.ts";
import { parseJson, readPart, withoutBom } from "./reading.ts";
import { characterGrid, parseLegend, spreadsheet } from "./text.ts";
import { tiledJson, tiledLua, tiledXml } from "./tiled.ts";

/** Where two could claim a file, the first has it. A file that none claims is read as a grid of characters. */
export const levelFormats: readonly LevelFormat[] = [ldtk, tiledJson, tiledXml, tiledLua, godot, spreadsheet];

export function partWith(extension: string): Part | undefined {
  return levelFormats.flatMap(({ parts = [] }) => parts).find(({ extensions }) => extensions.includes(extension));
}

function formatWith(extension: string): LevelFormat {
  const claims = ({ extensions, shared }: LevelFormat): boolean =>
    extensions.includes(extension) || shared?.extension === extension;
  return levelFormats.find(claims) ?? characterGrid;
}

export const takesLegend = (file: string): boolean => formatWith(extensionOf(file)).takesLegend === true;

/** `read` takes paths as `file` and `legend` give them. The paths inside a file count from its own folder. */
export function openLevelFile({ file, legend, player }: Named, read: ReadFile): LevelFile {
  const text = read(file);
  if (text === undefined) throw new MissingFile("there is no such file");
  if (text.trim() === "") throw new InputError("this is not a level: the file is empty");

  const [format, part] = [formatWith(extensionOf(file)), partWith(extensionOf(file))];
  if (legend !== undefined && (part || !takesLegend(file))) {
    throw new InputError("a legend is only for a level in plain text");
  }
  if (part) refusePart(part);
  if ("readInProject" in format) return format.readInProject({ file, player }, read);
  if (player !== undefined) throw new InputError("player is only for a Godot scene");

  const folder = file.replace(/[^/\\]*$/, "");
  const readBeside: ReadFile = (path) =>
    read((/^([/\\]|[a-z]:)/i.test(path) ? "" : folder) + path.replaceAll("\\", "/"));
  if ("readJson" in format) return openJson(withoutBom(text), readBeside);
  return format.readText(
    withoutBom(text),
    readBeside,
    legend ? readPart("legend", [legend], read, parseLegend) : undefined,
  );
}

function openJson(text: string, read: ReadFile): LevelFile {
  const data = Object(parseJson(text));
  for (const format of levelFormats) {
    const file = "readJson" in format && format.readJson(data, read);
    if (file) return file;
  }
  throw new InputError("this is not a level: it is neither Tiled's JSON nor LDtk's");
}
