// That something is shown, how many are, or that none is.
import { ElementQuery, TextMatch } from '@visual-uat/contracts';
import type { Discourse } from '../discourse.ts';
import {
  described,
  expectContent,
  expectCount,
  expectPage,
  expectTextIn,
  expectVisible,
  type Instruction,
  ofKind,
} from '../instructions.ts';
import { compile, matches } from '../pattern.ts';
import { ARTICLES, isLiteral, readName } from '../phrases/bare-words.ts';
import { placed, readElement } from '../phrases/element-phrase.ts';
import { isContainer, isMessage, singularOf } from '../phrases/kinds.ts';
import { splitList } from '../phrases/lists.ts';
import { readAmount } from '../phrases/numbers.ts';
import { isHappening, readExpected } from '../phrases/values.ts';
import { Slots } from '../slots.ts';
import { bare, dropLeading, dropTrailing, phraseOf, quotedText, type Token, wordSet, wordsOf } from '../tokens.ts';
import { Unclear, unlessUnclear } from '../unclear.ts';

export interface Claim {
  discourse: Discourse;
  negated: boolean;
  /** It says that something went away, so that must have been there. */
  isChange?: boolean;
  /** What follows the verb: "in the list". */
  where?: Token[];
}

const LABELLED = [
  '{label} (of|:|=|as|with the value|with value|with a value of|set to|equal to) {value}',
  '{label} {value}',
].map(compile);
const HOLDING = compile('{holder} (with|showing|listing|containing|offering) {things}');
const INSTEAD = compile('{now} (instead of|rather than|in place of) {old}');
const PAGE = compile('{name} (page|screen)');
const PREPOSITIONS = wordSet('in on for of from inside within under');
const COLOUR = /^in (red|green|blue|yellow|orange|grey|gray)$/;
const GENERAL = wordSet(
  'page screen site app content contents data details information results result output ui layout elements fields',
);

export function presence(tokens: Token[], claim: Claim): Instruction[] {
  const [swap] = claim.negated ? [] : matches(INSTEAD, tokens);
  if (swap)
    return [...presence(swap.slots.now ?? [], claim), ...presence(swap.slots.old ?? [], { ...claim, negated: true })];
  const rest = dropLeading(tokens, ['only', 'just']);
  const whole = unlessUnclear(() => holding(tokens, claim));
  if (whole) return whole;
  if (rest.length < tokens.length && !readAmount(tokens)) return nothingBut(rest, claim);
  const negated = claim.negated !== (tokens[0]?.word === 'neither');
  const items = claim.discourse.allowsAnd ? [tokens] : splitList(tokens);
  if (!negated && items.length > 1 && tokens.some(({ word }) => word === 'or')) {
    throw new Unclear('A check with "or" has no one answer. Say which is expected.');
  }
  // In `It says "Saved" and offers a link`, the second part is a clause.
  const clause = items
    .slice(1)
    .find(([verb, article]) => !verb?.quoted && verb?.word.endsWith('s') && ARTICLES.includes(article?.word ?? ''));
  if (clause) throw new Unclear(`Not understood: ${phraseOf(clause)}`);
  // In `"A" and "B" in the list`, the place is that of both.
  const last = items.at(-1) ?? [];
  const isShared = items.length > 1 && last[0]?.quoted && PREPOSITIONS.has(last[1]?.word ?? '');
  const phrases = isShared ? items.map((item) => (item.length === 1 ? [...item, ...last.slice(1)] : item)) : items;
  return phrases.flatMap((item) => presenceOfOne(item, { ...claim, negated }));
}

/** `Only "A" and "B" are listed` */
function nothingBut(tokens: Token[], claim: Claim): Instruction[] {
  const items = splitList(tokens);
  const { name, described: isBare, within } = elementIn(items[0] ?? [], claim);
  if (claim.negated || !name || (isBare && items.length === 1 && singularOf(name.split(' ').at(-1) ?? ''))) {
    throw new Unclear(`Cannot tell what else must be absent: only ${phraseOf(tokens)}\nGive a count: There are 3 rows`);
  }
  const others = ofKind('item', {
    near: ElementQuery.create({ name, described: isBare, partial: true, within }),
    side: 'among',
  });
  return [...presence(tokens, claim), expectCount(others, items.length, items.length)];
}

/** "A menu with Duplicate and Remove" */
function holding(tokens: Token[], claim: Claim): Instruction[] | undefined {
  const [match] = matches(HOLDING, tokens);
  const { holder = [], things = [] } = match?.slots ?? {};
  if (!match || claim.negated || /^(the )?(title|heading|label|name|text|value|message)\b/.test(wordsOf(things)))
    return undefined;
  const scope = elementIn(holder, claim);
  if (!isContainer(scope) || isMessage(scope) || scope.kind === 'dialog') {
    const inDialog = { negated: false, discourse: { ...claim.discourse, scope } };
    return scope.kind === 'dialog' ? presence(things, inDialog) : undefined;
  }
  const [first = [], ...others] = splitList(things);
  // Of many rows, one must have them all.
  const isRecord = ['row', 'item', 'card'].includes(scope.kind) && !scope.name && scope.ordinal === 0;
  if (!isRecord) return presence(things, { negated: false, discourse: { ...claim.discourse, scope } });
  const record = { ...scope, name: readName(first), partial: true };
  return [expectVisible(record), ...others.map((thing) => expectTextIn(record, readExpected(thing, claim.discourse)))];
}

