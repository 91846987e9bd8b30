import type { Room } from "./room.ts";
import { roomOfSections, type Section } from "./sections.ts";

export const pitDepths = [4, 6, 7, 8, 10, 12, 16, 24] as const;

const FIRST_STATION = "Flat run";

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
  return roomOfSections(sections, { skyRows: 11, groundRows: 26, first: FIRST_STATION });
}
