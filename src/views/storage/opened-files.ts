import * as v from "valibot";
import type { OpenedFile } from "../../cells/kinds/tuning.ts";
import type { LastUpdate } from "../../formats/tuning-files/own-file.ts";
import { changesIn } from "../../sim/tuning/resolve.ts";
import type { Desk } from "./desk.ts";
import { Stash } from "./stash.ts";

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
const stashOf = ({ key }: Desk): Stash<typeof entries> => new Stash("opened-files", key, entries);

/** For as long as the page is open, if storage has no room. */
const unstored = new Map<string, FileCopy>();

export function copyOf(desk: Desk, file: OpenedFile): FileCopy | undefined {
  const id = idOf(file);
  const kept = stashOf(desk)
    .recover()
    ?.files.find((each) => each.id === id);
  return unstored.get(desk.key + id) ?? (kept as FileCopy | undefined);
}

export function keepCopy(desk: Desk, file: OpenedFile, text: string, last?: LastUpdate): void {
  put(desk, file, { text, opened: new Date().toISOString(), last, given: copyOf(desk, file)?.given });
}

/** So that when the file is chosen again, the values that came from here are not taken for changes by hand. */
export function noteGiven(desk: Desk, file: OpenedFile, given: LastUpdate): void {
  put(desk, file, { ...copyOf(desk, file)!, given });
}

function put(desk: Desk, file: OpenedFile, copy: FileCopy): void {
  const [stash, id] = [stashOf(desk), idOf(file)];
  const others = stash.recover()?.files.filter((each) => each.id !== id) ?? [];
  if (stash.put({ files: [...others, { ...copy, id }] })) unstored.delete(desk.key + id);
  else {
    stash.put({ files: others });
    unstored.set(desk.key + id, copy);
  }
}
