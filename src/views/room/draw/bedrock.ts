import { tileAt } from "../../../sim/body/live-tiles.ts";
import type { Sim } from "../../../sim/index.ts";
import { depthAt, slopeLineAt } from "../../../sim/rooms/contents.ts";
import { drawnTile, type Terrain } from "../../../sim/rooms/room.ts";
import { type Incline, tileKinds } from "../../../sim/rooms/tile-kinds.ts";
import { nameOfTile, type TileName } from "../../../sim/rooms/tiles.ts";

/** What is drawn as rock: blocks, slopes, and loose tiles that pass for sound. */
export type Bedrock = Readonly<{
  /** While these stay the same, so do the answers. */
  sources: readonly unknown[];
  /** How high the rock stands at each side of a tile, if it has any. */
  rockAt(x: number, y: number): Incline | undefined;
  /** How far down its tile the rock goes. */
  depthAt(x: number, y: number): number;
  isBare(x: number, y: number): boolean;
}>;

export const BLOCK: Incline = { left: 1, right: 1 };

/** As the designer drew it. */
export const bedrockOf = (room: Terrain): Bedrock => bedrock(room, [room], (x, y) => nameOfTile(drawnTile(room, x, y)));

/** As the player sees it. */
export function bedrockIn(sim: Sim): Bedrock {
  const { room, exposed, gone } = sim;
  if (!sim.rules.tuning.loose_hidden) return bedrockOf(room);
  return bedrock(room, [room, exposed, gone], (x, y) => tileAt(sim, x, y));
}

function bedrock(room: Terrain, sources: readonly unknown[], nameAt: (x: number, y: number) => TileName): Bedrock {
  const rockAt = (x: number, y: number): Incline | undefined => {
    // The last row carries on downward, so that a room does not seem to float.
    const name = nameAt(x, Math.min(y, room.height - 1));
    if (name === "solid") return BLOCK;
    const { incline } = tileKinds[name].shape;
    return incline && (y >= room.height ? BLOCK : (slopeLineAt(room, x, y) ?? incline));
  };
  return {
    sources,
    rockAt,
    depthAt: (x, y) => depthAt(room, x, y),
    isBare: (x, y) => nameAt(x, y) === "empty" && !rockAt(x, y),
  };
}
