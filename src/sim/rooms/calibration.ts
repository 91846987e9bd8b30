import type { Room, Station } from "./room.ts";
import { parseGrid, parseRoom } from "./room-text.ts";

export const pitDepths = [4, 6, 7, 8, 10, 12, 16, 24] as const;

const SKY_ROWS = 11;
const GROUND_ROWS = 26;
const FIRST_STATION = "Flat run";

/** A slice of the room: what stands on the ground, with a P where its station is, and what is cut into it. */
type Section = Readonly<{ label: string; tiles?: number; above: readonly string[]; below?: readonly string[] }>;

const step = (height: number): Section => ({
  label: `Step ${height}`,
  tiles: height,
  above: [...Array<string>(height - 1).fill("...###"), ".P.###"],
});

const ceiling = (height: number): Section => ({
  label: `Ceiling ${height}`,
  tiles: height,
  above: [".#####.", ...Array<string>(height - 1).fill("......."), "...P..."],
});

const pit = (depth: number): Section => ({
  label: `Pit ${depth}`,
  tiles: depth,
  above: ["..P...."],
  // The rope is the way back out.
  below: Array<string>(depth).fill("####..|"),
});

// biome-ignore format: rooms are pictures
const sections: readonly Section[] = [
  { label: "Loose tiles", above: [
    ".G.......",
    "###.%%...",
    ".......--",
    "......--.",
    ".^^..P.--",
  ] },
  { label: FIRST_STATION, above: [".P.............."] },
  step(1),
  step(2),
  step(3),
  { label: "Corners", above: [
    "....|#......#|.",
    "....|#......#|.",
    "....|#.....##|.",
    "....|#.....##|.",
    "....|###...##|.",
    "....|###...##|.",
    "....|###..###|.",
    "....|###P.###|.",
  ] },
  { label: "Corridor", above: [
    "...######.",
    ".P........",
  ] },
  ceiling(8),
  ceiling(4),
  ...pitDepths.map(pit),
];

export function calibrationRoom(): Room {
  const rows = Array<string>(SKY_ROWS + GROUND_ROWS).fill("");
  const stations: Station[] = [];
  for (const { label, tiles, above, below = [] } of sections) {
    const { width, starts } = parseGrid(above.join("\n"));
    stations.push({ label, tiles, x: rows[0]!.length + starts[0]!.x, y: SKY_ROWS - 1 });
    const slice = [
      ...Array<string>(SKY_ROWS - above.length).fill(".".repeat(width)),
      ...above.map((row) => (label === FIRST_STATION ? row : row.replace("P", "."))),
      ...below,
      ...Array<string>(GROUND_ROWS - below.length).fill("#".repeat(width)),
    ];
    for (const [y, row] of slice.entries()) rows[y] += row;
  }
  return { ...parseRoom(rows.join("\n")), stations };
}
