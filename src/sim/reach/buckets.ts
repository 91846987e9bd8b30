import type { Spot } from "../rooms/room.ts";

const SIZE = 8;
/** More than any room has buckets in a row. */
const STRIDE = 2 ** 20;

export type Box = Readonly<{ left: number; top: number; right: number; bottom: number }>;

/** Things in a room, kept so that those near a spot are found without looking at the rest. */
export class Buckets<Item extends Spot> {
  readonly #buckets = new Map<number, Item[]>();
  /** Around all the items. Under a floaty tuning, the box that is asked about can be far larger than the room. */
  readonly #extent = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };

  constructor(items: Iterable<Item> = []) {
    for (const item of items) this.add(item);
  }

  add(item: Item): void {
    const key = Math.floor(item.y / SIZE) * STRIDE + Math.floor(item.x / SIZE);
    const bucket = this.#buckets.get(key);
    if (bucket) bucket.push(item);
    else this.#buckets.set(key, [item]);
    const extent = this.#extent;
    extent.left = Math.min(extent.left, item.x);
    extent.top = Math.min(extent.top, item.y);
    extent.right = Math.max(extent.right, item.x);
    extent.bottom = Math.max(extent.bottom, item.y);
  }

  /** Visits each bucket that meets the box, until `visit` returns true. Returns whether it did. */
  some(box: Box, visit: (bucket: Item[]) => boolean): boolean {
    const extent = this.#extent;
    const left = Math.max(box.left, extent.left);
    const top = Math.max(box.top, extent.top);
    const right = Math.min(box.right, extent.right);
    const bottom = Math.min(box.bottom, extent.bottom);
    for (let row = Math.floor(top / SIZE); row * SIZE <= bottom; row++) {
      for (let column = Math.floor(left / SIZE); column * SIZE <= right; column++) {
        const bucket = this.#buckets.get(row * STRIDE + column);
        if (bucket && visit(bucket)) return true;
      }
    }
    return false;
  }
}
