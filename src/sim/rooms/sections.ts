import type { Room, Station } from "./room.ts";
import { parseGrid, parseRoom } from "./room-text.ts";
import { moved } from "./sketch.ts";
import type { Thing } from "./things.ts";

/**
 * A slice of a room: what stands on the ground, with a P where its station is, and what is cut into it.
 * The lines of `things` count from the top left of `above`.
 */
export type Section = Readonly<{
  label: string;
  tiles?: number;
  above: readonly string[];
  below?: readonly string[];
  things?: readonly string[];
}>;

/** `first` is the label of the station at which play starts. */
type Layout = Readonly<{ skyRows: number; groundRows: number; first: string }>;

/** The sections side by side on one ground, each with its station. */
export function roomOfSections(sections: readonly Section[], { skyRows, groundRows, first }: Layout): Room {
  const rows = Array<string>(skyRows + groundRows).fill("");
  const stations: Station[] = [];
  const things: Thing[] = [];
  for (const { label, tiles, above, below = [], things: lines = [] } of sections) {
    const { width, starts, things: own } = parseGrid([...above, "", ...lines].join("\n"));
    const corner = { x: rows[0]!.length, y: skyRows - above.length };
    stations.push({ label, tiles, x: corner.x + starts[0]!.x, y: skyRows - 1 });
    things.push(...own.map((thing) => moved(thing, corner)));
    const slice = [
      ...Array<string>(corner.y).fill(".".repeat(width)),
      ...above.map((row) => (label === first ? row : row.replace("P", "."))),
      ...below,
      ...Array<string>(groundRows - below.length).fill("#".repeat(width)),
    ];
    for (const [y, row] of slice.entries()) rows[y] += row;
  }
  return { ...parseRoom(rows.join("\n")), things, stations };
}
