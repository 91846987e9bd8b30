import { gameNames } from "../../cells/games/games.ts";
import type { Graph } from "../../cells/graph/graph.ts";

/** Each is dark enough for text on the light page, or light enough for the dark page and the room. */
const palette = [
  { onLight: "#b85407", onDark: "#f5a54a" },
  { onLight: "#1866c4", onDark: "#6db4ff" },
  { onLight: "#0d7a52", onDark: "#5fd3a0" },
  { onLight: "#a62f96", onDark: "#ee93e0" },
  { onLight: "#756c00", onDark: "#d9d45a" },
  { onLight: "#5f46d0", onDark: "#b2a4ff" },
  { onLight: "#0a7487", onDark: "#59d3e6" },
  { onLight: "#c22a4e", onDark: "#ff8fa3" },
] as const;

export type Colour = Readonly<{ onLight: string; onDark: string }>;

/** What a game without its waiting edits goes by, among the tunings. No cell can have this name. */
export const ON_DISK = "on disk";
const GREY: Colour = { onLight: "#5d6370", onDark: "#c3c9d6" };

/** A tuning's one colour, which goes by its place among the notebook's tunings. The games follow those. */
export function colourOf(graph: Graph, tuning: string): Colour {
  if (tuning === ON_DISK) return GREY;
  return palette[Math.max([...graph.namesOf("tuning"), ...gameNames].indexOf(tuning), 0) % palette.length]!;
}

export function cssColour({ onLight, onDark }: Colour): string {
  return `light-dark(${onLight}, ${onDark})`;
}

/** A style under which `var(--tuning)` is this tuning's colour. */
export function tuningStyle(graph: Graph, tuning: string): string {
  return `--tuning: ${cssColour(colourOf(graph, tuning))}`;
}
