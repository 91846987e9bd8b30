import { start } from "../body/start.ts";
import { step } from "../body/step.ts";
import { firstWhere } from "../common/binary-search.ts";
import { flatRoom } from "../measure/bare-rooms.ts";
import type { Room } from "../rooms/room.ts";
import { Tile } from "../rooms/tiles.ts";
import type { Tuning } from "../tuning/constants.ts";
import type { Box } from "./buckets.ts";
import type { Place } from "./places.ts";

/** How far below the body, in tiles, a place is steered for. A longer fall steers once it is this near. */
export const LOOKAHEAD = 24;

/** The centre, the feet and their speed downward. */
export type Airborne = Readonly<{ x: number; y: number; vy: number }>;

/**
 * The most that a body in the air could still do, read off one jump, held or tapped, that `step` played over a void. It only
 * rules moves out, and errs on the side of hope: nothing counts as reached until `step` has got there.
 */
export class Envelope {
  readonly #tuning: Tuning;
  /** The feet and their speed on each tick of the jump. */
  readonly #ys = [0];
  readonly #vys: number[] = [];
  readonly #apex: number;
  readonly #stride: number;

  constructor(tuning: Tuning, isHeld: boolean) {
    this.#tuning = tuning;
    const trapdoor: Room = { ...flatRoom(9), height: Infinity };
    const sim = start(trapdoor, tuning, { x: 4, y: -1 });
    this.#vys.push(-sim.rules.launch.speed);
    // Far enough to have fallen the whole lookahead from any speed that it passes through on the way.
    while (sim.body.y < 4 * LOOKAHEAD) {
      step(sim, { jump: isHeld || sim.tick === 0 });
      trapdoor.tiles.fill(Tile.empty);
      this.#ys.push(sim.body.y);
      this.#vys.push(sim.body.vy);
    }
    this.#apex = this.#vys.findIndex((vy) => vy > 0) - 1;
    const { walk_speed, run_speed, hang_kick, rope_jump_kick, tick_rate } = tuning;
    this.#stride = Math.max(walk_speed, run_speed, hang_kick, rope_jump_kick) / tick_rate;
  }

  /** The tick of the jump that has at least as much left in it as a body of this speed. */
  phaseOf(vy: number): number {
    const phase = Math.max(firstWhere(0, this.#vys.length, (tick) => this.#vys[tick]! >= vy) - 1, 0);
    const last = this.#ys.at(-1)! - LOOKAHEAD - this.#tuning.hitbox_h - 2;
    return this.#ys[phase]! <= last ? phase : firstWhere(this.#apex, phase, (tick) => this.#ys[tick]! > last) - 1;
  }

  /** All that it could get to lies in here. */
  boxOf({ x, y }: Airborne, phase: number): Box {
    const { hitbox_w, hitbox_h, hand_window } = this.#tuning;
    const across = this.#stride * this.#ticksAbove(phase, LOOKAHEAD) + hitbox_w + 2;
    const top = y - this.#rise(phase) - hitbox_h - hand_window - 2;
    return { left: x - across, right: x + across, top, bottom: y + LOOKAHEAD };
  }

  allows({ x, y }: Airborne, phase: number, place: Place): boolean {
    const { hitbox_w, hitbox_h, hand_window, corner_correction } = this.#tuning;
    const byHand = place.kind !== "stand" ? hitbox_h : place.isCorner ? hitbox_h + hand_window : 0;
    const { box } = place;
    const width = box?.width ?? 1;
    // On a slope, the feet may be as low as the bottom of the tile below.
    const height = box?.height ?? (place.incline ? 2 : 1);
    const depth = (box ?? place).y + height + byHand - y;
    if (depth < -this.#rise(phase) - 1e-6 || depth - height + 1 > LOOKAHEAD + byHand) return false;
    const gap = Math.abs((box ?? place).x + width / 2 - x) - width / 2 - hitbox_w / 2 - corner_correction;
    return gap <= this.#stride * (this.#ticksAbove(phase, depth) + 1);
  }

  #rise(phase: number): number {
    return phase < this.#apex ? this.#ys[phase]! - this.#ys[this.#apex]! : 0;
  }

  /** Until the feet are more than `depth` lower than now. */
  #ticksAbove(phase: number, depth: number): number {
    const ys = this.#ys;
    const limit = ys[phase]! + depth;
    return firstWhere(Math.max(phase, this.#apex), ys.length, (tick) => ys[tick]! > limit) - phase;
  }
}

export type Envelopes = Readonly<Record<"held" | "released", Envelope>>;

export const envelopesOf = (tuning: Tuning): Envelopes => ({
  held: new Envelope(tuning, true),
  released: new Envelope(tuning, false),
});
