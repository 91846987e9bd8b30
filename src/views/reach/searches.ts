import { dequal } from "dequal";
import type { Store } from "../../cells/store/store.ts";
import type { Result } from "../../sim/common/result.ts";
import type { ReachResult } from "../../sim/reach/reach-result.ts";
import type { Room } from "../../sim/rooms/room.ts";
import type { Tuning } from "../../sim/tuning/constants.ts";
import { slowWork } from "../slow/slow-work.ts";

/** For each room. A drag's first value is then still known at its end, and so is the one before an undo. */
const REMEMBERED = 4;

type Known = Readonly<{ room: Room; tuning: Tuning; result: Result<ReachResult> }>;

const known = new Map<string, Known[]>();
let opened = 0;

/**
 * A room's search, which the worker is asked for unless it is remembered. While it is stale, its value is what this
 * very search has found so far. A new search in one `role` cancels the last.
 */
export function searchOf(
  store: Store,
  name: string,
  role: "now" | "before",
  room: Room,
  tuning: Tuning,
): Result<ReachResult> {
  if (opened !== store.opened) known.clear();
  opened = store.opened;
  for (const other of known.keys()) if (!store.graph.cell(other)) known.delete(other);
  const recent = known.get(name) ?? [];
  const hit = recent.find((each) => dequal(each.tuning, tuning) && dequal(each.room, room));
  const result =
    hit?.result ?? slowWork(store)(`reach ${name} ${role}`, { task: "searchRoom", input: { room, tuning } });
  if (result.status === "stale") return result.isPartial ? result : NOT_STARTED;
  if (result.status === "ready") {
    known.set(name, [hit ?? { room, tuning, result }, ...recent.filter((each) => each !== hit)].slice(0, REMEMBERED));
  }
  return result;
}

const NOT_STARTED: Result<never> = { status: "stale" };
