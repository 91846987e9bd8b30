import { MAX_COPIED_TEXT, MAX_TEXT, type Reply, type Request } from "../../../cells/js/protocol.ts";
import { Canvases, installDocument } from "./document.ts";
import { library } from "./library.ts";
import { clip, describe, show } from "./show.ts";

/** Runs cells' code, with a document for it to draw in. */
export class Evaluator {
  /** Values stay here between runs, which is how one cell can call another's function. */
  readonly #values = new Map<number, unknown>();
  readonly #canvases = new Canvases();

  constructor() {
    installDocument(this.#canvases);
  }

  async evaluate({ name, body, inputs, serial, keep }: Request): Promise<Reply> {
    const kept = new Set(keep);
    for (const old of this.#values.keys()) if (!kept.has(old)) this.#values.delete(old);

    const scope: Record<string, unknown> = { ...library };
    for (const [input, handle] of Object.entries(inputs))
      scope[input] = "held" in handle ? this.#values.get(handle.held) : handle.copy;

    // The code starts on line 1 of a script named after its cell, so a stack trace gives the cell's own lines.
    const script = `"use strict"; (${Object.keys(scope)}) => async () => {${body}\n}\n//# sourceURL=cell:${name}`;
    try {
      // biome-ignore lint/security/noGlobalEval: running a cell's code is what this worker is for
      const value: unknown = await globalThis.eval(script)(...Object.values(scope))();
      this.#values.set(serial, value);
      return { shown: await show(value, this.#canvases), copy: isCopied(value) ? value : undefined };
    } catch (error) {
      if (!(error instanceof Error)) return { error: clip(`threw ${describe(error)}`, MAX_TEXT) };
      const line = new RegExp(`cell:${name}:(\\d+)`).exec(error.stack ?? "")?.[1];
      const kind = error.name === "Error" || error.name === "InputError" ? "" : `${error.name}: `;
      return { error: clip(kind + error.message, MAX_TEXT), line: line === undefined ? undefined : Number(line) };
    }
  }
}

/** The page keeps these itself, so it can tell that one has not changed, and has it still if this worker is stopped. */
function isCopied(value: unknown): value is string | number | boolean {
  if (typeof value === "string") return value.length <= MAX_COPIED_TEXT;
  return typeof value === "boolean" || (typeof value === "number" && !Number.isNaN(value));
}
