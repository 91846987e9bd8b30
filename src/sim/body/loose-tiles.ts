import { withNumber } from "../common/number-set.ts";
import type { Tuning } from "../tuning/constants.ts";
import { ticksOf } from "../tuning/rules.ts";
import { firstTile, floorUnder, lastTile } from "./collision.ts";
import { hasRock, kindAt, tileId } from "./live-tiles.ts";
import { announce, isOnFloor, type Sim } from "./sim.ts";
import { isOnLedge } from "./state.ts";

/** Starts the clock on every loose tile that bears the body. */
export function startLooseTiles(sim: Sim): void {
  eachLooseHold(sim, startCrumbling);
}

/** Visits the loose tiles that the body stands on, or hangs from. */
export function eachLooseHold(sim: Sim, visit: (sim: Sim, x: number, y: number) => void): void {
  const { body, memory } = sim;
  if (isOnFloor(sim)) {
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
  if (sim.rules.tuning.loose_hidden) sim.exposed = withNumber(sim.exposed, tileId(sim, x, y));
}

export function crumble(sim: Sim): void {
  if (sim.crumbling.length === 0) return;
  const wasHeld = countsSlips(sim.rules.tuning) && isHeldUp(sim);
  for (const tile of sim.crumbling) {
    if (--tile.ticksLeft > 0) continue;
    sim.gone = withNumber(sim.gone, tileId(sim, tile.x, tile.y));
    announce(sim, { type: "crumble", x: tile.x, y: tile.y });
  }
  sim.crumbling = sim.crumbling.filter((tile) => tile.ticksLeft > 0);
  if (wasHeld && !isHeldUp(sim)) slip(sim);
}

/** Only a game with one of these rules has slips, so any other plays with the events that it always had. */
export const countsSlips = ({ loose_hidden, slip_limit }: Tuning): boolean => loose_hidden || slip_limit > 0;

function isHeldUp(sim: Sim): boolean {
  const { body, memory } = sim;
  if (isOnLedge(body)) return hasRock(sim, memory.gripColumn, memory.gripRow);
  return isOnFloor(sim) && floorUnder(sim) !== undefined;
}

function slip(sim: Sim): void {
  const { slip_limit } = sim.rules.tuning;
  announce(sim, { type: "slip" });
  if (++sim.memory.slips >= slip_limit && slip_limit > 0) sim.body.hp = 0;
}
