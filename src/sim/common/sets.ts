/** Adds it, and says whether it was not there yet. */
export function addIfNew<Item>(set: Set<Item>, item: Item): boolean {
  return set.size < set.add(item).size;
}
