// What an element reads, and in what order things stand.
import { type ElementQuery, TextMatch } from '@visual-uat/contracts';
import { lastOfKind, lastSpeaker, lastTyped } from '../discourse.ts';
import {
  described,
  expectContent,
  expectCount,
  expectTextIn,
  expectVisible,
  type Instruction,
  ofKind,
} from '../instructions.ts';
import { readName } from '../phrases/bare-words.ts';
import { readPlace } from '../phrases/element-phrase.ts';
import { isContainer, isKind, isMessage, trailingKind } from '../phrases/kinds.ts';
import { readAmount, readOrdinal } from '../phrases/numbers.ts';
import { readDirection } from '../phrases/sorting.ts';
import { readExpected } from '../phrases/values.ts';
import { type Rule, rule, type Slots } from '../slots.ts';
import { dropLeading, quotedText, splitAt } from '../tokens.ts';
import { counted } from './presence.ts';
import { SEE } from './showing.ts';
import { IS, SHOWS, stating } from './stating.ts';

const CHANGES = stating(
  'change',
  'update',
  'switch',
  'go',
  'go back',
  'go up',
  'go down',
  'revert',
  'return',
  'reset',
  'increase',
  'decrease',
  'drop',
  'move',
  'default',
);

/** Undefined for the page. */
function subject(slots: Slots): ElementQuery | undefined {
  if (slots.words('element') === 'it') return lastSpeaker(slots.discourse);
  if (readPlace(slots.tokens('element'), slots.discourse) === undefined) return undefined;
  const element = slots.element();
  return /^(every|each|all) /.test(slots.words('element')) ? { ...element, every: true } : element;
}

const comparing =
  (match: TextMatch) =>
  (slots: Slots): Instruction | undefined => {
    const element = subject(slots);
    const expected = match === TextMatch.EQUALS ? slots.expected() : slots.fragment();
    if (element?.kind === 'dialog' && !element.name && match === TextMatch.CONTAINS && !slots.negated) {
      return { $case: 'expectDialog', value: { text: expected, negated: false } };
    }
    const isTextBeside = element?.near && element.described && /^(text|line|caption|note)$/.test(element.name);
    if (isTextBeside && (match === TextMatch.EQUALS || match === TextMatch.CONTAINS)) {
      const text = { ...element, name: expected, described: false, partial: match === TextMatch.CONTAINS, phrase: '' };
      return expectVisible(text, slots.negated);
    }
    // Any alert will do for `An alert says "Saved"`, the browser's own too.
    const isAnyMessage = element && isMessage(element) && !element.near && element.kind === 'message' && !element.name;
    if (element && !isAnyMessage) return expectContent(element, match, expected, slots.negated);
    const isPage = slots.words('element') !== 'it' && !element;
    return isPage && match !== TextMatch.CONTAINS
      ? undefined
      : expectTextIn(element?.within ?? slots.discourse.scope, expected, slots.negated);
  };

/** Bare words after "shows" are a text only where they name no element, number of things or label. */
function saying(slots: Slots): Instruction | undefined {
  const tokens = dropLeading(slots.tokens('value'), ['the text', 'the message', 'the word', 'the value', 'text', ':']);
  const element = subject(slots);
  const holdsOneValue = element !== undefined && !isContainer(element) && element.kind !== '';
  const isOneValue = tokens.length === 1 && !isKind(tokens);
  const isPlain = holdsOneValue && !trailingKind(tokens);
  return quotedText(tokens) !== undefined || isOneValue || isPlain ? comparing(TextMatch.CONTAINS)(slots) : undefined;
}

function inOrder(slots: Slots): Instruction | undefined {
  const texts = splitAt(slots.tokens('texts'), [',', 'and', 'then']).map((text) =>
    readExpected(text, slots.discourse, true),
  );
  const element = slots.has('element') ? subject(slots) : slots.place();
  return texts.length > 1 ? { $case: 'expectOrder', value: { element, texts, negated: slots.negated } } : undefined;
}

const before =
  (first: string, second: string) =>
  (slots: Slots): Instruction | undefined => {
    const [a, b] = [slots.element(first), slots.element(second)];
    if (a.kind || b.kind || !a.name || !b.name) return undefined;
    return {
      $case: 'expectOrder',
      value: { element: a.within ?? b.within, texts: [a.name, b.name], negated: slots.negated },
    };
  };

