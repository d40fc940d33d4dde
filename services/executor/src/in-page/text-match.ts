// How a spec's words are compared with a page's. Pure, and used outside the page too.

/** Letter case, the kind of white space and the shape of quotes are presentation. */
export function normalise(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[\u00ad\u200b-\u200f\ufeff]/g, '')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replaceAll('…', '...')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();
}

/** A name without its decoration: icon glyphs and arrows around it, a label's colon or asterisk. */
export function plainName(text: string): string {
  const words = normalise(text.replace(/[\p{Co}\p{Extended_Pictographic}←-⇿▲-◄‹›«»]\ufe0f?/gu, ' ')).split(' ');
  const isWord = (word: string): boolean => /[\p{L}\p{N}]/u.test(word);
  const core = words.slice(Math.max(0, words.findIndex(isWord)), words.findLastIndex(isWord) + 1).join(' ');
  return core.replace(/(\.\.\.|[:*]{1,2})$/, '') || normalise(text);
}

/** Letters and digits of the scripts that put spaces between words. */
const WORD_PART = /(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Hangul}])[\p{L}\p{N}]/u;

/** Whole words and whole numbers only: "$20" is not in "$200", "$20.50" or "-$20". */
export function containsText(haystack: string, needle: string): boolean {
  return indexOfText(haystack, needle) !== -1;
}

/** As `containsText`: the first place in the normalised text, or -1. */
export function indexOfText(haystack: string, needle: string): number {
  const [text, wanted] = [normalise(haystack), normalise(needle)];
  if (wanted === '') return -1;
  for (let at = text.indexOf(wanted); at !== -1; at = text.indexOf(wanted, at + 1)) {
    const end = at + wanted.length;
    const [before, after] = [text.slice(Math.max(0, at - 2), at), text.slice(end, end + 2)];
    const startsInside =
      (WORD_PART.test(wanted.charAt(0)) && WORD_PART.test(before.slice(-1))) ||
      (/^\d/.test(wanted) && /\d[.,]$/.test(before)) ||
      (/^\p{Sc}?\d/u.test(wanted) && /(^|[ (\p{Sc}])[-−]$/u.test(before));
    const endsInside =
      (WORD_PART.test(wanted.slice(-1)) && WORD_PART.test(after.charAt(0))) ||
      (/\d$/.test(wanted) && /^[.,]\d/.test(after));
    if (!startsInside && !endsInside) return at;
  }
  return -1;
}
