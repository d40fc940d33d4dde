// What stays the same in a text that varies: "Order 7 of * at *".
import { commonPairs, gapsBetween } from '../sequences.ts';

const wordsOf = (text: string): string[] => text.split(' ').filter(Boolean);

/** The words that all the variants have, in order. None when they are under half of the text: they agree by chance. */
export function steadyWords(variants: string[]): string[] {
  const [first = [], ...others] = variants.map(wordsOf);
  const steady = others.reduce(
    (kept, words) => commonPairs(kept, words).flatMap(([index]) => kept[index] ?? []),
    first,
  );
  const isNumeric = (words: string[]): boolean => withoutWords(words, steady).every((word) => /\d/.test(word));
  return 2 * steady.length >= first.length || [first, ...others].every(isNumeric) ? steady : [];
}

/** Whether `text` differs from the variants only where they differ from one another. */
export function fitsTemplate(text: string, variants: string[]): boolean {
  const steady = steadyWords(variants);
  const slots = slotsOf(wordsOf(text), steady);
  if (!slots) return false;
  const seen = variants.flatMap((variant) => [slotsOf(wordsOf(variant), steady) ?? []]);
  return slots.every((words, place) => {
    const fillings = seen.map((each) => each[place] ?? []);
    const lengths = new Set(fillings.map(({ length }) => length));
    if (lengths.size > 1) return true;
    // Where there was always one number, words that join it are news; a name may have any number of words, though not none.
    const isFixed = fillings.flat().every((word) => /\d/.test(word));
    if (!isFixed) return words.length > 0;
    const forms = new Set(fillings.map((filling) => formOf(filling.join(' '))));
    return forms.size === 1 ? forms.has(formOf(words.join(' '))) : lengths.has(words.length);
  });
}

/** Without its numbers, so that a currency or a unit remains. A word of many letters and digits is an id. */
export const formOf = (text: string): string =>
  wordsOf(text)
    .map((word) => (/\d\p{L}+\d|\p{L}\d/u.test(word) ? '#' : word.replace(/[-+]?\d([\d.,:-]*\d)?/g, '#')))
    .join(' ');

/** The words before each steady word, and after the last. Undefined when a steady word is missing. */
function slotsOf(words: string[], steady: string[]): string[][] | undefined {
  const pairs = commonPairs(steady, words);
  if (pairs.length < steady.length) return undefined;
  const slots = Array.from({ length: steady.length + 1 }, (): string[] => []);
  for (const { a, b } of gapsBetween(pairs, steady.length, words.length)) slots[a.start] = words.slice(b.start, b.end);
  return slots;
}

const withoutWords = (words: string[], steady: string[]): string[] => slotsOf(words, steady)?.flat() ?? words;