function sorted(slots: Slots): Instruction | undefined {
  const { direction, rest } = readDirection(slots.tokens('order'));
  const place = counted(dropLeading(slots.tokens('element'), ['the']), { discourse: slots.discourse, negated: false });
  const whole = place ?? slots.element();
  if (rest.length > 0 && rest[0]?.word !== 'by') return undefined;
  const key = rest.length > 0 ? dropLeading(rest.slice(1), ['the']) : undefined;
  const within = whole.kind === 'table' ? whole : whole.within;
  const element = key
    ? described(readName(trailingKind(key)?.kind === 'column' ? key.slice(0, -1) : key), { kind: 'column', within })
    : whole;
  return { $case: 'expectSorted', value: { element, direction, negated: slots.negated } };
}

function numberOf(slots: Slots): Instruction | undefined {
  const things = counted(slots.tokens('things'), { discourse: slots.discourse, negated: false });
  const amount = readAmount(dropLeading(slots.tokens('amount'), ['equal to']));
  return things && amount?.rest.length === 0
    ? expectCount(things, amount.least, amount.most, slots.negated)
    : undefined;
}

/** `"Alice" is first in the list` */
function atPlace(slots: Slots, ordinal: number): Instruction | undefined {
  const { name, kind } = slots.element();
  const among = ofKind('item', {
    near: { ...slots.element(), partial: true, within: slots.place() },
    side: 'among',
    ordinal,
  });
  return name && !kind && ordinal !== 0 ? expectContent(among, TextMatch.CONTAINS, name, slots.negated) : undefined;
}

function atNamedPlace(slots: Slots): Instruction | undefined {
  const [word, ...more] = slots.tokens('ordinal');
  return word && more.length === 0 ? atPlace(slots, readOrdinal(word)) : undefined;
}

/** `"Ada" and "36" are shown respectively as name and age in the second row` */
function respectively(slots: Slots): Instruction[] | undefined {
  const [values, columns] = [slots.list('texts'), slots.list('columns')];
  if (values.length !== columns.length) return undefined;
  return values.map((value, index) => {
    const cell = described(readName(columns[index] ?? []), { within: slots.place() });
    return expectContent(cell, TextMatch.EQUALS, readExpected(value, slots.discourse));
  });
}

const STANDS = `(${IS.slice(1, -1)}|${stating('come', 'appear', 'stand', 'move').slice(1, -1)}) [listed|shown|displayed]`;

export const SEEING_ORDER: Rule = rule(`${SEE} {texts} [,] in (this|that) order`, inOrder);

export const ORDER_CHECKS: Rule[] = [
  rule(`[the] [total] (number|count) of {things} ${IS} {amount}`, numberOf),
  rule('[the] [total] (number|count) of {things} should at least be {amount}', (slots) => {
    const exact = numberOf(slots);
    return exact?.$case === 'expectCount' ? { ...exact, value: { ...exact.value, most: undefined } } : undefined;
  }),
  rule(`{element} ${IS} (sorted|ordered) {order}`, sorted),
  rule(`{element} ${IS} {order}`, (slots) =>
    readDirection(slots.tokens('order')).direction ? sorted(slots) : undefined,
  ),
  rule(`{element} ${IS} sorted`, sorted),
  rule(`{texts} ${STANDS} in (this|that) order`, inOrder),
  rule(`{texts} ${STANDS} in (this|that) order in {place}`, inOrder),

  rule(`{element} (${SHOWS.slice(1, -1)}|reads|is) {texts} [,] in (this order|that order|order)`, inOrder),
  rule(`[the] order ${IS} [:] {texts}`, inOrder),
  rule(`{first} ${STANDS} (before|above|ahead of) {second}`, before('first', 'second')),
  rule(`{second} ${STANDS} after {first}`, before('first', 'second')),
  rule(`{element} ${STANDS} [at the|to the|on] {ordinal}`, atNamedPlace),
  rule(`{element} ${STANDS} [at the|to the|on] {ordinal} (in|of) {place}`, (slots) =>
    slots.place()?.kind === 'list' || slots.place()?.kind === 'table' ? atNamedPlace(slots) : undefined,
  ),
  rule(`{texts} ${IS} (shown|displayed) respectively as {columns} in {place}`, respectively),
];

/** "The value" is that of the field that was last used. One that is known by its text is found by reading it again. */
function valueOfLastField(slots: Slots): Instruction | undefined {
  const [field, expected] = [lastOfKind(slots.discourse, 'field'), slots.expected()];
  if (!field) return undefined;
  return field.name === expected
    ? expectTextIn(field.within, expected, slots.negated)
    : expectContent(field, TextMatch.EQUALS, expected, slots.negated);
}

/** `All rows show "Tokyo" in the Office column` */
function everyCell(slots: Slots): Instruction | undefined {
  const column = slots.element('column');
  return column.kind === 'column'
    ? expectContent({ ...column, every: true }, TextMatch.CONTAINS, slots.fragment(), slots.negated)
    : undefined;
}

