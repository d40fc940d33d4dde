import { dropTrailing, type Token, wordsOf } from '../tokens.ts';

const DIRECTIONS: [string, RegExp][] = [
  [
    'descending',
    /descending|desc|reverse alphabetical(ly)?|z ?(-|–|to) ?a|high(est)? to low(est)?|(highest|largest|newest) first/,
  ],
  [
    'ascending',
    /ascending|asc|alphabetical(ly)?|a ?(-|–|to) ?z|low(est)? to high(est)?|(lowest|smallest|oldest) first/,
  ],
];

const directionIn = (words: string): string | undefined =>
  DIRECTIONS.find(([, form]) =>
    new RegExp(`^(, )?(in )?(alphabetical order )?(from )?(${form.source})( order)?$`).test(words),
  )?.[0];

/** Takes "in descending order" or "A to Z" off the end of a phrase. */
export function readDirection(tokens: Token[]): { direction: string; rest: Token[] } {
  for (let at = 0; at < tokens.length; at += 1) {
    const direction = directionIn(wordsOf(tokens.slice(at)));
    if (direction) return { direction, rest: dropTrailing(tokens.slice(0, at), [',']) };
  }
  const direction = directionIn(tokens.at(-1)?.aside?.toLowerCase() ?? '');
  return direction
    ? { direction, rest: tokens.map(({ aside: _, ...token }) => token) }
    : { direction: '', rest: tokens };
}
