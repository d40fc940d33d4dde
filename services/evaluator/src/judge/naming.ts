// Whether a sentence names a change. It is a floor under the model's judgement, and knows no meaning. Pure.
import type { Change } from '@visual-uat/contracts';
import { type Sentence, wordsOf } from './quote.ts';
import {
  ANY_CHANGE_WORDS,
  COLOUR_NAMES,
  ELEMENT_KINDS,
  EMPTY_WORDS,
  KIND_WORDS,
  PROPERTY_WORDS,
} from './vocabulary.ts';

type Clue = (word: string) => boolean;

const QUOTED = /"[^"]*"/g;
const PICTURED_KINDS = ['pixels', 'image'];
const KINDS_WITH_PROPERTIES = ['style', 'resized', 'moved'];
/** A word in capitals or quotes, and the word after it. */
const NAME_AND_NOUN = /(\p{Lu}[\p{L}\p{N}]{0,40}|[\p{L}\p{N}]{1,40}["”`])["”`]?\s+(?=(\p{L}+))/gu;
const ARROW = ' → ';

/**
 * It must give two of three things, in different words: the element, what happens to it, and the new value.
 * "Darken the Pay button" and "Shipping is $19.90" do; "tidy styles" and "a customer presses Pay" do not.
 */
export function namesChange({ whole, quoted }: Sentence, change: Change): boolean {
  if (leavesOutAnElement(whole, change)) return false;
  const telling = [...new Set(quoted)].filter((word) => !EMPTY_WORDS.test(word));
  const found = cluesOf(change).map((clue) => telling.filter(clue));
  return found.filter((words) => words.length > 0).length >= 2 && new Set(found.flat()).size >= 2;
}

/** "The Cancel button" is not every button: a sentence that picks one by name must name all that the change touches. */
function leavesOutAnElement(sentence: string, change: Change): boolean {
  const isOrdinary = anyOf([
    EMPTY_WORDS,
    COLOUR_NAMES,
    ...ANY_CHANGE_WORDS,
    ...ELEMENT_KINDS.map(([, people]) => people),
  ]);
  const isKind = kindClueOf(change.elements.map((element) => element.replace(QUOTED, '').replace(/ in .*/, '')));
  const picksOne = [...sentence.matchAll(NAME_AND_NOUN)].some(
    ([, name = '', noun = '']) => isKind(noun.toLowerCase()) && !/s$/i.test(noun) && !wordsOf(name).some(isOrdinary),
  );
  const isSaid = among(wordsOf(sentence).filter((word) => !EMPTY_WORDS.test(word)));
  const oldText = change.kind === 'text' ? quotedWordsOf(change.summary) : [];
  const isLeftOut = (words: string[]): boolean => words.length > 0 && ![...words, ...oldText].some(isSaid);
  return picksOne && change.elements.map(quotedWordsOf).some(isLeftOut);
}

function cluesOf(change: Change): [element: Clue, happening: Clue, value: Clue] {
  const { kind, summary, elements } = change;
  const isPictured = PICTURED_KINDS.includes(kind);
  const properties = KINDS_WITH_PROPERTIES.includes(kind) ? summary.replace(QUOTED, '').replace(/^.*?(: |$)/, '') : '';
  const ofProperties = PROPERTY_WORDS.filter(([property]) => property.test(properties)).map(([, people]) => people);
  const isHappening = anyOf(isPictured ? ANY_CHANGE_WORDS : [...(KIND_WORDS[kind] ?? []), ...ofProperties]);
  const isColour = anyOf(isPictured || /color|background|fill|stroke/.test(properties) ? [COLOUR_NAMES] : []);
  const isNew = among(newWordsOf(change));
  // Bare pixels have no name to check, so any word that says nothing else may be it.
  const isNameless = elements.length === 0 || (isPictured && elements.every((element) => /^page$/i.test(element)));
  return [
    isNameless ? (word) => !isHappening(word) && !isColour(word) : elementClueOf(change),
    isHappening,
    (word) => isColour(word) || isNew(word),
  ];
}

/** An element goes by its text, old or new, by its kind, and by a handle such as `.promoBar`. */
function elementClueOf({ kind, summary, elements }: Change): Clue {
  const texts = [...elements, kind === 'text' ? summary : ''].flatMap(quotedWordsOf);
  const [isOwn, isKind] = [among([...texts, ...elements.flatMap(handlesOf)]), kindClueOf(elements)];
  return (word) => isOwn(word) || isKind(word);
}

function kindClueOf(elements: string[]): Clue {
  const handles = elements.flatMap(handlesOf);
  return anyOf(ELEMENT_KINDS.filter(([differ]) => handles.some(anyOf([differ]))).map(([, people]) => people));
}

function handlesOf(element: string): string[] {
  return wordsOf(element.replace(QUOTED, '').replace(/(?<=\p{Ll})(?=\p{Lu})|[._]/gu, ' '));
}

/** What current has and base had not. A summary lists `property old → new`, with commas between, and may end in sizes. */
function newWordsOf({ kind, summary }: Change): string[] {
  if (kind === 'added') return quotedWordsOf(summary);
  const [before = '', ...rest] = summary.replace(/ \(\d+×\d+ → \d+×\d+\)$|, and \d+ more$/g, '').split(ARROW);
  const values = rest.map((part, index) => (index < rest.length - 1 ? part.replace(/, [^,]*$/, '') : part));
  const old = new Set(wordsOf(before));
  return wordsOf(values.join(' ')).filter((word) => !old.has(word));
}

function quotedWordsOf(text: string): string[] {
  return wordsOf(text.match(QUOTED)?.join(' ') ?? '');
}

function anyOf(patterns: RegExp[]): Clue {
  return (word) => patterns.some((pattern) => pattern.test(word));
}

/** "24px" is "24", and "plans" and "plan's" are "plan". */
function among(words: string[]): Clue {
  const bare = (word: string): string => word.replace(/(?<=\d)(px|r?em)$|(?<=\p{L}{3})'?s$/u, '');
  const known = new Set(words.map(bare));
  return (word) => known.has(bare(word));
}
