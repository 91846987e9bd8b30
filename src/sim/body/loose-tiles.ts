import type { Spot } from "../rooms/room.ts";
import { ticksOf } from "../tuning/rules.ts";
import { floorUnder } from "./collision.ts";
import { kindAt } from "./live-tiles.ts";
import { announce, type Sim } from "./sim.ts";
import { isGrounded, isOnLedge } from "./state.ts";

/** Starts the clock on every loose tile that bears the body. */
export function weighOnTiles(sim: Sim): void {
  for (const { x, y } of looseTilesUnder(sim)) {
    if (sim.crumbling.some((tile) => tile.x === x && tile.y === y)) continue;
    sim.crumbling.push({ x, y, ticksLeft: ticksOf(sim.rules, "loose_time") });
  }
}

/** Those that the body stands on, or hangs from. */
export function looseTilesUnder(sim: Sim): Spot[] {
  const { body, memory } = sim;
  const found: Spot[] = [];
  const isLoose = (x: number, y: number): boolean => kindAt(sim, x, y).effect === "crumbles";
  if (isOnLedge(body) && isLoose(memory.gripColumn, memory.gripRow))
    found.push({ x: memory.gripColumn, y: memory.gripRow });
  const floor = isGrounded(body) && floorUnder(sim);
  if (!floor) return found;
  for (let x = floor.firstColumn; x <= floor.lastColumn; x++)
    if (isLoose(x, floor.row)) found.push({ x, y: floor.row });
  return found;
}

export function crumble(sim: Sim): void {
  if (sim.crumbling.length === 0) return;
  for (const tile of sim.crumbling) {
    if (--tile.ticksLeft > 0) continue;
    sim.gone = new Set(sim.gone).add(tile.y * sim.room.width + tile.x);
    announce(sim, { type: "crumble", x: tile.x, y: tile.y });
  }
  sim.crumbling = sim.crumbling.filter((tile) => tile.ticksLeft > 0);
}
