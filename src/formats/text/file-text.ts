import { InputError } from "../../sim/common/input-error.ts";

// A byte-order mark stays in the text, so that writing it back changes no byte.
const utf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

export function decodeText(bytes: ArrayBuffer | Uint8Array): string {
  try {
    return utf8.decode(bytes);
  } catch {
    throw new InputError("the file is not UTF-8 text; save it as UTF-8");
  }
}

/** For a notebook or a tuning file. Levels have a limit of their own. */
export const MAX_TEXT_BYTES = 5_000_000;

export function refuseOversize(bytes: number): void {
  if (bytes > MAX_TEXT_BYTES) throw new InputError(`the file is over the limit of ${MAX_TEXT_BYTES / 1e6} MB`);
}
