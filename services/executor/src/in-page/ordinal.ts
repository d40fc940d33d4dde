/** All the items for 0, the last for -1, else the one at that place, counting from 1. */
export function atOrdinal<Item>(items: Item[], ordinal: number): Item[] {
  if (ordinal === 0) return items;
  return ordinal === -1 ? items.slice(-1) : items.slice(ordinal - 1, ordinal);
}
