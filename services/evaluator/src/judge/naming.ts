// Whether a sentence names a change. It is a floor under the model's judgement, and knows no meaning. Pure.
import type { Change } from '@visual-uat/contracts';
import { wordsOf } from './quote.ts';
import {
  ANY_CHANGE_WORDS,
  COLOUR_NAMES,
  ELEMENT_KINDS,
  EMPTY_WORDS,
  KIND_WORDS,
  PROPERTY_WORDS,
} from './vocabulary.ts';

type Clue = (word: string) => boolean;

const QUOTED = /"(?:[^"\\]|\\.)*"/g;
const PICTURED_KINDS = ['pixels', 'image'];

/**
 * It must give two of three things, in different words: the element, what happens to it, and the new value.
 * "Darken the Pay button" and "Shipping is $19.90" do; "tidy styles" and "a customer presses Pay" do not.
 */
export function namesChange(sentence: string[], change: Change): boolean {
  const telling = [...new Set(sentence)].filter((word) => !EMPTY_WORDS.test(word));
  const found = cluesOf(change).map((clue) => telling.filter(clue));
  return found.filter((words) => words.length > 0).length >= 2 && new Set(found.flat()).size >= 2;
}

function cluesOf({ kind, summary, elements }: Change): [element: Clue, happening: Clue, value: Clue] {
  const isPictured = PICTURED_KINDS.includes(kind);
  const subjects = [kind === 'text' || elements.length === 0 ? summary : '', ...elements].join(' ');
  const kinds = wordsOf(subjects.replace(QUOTED, ' ').replace(/:.*?→/g, ' '));
  const properties = summary.replace(QUOTED, ' ').replace(/^[^:]*:/, '');
  const ofProperties = kind === 'text' ? [] : PROPERTY_WORDS.filter(([property]) => property.test(properties));
  const happening = anyOf(
    isPictured ? ANY_CHANGE_WORDS : [...(KIND_WORDS[kind] ?? []), ...ofProperties.map(([, people]) => people)],
  );

  const isOwn = among([...wordsOf(subjects.match(QUOTED)?.join(' ') ?? ''), ...namesIn(elements)]);
  const isKind = anyOf(ELEMENT_KINDS.flatMap(([differ, people]) => (kinds.some(anyOf([differ])) ? people : [])));
  const isColour = anyOf(isPictured || /color|background|fill|stroke/.test(properties) ? [COLOUR_NAMES] : []);
  const isNew = among(newWordsOf(kind, summary));
  // Bare pixels have no name to check, so any word that says nothing else may be it.
  const isNameless = isPictured && elements.length === 0;
  return [
    (word) => (isNameless ? !happening(word) && !isColour(word) : isOwn(word) || isKind(word)),
    happening,
    (word) => isColour(word) || isNew(word),
  ];
}

/** An element without text goes by its id or class, such as `.promoBar`. */
function namesIn(elements: string[]): string[] {
  const bare = elements.map((element) => element.replace(QUOTED, ' ')).join(' ');
  return wordsOf(bare.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').replace(/[._]/g, ' ')).filter((word) => word !== 'text');
}

/** What current has and base had not. */
function newWordsOf(kind: string, summary: string): string[] {
  if (kind === 'added') return wordsOf(summary.match(QUOTED)?.join(' ') ?? '');
  return [...summary.matchAll(ARROW)].flatMap(([, before = '', after = '']) => {
    const old = wordsOf(before);
    return wordsOf(after).filter((word) => !old.includes(word));
  });
}

const VALUE = `${QUOTED.source}(?:, [^→;]*?)??|[^\\s"]+`;
const ARROW = new RegExp(`(${VALUE}) → (${VALUE})`, 'g');

const anyOf =
  (patterns: RegExp[]): Clue =>
  (word) =>
    patterns.some((pattern) => pattern.test(word));

/** "24px" is "24", and "plans" and "plan's" are "plan". */
function among(words: string[]): Clue {
  const bare = (word: string): string => word.replace(/(?<=\d)(px|r?em)$|(?<=\p{L}{3})'?s$/u, '');
  const known = new Set(words.map(bare));
  return (word) => known.has(bare(word));
}
