const SIZE = 8;
/** More than any room has buckets in a row. */
const STRIDE = 2 ** 20;
/** An item that is wider or taller than this is looked at on every asking. */
const LARGE = 16;

export type Box = Readonly<{ left: number; top: number; right: number; bottom: number }>;

const meets = (a: Box, b: Box): boolean =>
  a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;

/** Things in a room, kept so that those in a box are found without looking at the rest. */
export class Buckets<Item extends Readonly<{ box: Box }>> {
  /** By the top left corner of the item's box. */
  readonly #buckets = new Map<number, Item[]>();
  readonly #large: Item[] = [];
  /** Around those corners. Under a floaty tuning, the box that is asked about can be far larger than the room. */
  readonly #extent = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  #widest = 0;
  #tallest = 0;

  constructor(items: Iterable<Item> = []) {
    for (const item of items) this.add(item);
  }

  add(item: Item): void {
    const { left, top, right, bottom } = item.box;
    if (right - left > LARGE || bottom - top > LARGE) {
      this.#large.push(item);
      return;
    }
    const key = Math.floor(top / SIZE) * STRIDE + Math.floor(left / SIZE);
    const bucket = this.#buckets.get(key);
    if (bucket) bucket.push(item);
    else this.#buckets.set(key, [item]);
    const extent = this.#extent;
    extent.left = Math.min(extent.left, left);
    extent.top = Math.min(extent.top, top);
    extent.right = Math.max(extent.right, left);
    extent.bottom = Math.max(extent.bottom, top);
    this.#widest = Math.max(this.#widest, right - left);
    this.#tallest = Math.max(this.#tallest, bottom - top);
  }

  /** Those that meet the box. One that is no longer to be `kept` is dropped for good. */
  within(box: Box, isKept: (item: Item) => boolean = () => true): Item[] {
    const found: Item[] = [];
    this.#sift(box, (item) => {
      if (!isKept(item)) return false;
      if (meets(item.box, box)) found.push(item);
      return true;
    });
    return found;
  }

  /** Takes out those that meet the box and pass the test, and gives them. */
  take(box: Box, test: (item: Item) => boolean): Item[] {
    const taken: Item[] = [];
    this.#sift(box, (item) => !(meets(item.box, box) && test(item) && taken.push(item)));
    return taken;
  }

  /** Asks of each item that may meet the box whether to keep it. */
  #sift(box: Box, isKept: (item: Item) => boolean): void {
    const extent = this.#extent;
    const left = Math.max(box.left - this.#widest, extent.left);
    const top = Math.max(box.top - this.#tallest, extent.top);
    const right = Math.min(box.right, extent.right);
    const bottom = Math.min(box.bottom, extent.bottom);
    const sift = (bucket: Item[]): void => {
      let kept = 0;
      for (const item of bucket) if (isKept(item)) bucket[kept++] = item;
      if (kept < bucket.length) bucket.length = kept;
    };
    sift(this.#large);
    for (let row = Math.floor(top / SIZE); row * SIZE <= bottom; row++) {
      for (let column = Math.floor(left / SIZE); column * SIZE <= right; column++) {
        const bucket = this.#buckets.get(row * STRIDE + column);
        if (bucket) sift(bucket);
      }
    }
  }
}
