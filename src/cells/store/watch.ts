import type { StagedTake } from "../../sim/takes/take.ts";
import type { Tuning } from "../../sim/tuning/constants.ts";
import type { Inputs } from "../kinds/kinds.ts";
import type { Store } from "./store.ts";

/** A take cell, or a demonstration or a route, which is staged afresh after each change in a room called `room`. */
export type Subject = Readonly<
  { take: string } | { title: string; room: string; stage(tuning: Tuning, inputs: Inputs): StagedTake }
>;

/** Each asking is a new object. It plays from the start, or stands still at `seconds`. */
export type Watching = Readonly<{ subject: Subject; seconds?: number }>;

export function watch(store: Store, subject: Subject, tuning = store.session.tuning, seconds?: number): void {
  store.set({ watching: { subject, seconds }, tuning });
}

export const titleOf = (subject: Subject): string => ("take" in subject ? subject.take : subject.title);
