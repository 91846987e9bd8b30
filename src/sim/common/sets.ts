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
