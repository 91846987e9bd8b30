import { moveConstants } from "../../cells/edits/move-constants.ts";
import type { TuningValue } from "../../cells/kinds/tuning.ts";
import type { Edit } from "../../cells/notebook/editor.ts";
import { lastMoveIn } from "../../cells/notebook/last-move.ts";
import type { Store } from "../../cells/store/store.ts";
import { tuningIn } from "../../cells/tunings/lines.ts";
import { refusalIn } from "../../formats/text/wording.ts";
import type { Key, Tuning } from "../../sim/tuning/constants.ts";
import { valuesOf } from "../../sim/tuning/resolve.ts";

/** The constants that went along when `by` was moved, each as it `was`, and the `variants` in which others did. */
type Carried = Readonly<{ by: Key; was: Partial<Tuning>; variants: readonly string[] }>;

/** What a tuning's controls share. `settled` is the tuning as it was before the present gesture. */
export type Controls = TuningValue &
  Readonly<{
    store: Store;
    name: string;
    settled: Tuning;
    carried: Carried | undefined;
    /** Sets these, and carries along what must go with them. */
    editFor(changes: Partial<Tuning>): Edit;
    commit(changes: Partial<Tuning>): void;
    /** Commits any other edit, and reports its refusal likewise. */
    make(edit: Edit): void;
  }>;

/** `report` is told why a `commit` was refused, or that it was not. */
export function controlsFor(
  store: Store,
  name: string,
  value: TuningValue,
  earlier: TuningValue,
  report: (problem: string | undefined) => void,
): Controls {
  const editFor: Controls["editFor"] = (changes) => (notebook) =>
    // In live mode the files may be written between a preview and its commit.
    moveConstants(name, changes, store.graph.games)(notebook);
  const make: Controls["make"] = (edit) => report(refusalIn(store.session.units, () => store.edit("commit", edit)));
  return {
    ...value,
    store,
    name,
    settled: earlier.tuning,
    carried: carriedIn(store, name),
    editFor,
    commit: (changes) => make(editFor(changes)),
    make,
  };
}

function carriedIn({ editor }: Store, name: string): Carried | undefined {
  const move = lastMoveIn(editor.shown);
  const lines = move?.lines.get(name);
  if (!move || !lines) return undefined;
  const isMover = name === move.tuning;
  const keys = (Object.keys(lines) as Key[]).filter((key) => !isMover || !move.keys.includes(key));
  const variants = isMover ? [...move.lines.keys()].slice(1) : [];
  if (keys.length + variants.length === 0) return undefined;
  return { by: move.keys[0]!, was: valuesOf(tuningIn(move.start, name), keys), variants };
}
