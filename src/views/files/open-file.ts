import { addOpenedTuning } from "../../cells/edits/structure.ts";
import { isTuningFile } from "../../formats/export/export.ts";
import { extensionOf, stemOf } from "../../formats/text/file-name.ts";
import { decodeText, refuseOversize } from "../../formats/text/file-text.ts";
import { InputError } from "../../sim/common/input-error.ts";
import { addAndPlay } from "../common/add-and-play.ts";
import type { PageStore } from "../page/page-store.ts";
import type { NotebookTab } from "../storage/notebook-tab.ts";
import { keepCopy } from "../storage/opened-files.ts";

const notebookExtensions = ["md", "markdown", "txt", ""];

/** Levels go first and together, because one may need the others. */
export async function openFiles(store: PageStore, files: readonly File[]): Promise<void> {
  const { tab } = store;
  const [first] = files;
  if (files.length === 1 && ["csv", "tsv", "txt"].includes(extensionOf(first!.name))) {
    if (await (await import("../games/fit-dialog.ts")).openHeights(store, first!)) return;
  }
  const mayHoldLevel = files.some(({ name }) => !["md", "ts"].includes(extensionOf(name)));
  const rest = mayHoldLevel ? await (await import("../levels/open-levels.ts")).openLevels(store, files) : files;
  for (const file of rest) await tab.tryOpening(file.name, () => openFile(tab, file));
}

/** A notebook opens beside the current one, and a tuning file becomes a cell of it. */
async function openFile(tab: NotebookTab, file: File): Promise<void> {
  const isTuning = isTuningFile(file.name);
  if (!isTuning && !notebookExtensions.includes(extensionOf(file.name))) {
    throw new InputError(
      "it is neither a notebook (.md), a tuning file (.ts, .json or .lua) nor a level (Tiled, LDtk, Godot or text)",
    );
  }
  refuseOversize(file.size);
  const text = decodeText(await file.arrayBuffer());
  if (isTuning) await addTuningFile(tab, file.name, text);
  else tab.openUntrusted(file.name, text);
}

async function addTuningFile(tab: NotebookTab, fileName: string, text: string): Promise<void> {
  const { readTuningFile } = await import("../../formats/tuning-files/read.ts");
  const { tuning, unused, doubts } = readTuningFile(fileName, text);
  const opened = { file: fileName, tuning };
  const name = addAndPlay(tab.store, stemOf(fileName), (free) => addOpenedTuning(free, opened));
  keepCopy(tab, opened, text);
  const leftOut = unused.length > 0 ? ` These keys were not used: ${unused.join(", ")}.` : "";
  tab.showNotice({ text: `${fileName} is now the tuning “${name}”, at the end of the notebook.${leftOut}` });
  if (doubts.length > 0) tab.showNotice({ text: `In ${fileName}, ${doubts.join("; ")}.`, isError: true });
}
