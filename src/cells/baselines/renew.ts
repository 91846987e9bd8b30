import { InputError } from "../../sim/common/input-error.ts";
import { attempt, type Failure, failure, latest, type Result, Waiting } from "../../sim/common/result.ts";
import type { Reached } from "../../sim/reach/reached.ts";
import { builtInRooms } from "../../sim/rooms/built-in.ts";
import type { Graph } from "../graph/graph.ts";
import type { BaselineValue } from "../kinds/baseline.ts";
import { namedTunings } from "../kinds/figure.ts";
import { readRoom } from "../kinds/room.ts";
import type { Named } from "../measures/measures.ts";
import { isRoomKind } from "../notebook/file.ts";

/** What a new baseline cell is called. */
export const BASELINE_NAME = "known_good";

/** A room that was not stored, and keeps whatever it had. Without a `failure`, its search passed its budget. */
export type Skipped = Readonly<{ room: string; failure?: Failure }>;
/** `stored` are the rooms that were searched to the end. */
export type Renewal = Readonly<{ value: BaselineValue; stored: readonly string[]; skipped: readonly Skipped[] }>;

/** The baseline with every room searched afresh, under its tuning. It is stale until the last search is done. */
export function renewalOf(graph: Graph, old: BaselineValue): Result<Renewal> {
  return graph.consult((inputs) => {
    const [{ tuning }] = namedTunings(inputs, old.tuning === undefined ? undefined : [old.tuning]) as [Named];
    const names = roomsToStore(graph, old);
    if (names.length === 0) throw new InputError("the notebook has no room to store");
    const results = names.map((name) => {
      const room = attempt(() => readRoom(name, inputs));
      if (room.status !== "ready")
        return room.status === "failed" ? room : failure(new InputError("its code has not run"));
      const job = { task: "recordRoom", input: { room: room.value, tuning } } as const;
      // So that the rooms are shared among the workers, and few searches are in memory at once.
      return inputs.slow(labelOf(name, old), job, { priority: "unseen" });
    });
    if (results.some(({ status }) => status === "stale")) throw new Waiting();

    const [rooms, stored, skipped] = [new Map<string, Reached | undefined>(), [] as string[], [] as Skipped[]];
    for (const [index, room] of names.entries()) {
      const result = results[index]!;
      const fresh = latest(result);
      if (fresh) stored.push(room);
      else skipped.push({ room, ...(result.status === "failed" && { failure: result }) });
      if (fresh || old.rooms.has(room)) rooms.set(room, fresh ?? old.rooms.get(room));
    }
    return { value: { tuning: old.tuning, rooms }, stored, skipped };
  });
}

const labelOf = (room: string, { tuning }: BaselineValue): string => `baseline ${room} ${tuning}`;

/** Those of a renewal's searches, by which to withdraw them. */
export const renewalLabels = (graph: Graph, old: BaselineValue): string[] =>
  roomsToStore(graph, old).map((room) => labelOf(room, old));

/** The notebook's rooms, and any other that the baseline lists and a rule could name. */
function roomsToStore(graph: Graph, { rooms }: BaselineValue): string[] {
  const listed = [...rooms.keys()].filter((name) => isRoomName(graph, name));
  return [...new Set([...graph.roomNames(), ...listed])];
}

/** A js cell may make a room, even where it cannot be run. */
export function isRoomName(graph: Graph, name: string): boolean {
  const kind = graph.cell(name)?.kind;
  return kind ? kind === "js" || isRoomKind(kind) : builtInRooms.has(name);
}

export const skippedText = ({ room, failure }: Skipped): string =>
  `${room} was not stored: ${failure?.reason ?? "its search passed its budget before it had finished"}`;
