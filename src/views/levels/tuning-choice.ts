import { dequal } from "dequal";
import { html, nothing, type TemplateResult } from "lit";
import starter from "../../../notebooks/first-jump.md?raw";
import { plainTuning } from "../../cells/edits/plain-tuning.ts";
import { isCell, isTuningKind, type Notebook, parseNotebook } from "../../cells/notebook/file.ts";
import { picks } from "../../cells/store/session.ts";
import type { Store } from "../../cells/store/store.ts";

// Which tuning an imported level is played with.

const tuningsIn = ({ blocks }: Notebook): (readonly [name: string, text: string])[] =>
  blocks.filter(isCell).flatMap(({ kind, name, text }) => (isTuningKind(kind) ? [[name, text] as const] : []));

/** Whether the character is still that of a first visit, which nobody chose and whose ropes and grabs few games have. */
export function playsStarter(store: Store): boolean {
  const tunings = tuningsIn(store.editor.committed);
  return dequal(tunings, tuningsIn(parseNotebook(starter))) && picks(store).tuning === tunings[0]![0];
}

/** Says which it will be. With `choose`, offers to add the plain one. */
export function tuningChoice(store: Store, addsPlain: boolean, choose?: (addsPlain: boolean) => void): TemplateResult {
  const { tuning } = picks(store);
  const onChange = ({ target }: Event): void => choose!((target as HTMLInputElement).checked);
  const offer = html`<label>
    <input type="checkbox" .checked=${addsPlain} @change=${onChange} />
    <span>Add a <code>plain</code> tuning, with no ledge grab, ropes or run button, to play instead of <code>${tuning}</code></span>
  </label>`;
  return html`<p role="status">It will be played and searched with <code>${addsPlain ? plainTuning.name : tuning}</code>.</p>
    ${choose ? offer : nothing}`;
}
