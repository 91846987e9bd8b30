import { type Command, isButton } from "./actions.ts";
import { AT_ONCE, type ButtonQueue } from "./button-queue.ts";
import { actionOf, type Keymap } from "./keymap.ts";

export type KeyEvent = Pick<
  KeyboardEvent,
  "code" | "repeat" | "timeStamp" | "ctrlKey" | "metaKey" | "altKey" | "preventDefault"
>;

/** Swallowed even when they are bound to nothing, so that the page never moves under a player. */
const scrollKeys = /^(Space|Arrow\w+|Page(Up|Down)|Home|End)$/;

/** Turns the key events of the focused room into buttons and commands. */
export class Keyboard {
  readonly #queue: ButtonQueue;
  readonly #runCommand: (command: Command) => void;
  readonly #held = new Set<string>();

  constructor(queue: ButtonQueue, runCommand: (command: Command) => void) {
    this.#queue = queue;
    this.#runCommand = runCommand;
  }

  keyDown(event: KeyEvent, keymap: Keymap): void {
    // macOS sends no keyup for a key that is let go while Cmd is down.
    if (event.metaKey) this.releaseAll();
    if (event.ctrlKey || event.metaKey || event.altKey) return;

    const action = actionOf(keymap, event.code);
    if (action || scrollKeys.test(event.code)) event.preventDefault();
    if (!action || (event.repeat && action !== "stepBack" && action !== "stepOn")) return;
    if (isButton(action)) {
      this.#held.add(event.code);
      this.#queue.press(event.code, action, event.timeStamp);
    } else this.#runCommand(action);
  }

  keyUp({ code, timeStamp }: KeyEvent): void {
    this.#held.delete(code);
    this.#queue.release(code, timeStamp);
  }

  /** Once the focus has gone or a menu has opened, the keyups go elsewhere. */
  releaseAll(): void {
    for (const code of this.#held) this.#queue.release(code, AT_ONCE);
    this.#held.clear();
  }
}
