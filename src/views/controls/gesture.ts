import type { ReactiveControllerHost } from "lit";
import type { Edit } from "../../cells/notebook/editor.ts";
import type { Store } from "../../cells/store/store.ts";
import { refusalIn } from "../../formats/text/wording.ts";

/** One control's drag, typing or held key: any number of previews, and then one commit. */
export class Gesture<Value> {
  /** The last value that was previewed, until the gesture ends. */
  value: Value | undefined;
  problem: string | undefined;
  readonly #host: ReactiveControllerHost & { store: Store };
  #edit: Edit | undefined;

  constructor(host: ReactiveControllerHost & { store: Store }) {
    this.#host = host;
  }

  /** If `read` or the edit refuses, the last preview stands and `problem` says why. */
  preview(read: () => Value, editFor: (value: Value) => Edit): void {
    this.problem = refusalIn(this.#host.store.session.units, () => {
      const value = read();
      const edit = editFor(value);
      this.#host.store.edit("preview", edit);
      [this.value, this.#edit] = [value, edit];
    });
    this.#host.requestUpdate();
  }

  commit(): void {
    const [edit, { store }] = [this.#edit, this.#host];
    // Another editor may have changed the notebook since the last preview.
    if (edit) this.problem = refusalIn(store.session.units, () => store.edit("commit", edit)) ?? this.problem;
    this.#end();
  }

  cancel(): void {
    if (this.#edit) this.#host.store.cancel();
    this.#end();
  }

  #end(): void {
    this.value = this.#edit = undefined;
    this.#host.requestUpdate();
  }
}

/** How many steps a key moves a value: one, ten with Shift or a Page key, a tenth with Alt. */
export function stepsOf({ key, shiftKey, altKey }: KeyboardEvent, { sideways }: { sideways: boolean }): number {
  const across: Record<string, number> = sideways ? { ArrowRight: 1, ArrowLeft: -1 } : {};
  const steps = { ArrowUp: 1, ArrowDown: -1, PageUp: 10, PageDown: -10, ...across }[key] ?? 0;
  return steps * (shiftKey ? 10 : altKey ? 0.1 : 1);
}
