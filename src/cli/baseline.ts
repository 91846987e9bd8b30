import { BASELINE_NAME, renewalOf, skippedText } from "../cells/baselines/renew.ts";
import { baselineText, setBaseline } from "../cells/baselines/write.ts";
import { freeName } from "../cells/edits/structure.ts";
import type { BaselineValue } from "../cells/kinds/baseline.ts";
import { isCell, isName, type Notebook, parseNotebook, printNotebook } from "../cells/notebook/file.ts";
import { isTuningFile } from "../formats/export/export.ts";
import { allOf, counted } from "../formats/text/wording.ts";
import { InputError } from "../sim/common/input-error.ts";
import { whenReady } from "../sim/common/result.ts";
import { placeCount, type Reached } from "../sim/reach/reached.ts";
import { namedTuning, openNotebook } from "./choose-tuning.ts";
import { parseFlags } from "./flags.ts";
import { FileError, inFile, writeTextOver } from "./io/files.ts";
import type { NotebookFile } from "./io/notebook-file.ts";
import { BAD_INPUT, CHECK_FAILED, Exit, printError, warn } from "./io/output.ts";

export async function baselineCommand(args: string[]): Promise<void> {
  const { file, flags } = parseFlags(args, { name: { type: "string" }, tuning: { type: "string" } });
  if (file === undefined || isTuningFile(file))
    throw new InputError("baseline needs a notebook: apexbook baseline FILE");
  const source = await openNotebook(file);
  const { graph } = source;
  const name = flags.name ?? onlyName(source);
  if (flags.name !== undefined && !isName(name))
    throw new InputError(`--name "${name}": use a to z, digits and _, beginning with a letter`);
  const old = graph.cell(name) && source.read("baseline", name);
  const tuning = flags.tuning ?? old?.tuning;
  // So that a mistake in the tuning is given its own line.
  namedTuning(source, tuning);

  const renewal = renewalOf(graph, { tuning, rooms: old?.rooms ?? new Map() });
  const { value, stored, skipped } = inFile(file, () => whenReady(renewal));
  if (stored.length > 0) {
    const { notebook } = graph;
    const text = inFile(file, () =>
      old ? printNotebook(setBaseline(name, value)(notebook)) : appended(notebook, name, value),
    );
    const isNew = save(file, printNotebook(source.written), text);
    for (const room of stored) console.log(`${room}: ${summaryOf(value.rooms.get(room)!)}`);
    console.log(`\nThe baseline ${name} in ${file} ${isNew ? "now holds this" : "holds this already"}.`);
  }

  // Only the page can search a js cell's room, so here it is no fault that one keeps what it had.
  const faults = skipped.filter(({ room }) => graph.cell(room)?.kind !== "js");
  for (const each of skipped) {
    const cell = graph.cell(each.room);
    const place = each.failure && cell && source.errorAtCause(cell, each.failure).place;
    const error = new FileError(file, skippedText(each), place);
    faults.includes(each) ? printError(error) : warn(error.message);
  }
  if (faults.length > 0) throw new Exit(faults.some(({ failure }) => failure) ? BAD_INPUT : CHECK_FAILED);
}

function onlyName({ graph, path }: NotebookFile): string {
  const names = graph.namesOf("baseline");
  if (names.length > 1) throw new FileError(path, `it has the baselines ${allOf(names)}: pick one with --name`);
  return names[0] ?? freeName(graph.notebook, BASELINE_NAME);
}

/** Not by `addBlock`, which tidies the blank lines before a new cell. */
function appended(notebook: Notebook, name: string, value: BaselineValue): string {
  const { newline } = notebook;
  const text = printNotebook(notebook);
  const gap = newline.repeat(text.endsWith(newline + newline) ? 0 : text.endsWith(newline) ? 1 : 2);
  const whole = `${text}${gap}\`\`\`baseline ${name}${newline}${baselineText(value, "", newline)}\`\`\`${newline}`;
  if (parseNotebook(whole).blocks.some((block) => isCell(block) && block.name === name)) return whole;
  throw new InputError("it ends inside a fence that is never closed, so no cell can be added: close that first");
}

/** False if the file says that already. */
function save(path: string, old: string, text: string): boolean {
  if (text === old) return false;
  if (!writeTextOver(path, old, text))
    throw new FileError(path, "it changed while its rooms were searched; run this again");
  return true;
}

function summaryOf(reached: Reached): string {
  const count = (wanted: string): string =>
    counted(reached.prizes.filter(({ kind }) => kind === wanted).length, wanted);
  return `${count("goal")}, ${count("pickup")} and ${counted(placeCount(reached), "place")} reached`;
}
