import { buttonNames } from "../body/sim.ts";
import type { Body, Buttons, Sim, Tuning } from "../index.ts";
import type { Tape } from "../takes/tape.ts";
import { type Camera, cameraOn, follow, VIEW } from "./camera.ts";
import { Clock } from "./clock.ts";
import type { Play } from "./play.ts";

/** Whatever presses the buttons. It is asked once a tick, with the moment at which that tick ends. */
export type ButtonSource = { buttonsAt(tickEndMs: number): Buttons };

/** All that is needed to draw one frame. `body` lies between two ticks, `playhead` seconds into the tape. */
export type Frame = Readonly<{
  play: Play;
  body: Body;
  camera: Camera;
  seconds: number;
  playhead: number;
  isStill: boolean;
}>;

/** A camera that moves less than this many tiles in a frame has arrived. */
const CAMERA_REST = 1e-4;

/** Plays fixed ticks in real time or slower, at any frame rate: new ones from the buttons, or old ones from the tape. */
export class Loop {
  readonly play: Play;
  readonly clock = new Clock();
  mode: "live" | "paused" | "replaying" = "live";
  readonly #source: ButtonSource;
  #buttons: Buttons = {};
  #camera: Camera;

  constructor(play: Play, source: ButtonSource) {
    this.play = play;
    this.#source = source;
    this.#camera = cameraOn(play.sim.body, play.sim.rules.tuning);
  }

  /** Plays every tick that has ended by `nowMs`. Events last one tick, so `afterTick` is the place to see them. */
  frame(nowMs: number, tuning: Tuning, afterTick?: (sim: Sim) => void, speed = 1): Frame {
    const { play, clock } = this;
    const before = this.#camera;
    const { position } = play;
    const dt = this.mode === "live" ? 1 / tuning.tick_rate : play.sim.rules.dt;
    const seconds = clock.advance(nowMs);
    let pressed = isAnyDown(this.#buttons);
    for (const endMs of clock.ticks(dt / speed)) {
      const buttons = this.#source.buttonsAt(endMs);
      if (takesOver(buttons, this.#buttons)) this.mode = "live";
      this.#buttons = buttons;
      pressed ||= isAnyDown(buttons);
      if (this.mode === "replaying" && play.position === play.tape.length) this.mode = "paused";
      if (this.mode === "paused") continue;
      if (this.mode === "live") play.tick(buttons, tuning);
      else play.replayTick();
      afterTick?.(play.sim);
    }

    const share = this.mode === "paused" ? 1 : clock.shareOf(dt / speed);
    const body = play.bodyAt(share);
    const camera = follow(before, body, this.#buttons, tuning, seconds);
    this.#camera = camera;
    const panned = Math.hypot(camera.x - before.x, camera.y - before.y) > CAMERA_REST;
    const moved = this.mode === "replaying" || (this.mode === "live" && (!play.isStill || this.#racesGhosts(position)));
    const playhead = Math.max(play.seconds - (1 - share) * dt, 0);
    return { play, body, camera, seconds, playhead, isStill: !moved && !panned && !pressed };
  }

  /** Stands still at this position, of the play's own tape or of another. */
  seek(position: number, tape?: Tape): void {
    this.mode = "paused";
    this.play.seek(position, tape);
    const target = cameraOn(this.play.sim.body, this.play.sim.rules.tuning);
    const isFar = Math.hypot(target.x - this.#camera.x, target.y - this.#camera.y) > VIEW.height / 2;
    if (isFar) this.#camera = target;
  }

  /** Past the end of the tape, a step is a new tick with whatever buttons are down. */
  stepOn(tuning: Tuning): void {
    const { play } = this;
    const isAtEnd = play.position === play.tape.length;
    if (isAtEnd) play.tick(this.#buttons, tuning);
    this.seek(isAtEnd ? play.position : play.position + 1);
  }

  #racesGhosts(position: number): boolean {
    return position > 0 && this.play.seconds < this.play.leastSeconds;
  }
}

function isAnyDown(buttons: Buttons): boolean {
  return Object.values(buttons).includes(true);
}

/** Run moves nothing by itself, and its Shift is also the way to Tab backward out of the room. */
function takesOver(buttons: Buttons, before: Buttons): boolean {
  return buttonNames.some((name) => name !== "run" && buttons[name] && !before[name]);
}
