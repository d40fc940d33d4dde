import { distance } from 'fastest-levenshtein';

export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** The share of all their members that two lists have in common; 0 when both are empty. */
export function overlap(a: string[], b: string[]): number {
  const all = new Set([...a, ...b]);
  return all.size === 0 ? 0 : (new Set(a).size + new Set(b).size - all.size) / all.size;
}

/** From 0 to 1: by shared words, or by letters where the two are spelled nearly alike. */
export function textSimilarity(a: string, b: string): number {
  const [left, right] = [wordsOf(a), wordsOf(b)];
  const [x, y] = [left.join(' '), right.join(' ')];
  const byLetters = x && y ? 1 - distance(x, y) / Math.max(x.length, y.length) : 0;
  return Math.max(overlap(left, right), byLetters > 0.7 ? byLetters : 0);
}
