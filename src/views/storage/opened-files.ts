import { dequal } from "dequal";
import * as v from "valibot";
import type { OpenedFile } from "../../cells/kinds/tuning.ts";
import type { LastUpdate } from "../../formats/tuning-files/own-file.ts";
import { changesIn } from "../../sim/tuning/resolve.ts";
import { NotebookRecord } from "./notebook-record.ts";
import type { NotebookTab } from "./notebook-tab.ts";

// The text of each tuning file that became a cell, so that it can be given back. It is the user's code, and so stays
// in this browser: no notebook or link holds it.

const values = v.record(v.string(), v.unknown());
const update = v.optional(v.object({ tuning: values, file: values }));
const copySchema = v.object({
  id: v.string(),
  text: v.string(),
  opened: v.string(),
  last: update,
  given: update,
});
const entries = { files: v.array(copySchema) };

/** `opened` is a date, `last` the update that the text has taken in, and `given` the latest to be downloaded or copied. */
export type FileCopy = Readonly<{ text: string; opened: string; last?: LastUpdate; given?: LastUpdate }>;

/** Two files of one name are told apart by what they held. */
const idOf = ({ file, tuning }: OpenedFile): string => JSON.stringify([file, changesIn(tuning)]);
/** Not by their text, since the order of the constants may differ between releases. */
const isSameId = (a: string, b: string): boolean => dequal(JSON.parse(a), JSON.parse(b));
const recordOf = ({ key }: NotebookTab): NotebookRecord<typeof entries> =>
  new NotebookRecord("opened-files", key, entries);

export function copyOf(tab: NotebookTab, file: OpenedFile): FileCopy | undefined {
  const id = idOf(file);
  const kept = recordOf(tab)
    .recover()
    ?.files.find((each) => isSameId(each.id, id));
  return tab.unstoredCopies.get(tab.key + id) ?? (kept as FileCopy | undefined);
}

export function keepCopy(tab: NotebookTab, file: OpenedFile, text: string, last?: LastUpdate): void {
  put(tab, file, { text, opened: new Date().toISOString(), last, given: copyOf(tab, file)?.given });
}

/** So that when the file is chosen again, the values that came from here are not taken for changes by hand. */
export function noteGiven(tab: NotebookTab, file: OpenedFile, given: LastUpdate): void {
  put(tab, file, { ...copyOf(tab, file)!, given });
}

function put(tab: NotebookTab, file: OpenedFile, copy: FileCopy): void {
  const [record, id] = [recordOf(tab), idOf(file)];
  const others = record.recover()?.files.filter((each) => !isSameId(each.id, id)) ?? [];
  if (record.put({ files: [...others, { ...copy, id }] })) tab.unstoredCopies.delete(tab.key + id);
  else {
    record.put({ files: others });
    tab.unstoredCopies.set(tab.key + id, copy);
  }
}
