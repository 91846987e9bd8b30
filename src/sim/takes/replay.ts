import { ropeTiles } from "../body/live-tiles.ts";
import type { Body, Sim } from "../body/sim.ts";
import { start } from "../body/start.ts";
import { step } from "../body/step.ts";
import type { Room } from "../rooms/room.ts";
import { defaults, type Tuning } from "../tuning/constants.ts";
import { holdsAt, type Take } from "./take.ts";

type Frame = Readonly<Pick<Body, "x" | "y" | "vx" | "vy" | "state" | "facing" | "hp" | "ropes">>;
type Landing = Readonly<{ tick: number; tiles: number; damage: number }>;

export type Replay = Readonly<{
  /** `ticks[i]` is the body after tick i. */
  ticks: readonly Frame[];
  /** Harmless ones too. */
  landings: readonly Landing[];
  /** `[x, y]` at the end, the room's own included; in a shaft, those down to the deepest row visited. */
  rope_tiles: readonly (readonly [number, number])[];
  goal_tick: number | null;
  /** In the order in which they were taken, each by its tile. */
  pickups: readonly Readonly<{ tick: number; x: number; y: number }>[];
}>;

/** Plays a take from the room's start. */
export function replay(room: Room, take: Take, tuning: Tuning = defaults): Replay {
  return replayFrom(start(room, tuning), take);
}

export function replayFrom(sim: Sim, take: Take): Replay {
  const ticks: Frame[] = [];
  const landings: Landing[] = [];
  const pickups: Replay["pickups"][number][] = [];
  let goalTick: number | null = null;
  let deepest = sim.body.y;
  for (const hold of holdsAt(take, sim.rules.tuning.tick_rate)) {
    for (let held = 0; held < hold.ticks; held++) {
      step(sim, hold.buttons);
      const tick = ticks.length;
      for (const event of sim.events) {
        if (event.type === "land") landings.push({ tick, tiles: event.tiles, damage: event.damage });
        if (event.type === "goal") goalTick ??= tick;
        if (event.type === "pickup") pickups.push({ tick, x: event.x, y: event.y });
      }
      const { x, y, vx, vy, state, facing, hp, ropes } = sim.body;
      ticks.push({ x, y, vx, vy, state, facing, hp, ropes });
      deepest = Math.max(deepest, y);
    }
  }
  const lastRow = sim.room.shaft ? Math.floor(deepest) : sim.room.height - 1;
  return {
    ticks,
    landings,
    rope_tiles: ropeTiles(sim, lastRow).map(({ x, y }) => [x, y]),
    goal_tick: goalTick,
    pickups,
  };
}
