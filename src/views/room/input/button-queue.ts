import type { Button, Buttons } from "../../../sim/body/sim.ts";

type Change = Readonly<{ button: Button; down: boolean; atMs: number }>;

/** The time to give a change that has none of its own: it reaches the next tick. */
export const AT_ONCE = 0;

/**
 * Hands each press to the tick in which it happened, so that a jump is held for as many ticks at any frame rate.
 * A holder is one key, gamepad button or finger; a button is down while anything holds it.
 */
export class ButtonQueue {
  readonly #holders = new Map<string, Button>();
  #changes: Change[] = [];
  #buttons: Buttons = {};

  press(holder: string, button: Button, atMs: number): void {
    if (this.#holders.has(holder)) return;
    if (!this.#isHeld(button)) this.#changes.push({ button, down: true, atMs });
    this.#holders.set(holder, button);
  }

  release(holder: string, atMs: number): void {
    const button = this.#holders.get(holder);
    this.#holders.delete(holder);
    if (button && !this.#isHeld(button)) this.#changes.push({ button, down: false, atMs });
  }

  /** A button changes at most once a tick, so even the shortest press is seen, and so is the gap between two. */
  buttonsAt(tickEndMs: number): Buttons {
    const changed: Partial<Record<Button, boolean>> = {};
    for (let next = this.#changes[0]; next; next = this.#changes[0]) {
      if (next.atMs > tickEndMs || next.button in changed) break;
      changed[next.button] = next.down;
      this.#changes.shift();
    }
    this.#buttons = { ...this.#buttons, ...changed };
    return this.#buttons;
  }

  /** For a fresh start: held directions carry over, but no earlier press may jump, throw or dash. */
  forgetPresses(): void {
    for (const [holder, button] of this.#holders) {
      if (button === "jump" || button === "rope" || button === "dash") this.#holders.delete(holder);
    }
    this.#changes = [];
    this.#buttons = Object.fromEntries([...this.#holders.values()].map((button) => [button, true]));
  }

  #isHeld(button: Button): boolean {
    return [...this.#holders.values()].includes(button);
  }
}