function presenceOfOne(phrase: Token[], claim: Claim): Instruction[] {
  const tokens = dropLeading(phrase, ['no more', 'no', ...(claim.negated ? ['any'] : [])]);
  const isNone = tokens.length < phrase.length;
  const negated = claim.negated !== (phrase[0]?.word === 'no');
  const amount = isNone ? undefined : readAmount(tokens);
  const things = unlessUnclear(() => counted(amount?.rest ?? tokens, claim, amount?.least === 1 || amount?.most === 1));
  if (amount && things) return [expectCount(things, amount.least, amount.most, negated)];
  if (isNone && things && negated) return [isMessage(things) ? expectVisible(things, true) : expectCount(things, 0, 0)];
  if (things && isMessage(things)) return [expectVisible(things, negated)];

  const [page] = matches(PAGE, dropLeading(tokens, ARTICLES));
  const pageName = page?.slots.name && unlessUnclear(() => readName(page.slots.name ?? []));
  if (pageName && !claim.where?.length) return [expectPage(pageName, negated)];
  return [labelled(tokens, { ...claim, negated }) ?? shown(tokens, { ...claim, negated })];
}

/** The "Delete buttons in the table" of "3 Delete buttons in the table", in the singular. */
export function counted(tokens: Token[], claim: Claim, isOne = false): ElementQuery | undefined {
  const words = dropTrailing(tokens, ['left', 'remaining', 'in total', 'in it']);
  const end = words.findIndex(({ word }, index) => index > 0 && PREPOSITIONS.has(word));
  const head = end === -1 ? words : words.slice(0, end);
  const noun = head.at(-1);
  const singular = noun && !noun.quoted && (singularOf(noun.text) ?? (isOne ? noun.text : undefined));
  if (!singular || head.length > 3) return undefined;
  const phrase = [...head.slice(0, -1), bare(singular), ...words.slice(head.length)];
  return { ...elementIn(phrase, { ...claim, discourse: { ...claim.discourse, history: [] } }), phrase: '' };
}

/** "monthly earnings of $40,000", "code 200", "city with the value Oslo" */
function labelled(tokens: Token[], claim: Claim): Instruction | undefined {
  for (const [index, pattern] of LABELLED.entries()) {
    for (const { slots } of matches(pattern, tokens)) {
      const { label = [], value = [] } = slots;
      const link = tokens[label.length]?.word;
      const isNumber = value.length === 1 && /^\p{Sc}?-?\d[\d.,]*%?$/u.test(value[0]?.text ?? '');
      const words = dropLeading(label, ARTICLES);
      const isLabel =
        quotedText(words) !== undefined || (isLiteral(words) && words.length <= 3 && !/\d/.test(wordsOf(words)));
      const isLoose = index === 1 || link === 'of';
      if (!isLabel || (isLoose && !isNumber) || /^(value|text|number|page)$/.test(wordsOf(words))) continue;
      const element = elementIn(words, claim);
      const expected = unlessUnclear(() => readExpected(value, claim.discourse, true));
      if (expected === undefined || isContainer(element) || (index === 1 && element.kind)) continue;
      // "Order 7" may as well be a name.
      if (
        index === 1 &&
        !/\b(code|status|total|subtotal|count|price|quantity|amount|age|score|balance|id)$/.test(wordsOf(words))
      )
        continue;
      return expectContent(element, TextMatch.EQUALS, expected, claim.negated);
    }
  }
  return undefined;
}

function elementIn(tokens: Token[], { discourse, where = [] }: Claim): ElementQuery {
  const element = readElement(tokens, discourse);
  const colour = COLOUR.exec(wordsOf(where))?.[1];
  if (colour) return { ...element, within: described(colour, { kind: 'section' }) };
  const scoped = where.length > 0 ? placed(element, where, discourse) : element;
  return new Slots({ slots: {}, negated: false }, discourse).inScope(scoped);
}

function shown(tokens: Token[], claim: Claim): Instruction {
  const { negated, isChange = false } = claim;
  if (quotedText(tokens)?.trim() === '')
    throw new Unclear('Every page contains empty text, so this checks nothing. Put its text in the quotes.');
  const element = elementIn(tokens, claim);
  const { name, kind, near, within, ordinal, described: isBare } = element;
  const isText = name !== '' && !isBare && ordinal === 0 && (kind === '' || (isMessage(element) && kind !== 'tooltip'));
  if (isText)
    return near ? expectVisible({ ...element, kind: '', partial: true }, negated) : expectTextIn(within, name, negated);

  const words = name.split(' ').map(bare);
  const isDescription =
    words.length > 6 || GENERAL.has(name.toLowerCase()) || (words.length > 1 && words.slice(0, 1).some(isHappening));
  if (isBare && !kind && (isDescription || /^(all|the) /i.test(name))) {
    throw new Unclear(
      `Cannot tell what to look for in: ${phraseOf(tokens)}\nPut its exact text in quotes: "Order placed"`,
    );
  }
  const isAnyDialog = kind === 'dialog' && !name && !within && !isChange && tokens[0]?.word !== 'the';
  if (isAnyDialog) return { $case: 'expectDialog', value: { text: '', negated } };
  return expectVisible(
    negated && isChange && !name && kind !== 'spinner' ? { ...element, described: true } : element,
    negated,
  );
}
