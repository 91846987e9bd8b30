import { html, type TemplateResult } from "lit";
import type { Store } from "../../cells/store/store.ts";
import type { Room } from "../../sim/rooms/room.ts";
import { lazily } from "../common/lazy.ts";

/** To go after a room editor, in the same parent. */
export function reachIn(store: Store, name: string, room: Room | undefined): TemplateResult {
  lazily(import("./reach.ts"));
  return html`<apex-reach .store=${store} .name=${name} .room=${room}></apex-reach>`;
}
