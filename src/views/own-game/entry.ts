import { html, type TemplateResult } from "lit";
import { lazily } from "../common/lazy.ts";
import type { PageStore } from "../page/page-store.ts";

// All that the first screen holds of opening a game. The rest loads when it is asked for.

/** `leave` closes whatever the button is in. */
export function openGameButton(store: PageStore, leave?: () => void): TemplateResult {
  const open = async (): Promise<void> => {
    leave?.();
    (await lazily(import("./opening/open-game.ts")))?.showOpenGame(store);
  };
  return html`<button class="open-game" aria-haspopup="dialog" title="Tune your own game's script, in its own levels" @click=${open}>Open your game</button>`;
}
