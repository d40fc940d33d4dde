// What to type, what to look for, and where to go.
import { type Discourse, lastTyped } from '../discourse.ts';
import { dropLeading, phraseOf, quotedText, type Token, textOf, wordSet, wordsOf } from '../tokens.ts';
import { Unclear } from '../unclear.ts';
import { ARTICLES, isLiteral } from './bare-words.ts';

const INTRODUCTIONS = [
  'value',
  'text',
  'word',
  'words',
  'number',
  'string',
  'message',
  'phrase',
  'term',
  'query',
].flatMap((noun) => [`the ${noun}`, noun]);

/** What fields are commonly called. Alone, such a word says which value is meant and not what it is. */
const FIELD_NOUNS = wordSet(`
  name username user login password passcode email e-mail address phone mobile number code title description comment
  message subject city country state zip postcode quantity amount price date age search text value details credentials data
  information info url key token tag note notes`);

/** Words for what became of a thing, or for how it looks. A page does not print them. */
const HAPPENINGS = wordSet(`
  saved created added deleted updated changed submitted sent loaded refreshed reloaded applied reset restored rendered
  filtered sorted ordered highlighted replaced moved unchanged accepted rejected processed logged signed redirected taken
  populated filled kept preserved persisted right ok okay good bad ready complete responsive fast slow bigger smaller larger
  higher lower greater less more fewer increased decreased able unable positioned aligned centered centred used there here
  empty blank visible hidden enabled disabled checked selected opened closed red green blue yellow grey gray bold dark light
  well stored recorded triggered blocked prevented allowed ignored fixed broken readable usable clickable`);

export const namesAField = (tokens: Token[]): boolean => FIELD_NOUNS.has(tokens.at(-1)?.text.toLowerCase() ?? '');

/** Has what no name of a field has. */
export const looksLikeData = (tokens: Token[]): boolean => /[\d@_/]|\w\.\w/.test(textOf(tokens));

/** The test data's value for "the email". */
export function testDatum(tokens: Token[], { testData }: Discourse): { label: string; value: string } | undefined {
  const squeezed = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, '');
  const words = dropLeading(dropLeading(tokens, [...ARTICLES, 'their']), ['valid', 'test', 'given', 'same']);
  const found = Object.entries(testData).find(([label]) => squeezed(label) === squeezed(textOf(words)));
  return found && !words.some((token) => token.quoted) ? { label: found[0], value: found[1] } : undefined;
}

/** Bare words may only describe a value ("a valid email"), and are then refused. */
export function readValue(tokens: Token[], discourse: Discourse): string {
  const example = /^(?:e\.?g\.?|for example|such as),? ["“'`]?(\S+?(?: \S+?)?)["”'`]?$/i.exec(
    tokens.at(-1)?.aside ?? '',
  )?.[1];
  const known = quotedText(tokens) ?? testDatum(tokens, discourse)?.value ?? example;
  if (known !== undefined) return known;
  const repeated = /^(the same( \w+)?|it)$/.test(wordsOf(tokens)) ? lastTyped(discourse) : undefined;
  if (repeated !== undefined) return repeated;
  const value = tokens.length > 1 ? dropLeading(tokens, INTRODUCTIONS) : tokens;
  const last = value.at(-1);
  // In `a new title "Notes"`, the words before the quotes describe what is in them.
  const isIntroduced =
    last?.quoted && value.length <= 4 && value.slice(0, -1).every(({ word }) => /^[a-z-]+$/.test(word));
  if (
    last &&
    isIntroduced &&
    !value.some(({ word }) => ['in', 'into', 'as', 'with', 'to', 'and', 'for'].includes(word))
  ) {
    return last.text;
  }
  const isDescription = ARTICLES.includes(value[0]?.word ?? '') || (namesAField(value) && !looksLikeData(value));
  const isOneWord =
    tokens.length === 1 && !/^<.+>$/.test(textOf(tokens)) && !/^(it|something|anything|nothing)$/.test(wordsOf(tokens));
  if (isOneWord || (isLiteral(value) && !isDescription)) return textOf(value);
  throw new Unclear(`Cannot tell whether this is the value itself: ${phraseOf(tokens)}\nPut the value in quotes.`);
}

/** Bare words may be a state ("is correct", "is updated"), and are then refused. A status may be any word. */
export function readExpected(tokens: Token[], discourse: Discourse, isStatus = false): string {
  const value = tokens.length > 1 ? dropLeading(tokens, INTRODUCTIONS) : tokens;
  const known = quotedText(dropLeading(value, [':'])) ?? testDatum(tokens, discourse)?.value;
  if (known !== undefined) return known;
  const repeated = /^(the )?(entered|typed) (text|value)$/.test(wordsOf(tokens)) ? lastTyped(discourse) : undefined;
  if (repeated !== undefined) return repeated;
  const first = value[0]?.word ?? '';
  const isPhrase = [
    ...ARTICLES,
    'no',
    'only',
    'all',
    'in',
    'on',
    'at',
    'to',
    'by',
    'from',
    'with',
    'as',
    'back',
  ].includes(first);
  const isHappening = !isStatus && value.some(({ word }) => HAPPENINGS.has(word));
  if (isLiteral(value) && (!isPhrase || (value.length === 1 && first === 'no')) && !isHappening) return textOf(value);
  throw new Unclear(`Cannot tell what to look for in: ${phraseOf(tokens)}\nPut the exact text in quotes.`);
}

export const isHappening = ({ word }: Token): boolean => HAPPENINGS.has(word);

export function asAddress(text: string): string | undefined {
  const address = text.replace(/^<(.*)>$/, '$1').replace(/^(?=(localhost|127\.0\.0\.1)(:\d+)?(\/|$))/i, 'http://');
  const isUrl = /^https?:\/\//i.test(address) && URL.canParse(address);
  const isPath = /^(\/(?![/\\])|[?#]|\.\/)|^[\w/-]+\.(html?|php|aspx?)\b/i.test(address);
  return isUrl || isPath ? address : undefined;
}

export function readAddress(tokens: Token[]): string {
  const address = tokens.length === 1 ? asAddress(textOf(tokens)) : undefined;
  if (address) return address;
  throw new Unclear(`This is no path: ${phraseOf(tokens)}\nWrite one that starts with a slash: /cart`);
}
