import type { Held, Mismatch } from "./held.ts";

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
}>;
