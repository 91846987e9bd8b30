import type { Store } from "../../cells/store/store.ts";
import type { Spot } from "../../sim/rooms/room.ts";

/** Answers an editor's `play-from` for the room of this name, and hands the keyboard to the game. */
export function playFrom(store: Store, name: string): (event: CustomEvent<Spot>) => void {
  return ({ detail }) => {
    store.set({ room: name, from: { ...detail } });
    document.querySelector<HTMLElement>("apex-room canvas")?.focus({ preventScroll: true });
  };
}
