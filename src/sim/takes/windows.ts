import { floorUnder } from "../body/collision.ts";
import type { Buttons, Sim } from "../body/sim.ts";
import { copy, start } from "../body/start.ts";
import { isAirborne, supportOf } from "../body/state.ts";
import { step } from "../body/step.ts";
import { drawnTile, type Room } from "../rooms/room.ts";
import { isFloorTile, isSolidTile } from "../rooms/tiles.ts";
import { ticksOf } from "../tuning/rules.ts";
import { holdsAt, type StagedTake } from "./take.ts";

/** A press is moved no further than this either way. A jump with so much slack is not a matter of timing. */
export const WIDEST_SHIFT = 0.5;
/** A jump that has come to nothing after this many seconds counts as lost. */
const LONGEST_FLIGHT = 20;

/**
 * All in seconds. `width` counts the tick of the press as well as the `early` and `late` ones; `buffer` and `coyote`
 * are the parts of it that work only thanks to those. A jump that comes to no ledge or rope has no width.
 */
export type TimingWindow = Readonly<Record<"pressed" | "early" | "late" | "width" | "buffer" | "coyote", number>>;

type Press = Readonly<{ down: number; up: number }>;
type Outcome = Readonly<{ launch: number; ledge: string | undefined; byBuffer: boolean; byCoyote: boolean }>;

/** Moves each press of jump a tick at a time, as long as it was and with the other buttons left where they were. */
export function* timingWindows(take: StagedTake): Generator<unknown, TimingWindow[], undefined> {
  const rate = take.tuning.tick_rate;
  const script = holdsAt(take, rate).flatMap(({ ticks, buttons }) => Array<Buttons>(ticks).fill(buttons));
  const presses = pressesIn(script);
  const reach = Math.round(WIDEST_SHIFT * rate);
  const sim = start(take.room, take.tuning, take.start);
  const windows: TimingWindow[] = [];

  for (const [index, { down, up }] of presses.entries()) {
    // The button has to be up for a tick between two presses.
    const earliest = Math.max(down - reach, (presses[index - 1]?.up ?? -1) + 1);
    while (sim.tick < earliest) step(sim, script[sim.tick]!);
    const shiftedBy = (ticks: number): Outcome | undefined =>
      outcomeOf(copy(sim), script, { down: down + ticks, up: up + ticks });
    const played = shiftedBy(0);
    if (!played || played.launch >= (presses[index + 1]?.down ?? script.length)) continue;

    const working = played.ledge ? [played] : [];
    const slack = { [-1]: 0, 1: 0 };
    for (const side of played.ledge ? ([-1, 1] as const) : []) {
      while (slack[side] < (side < 0 ? down - earliest : reach)) {
        const outcome = shiftedBy(side * (slack[side] + 1));
        if (!outcome || outcome.ledge !== played.ledge) break;
        working.push(outcome);
        slack[side]++;
        yield;
      }
    }
    windows.push({
      pressed: down / rate,
      early: slack[-1] / rate,
      late: slack[1] / rate,
      width: working.length / rate,
      buffer: working.filter(({ byBuffer }) => byBuffer).length / rate,
      coyote: working.filter(({ byCoyote }) => byCoyote).length / rate,
    });
    yield;
  }
  return windows;
}

/** In seconds, and Infinity for a take with no jump. */
export function* tightestWindow(take: StagedTake): Generator<unknown, number, undefined> {
  return (yield* timingWindows(take)).reduce((least, { width }) => Math.min(least, width), Infinity);
}

function pressesIn(script: readonly Buttons[]): Press[] {
  const edges = [...script, {}].flatMap(({ jump }: Buttons, tick) => (!jump === !script[tick - 1]?.jump ? [] : tick));
  return edges.flatMap((down, index) => (index % 2 === 0 ? { down, up: edges[index + 1]! } : []));
}

/** Plays on with this press of jump and no other. Past the end of the script, its last buttons stay down. */
function outcomeOf(sim: Sim, script: readonly Buttons[], { down, up }: Press): Outcome | undefined {
  const { body, rules } = sim;
  const play = (): void =>
    step(sim, { ...(script[sim.tick] ?? script.at(-1)), jump: sim.tick >= down && sim.tick < up });
  while (sim.tick < down) play();

  let byCoyote: boolean;
  do {
    if (sim.tick > down + ticksOf(rules, "jump_buffer")) return undefined;
    byCoyote = isAirborne(body);
    play();
  } while (!sim.events.some(({ type }) => type === "jump"));

  const launch = sim.tick - 1;
  while (isAirborne(body) && (sim.tick - launch) * rules.dt < LONGEST_FLIGHT) play();
  return { launch, ledge: ledgeOf(sim), byBuffer: launch > down, byCoyote };
}

/** A name for what holds the body. To hang from a ledge's corner is to have reached that ledge. */
function ledgeOf(sim: Sim): string | undefined {
  const { body, memory, room } = sim;
  switch (supportOf(body.state)) {
    case "floor": {
      const { firstColumn, lastColumn, row } = floorUnder(sim)!;
      let column = firstColumn;
      while (!isSurface(room, column, row) && column < lastColumn) column++;
      return ledgeAt(room, column, row);
    }
    case "ledge":
      return ledgeAt(room, memory.gripColumn, memory.gripRow);
    case "rope":
      return `rope ${memory.gripColumn}`;
    case "air":
    case "none":
      return undefined;
  }
}

/** A ledge goes by its left end. */
function ledgeAt(room: Room, column: number, row: number): string {
  while (isSurface(room, column - 1, row)) column--;
  return `ledge ${column} ${row}`;
}

/** As drawn, so that a ledge stays the same one while its loose tiles fall. */
function isSurface(room: Room, column: number, row: number): boolean {
  return isFloorTile(drawnTile(room, column, row)) && !isSolidTile(drawnTile(room, column, row - 1));
}
