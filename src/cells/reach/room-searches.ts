import { dequal } from "dequal";
import type { Result } from "../../sim/common/result.ts";
import type { ReachResult } from "../../sim/reach/reach-result.ts";
import type { Room } from "../../sim/rooms/room.ts";
import type { Tuning } from "../../sim/tuning/constants.ts";
import type { Ask } from "../slow/job.ts";
import type { Store } from "../store/store.ts";
import type { searchRoom } from "./search-room.ts";

/** For each room. A drag's first value is then still known at its end, and so is the one before an undo. */
const REMEMBERED = 4;

const NOT_STARTED: Result<never> = { status: "stale" };

type AskForSearch = Ask<{ searchRoom: typeof searchRoom }>;
type Finished = Readonly<{ room: Room; tuning: Tuning; result: Result<ReachResult> }>;

/** The reach searches of the notebook's rooms. The worker is asked only for those that are not remembered. */
export class RoomSearches {
  readonly #store: Store;
  readonly #ask: AskForSearch;
  /** By the room's name, the last used first. */
  readonly #finished = new Map<string, Finished[]>();
  #opened = 0;

  constructor(store: Store, ask: AskForSearch) {
    this.#store = store;
    this.#ask = ask;
  }

  /** While it is stale, its value is what this very search has found so far. A new one in a `role` cancels the last. */
  result(name: string, role: "now" | "before", room: Room, tuning: Tuning): Result<ReachResult> {
    this.#forgetRoomsThatAreGone();
    const recent = this.#finished.get(name) ?? [];
    const hit = recent.find((each) => dequal(each.tuning, tuning) && dequal(each.room, room));
    const result = hit?.result ?? this.#ask(`reach ${name} ${role}`, { task: "searchRoom", input: { room, tuning } });
    if (result.status === "stale") return result.isPartial ? result : NOT_STARTED;
    if (result.status === "ready") {
      const others = recent.filter((each) => each !== hit);
      this.#finished.set(name, [hit ?? { room, tuning, result }, ...others].slice(0, REMEMBERED));
    }
    return result;
  }

  #forgetRoomsThatAreGone(): void {
    const { opened, graph } = this.#store;
    if (opened !== this.#opened) this.#finished.clear();
    this.#opened = opened;
    for (const name of this.#finished.keys()) if (!graph.cell(name)) this.#finished.delete(name);
  }
}
