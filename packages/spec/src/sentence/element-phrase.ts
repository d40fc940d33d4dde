// `the second "Delete" button in the row "Alice"` -> an ElementQuery.
import { ElementQuery } from '@visual-uat/contracts';
import { dropLeading, phraseOf, quotedText, startsWith, type Token, textOf } from './tokens.ts';
import { Unclear } from './unclear.ts';

const CONTROLS: Record<string, string[]> = {
  button: ['button'],
  link: ['link'],
  field: [
    'input field',
    'text field',
    'input box',
    'text box',
    'text area',
    'field',
    'textbox',
    'textarea',
    'input',
    'box',
  ],
  checkbox: ['check box', 'checkbox', 'toggle', 'switch'],
  radio: ['radio button', 'radio'],
  dropdown: ['select box', 'dropdown', 'drop-down', 'combobox', 'select'],
  tab: ['tab'],
  option: ['menu item', 'option'],
  heading: ['heading'],
  image: ['image', 'picture'],
  icon: ['icon'],
};

const CONTAINERS: Record<string, string[]> = {
  row: ['row'],
  item: ['list item', 'item'],
  card: ['card'],
  dialog: ['dialog', 'modal', 'popup', 'pop-up'],
  form: ['form'],
  section: ['section', 'panel'],
  table: ['table'],
  list: ['list'],
  menu: ['menu'],
  navigation: ['navigation', 'navbar', 'nav'],
  toolbar: ['toolbar'],
  sidebar: ['sidebar'],
  header: ['header'],
  footer: ['footer'],
};

/** Longest first, so that "radio button" is no button named "radio". */
const KIND_PHRASES = Object.entries({ ...CONTROLS, ...CONTAINERS })
  .flatMap(([kind, phrases]) => phrases.map((phrase) => ({ kind, words: phrase.split(' ') })))
  .sort((a, b) => b.words.length - a.words.length);

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth', 'tenth'];

/** After these, "first" and "last" belong to the name. */
const ORDINAL_NAMES = new Set(['name', 'page', 'day', 'date', 'login', 'updated', 'modified']);

/** Words that show an unquoted phrase to be more than a name. */
const NOT_IN_A_NAME = new Set(
  ': is are should must not or if unless when until after before while any every each twice times again'.split(' '),
);

export function isContainer({ kind }: ElementQuery): boolean {
  return kind in CONTAINERS;
}

/** Whether the phrase is a kind and no more, such as "section". */
export function isKind(tokens: Token[]): boolean {
  const { kind, name } = withoutKind(tokens);
  return kind !== '' && name.length === 0;
}

export function readElement(tokens: Token[]): ElementQuery {
  // "in" is also a word of names ("Sign in"), so it splits the phrase only where a container follows.
  const split = tokens.findIndex(
    ({ word }, index) =>
      index > 0 && ['in', 'inside', 'within', 'on', 'of'].includes(word) && isContainerPhrase(tokens, index + 1),
  );
  if (split === -1) return readSimple(tokens);
  return { ...readSimple(tokens.slice(0, split)), within: readElement(tokens.slice(split + 1)) };
}

function isContainerPhrase(tokens: Token[], start: number): boolean {
  const next = tokens.findIndex(({ word }, index) => index > start && ['in', 'inside', 'within'].includes(word));
  const phrase = withoutOrdinal(dropLeading(tokens.slice(start, next === -1 ? undefined : next), ['the'])).rest;
  return startsWith(phrase, ['element']) || withoutKind(phrase).kind in CONTAINERS;
}

function readSimple(phrase: Token[]): ElementQuery {
  const tokens = phrase.length > 1 ? dropLeading(phrase, ['the']) : phrase;
  const { ordinal, rest } = withoutOrdinal(tokens);
  const selector = startsWith(rest, ['element']) ? quotedText(rest.slice(1)) : undefined;
  if (selector) return ElementQuery.create({ selector, ordinal });

  const { kind, name } = withoutKind(rest);
  // With no article or quotes to say otherwise, "Add row", "Menu" and "First class" are what stands on a button.
  const isPlainName = tokens.length === phrase.length && !tokens.some((token) => token.quoted);
  const isKindDoubtful = ordinal === 0 && (kind in CONTAINERS || name.length === 0);
  if (isPlainName && (kind === '' || isKindDoubtful)) return ElementQuery.create({ name: readName(tokens) });
  return ElementQuery.create({ name: kind && name.length === 0 ? '' : readName(name), kind, ordinal });
}

function withoutOrdinal(tokens: Token[]): { ordinal: number; rest: Token[] } {
  const [first, second] = tokens;
  if (!first || first.quoted || !second || ORDINAL_NAMES.has(second.word) || /^\d/.test(second.word))
    return { ordinal: 0, rest: tokens };
  const numbered = Number(/^([1-9]\d{0,3})(st|nd|rd|th)$/.exec(first.word)?.[1] ?? 0);
  const ordinal = first.word === 'last' ? -1 : numbered || ORDINALS.indexOf(first.word) + 1;
  return { ordinal, rest: ordinal === 0 ? tokens : tokens.slice(1) };
}

/** The kind stands after a name, or before a quoted one. */
function withoutKind(tokens: Token[]): { kind: string; name: Token[] } {
  for (const { kind, words } of KIND_PHRASES) {
    const at = tokens.length - words.length;
    if (startsWith(tokens, words, at) && !tokens[at]?.quoted) return { kind, name: tokens.slice(0, at) };
    if (!startsWith(tokens, words)) continue;
    const name = dropLeading(tokens.slice(words.length), [
      'labelled',
      'labeled',
      'named',
      'called',
      'titled',
      'for',
      'with',
    ]);
    if (quotedText(name) !== undefined) return { kind, name };
  }
  return { kind: '', name: tokens };
}

export function readName(tokens: Token[]): string {
  const quoted = quotedText(tokens);
  const vagueOpenings = ['it', 'them', 'that', 'this', ...(tokens.length > 1 ? ['a', 'an', 'some'] : [])];
  const isVague = vagueOpenings.includes(tokens[0]?.word ?? '');
  const isMore = tokens.some((token) => token.quoted || NOT_IN_A_NAME.has(token.word));
  const name = quoted ?? (isVague || isMore ? '' : textOf(tokens));
  if (name.trim() !== '') return name;
  throw new Unclear(
    `Cannot tell what is meant by: ${phraseOf(tokens)}\nName it as the page does, in quotes: the "Save" button`,
  );
}
