import { structuredPatch } from "diff";
import { isWritten, type Numbers, valueIn, withValues } from "../../formats/own-game/model/numbers.ts";
import type { FileChange } from "../../formats/own-game/reading/read-game.ts";
import { type Folder, joined } from "../../formats/text/paths.ts";
import { withoutLoneCr } from "../../formats/text/splice.ts";
import { readMapping } from "../../formats/text/yaml.ts";
import { InputError } from "../../sim/common/input-error.ts";
import { gameCells } from "../edits/game-edits.ts";
import { queryOf, readGameCell, scriptPathOf, settingsIn } from "../kinds/game.ts";
import type { Notebook } from "../notebook/file.ts";
import type { ApplyPlan, FileDiff, PlannedEdit } from "./applied.ts";
import { type FolderAt, readingOf } from "./game-cache.ts";

/** `file` is the path from the notebook's folder, and `root` that of the game's, under which it must be. */
export type PlannedChange = FileChange & Readonly<{ root: string }>;

/** The plan, with the whole texts that carry it out. They include the edits that are in conflict. */
export type Application = ApplyPlan & Readonly<{ changes: readonly PlannedChange[] }>;

/**
 * What Apply would write, from the files as they are now. It writes nothing. With `cells`, only those game cells count.
 * Throws if one that has edits has a mistake, or if the files would not read back as planned.
 */
export async function planApply(
  notebook: Notebook,
  folderAt: FolderAt,
  cells?: readonly string[],
): Promise<Application> {
  const changes = new Map<string, PlannedChange>();
  const edits: PlannedEdit[] = [];
  for (const { name, text } of gameCells(notebook).filter((cell) => cells?.includes(cell.name) ?? true)) {
    try {
      edits.push(...(await planCell(name, text, folderAt, changes)));
    } catch (error) {
      throw error instanceof InputError ? new InputError(`game "${name}" has an error: ${error.reason}`) : error;
    }
  }
  return { edits, diffs: [...changes.values()].map(diffOf), changes: [...changes.values()] };
}

/** The files as they would be once these were written. */
export function withChanges(folderAt: FolderAt, changes: readonly PlannedChange[]): FolderAt {
  const texts = new Map(changes.map(({ file, after }) => [file, after]));
  return (root) => {
    const { read, paths } = folderAt(root);
    return { paths, read: (file) => texts.get(joined(`${root}/`, file)) ?? read(file) };
  };
}

/** Adds to the `changes` of the cells before it, and sees the files as those leave them. */
async function planCell(
  cell: string,
  text: string,
  folderAt: FolderAt,
  changes: Map<string, PlannedChange>,
): Promise<PlannedEdit[]> {
  const mapping = readMapping(text);
  if (Object.keys(Object(mapping.values.edits)).length === 0) return [];
  const settings = settingsIn(mapping);
  const { root = "." } = settings;
  const pathOf = (file: string): string => joined(`${root}/`, file);
  const onDisk = folderAt(root);
  const folderNow = (): Folder => withChanges(() => onDisk, [...changes.values()])(root);

  const folder = folderNow();
  const reading = await readingOf(queryOf(settings), folder);
  if (!reading) throw new InputError(`"${scriptPathOf(settings)}" was not found, so there is nothing to write to`);
  const { edits } = readGameCell(text, () => ({ status: "ready", value: reading.numbers })).game;
  const values = new Map(edits.filter(({ status }) => status !== "gone").map(({ name, now }) => [name, now]));
  const { rewritten } = await import("../../formats/own-game/reading/read-game.ts");
  for (const { file, before, after } of rewritten(reading, values, folder)) {
    if (/^(\.\.(\/|$)|\/|[a-z]:)/i.test(joined("", file)))
      throw new InputError(`${file} is outside the game's folder, so Apply does not write it`);
    const path = pathOf(file);
    changes.set(path, { file: path, root, before: changes.get(path)?.before ?? before, after });
  }
  refuseMisreading(withValues(reading.numbers, values), (await readingOf(queryOf(settings), folderNow()))!.numbers);

  return edits.map((edit) => {
    const entry = reading.numbers.get(edit.name);
    return { ...edit, cell, file: isWritten(entry) ? pathOf(entry.file) : undefined };
  });
}

/** Two names may turn out to be one number, or a spelling may not hold a value. */
function refuseMisreading(planned: Numbers, read: Numbers): void {
  for (const [name, entry] of planned) {
    if (!isWritten(entry)) continue;
    const value = read.has(name) ? valueIn(name, read) : undefined;
    if (value === undefined || Math.abs(value - entry.value) > 1e-9 * Math.abs(entry.value)) {
      const found = value === undefined ? "would no longer be found" : `would read back as ${value}`;
      throw new InputError(`${name} in ${entry.file} ${found}, and should be ${entry.value}: change it by hand`);
    }
  }
}

function diffOf({ file, before, after }: FileChange): FileDiff {
  const plain = (text: string): string =>
    withoutLoneCr(text)
      .replace(/^\uFEFF/, "")
      .replaceAll("\r\n", "\n");
  const { hunks } = structuredPatch(file, file, plain(before), plain(after), "", "", { context: 1 });
  return {
    file,
    hunks: hunks.map(({ oldStart, lines }) => ({
      line: oldStart + lines.findIndex((line) => line[0] !== " "),
      lines: lines.filter((line) => line[0] !== "\\"),
    })),
  };
}
