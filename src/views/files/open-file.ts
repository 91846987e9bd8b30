import { addOpenedTuning, freeName } from "../../cells/edits/structure.ts";
import { isTuningFile } from "../../formats/export/export.ts";
import { extensionOf, stemOf } from "../../formats/text/file-name.ts";
import { decodeText, refuseOversize } from "../../formats/text/file-text.ts";
import { InputError } from "../../sim/common/input-error.ts";
import type { Desk } from "../storage/desk.ts";
import { keepCopy } from "../storage/opened-files.ts";

const notebookExtensions = ["md", "markdown", "txt", ""];

/** Levels go first and together, because one may need the others. */
export async function openFiles(desk: Desk, files: readonly File[]): Promise<void> {
  const [first] = files;
  if (files.length === 1 && ["csv", "tsv", "txt"].includes(extensionOf(first!.name))) {
    if (await (await import("../games/open-heights.ts")).openHeights(desk.store, first!)) return;
  }
  const mayHoldLevel = files.some(({ name }) => !["md", "ts", "lua"].includes(extensionOf(name)));
  const rest = mayHoldLevel ? await (await import("../levels/open-levels.ts")).openLevels(desk, files) : files;
  for (const file of rest) await desk.attempt(file.name, () => openFile(desk, file));
}

/** A notebook opens beside the current one, and a tuning file becomes a cell of it. */
async function openFile(desk: Desk, file: File): Promise<void> {
  const isTuning = isTuningFile(file.name);
  if (!isTuning && !notebookExtensions.includes(extensionOf(file.name))) {
    throw new InputError(
      "it is neither a notebook (.md), a tuning file (.ts, .json or .lua) nor a level (Tiled, LDtk, Godot or text)",
    );
  }
  refuseOversize(file.size);
  const text = decodeText(await file.arrayBuffer());
  if (isTuning) await addTuningFile(desk, file.name, text);
  else desk.receive(file.name, text);
}

async function addTuningFile(desk: Desk, fileName: string, text: string): Promise<void> {
  const { readTuningFile } = await import("../../formats/tuning-files/read.ts");
  const { tuning, unused, doubts } = readTuningFile(fileName, text);
  const { store } = desk;
  const name = freeName(store.editor.committed, stemOf(fileName));
  store.edit("commit", addOpenedTuning(name, { file: fileName, tuning }));
  keepCopy(desk, { file: fileName, tuning }, text);
  store.set({ tuning: name });
  const leftOut = unused.length > 0 ? ` These keys were not used: ${unused.join(", ")}.` : "";
  desk.tell({ text: `${fileName} is now the tuning “${name}”, at the end of the notebook.${leftOut}` });
  if (doubts.length > 0) desk.tell({ text: `In ${fileName}, ${doubts.join("; ")}.`, isError: true });
}
