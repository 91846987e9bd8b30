import type { Tuning } from "../../sim/tuning/constants.ts";

/** Edits that have not been saved yet, the text that they were made to, and any save still unanswered. */
export type UnsavedEdits = Readonly<{ base?: string | undefined; text: string; sent?: string | undefined }>;

/** Where a notebook lives: a file behind the server, or this browser. What fails throws a message for the user. */
export type NotebookStorage = Readonly<{
  name: string;
  /** As in "Saved …" and "The version …". */
  where: string;
  read(): Promise<Held>;
  /** False, with nothing written, if what is held is no longer `over`. */
  write(text: string, over: Held): Promise<boolean>;
  /** Calls `changed` whenever `read` may answer differently, until `signal` aborts. */
  watch(changed: () => void, signal: AbortSignal): void;
  /** Puts unsaved edits where a reload will find them, or with undefined forgets them. False if it cannot. */
  keepUnsaved?(unsaved: UnsavedEdits | undefined): boolean;
  /** Writes the notebook's values over those of an export's file. */
  overwrite?(mismatch: Mismatch): Promise<void>;
  /** Remembers whether the user has agreed to run the notebook's code. */
  trust?(trusted: boolean): void;
  /** A file has none, since other tools know it by its name. */
  rename?(name: string): void;
}>;

/** Values in which the file of an `update` export differs from its tuning. `text` is the warning that says so. */
export type Mismatch = Readonly<{ text: string; path: string; tuning: string; values: Partial<Tuning> }>;

/** What is kept where a notebook lives, at one moment. The server sends this to the page. */
export type Held = Readonly<{
  /** Absent if the notebook has been deleted. */
  text?: string;
  /** What a save must quote, to show that it is based on this text. */
  hash?: string;
  /** Why the file cannot be opened just now. `text` is then the last that could be. */
  broken?: string;
  /** What went wrong in writing the notebook's exports. */
  warnings?: readonly string[];
  /** Those of the warnings that the user can settle, either way. */
  mismatches?: readonly Mismatch[];
  /** Changes whenever the files of the notebook's levels do. Absent if it has none. */
  levels?: string;
  /** The same for the numbers of its game cells. */
  games?: string;
}>;

/** Those files, by the paths that ask for them. One that is not there has neither text nor a refusal. */
export type HeldLevels = readonly (readonly [path: string, file: Readonly<{ text?: string; refusal?: string }>])[];

/** The name of the `<meta>` by which the page knows that the command serves it. */
export const SERVER_META = "apexbook-server";

/** The notebook that the command serves, as JSON in that `<meta>`. It is null if the command was given none. */
export type Served = Readonly<{ name: string; route: string }>;
