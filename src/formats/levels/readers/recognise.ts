import { attempt, latest } from "../../../sim/common/result.ts";
import { extensionOf, isTuningFile } from "../../text/file-name.ts";
import { withoutBom } from "./reading.ts";
import { readTable } from "./table.ts";
import { isGrid, parseLegend } from "./text.ts";

/** A `part` is of use only with a level: a tileset, say. */
export type Role = "level" | "part" | "legend";

const LEVELS = ["tmx", "tmj", "ldtk", "tscn", "csv", "tsv"];
const PARTS = ["tsx", "tsj", "tres", "ldtkl"];

/** Tells level files from the others that the page opens, even where they are cut short. */
export function roleOf(name: string, read: () => string): Role | undefined {
  const extension = extensionOf(name);
  if (LEVELS.includes(extension)) return "level";
  if (PARTS.includes(extension)) return "part";
  if (["md", "markdown"].includes(extension) || (isTuningFile(name) && extension !== "json")) return undefined;
  const text = withoutBom(latest(attempt(read)) ?? "");
  if (extension === "xml") return /<map\b/.test(text) ? "level" : "part";
  if (extension !== "json") return isGrid(text) || latest(attempt(() => readTable(text, false))) ? "level" : undefined;
  if (/"(__header__|defs)"\s*:/.test(text) || (/"layers"\s*:\s*\[/.test(text) && text.includes('"height"')))
    return "level";
  if (text.includes('"tilewidth"')) return "part";
  const characters = [...(latest(attempt(() => parseLegend(text)))?.keys() ?? [])];
  return characters.length > 0 && characters.every((key) => [...key].length === 1) ? "legend" : undefined;
}
