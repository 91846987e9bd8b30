import type { Store } from "../../cells/store/store.ts";
import type { Spot } from "../../sim/rooms/room.ts";
import { focusRoom } from "../common/focus.ts";

/** Answers an editor's `play-from` for the room of this name, and hands the keyboard to the game. */
export function playFrom(store: Store, name: string): (event: CustomEvent<Spot>) => void {
  return ({ detail }) => {
    store.set({ room: name, from: { ...detail } });
    focusRoom();
  };
}
