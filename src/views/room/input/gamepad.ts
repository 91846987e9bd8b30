import { type Action, actions, type Command, isButton } from "./actions.ts";
import { AT_ONCE, type ButtonQueue } from "./button-queue.ts";
import { DEAD_ZONE, isDown, type Pad, type Padmaps, padmapOf } from "./padmap.ts";

/** Turns the state of every connected gamepad into buttons and commands. */
export class Gamepads {
  readonly #queue: ButtonQueue;
  readonly #runCommand: (command: Command) => void;
  #held: ReadonlySet<Action> = new Set();

  constructor(queue: ButtonQueue, runCommand: (command: Command) => void) {
    this.#queue = queue;
    this.#runCommand = runCommand;
  }

  /** Call once a frame. A pad that has gone from the list lets go of all that it held. */
  poll(pads: readonly Pad[], padmaps: Padmaps, hasDash = false): void {
    const before = this.#held;
    const held = pads.flatMap((pad) => heldOn(pad, padmaps));
    // A pad has no button to spare, so the dash's runs for a character that has no dash.
    this.#held = new Set(held.map((action) => (action === "dash" && !hasDash ? "run" : action)));
    for (const action of before) {
      if (!this.#held.has(action)) this.#queue.release(`pad ${action}`, AT_ONCE);
    }
    for (const action of this.#held) {
      if (before.has(action)) continue;
      if (isButton(action)) this.#queue.press(`pad ${action}`, action, AT_ONCE);
      else this.#runCommand(action);
    }
  }
}

/** None where the browser has no gamepads or the embedding page forbids them. */
export function connectedPads(): Pad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return [];
  }
}

function heldOn(pad: Pad, padmaps: Padmaps): Action[] {
  const padmap = padmapOf(pad, padmaps);
  return actions.filter((action) => {
    const deadZone = action === "left" || action === "right" ? DEAD_ZONE.across : DEAD_ZONE.other;
    return padmap[action].some((input) => isDown(pad, input, deadZone));
  });
}
