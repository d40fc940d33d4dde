// What {{unique}} looks like, and what a checkpoint shows in its place. Pure.

/** Letters alone, as a name allows. These are nearly equally wide in most fonts, so a script that measures sees no difference. */
const LETTERS = 'bdghnpqu';
const PREFIX = 'uq';
export const RANDOM_LETTERS = 10;
const OWN = 'uniqueunique';
const OTHER = 'othersunique';

/** Whole, or as an app shortens it. */
const TOKEN = new RegExp(
  `${PREFIX}(?:[${LETTERS}]{${RANDOM_LETTERS}}|[${LETTERS}]+(?= ?(?:…|\\.\\.\\.))|[${LETTERS}]{3,}\\b)`,
  'gi',
);

export function uniqueOf(bytes: Uint8Array): string {
  return PREFIX + Array.from(bytes, (byte) => LETTERS.charAt(byte % LETTERS.length)).join('');
}

/** A value that another test or side left behind gets another stand-in, so it cannot pass for this test's own. */
export function withoutUnique(text: string, own: string): string {
  return text.replace(TOKEN, (found) => {
    const standIn = own.startsWith(found.toLowerCase()) ? OWN : OTHER;
    const inCaseOf = (letter: string, at: number): string =>
      letter < 'a' ? standIn.charAt(at).toUpperCase() : standIn.charAt(at);
    return Array.from(found, inCaseOf).join('');
  });
}
