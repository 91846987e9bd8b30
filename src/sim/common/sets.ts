/** Adds it, and says whether it was not there yet. */
export function addIfNew<Item>(set: Set<Item>, item: Item): boolean {
  return set.size < set.add(item).size;
}

/** How often each item comes, in the order in which they first do. */
export function countEach<Item>(items: readonly Item[]): Map<Item, number> {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

type Keyed<Key, Value> = Readonly<{
  has(key: Key): boolean;
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}>;

/** What the map has for this key, which is made if it has nothing yet. */
export function madeOnce<Key, Value>(map: Keyed<Key, Value>, key: Key, make: () => NoInfer<Value>): Value {
  if (!map.has(key)) map.set(key, make());
  return map.get(key)!;
}
