import { html, type TemplateResult } from "lit";
import { lazily } from "../common/lazy.ts";
import type { PageStore } from "../page/page-store.ts";

// All that the first screen holds of opening a game. The rest loads when it is asked for.

export function openGameButton(store: PageStore): TemplateResult {
  const open = async ({ target }: Event): Promise<void> => {
    (target as Element).closest("dialog")?.close();
    (await lazily(import("./opening/open-game.ts")))?.showOpenGame(store);
  };
  return html`<button class="open-game" aria-haspopup="dialog" title="Tune your own game's script, in its own levels" @click=${open}>Open your game</button>`;
}

/** False if no folder was dropped. The browser gives a folder only while the drop lasts, so it is asked for here. */
export function takeDroppedFolder(store: PageStore, { items }: DataTransfer): boolean {
  const item = [...items].find((each) => each.webkitGetAsEntry()?.isDirectory);
  if (!item) return false;
  const [entry, handle] = [item.webkitGetAsEntry()!, item.getAsFileSystemHandle?.()];
  lazily(import("./opening/open-game.ts")).then((part) => part?.openDropped(store, entry, handle));
  return true;
}
