import { dropLeading, type Token, wordSet } from '../tokens.ts';

const CARDINALS = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen twenty`.split(/\s+/);
const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ');
const FIRST = wordSet('top topmost root');

export function readNumber(token: Token | undefined): number | undefined {
  if (!token) return undefined;
  if (/^#?\d{1,6}$/.test(token.text)) return Number(token.text.replace('#', ''));
  const index = CARDINALS.indexOf(token.word);
  return index === -1 ? undefined : index;
}

/** From 1; -1 for the last; 0 for a word that is no ordinal. */
export function readOrdinal({ word, quoted }: Token): number {
  if (quoted) return 0;
  if (['last', 'bottom'].includes(word)) return -1;
  if (FIRST.has(word)) return 1;
  return Number(/^([1-9]\d{0,3})(st|nd|rd|th)$/.exec(word)?.[1] ?? 0) || ORDINALS.indexOf(word) + 1;
}

export interface Amount {
  least: number;
  most?: number;
  /** The tokens after it. */
  rest: Token[];
}

const BOUNDS: [string[], (count: number) => [number, number?]][] = [
  [['at least', 'a minimum of'], (count) => [count]],
  [['at most', 'no more than', 'up to', 'a maximum of'], (count) => [0, count]],
  [['more than', 'greater than', 'over'], (count) => [count + 1]],
  [['fewer than', 'less than', 'under'], (count) => [0, count - 1]],
  [['only', 'exactly', 'just', 'all', 'a total of'], (count) => [count, count]],
];

/** The "at least 3" of "at least 3 rows". */
export function readAmount(tokens: Token[]): Amount | undefined {
  const [phrases = [], range] = BOUNDS.find(([openings]) => dropLeading(tokens, openings).length < tokens.length) ?? [];
  const counted = dropLeading(tokens, phrases);
  const afterSingle = dropLeading(counted, ['a single']);
  const count = afterSingle.length < counted.length ? 1 : readNumber(counted[0]);
  if (count === undefined) return undefined;
  const [least, most] = range?.(count) ?? [count, count];
  const rest = afterSingle.length < counted.length ? afterSingle : counted.slice(1);
  return most !== undefined && most < 0 ? undefined : { least, most, rest };
}
