import { start } from "../body/start.ts";
import type { Room } from "../rooms/room.ts";
import type { Tuning } from "../tuning/constants.ts";
import { rulesOf } from "../tuning/rules.ts";
import type { Cost } from "./cost.ts";
import { type Foothold, Footholds, type SearchRunner } from "./footholds.ts";
import { type Limits, limitsOf } from "./limits.ts";
import { rowsOf } from "./places.ts";
import { Runner, type Watcher } from "./runner.ts";
import type { Targets } from "./targets.ts";
import { prizesTouched } from "./touches.ts";

/** The most that one search may play, and keep: about a minute's work, and 300 MB. */
export const MOST_TICKS = 40_000_000;
const MOST_FOOTHOLDS = 250_000;

/** What all the rounds of one search share. */
export class Ground implements Watcher<Foothold | undefined> {
  readonly room: Room;
  readonly tuning: Tuning;
  /** How many of the room's rows are searched. */
  readonly rows: number;
  readonly targets: Targets;
  readonly footholds: Footholds;
  ticksPlayed = 0;
  readonly #mostTicks: number;
  #limits: Limits | undefined;

  constructor(room: Room, tuning: Tuning, targets: Targets, budget: Cost, mostTicks: number) {
    this.room = room;
    this.tuning = tuning;
    this.rows = rowsOf(room);
    this.targets = targets;
    this.footholds = new Footholds(targets, budget);
    this.#mostTicks = mostTicks;
  }

  /** Worked out only when asked for, since a replay needs none. */
  get limits(): Limits {
    this.#limits ??= limitsOf(rulesOf(this.tuning));
    return this.#limits;
  }

  get isSpent(): boolean {
    return this.ticksPlayed > this.#mostTicks || this.footholds.all.length > MOST_FOOTHOLDS;
  }

  newRunner(): SearchRunner {
    return new Runner<Foothold | undefined>(start(this.room, this.tuning), undefined, this);
  }

  onTouch(runner: SearchRunner, fromX: number, fromY: number): void {
    for (const prize of prizesTouched(this.targets, runner.sim, fromX, fromY)) this.footholds.touch(prize, runner);
  }
}
