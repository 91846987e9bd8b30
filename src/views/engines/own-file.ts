import { atOpening, requestOf } from "../../cells/exports/update-request.ts";
import type { OpenedFile } from "../../cells/kinds/tuning.ts";
import { type OwnFileUpdate, updateOwnFile, withGiven } from "../../formats/tuning-files/own-file.ts";
import { openSource } from "../../formats/tuning-files/tuning-source.ts";
import { InputError } from "../../sim/common/input-error.ts";
import { keys } from "../../sim/tuning/constants.ts";
import { download } from "../common/local-files.ts";
import type { PageStore } from "../page/page-store.ts";
import { copyOf, keepCopy, noteGiven } from "../storage/opened-files.ts";
import { valueOrMistake } from "./form-parts.ts";

const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** `age` says how old the rest of the file is. */
export type OwnFile = OwnFileUpdate & Readonly<{ age: string }>;

/** The file that a tuning was opened from, with the values that have changed since, or else all of them. */
export function ownFileOf(store: PageStore, name: string, opened: OpenedFile, isWhole = false): OwnFile | InputError {
  const { file } = opened;
  const copy = copyOf(store.tab, opened);
  if (!copy)
    return new InputError(`This browser has no copy of ${file}. Choose the file to get it back with your changes.`);
  const request = {
    ...requestOf(store.graph, name, file),
    name: store.graph.distinctName(name),
    ...(copy.last && { last: copy.last }),
    forced: isWhole ? keys : [],
  };
  const age = `The rest is as it was when you opened it, on ${when.format(new Date(copy.opened))}.`;
  return valueOrMistake(() => ({ ...updateOwnFile(file, copy.text, request), age }));
}

/** Takes the file as it now is for the copy. Throws an `InputError`, and keeps the old copy, if it cannot be read. */
export function renewCopy(store: PageStore, opened: OpenedFile, text: string): void {
  const { tab } = store;
  const { tuning } = openSource(opened.file, text);
  const { last = atOpening(opened), given } = copyOf(tab, opened) ?? {};
  keepCopy(tab, opened, text, given && withGiven(last, given, tuning));
}

export function remarksOn({ changes, warnings, differences }: OwnFile): string[] {
  return [
    ...(changes.length > 0 ? changes : ["no value changed"]),
    ...warnings,
    ...differences.map(({ text }) => text),
  ];
}

/** False, with nothing downloaded, if the user has something to see to first. */
export function downloadOwnFile(store: PageStore, name: string, opened: OpenedFile): boolean {
  const own = ownFileOf(store, name, opened);
  if (own instanceof InputError) return false;
  download(opened.file, own.text);
  noteGiven(store.tab, opened, own.last);
  const again = "If you have edited it since, choose it again under Engines…";
  store.tab.showNotice({
    topic: "own file",
    text: `Your ${opened.file}, from ${name}: ${remarksOn(own).join("; ")}. ${own.age} ${again}`,
  });
  return true;
}
