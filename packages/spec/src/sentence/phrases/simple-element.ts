// `the second "Delete" button` -> an ElementQuery. Where it stands is read by element-phrase.ts.
import { ElementQuery } from '@visual-uat/contracts';
import { compile, matches } from '../pattern.ts';
import { dropLeading, quotedText, type Token, textOf, wordSet, wordsOf } from '../tokens.ts';
import { ARTICLES, isGrammar, isLiteral, isVague, readName } from './bare-words.ts';
import { isContainer, isKind, isMessage, leadingKind, trailingKind } from './kinds.ts';
import { readNumber, readOrdinal } from './numbers.ts';
import { asAddress } from './values.ts';

export interface Manner {
  /** It is what an action works on. With no article, "Add row" is then what stands on a button. */
  isOperated?: boolean;
  allowsAnd?: boolean;
}

/** After these, "first" and "last" belong to the name. */
const ORDINAL_NAMES = wordSet('name page day date login updated modified seen left right');

const NAMING = [
  'labelled|labeled|named|called|titled|entitled|headed|marked|with the title|with title|with the heading|with the label',
  'with label|with the name|with the text|with text|with the placeholder|with placeholder|with the value|for|of|with',
].join('|');
const QUOTING = [
  'containing|containing the text|saying|reading|stating|showing|mentioning|that says|that reads|that contains',
  'which says|which contains|starting|starting with|beginning with|that starts with|with the message',
].join('|');
const NAMED = compile(`{head} (${NAMING}) {name}`);
const QUOTED = compile(`{head} (${QUOTING}) {name}`);

const TEST_ID = compile('[element] [with|with the] (test id|testid|test-id|data-testid) {id}');
const SELECTOR = compile('(element|selector|css|xpath|css selector|element matching|element with selector) {selector}');

/** Words that cannot be a mere description beside a quoted name. */
const NOT_DESCRIBING = wordSet(`
  no only all both neither in into on at to from for of by with as under above below near next over inside within than
  i we you click press type enter select see sees disabled enabled checked unchecked selected hidden empty`);

/** In "the Active filter", the last word is not on the page. They are no kinds, since markup does not tell them. */
const SORTS = wordSet('filter chip pill tag label category action control command tool swatch plan');

/** Nouns after which a bare word is the text itself: the value 123. */
const LITERAL_NOUNS = wordSet('value text word words number');

export function readSimple(phrase: Token[], manner: Manner): ElementQuery {
  const tokens = phrase.length > 1 ? dropLeading(phrase, ARTICLES) : phrase;
  const [first, second] = tokens;
  const isOrdinal = first && second && !isKind(tokens) && !ORDINAL_NAMES.has(second.word) && !/^\d/.test(second.word);
  const ordinal = isOrdinal ? readOrdinal(first) : 0;
  const rest = ordinal === 0 ? tokens : tokens.slice(1);
  const query = bySelector(rest) ?? byNumber(rest) ?? byNaming(rest, manner) ?? byQuotedName(rest);
  if (query) return ElementQuery.create({ ordinal, ...query });

  const { kind = '', rest: name = rest } = trailingKind(rest) ?? {};
  const hasArticle = tokens.length < phrase.length;
  const isKindDoubtful = ordinal === 0 && (isContainer({ kind }) || name.length === 0);
  if (!hasArticle && manner.isOperated && (kind === '' || isKindDoubtful)) {
    return ElementQuery.create({ name: readName(tokens, manner.allowsAnd), described: true });
  }
  // "A product" is any of them, and "a Logout button" is one.
  if (hasArticle && kind === '' && manner.isOperated && ['a', 'an'].includes(phrase[0]?.word ?? '')) readName(phrase);
  if (name.length === 0) return ElementQuery.create({ kind, ordinal });
  if (name.length === 1 && isContainer({ kind }) && sideOf(name)) {
    return ElementQuery.create({ kind, ordinal, side: sideOf(name) });
  }
  const isLabelWithNoun =
    hasArticle &&
    !kind &&
    name.length > 1 &&
    /^\p{Lu}/u.test(name[0]?.text ?? '') &&
    SORTS.has(name.at(-1)?.text ?? '');
  const label = isLabelWithNoun ? name.slice(0, -1) : name;
  return ElementQuery.create({ name: readName(label, manner.allowsAnd), kind, ordinal, described: true });
}

