import { setConstants } from "../../cells/edits/edits.ts";
import { moveConstant } from "../../cells/edits/move-constant.ts";
import type { TuningValue } from "../../cells/kinds/tuning.ts";
import type { Edit } from "../../cells/notebook/editor.ts";
import { lastMoveIn } from "../../cells/notebook/last-move.ts";
import type { Store } from "../../cells/store/store.ts";
import { tuningIn } from "../../cells/tunings/lines.ts";
import { refusalIn } from "../../formats/text/wording.ts";
import type { Key, Tuning } from "../../sim/tuning/constants.ts";
import { valuesOf } from "../../sim/tuning/resolve.ts";

/** The constants that went along when `by` was moved, each as it `was`. */
type Carried = Readonly<{ by: Key; was: Partial<Tuning> }>;

/** What a tuning's controls share. `settled` is the tuning as it was before the present gesture. */
export type Controls = TuningValue &
  Readonly<{
    store: Store;
    name: string;
    settled: Tuning;
    carried: Carried | undefined;
    /** Sets one constant, and carries along what must go with it. */
    moveTo(key: Key, value: unknown): Edit;
    move(key: Key, value: unknown): void;
    /** Sets just these. */
    editFor(changes: Partial<Tuning>): Edit;
    commit(changes: Partial<Tuning>): void;
  }>;

/** `report` is told why `move` or `commit` was refused, or that it was not. */
export function controlsFor(
  store: Store,
  name: string,
  value: TuningValue,
  earlier: TuningValue,
  report: (problem: string | undefined) => void,
): Controls {
  const moveTo: Controls["moveTo"] = (key, to) => moveConstant(store.graph, name, key, to);
  const editFor: Controls["editFor"] = (changes) => setConstants(name, earlier, changes);
  const enter = (edit: () => Edit): void => report(refusalIn(store.session.units, () => store.edit("commit", edit())));
  return {
    ...value,
    store,
    name,
    settled: earlier.tuning,
    carried: carriedIn(store, name),
    moveTo,
    move: (key, to) => enter(() => moveTo(key, to)),
    editFor,
    commit: (changes) => enter(() => editFor(changes)),
  };
}

function carriedIn({ editor }: Store, name: string): Carried | undefined {
  const move = lastMoveIn(editor.shown);
  const keys = (Object.keys(move?.lines.get(name) ?? {}) as Key[]).filter((key) => key !== move!.key);
  return move && keys.length > 0 ? { by: move.key, was: valuesOf(tuningIn(move.start, name), keys) } : undefined;
}
