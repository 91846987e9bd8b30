import { dequal } from "dequal";
import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { Room, Tuning } from "../../sim/index.ts";
import type { Loop } from "../../sim/play/loop.ts";
import type { Play } from "../../sim/play/play.ts";
import { Playback } from "../../sim/play/playback.ts";
import type { Spot } from "../../sim/rooms/room.ts";
import { hasMove } from "../../sim/tuning/optional-moves.ts";
import { Effects } from "./draw/effects.ts";
import { Painter } from "./draw/painter.ts";
import type { SceneOptions, ShownTake } from "./draw/scene.ts";
import type { Command } from "./input/actions.ts";
import { ButtonQueue } from "./input/button-queue.ts";
import { connectedPads, Gamepads } from "./input/gamepad.ts";
import { Keyboard } from "./input/keyboard.ts";
import { layoutOf, type Pad, type Padmaps } from "./input/padmap.ts";
import { Pacer } from "./pacer.ts";

type Host = ReactiveControllerHost &
  HTMLElement &
  Readonly<{
    tuning: Tuning;
    canvas: HTMLCanvasElement;
    scene: SceneOptions;
    padmaps: Padmaps;
    isRemapping: boolean;
    isFolded: boolean;
    runCommand(command: Command): void;
  }>;

/** A room that nobody is playing stops asking for frames once it has been at rest for this long. */
const SECONDS_TO_SLEEP = 1;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Joins input, play and drawing to the browser's frames, for as long as its element is on the page. */
export class Driver implements ReactiveController {
  readonly queue = new ButtonQueue();
  readonly keyboard: Keyboard;
  readonly playback = new Playback<ShownTake>(this.queue);
  /** Those that were connected at the last frame. */
  pads: readonly Pad[] = [];
  readonly #host: Host;
  readonly #gamepads: Gamepads;
  readonly #pacer = new Pacer();
  #effects = new Effects();
  #painter: Painter | undefined;
  #frameRequest: number | undefined;
  #secondsAtRest = 0;
  /** What is in the picture, if that is of a room at rest. It is not painted again, which leaves the frame to the charts. */
  #paintedAtRest: readonly unknown[] | undefined;

  constructor(host: Host) {
    this.#host = host;
    this.keyboard = new Keyboard(this.queue, (command) => host.runCommand(command));
    this.#gamepads = new Gamepads(this.queue, (command) => host.runCommand(command));
    host.addController(this);
  }

  get play(): Play | undefined {
    return this.playback.loop?.play;
  }

  begin(room: Room, at?: Spot): void {
    this.queue.forgetPresses();
    this.#effects = new Effects();
    this.withPlayback((playback) => playback.begin(room, this.#host.tuning, at));
  }

  /** Runs `work` on the playback, and shows what came of it. */
  readonly withPlayback = (work: (playback: Playback) => void): void => {
    work(this.playback);
    this.repaint();
    this.#host.requestUpdate();
  };

  /** The picture is out of date. */
  repaint(): void {
    this.#paintedAtRest = undefined;
    this.wake();
  }

  /** Something may be about to move: play on, and paint it if it does. */
  readonly wake = (): void => {
    this.#secondsAtRest = 0;
    if (this.#host.isConnected && !this.#host.isFolded) this.#frameRequest ??= requestAnimationFrame(this.#onFrame);
  };

  hostConnected(): void {
    document.addEventListener("visibilitychange", this.#suspend);
    window.addEventListener("gamepadconnected", this.wake);
    this.repaint();
  }

  hostDisconnected(): void {
    document.removeEventListener("visibilitychange", this.#suspend);
    window.removeEventListener("gamepadconnected", this.wake);
    if (this.#frameRequest !== undefined) cancelAnimationFrame(this.#frameRequest);
    this.#suspend();
    this.#painter?.dispose();
    this.#painter = this.#frameRequest = undefined;
  }

  readonly #suspend = (): void => {
    this.keyboard.releaseAll();
    this.playback.loop?.clock.suspend();
  };

  readonly #onFrame = (nowMs: number): void => {
    this.#frameRequest = undefined;
    if (this.#host.isFolded) {
      this.#suspend();
      return;
    }
    this.#pollGamepads();
    if (this.playback.loop) this.#show(this.playback.loop, nowMs);

    // Waking costs a frame, so a room that may get a press at any moment stays awake.
    const mayGetInput = this.pads.length > 0 || document.activeElement === this.#host.canvas;
    const isBusy = this.playback.loop && this.#secondsAtRest < SECONDS_TO_SLEEP;
    if (mayGetInput || isBusy) this.#frameRequest ??= requestAnimationFrame(this.#onFrame);
    else this.playback.loop?.clock.suspend();
  };

  #show(loop: Loop, nowMs: number): void {
    const { tuning, canvas, scene } = this.#host;
    const { speed, take: shownTake, isOnTake } = this.playback;
    const effects = this.#effects;
    this.#painter ??= new Painter(canvas);
    effects.isMotionReduced = reducedMotion.matches;
    const frame = loop.frame(nowMs, tuning, (sim) => effects.afterTick(sim, scene.colour, scene.length), speed);
    const isStill = frame.isStill && effects.isStill && this.#painter.isStill;
    effects.advance(frame.seconds);
    this.#secondsAtRest = isStill ? this.#secondsAtRest + frame.seconds : 0;

    // A new tuning shows in a room at rest only if it moves the camera, changes the body or hides loose tiles.
    const { sim, areLiftsRunning } = frame.play;
    const shown = [frame.body, sim.gone, sim.rules.tuning.loose_hidden];
    // Lifts are painted on every frame but do not keep the room awake: asleep it plays no tick, so they stop too.
    if (!isStill || (areLiftsRunning && loop.mode !== "paused") || !dequal(shown, this.#paintedAtRest)) {
      this.#painter.paint(frame, tuning, effects, { ...scene, shownTake, isRace: !isOnTake });
      this.#paintedAtRest = isStill ? shown : undefined;
      shownTake?.reached(frame.playhead);
    }
    if (this.#pacer.isDue(this.playback, nowMs, scene.showsReadout)) this.#host.requestUpdate();
  }

  /** A gamepad cannot disturb the page, so it plays wherever on it the focus is: even on a slider. */
  #pollGamepads(): void {
    const pads = connectedPads();
    if (pads.map(layoutOf).join() !== this.pads.map(layoutOf).join()) this.#host.requestUpdate();
    this.pads = pads;
    const isHeard = pads.length > 0 && document.hasFocus() && !this.#host.isRemapping;
    this.#gamepads.poll(isHeard ? pads : [], this.#host.padmaps, hasMove(this.#host.tuning, "dash"));
  }
}
