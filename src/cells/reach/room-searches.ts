import { dequal } from "dequal";
import type { Result } from "../../sim/common/result.ts";
import type { ReachResult } from "../../sim/reach/reach-result.ts";
import type { LastSearch } from "../../sim/reach/retrace.ts";
import type { Room } from "../../sim/rooms/room.ts";
import type { Tuning } from "../../sim/tuning/constants.ts";
import type { Ask } from "../slow/job.ts";
import type { Store } from "../store/store.ts";
import type { searchRoom } from "./search-room.ts";

/** For each room. A drag's first value is then still known at its end, and so is the one before an undo. */
const REMEMBERED = 4;

const NOT_STARTED: Result<never> = { status: "stale" };

type AskForSearch = Ask<{ searchRoom: typeof searchRoom }>;
type Finished = Readonly<{ search: LastSearch; result: Result<ReachResult> }>;
/** `recent` has the last used first. `last` is the latest under the tuning in play, whose routes the next tries first. */
type Memory = Readonly<{ recent: readonly Finished[]; last?: LastSearch }>;

/** The reach searches of the notebook's rooms. A worker is asked only for those that are not remembered. */
export class RoomSearches {
  /** Whatever has a room in view. Those rooms, and the one in play, are searched before the others. */
  readonly viewers = new Set<Readonly<{ name: string }>>();
  readonly #store: Store;
  readonly #ask: AskForSearch;
  /** By the room's name. */
  readonly #finished = new Map<string, Memory>();
  #opened = 0;

  constructor(store: Store, ask: AskForSearch) {
    this.#store = store;
    this.#ask = ask;
  }

  /** While it is stale, its value is what this very search has found so far. A new one in a `role` cancels the last. */
  result(name: string, role: "now" | "before", room: Room, tuning: Tuning): Result<ReachResult> {
    this.#forgetRoomsThatAreGone();
    const { recent, last }: Memory = this.#finished.get(name) ?? { recent: [] };
    const hit = recent.find(({ search }) => dequal(search.tuning, tuning) && dequal(search.room, room));
    const result =
      hit?.result ??
      this.#ask(
        `reach ${name} ${role}`,
        { task: "searchRoom", input: { room, tuning } },
        { priority: this.#isSeen(name) ? "seen" : "unseen", hint: role === "now" ? { last } : undefined },
      );
    if (result.status === "stale") return result.isPartial ? result : NOT_STARTED;
    if (result.status === "ready") {
      const used = hit ?? { search: { room, tuning, result: result.value }, result };
      this.#finished.set(name, {
        recent: [used, ...recent.filter((each) => each !== used)].slice(0, REMEMBERED),
        last: role === "now" ? used.search : last,
      });
    }
    return result;
  }

  isInView(name: string): boolean {
    return [...this.viewers].some((viewer) => viewer.name === name);
  }

  #isSeen(name: string): boolean {
    return name === this.#store.session.room || this.isInView(name);
  }

  #forgetRoomsThatAreGone(): void {
    const { opened, graph } = this.#store;
    if (opened !== this.#opened) this.#finished.clear();
    this.#opened = opened;
    for (const name of this.#finished.keys()) if (!graph.cell(name)) this.#finished.delete(name);
  }
}
