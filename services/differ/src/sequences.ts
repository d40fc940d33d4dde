import { diffArrays } from 'diff';

/** The work grows with the square of the edits. Two sequences that are further apart than this have nothing in common. */
const MOST_EDITS = 2000;

/** A longest common subsequence, as pairs of indexes in rising order. Undefined items match nothing. */
export function commonPairs<Key>(a: (Key | undefined)[], b: (Key | undefined)[]): [number, number][] {
  const shared = (items: (Key | undefined)[], others: Set<Key | undefined>): number[] =>
    [...items.keys()].filter((index) => items[index] !== undefined && others.has(items[index]));
  const [left, right] = [shared(a, new Set(b)), shared(b, new Set(a))];
  const parts = diffArrays(left, right, { comparator: (i, j) => a[i] === b[j], maxEditLength: MOST_EDITS }) ?? [];
  const pairs: [number, number][] = [];
  let [i, j] = [0, 0];
  for (const { added, removed, count } of parts) {
    for (let step = 0; step < count && !added && !removed; step += 1)
      pairs.push([left[i + step] ?? 0, right[j + step] ?? 0]);
    if (!added) i += count;
    if (!removed) j += count;
  }
  return pairs;
}

/** A stretch of each sequence; `end` is the first index that is not in it. */
export interface Gap {
  a: { start: number; end: number };
  b: { start: number; end: number };
}

/** What lies before, between and after pairs, where either sequence has anything. */
export function gapsBetween(pairs: [number, number][], lengthOfA: number, lengthOfB: number): Gap[] {
  const gaps: Gap[] = [];
  let [i, j] = [0, 0];
  for (const [nextI, nextJ] of [...pairs, [lengthOfA, lengthOfB] as const]) {
    if (nextI > i || nextJ > j) gaps.push({ a: { start: i, end: nextI }, b: { start: j, end: nextJ } });
    [i, j] = [nextI + 1, nextJ + 1];
  }
  return gaps;
}

/** Groups in the order of their first items. */
export function groupsOf<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, [Item, ...Item[]]> {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
