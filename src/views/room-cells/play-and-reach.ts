import { html, type TemplateResult } from "lit";
import type { Store } from "../../cells/store/store.ts";
import type { Room, Spot } from "../../sim/rooms/room.ts";
import { focusRoom } from "../common/focus.ts";
import { need } from "../common/lazy.ts";

// What each cell that makes a room adds to its room editor.

/** Answers an editor's `play-from` for the room of this name, and hands the keyboard to the game. */
export function playFrom(store: Store, name: string): (event: CustomEvent<Spot>) => void {
  return ({ detail }) => {
    store.set({ room: name, from: { ...detail } });
    focusRoom();
  };
}

/** To go after a room editor, in the same parent. */
export function reachIn(store: Store, name: string, room: Room | undefined): TemplateResult {
  need("apex-reach", () => import("../reach/reach.ts"));
  return html`<apex-reach .store=${store} .name=${name} .room=${room}></apex-reach>`;
}
