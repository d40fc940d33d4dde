import type { Node } from './tree.ts';

/** The table of scores has a cell for each two elements. Past this many, only those at the same place are tried. */
const MOST_CELLS = 40_000;
/** An element this small that stands where another stood is that one, edited. A larger one must have more in common. */
const SMALL = 4;

/** The most alike elements of two lists that keep their order, as pairs of indexes. */
export function mostAlike(a: Node[], b: Node[]): [number, number][] {
  const score = scorer();
  if (a.length * b.length > MOST_CELLS) {
    return a.flatMap((node, index): [number, number][] => (score(node, b[index]) > 0 ? [[index, index]] : []));
  }
  const columns = b.length + 1;
  const best = new Float64Array((a.length + 1) * columns);
  const at = (i: number, j: number): number => best[i * columns + j] ?? 0;
  const paired = (i: number, j: number): number => {
    const own = score(a[i], b[j]);
    return own > 0 ? own + at(i + 1, j + 1) : -1;
  };
  for (let i = a.length - 1; i >= 0; i -= 1) {
    for (let j = b.length - 1; j >= 0; j -= 1)
      best[i * columns + j] = Math.max(paired(i, j), at(i + 1, j), at(i, j + 1));
  }
  const pairs: [number, number][] = [];
  for (let [i, j] = [0, 0]; i < a.length && j < b.length; ) {
    if (at(i, j) === paired(i, j)) pairs.push([i++, j++]);
    else if (at(i, j) === at(i + 1, j)) i += 1;
    else j += 1;
  }
  return pairs;
}

/** A part of the page's frame stays itself, whatever it holds. */
function isSameContainer(a: Node, b: Node): boolean {
  if (/^(body|main|header|footer|nav|table|thead|tbody|ul|ol|form)$/.test(a.tag)) return true;
  const isInPlace = a.box.x === b.box.x && a.box.y === b.box.y && a.box.width === b.box.width;
  return isInPlace && a.classes === b.classes && a.styleHash === b.styleHash;
}

/** Scores are 0 for two elements that are not the same one. */
function scorer(): (a: Node | undefined, b: Node | undefined) => number {
  const sets = new Map<string, Set<string>>();
  const setOf = (text: string): Set<string> => {
    const set = sets.get(text) ?? new Set(text.split(/\s+/).filter(Boolean));
    sets.set(text, set);
    return set;
  };
  const sharedBy = (a: string, b: string): number => {
    const right = setOf(b);
    let shared = 0;
    for (const word of setOf(a)) if (right.has(word)) shared += 1;
    return shared;
  };
  const overlap = (a: string, b: string): number => (2 * sharedBy(a, b)) / (setOf(a).size + setOf(b).size || 1);
  const isPartOfOther = (a: string, b: string): boolean =>
    sharedBy(a, b) >= Math.max(2, Math.min(setOf(a).size, setOf(b).size));
  return (a, b) => {
    if (!a || !b) return 0;
    const [words, classes] = [overlap(a.words, b.words), overlap(a.classes, b.classes)];
    const hasSameId = a.id !== '' && a.id === b.id;
    const isAsLarge = Math.abs(a.size - b.size) < SMALL;
    if (a.tag !== b.tag) return hasSameId || (words >= 0.8 && isAsLarge) ? words + Number(hasSameId) : 0;
    const isPlausible =
      hasSameId ||
      a.shape === b.shape ||
      words >= 0.3 ||
      isPartOfOther(a.words, b.words) ||
      classes === 1 ||
      isSameContainer(a, b) ||
      Math.max(a.size, b.size) < SMALL;
    if (!isPlausible) return 0;
    const likeness = Number(a.shape === b.shape) + Number(a.styleHash === b.styleHash) + Number(a.ignored && b.ignored);
    return 0.5 + 2 * words + classes + 2 * Number(hasSameId) + likeness / 4;
  };
}
