import { ticksOf } from "../tuning/rules.ts";
import { firstTile, lastTile } from "./collision.ts";
import { kindAt } from "./live-tiles.ts";
import { announce, type Sim } from "./sim.ts";
import { isGrounded, isOnLedge } from "./state.ts";

/** Starts the clock on every loose tile that bears the body. */
export function startLooseTiles(sim: Sim): void {
  eachLooseHold(sim, startCrumbling);
}

/** Visits the loose tiles that the body stands on, or hangs from. */
export function eachLooseHold(sim: Sim, visit: (sim: Sim, x: number, y: number) => void): void {
  const { body, memory } = sim;
  if (isGrounded(body)) {
    // A loose tile is a block, so feet that are in one's row are on its top. Asking for the floor would slow every tick.
    const row = firstTile(body.y);
    const last = lastTile(body.x + body.width / 2);
    for (let x = firstTile(body.x - body.width / 2); x <= last; x++) if (isLoose(sim, x, row)) visit(sim, x, row);
  } else if (isOnLedge(body) && isLoose(sim, memory.gripColumn, memory.gripRow)) {
    visit(sim, memory.gripColumn, memory.gripRow);
  }
}

const isLoose = (sim: Sim, x: number, y: number): boolean => kindAt(sim, x, y).effect === "crumbles";

function startCrumbling(sim: Sim, x: number, y: number): void {
  if (sim.crumbling.some((tile) => tile.x === x && tile.y === y)) return;
  sim.crumbling.push({ x, y, ticksLeft: ticksOf(sim.rules, "loose_time") });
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
