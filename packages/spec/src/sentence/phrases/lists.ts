import { bare, dropLeading, phraseOf, splitAt, type Token, wordsOf } from '../tokens.ts';
import { Unclear } from '../unclear.ts';
import { isKind, singularOf } from './kinds.ts';

/** Plural nouns that introduce a list and say nothing of how its items are shown. */
const HEADS = /^(fields|items|entries|values|names|words|texts|labels|todos|tasks|results|keys|properties|messages)$/;

/** `the buttons "A", "B" and "C"` and `the A and B buttons` -> a phrase for each, in the singular. */
export function splitList(tokens: Token[]): Token[][] {
  const parts = splitAt(dropLeading(tokens, ['both', 'neither']), [',', 'and', 'or', 'nor']);
  const [first = [], last = []] = [dropLeading(parts[0] ?? [], ['the']), parts.at(-1)];
  if (parts.length < 2) return [tokens];
  // In `I see "Saved" and close the tab`, the second part is no thing to see.
  const command = parts.slice(1).find(([verb, article]) => !verb?.quoted && article?.word === 'the');
  if (command) throw new Unclear(`Not understood: ${phraseOf(command)}`);
  const [opening, closing] = [first[0], last.at(-1)];
  const [leading, trailing] = [first.length > 1 && kindIn(opening), last.length > 1 && kindIn(closing)];
  if (leading || (opening && first.length > 1 && HEADS.test(opening.word))) {
    const items = [dropLeading(first.slice(1), [':']), ...parts.slice(1)];
    return leading && !HEADS.test(wordsOf(first.slice(0, 1)))
      ? items.map((item) => [bare('the'), ...item, leading])
      : items;
  }
  if (!trailing) return parts;
  return [first, ...parts.slice(1, -1), last.slice(0, -1)].map((item) => [
    bare('the'),
    ...dropLeading(item, ['the']),
    trailing,
  ]);
}

/** "buttons" -> "button" */
function kindIn(token: Token | undefined): Token | undefined {
  const singular = token && !token.quoted && singularOf(token.word);
  return singular && isKind([bare(singular)]) ? bare(singular) : undefined;
}
