import { builtInRooms } from "../../sim/rooms/built-in.ts";
import { DEFAULTS_NAME } from "../kinds/figure.ts";
import type { Store } from "./store.ts";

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
