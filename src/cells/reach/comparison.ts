import { dequal } from "dequal";
import { latest } from "../../sim/common/result.ts";
import type { Tuning } from "../../sim/tuning/constants.ts";
import type { Graph } from "../graph/graph.ts";
import { namedTunings } from "../kinds/figure.ts";
import type { Named } from "../measures/measures.ts";
import { picks } from "../store/session.ts";
import type { Store } from "../store/store.ts";
import { lineageOf } from "../tunings/lines.ts";

/** `before` is missing if there is nothing different to compare with. `against` names it, if it is another tuning. */
export type Comparison = Readonly<{
  now: Named;
  before: Tuning | undefined;
  against: string | undefined;
  /** Whether `before` is the game as it is on disk, without the edits that wait. */
  isOnDisk?: true;
}>;

/** The tuning that the room plays, beside the one picked, or else its game on disk while edits wait, or else its own baseline. */
export function comparisonOf(store: Store): Comparison | undefined {
  const { graph, session } = store;
  const now = tuningIn(graph, picks(store).tuning);
  if (!now) return undefined;
  const against = graph.namesOf("tuning").find((name) => name === session.against && name !== now.name);
  const onDisk = against ? undefined : latest(graph.tuning(now.name))?.onDisk;
  if (onDisk && !dequal(onDisk, now.tuning)) return { now, before: onDisk, against, isOnDisk: true };
  const before = against ? tuningIn(graph, against)?.tuning : session.baselines?.get(now.name);
  return { now, before: against || !dequal(before, now.tuning) ? before : undefined, against };
}

export function moveBaseline(store: Store, { name, tuning }: Named): void {
  store.set({ baselines: new Map(store.session.baselines).set(name, tuning) });
}

/** After an Apply, each game is compared from what it now is on disk, and so are its variants. */
export function moveBaselinesToDisk(store: Store): void {
  const { graph, session } = store;
  const tunings = graph.tunings();
  const ofGames = [...tunings.keys()].filter((name) =>
    lineageOf(tunings, name).some((each) => tunings.get(each)!.game),
  );
  const moved = ofGames.map((name) => {
    const { onDisk, tuning } = latest(graph.tuning(name))!;
    return [name, onDisk ?? tuning] as const;
  });
  store.set({ baselines: new Map([...(session.baselines ?? []), ...moved]) });
}

function tuningIn(graph: Graph, name: string): Named | undefined {
  const hasTunings = graph.namesOf("tuning").length > 0;
  return latest(graph.consult((inputs) => namedTunings(inputs, hasTunings ? [name] : undefined)))?.[0];
}

export const againstText = ({ against, isOnDisk }: Comparison): string =>
  against ?? (isOnDisk ? "the game on disk" : "its baseline");