function bySelector(tokens: Token[]): Partial<ElementQuery> | undefined {
  const [id] = matches(TEST_ID, tokens);
  if (id?.slots.id?.length === 1) {
    const value = `"${textOf(id.slots.id).replace(/["\\]/g, '\\$&')}"`;
    return { selector: ['testid', 'test-id', 'test', 'cy'].map((name) => `[data-${name}=${value}]`).join(',') };
  }
  const [match] = matches(SELECTOR, tokens);
  const selector = match?.slots.selector ?? [];
  const text =
    quotedText(selector) ?? (selector.length === 1 && /^[#.[/]/.test(textOf(selector)) ? textOf(selector) : '');
  return text ? { selector: text } : undefined;
}

/** "row 2", "page 3" */
function byNumber(tokens: Token[]): Partial<ElementQuery> | undefined {
  const last = tokens.at(-1);
  const number = last?.quoted ? undefined : readNumber(last);
  const head = tokens.slice(0, tokens.at(-2)?.word === 'number' ? -2 : -1);
  if (!number) return undefined;
  if (wordsOf(head) === 'page') return { name: String(number), kind: 'button', described: true };
  const kind = trailingKind(head);
  return kind?.rest.length === 0 && !isMessage(kind) ? { kind: kind.kind, ordinal: number } : undefined;
}

/** `a dialog titled "Settings"`, `the row for Alice`, `text starting "Dear"` */
function byNaming(tokens: Token[], { allowsAnd }: Manner): Partial<ElementQuery> | undefined {
  for (const pattern of [QUOTED, NAMED]) {
    for (const { slots } of matches(pattern, tokens)) {
      const { head = [], name = [] } = slots;
      const { kind = '', rest: adjectives = head } = trailingKind(head) ?? {};
      const link = tokens[head.length]?.word ?? '';
      const isWeakLink = ['for', 'of', 'with'].includes(link) && tokens.length === head.length + name.length + 1;
      // "The checkbox for Alice" stands beside her name, and "the price of the mug" beside the mug.
      if (!describes(adjectives) || (isWeakLink && !(isContainer({ kind }) && adjectives.length === 0))) continue;
      const text = quotedText(name);
      if (text === undefined && !(isLiteral(dropLeading(name, ['the']), allowsAnd) && (kind || pattern === NAMED)))
        continue;
      const partial = pattern === QUOTED || isMessage({ kind });
      return { kind, name: readName(dropLeading(name, ['the']), allowsAnd), partial, described: text === undefined };
    }
  }
  return undefined;
}

/** Words beside a quoted name only describe it: `the red "Delete" button`, `the "Tree" mode dropdown`, `the todo "Milk"`. */
function byQuotedName(tokens: Token[]): Partial<ElementQuery> | undefined {
  const at = tokens.findIndex((token) => token.quoted);
  const [noun, literal, ...more] = tokens;
  if (at === -1 && noun && literal && more.length === 0 && LITERAL_NOUNS.has(noun.word) && /\d/.test(literal.text)) {
    return { name: literal.text };
  }
  const name = tokens[at];
  if (!name) return undefined;
  const [before, after] = [tokens.slice(0, at).filter(({ word }) => word !== ':'), tokens.slice(at + 1)];
  const [behind, ahead] = [trailingKind(after), trailingKind(before) ?? leadingKind(before)];
  if (!describes(ahead?.rest ?? before) || !describes(behind?.rest ?? after)) return undefined;
  const isTitle = wordsOf([...before, ...after]) === 'title';
  const kind = behind?.kind ?? ahead?.kind ?? (isTitle ? 'heading' : '');
  return { name: readName([name]), kind, side: sideOf(before), partial: isMessage({ kind }) };
}

function sideOf(adjectives: Token[]): string {
  const words = wordsOf(adjectives).replace('upper', 'top').replace('lower', 'bottom');
  return /\b(left|right|top|bottom)\b/.exec(words)?.[1] ?? '';
}

function describes(tokens: Token[]): boolean {
  const isPlain = (token: Token): boolean =>
    !token.quoted && !isGrammar(token) && !NOT_DESCRIBING.has(token.word) && !asAddress(token.text);
  return tokens.length <= 2 && tokens.every(isPlain) && !isVague(tokens);
}
