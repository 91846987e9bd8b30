import { attempt, latest } from "../../../sim/common/result.ts";
import { isTuningFile } from "../../export/export.ts";
import { extensionOf } from "../../text/file-name.ts";
import { levelFormats, partWith } from "./formats.ts";
import type { Role } from "./level-format.ts";
import { withoutBom } from "./reading.ts";
import { readTable } from "./table.ts";
import { isGrid, parseLegend } from "./text.ts";

/** Tells level files from the others that the page opens, even where they are cut short. */
export function roleOf(name: string, read: () => string): Role | undefined {
  const extension = extensionOf(name);
  if (levelFormats.some(({ extensions }) => extensions.includes(extension))) return "level";
  if (partWith(extension)) return "part";
  const isShared = levelFormats.some(({ shared }) => shared?.extension === extension);
  if (["md", "markdown"].includes(extension) || (isTuningFile(name) && !isShared)) return undefined;
  const text = withoutBom(latest(attempt(read)) ?? "");
  for (const { shared } of levelFormats) {
    const role = shared?.extension === extension && shared.roleOf(text);
    if (role) return role;
  }
  if (extension === "json") return isLegend(text) ? "legend" : undefined;
  if (isTuningFile(name)) return undefined;
  return isGrid(text) || latest(attempt(() => readTable(text, false))) ? "level" : undefined;
}

function isLegend(text: string): boolean {
  const characters = [...(latest(attempt(() => parseLegend(text)))?.keys() ?? [])];
  return characters.length > 0 && characters.every((key) => [...key].length === 1);
}