/** `The Email field shows the error "Required"` */
function errorAtField(slots: Slots): Instruction | undefined {
  const [near, name] = [slots.element(), quotedText(slots.tokens('value'))];
  return name && !isContainer(near)
    ? expectVisible(ofKind('', { name, partial: true, near, side: '' }), slots.negated)
    : undefined;
}

const EVERY_ROW = '(all|all the|every|each) [visible|remaining] (rows|row|results|result)';

/** `The first row shows "Ada" with a salary of "$900"` */
function withDetail(slots: Slots): Instruction[] | undefined {
  const within = subject(slots);
  if (!within || !['row', 'card', 'item'].includes(within.kind) || slots.negated) return undefined;
  const label = slots.has('label') ? slots.name('label') : 'age';
  return [
    expectContent(within, TextMatch.CONTAINS, slots.fragment()),
    expectContent(described(label, { within }), TextMatch.EQUALS, slots.expected('detail')),
  ];
}

const HOLDS = `(${SHOWS.slice(1, -1)}|${IS.slice(1, -1)})`;

export const CONTENT_CHECKS: Rule[] = [
  rule(`{element} ${HOLDS} {value} [,] with (a|an|the) {label} [of] {detail}`, withDetail),
  rule(`{element} ${HOLDS} {value} [,] aged {detail}`, withDetail),
  rule(`the (value|text) (${IS.slice(1, -1)}|${CHANGES.slice(1, -1)}) [back to|to] {value}`, valueOfLastField),
  rule(`${EVERY_ROW} (${SHOWS.slice(1, -1)}|has|have) {value} (in|as|under) {column}`, everyCell),
  rule(`${EVERY_ROW} (${SHOWS.slice(1, -1)}|has|have|mentions|mention) {value}`, (slots) =>
    expectContent(ofKind('row', { every: true }), TextMatch.CONTAINS, slots.fragment(), slots.negated),
  ),
  rule(
    `{element} (${SHOWS.slice(1, -1)}|has) (the|an|a) (error|error message|validation message|warning|hint) [:] {value}`,
    errorAtField,
  ),
  rule(`{value} ${IS} (selected|chosen) (in|for|as) {element}`, comparing(TextMatch.EQUALS)),
  rule(`{element} ${stating('have', 'show')} {value} selected`, comparing(TextMatch.EQUALS)),
  rule(`{element} ${stating('have', 'hold', 'keep')} [the|a] (value|text) [of] {value}`, comparing(TextMatch.EQUALS)),
  rule(`{element} ${SHOWS} [the] (entered|typed) {noun}`, (slots) => {
    const typed = lastTyped(slots.discourse);
    return typed && slots.tokens('noun').length === 1
      ? expectContent(slots.element(), TextMatch.EQUALS, typed, slots.negated)
      : undefined;
  }),
  rule(`{element} (${stating('cost').slice(1, -1)}|is priced at) {value}`, (slots) => {
    const element = slots.element();
    return expectContent(
      { ...element, kind: element.kind || 'card' },
      TextMatch.CONTAINS,
      slots.fragment(),
      slots.negated,
    );
  }),
  rule(`{element} ${IS} at {value}`, (slots) =>
    /^\p{Sc}?-?\d/u.test(slots.words('value')) ? comparing(TextMatch.EQUALS)(slots) : undefined,
  ),
  rule(`{element} ${stating('start', 'begin')} with {value}`, comparing(TextMatch.STARTS_WITH)),
  rule(`{element} ${stating('end')} (with|in) {value}`, comparing(TextMatch.ENDS_WITH)),
  rule(`[the value of|the text of|the value in|the text in] {element} ${SHOWS} {value}`, saying),
  rule(`{element} ${stating('say', 'mention')} {value}`, comparing(TextMatch.CONTAINS)),
  rule(`{element} ${stating('ask', 'warn')} [:] {value}`, (slots) =>
    slots.tokens('value')[0]?.quoted ? saying(slots) : undefined,
  ),
  rule(`{element} ${IS} (titled|headed|labelled|labeled|named|called) {value}`, comparing(TextMatch.EQUALS)),
  rule(`{element} ${CHANGES} (to|back to) {value}`, comparing(TextMatch.EQUALS)),
  rule(`{element} ${CHANGES} from {old} to {value}`, comparing(TextMatch.EQUALS)),
  rule(
    `[the value of|the text of|the value in|the text in] {element} (${IS.slice(1, -1)}|${stating('equal', 'read').slice(1, -1)}|=) ` +
      '[back to|set to|changed to|updated to|reset to|equal to|exactly|filled with|prefilled with|pre-filled with|:] {value}',
    comparing(TextMatch.EQUALS),
  ),
];
