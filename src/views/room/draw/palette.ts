import { scramble } from "../../../sim/rooms/shaft-order.ts";

// The colours of the room, and the noise that varies its rock.

/** The cave is dark in both of the page's themes. */
export const palette = {
  air: "#1b2740",
  farRock: "#1f2d49",
  grid: "#ffffff0b",
  rock: "#16141f",
  rockEdge: "#7b7091",
  hatching: "#39425e",
  moss: "#8fcf8f",
  mossShade: "#4a8567",
  loose: "#96694a",
  looseLight: "#c99a6e",
  looseCrack: "#3d2a22",
  plank: "#d2ab74",
  plankShade: "#7d6140",
  spike: "#e3e7f2",
  spikeBase: "#e5484d",
  rope: "#d9bd8b",
  ropeTwist: "#8f7548",
  gold: "#ffd45e",
  gem: "#4fe0d2",
  gemLight: "#d2fff8",
  gemShade: "#239aa6",
  springPad: "#ff8fc2",
  springShade: "#b04a7e",
  steel: "#c4d2ea",
  steelShade: "#5c6f96",
  skin: "#ffe3c4",
  limb: "#e3e7f2",
  lamp: "#fff6cf",
  lamplight: "#8fc4ff",
  dead: "#8b90a3",
  dust: "#b9bfd4",
  ink: "#eef0f7",
  inkSoft: "#c3c8dc",
  tag: "#0b0d14d9",
  shadow: "#0b0d14",
  hurt: "#ff5257",
  hurtInk: "#ff9a96",
  leftOut: "#ffb066",
  hitbox: "#5ff2ff",
  handWindow: "#ff7bf0",
} as const;

/** From the face of the rock inward. */
export const stoneColours = ["#51486a", "#423a58", "#352f47", "#2a2539", "#201d2d"] as const;

/** From a free fall to a fatal one. */
export const tierColours = ["#62dd8e", "#ffe14d", "#ff9b3d", "#ff5257"] as const;

/** A number from 0 to 1 that is always the same for a tile, so that decoration needs no memory. */
export function tileNoise(column: number, row: number, layer: number): number {
  return scramble(scramble(column, row), layer) / 2 ** 32;
}
