import type { Units } from "../../formats/text/units.ts";
import { latest } from "../../sim/common/result.ts";
import { builtInRooms } from "../../sim/rooms/built-in.ts";
import type { Spot } from "../../sim/rooms/room.ts";
import type { Key, Tuning } from "../../sim/tuning/constants.ts";
import type { Graph } from "../graph/graph.ts";
import { DEFAULTS_NAME } from "../kinds/figure.ts";
import { queryOf } from "../kinds/game.ts";
import { blockById, type Cell, isCell, type Notebook, roomKinds } from "../notebook/file.ts";
import type { Store } from "./store.ts";
import type { Watching } from "./watch.ts";

/** What the page shows that is no part of the notebook, and so is neither saved in it nor undone. */
export type Session = Readonly<{
  units: Units;
  /** Whether the user has agreed to run this notebook's code. */
  trusted: boolean;
  /** The names picked for the room to play. If such a cell is gone, it plays the first. */
  tuning?: string;
  room?: string;
  /** The tile of that room in which play starts, if not its own start. Each asking is a new object. */
  from?: Spot;
  /** For a shaft that gives none. */
  seed: number;
  /** A take that the room shows instead, in the take's own room. */
  watching?: Watching;
  /** The tuning with which reach is compared. Without one, it is compared with its own baseline. */
  against?: string;
  /** Each tuning as it was when there was first a room to search, or when the user last moved its baseline. */
  baselines?: ReadonlyMap<string, Tuning>;
  /** Whether safe ranges and fixes take in the rules about rooms. */
  triesRooms?: boolean;
  /** The tunings whose ghosts have been turned on or off. */
  ghosts?: Readonly<Record<string, boolean>>;
  /** The constants whose controls are kept at hand: those that are pinned, and those last used, the latest first. */
  pinned?: readonly Key[];
  recent?: readonly Key[];
  /** What has been typed and ticked in each form about the user's engine. */
  forms?: Readonly<Record<string, Readonly<Record<string, string | boolean>>>>;
}>;

/** Keeps the session on the same cells and the same tile, through any edit, undo or change from outside. */
export function followEdit(session: Session, before: Notebook, after: Notebook): Session {
  const olds = before.blocks.filter(isCell);
  const nowOf = ({ id, kind }: Cell): Cell | undefined => {
    const block = blockById(after, id);
    return block?.kind === kind ? block : undefined;
  };
  const names = new Set(after.blocks.filter(isCell).map(({ name }) => name));
  const renames = new Map(
    olds.flatMap((old) => (names.has(old.name) || !nowOf(old) ? [] : [[old.name, nowOf(old)!.name]])),
  );
  const room = session.from && olds.find(({ name }) => name === session.room);
  const moved = room ? withTilesMoved(session, room, nowOf(room) ?? room) : session;
  const used = after.lastMove === before.lastMove ? moved : withUsed(moved, after.lastMove?.keys[0]);
  return renames.size > 0 ? renamed(used, renames) : used;
}

const FIRST_AT_HAND: readonly Key[] = ["jump_apex_held", "gravity", "jump_apex_tap"];

export const atHand = ({
  pinned = [],
  recent = FIRST_AT_HAND,
}: Session): Record<"pinned" | "recent", readonly Key[]> => ({
  pinned,
  recent,
});

function withUsed(session: Session, key: Key | undefined): Session {
  const { recent } = atHand(session);
  if (key === undefined || key === recent[0]) return session;
  return { ...session, recent: [...new Set([key, ...recent])].slice(0, FIRST_AT_HAND.length) };
}

function withTilesMoved(session: Session, { shift: was = ORIGIN }: Cell, { shift: is = ORIGIN }: Cell): Session {
  const { x, y } = session.from!;
  return was === is ? session : { ...session, from: { x: x + is.x - was.x, y: y + is.y - was.y } };
}

const ORIGIN: Spot = { x: 0, y: 0 };

function renamed(session: Session, renames: ReadonlyMap<string, string>): Session {
  const now = <Name extends string | undefined>(name: Name): Name | string => renames.get(name ?? "") ?? name;
  const { watching, baselines = [], ghosts = {} } = session;
  // Those of a cell that is gone give way to the cell that now has its name.
  const rekeyed = <Value>(entries: Iterable<[string, Value]>): [string, Value][] =>
    [...entries]
      .sort(([a], [b]) => Number(renames.has(a)) - Number(renames.has(b)))
      .map(([name, value]) => [now(name), value]);
  const take = watching && "take" in watching.subject ? renames.get(watching.subject.take) : undefined;
  return {
    ...session,
    tuning: now(session.tuning),
    room: now(session.room),
    against: now(session.against),
    baselines: new Map(rekeyed(baselines)),
    ghosts: Object.fromEntries(rekeyed(Object.entries(ghosts))),
    watching: take === undefined ? watching : { ...watching, subject: { take } },
  };
}

/** Makes each choice that has not been made yet, so that no later edit can change it unasked. */
export function withChoicesMade(session: Session, graph: Graph): Session {
  const tunings = graph.namesOf("tuning");
  const isUnpicked = session.tuning === undefined || (session.tuning === DEFAULTS_NAME && !graph.cell(DEFAULTS_NAME));
  const tuning = isUnpicked ? tunings[0] : session.tuning;
  const room = session.room ?? firstRoom(graph);
  const lacking = tunings.filter((name) => !session.baselines?.has(name));
  const added = (lacking.length > 0 && graph.roomNames().length > 0 ? lacking : []).flatMap((name) => {
    const value = latest(graph.tuning(name));
    // The snapshot of a game whose files are on their way may be out of date.
    const isAwaited = value?.game && graph.games?.(queryOf(value.game.settings))?.status === "stale";
    return value && !isAwaited ? [[name, value.onDisk ?? value.tuning] as const] : [];
  });
  if (tuning === session.tuning && room === session.room && added.length === 0) return session;
  return { ...session, tuning, room, baselines: new Map([...(session.baselines ?? []), ...added]) };
}

/** A notebook with a room of its own opens in it. Undefined while a js cell may yet turn out to make one. */
function firstRoom(graph: Graph): string | undefined {
  // A shaft goes before the rooms that are its chunks.
  const own = graph.namesOf("shaft")[0] ?? graph.namesOf(...roomKinds)[0] ?? graph.roomNames()[0];
  if (own !== undefined || graph.namesOf("js").some((name) => graph.result(graph.find("js", name)).status === "stale"))
    return own;
  return [...builtInRooms.keys()][0];
}

export type Picks = Readonly<{ tunings: readonly string[]; tuning: string; rooms: readonly string[]; room: string }>;

/** What the room can play, and what it does play. */
export function picks({ graph, session }: Store): Picks {
  const written = graph.namesOf("tuning");
  const tunings = written.length > 0 ? written : [DEFAULTS_NAME];
  const rooms = [...new Set([...builtInRooms.keys(), ...graph.roomNames()])];
  // A generator with a mistake in it makes no room for the moment, which is no reason to leave the one that it made.
  if (session.room && graph.cell(session.room)?.kind === "js" && !rooms.includes(session.room))
    rooms.push(session.room);
  const pick = (names: readonly string[], wanted?: string): string =>
    names.find((name) => name === wanted) ?? names[0]!;
  return { tunings, tuning: pick(tunings, session.tuning), rooms, room: pick(rooms, session.room) };
}
