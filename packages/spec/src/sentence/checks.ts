import { ElementState, TextMatch } from '@visual-uat/contracts';
import { type Instruction, type Rule, rule, type Slots } from './slots.ts';
import { dropLeading, phraseOf, quotedText } from './tokens.ts';
import { Unclear } from './unclear.ts';

/** Every form of a verb that states an expectation, or its opposite: shows, should show, does not show, to show. */
function stating(...verbs: string[]): string {
  const forms = verbs.flatMap((verb) => [
    ...['should', 'must', 'will', 'to'].flatMap((helper) => [`${helper} ${verb}`, `${helper} not ${verb}`]),
    `not to ${verb}`,
    ...(verb === 'be'
      ? ['is', 'are', 'is not', 'are not']
      : [verb === 'have' ? 'has' : `${verb}s`, `does not ${verb}`, `do not ${verb}`]),
  ]);
  return `(${forms.join('|')})`;
}

const IS = stating('be');
const SHOWS = stating('contain', 'include', 'show', 'display', 'say');
const SEE = '[should|can|must|will|do|does] [not] (see|sees)';
const URL = '[the] [page|current] url';
const TITLE = '[the] [page] title';

/** Quoted text on the page, or an element. */
function shown(slots: Slots, negated = slots.negated): Instruction {
  const tokens = slots.tokens('element');
  const text = quotedText(dropLeading(tokens, ['the text', 'the message', 'the word', 'the words', 'text', 'message']));
  if (text?.trim()) return { $case: 'expectText', value: { text, negated } };

  const element = slots.element();
  const isQuoted = tokens.some((token) => token.quoted);
  if (isQuoted && !element.kind && element.name && element.within) {
    const value = { element: element.within, match: TextMatch.CONTAINS, expected: element.name, negated };
    return { $case: 'expectContent', value };
  }
  // A bare name may be a description ("the error dialog"). Nothing has that name, so its absence proves nothing.
  const isSure = isQuoted || slots.wasNamedEarlier(element) || (element.kind && !(negated && element.name));
  if (!isSure) {
    throw new Unclear(
      `Cannot tell what to look for in: ${phraseOf(tokens)}\nPut its exact text in quotes: "Order placed"`,
    );
  }
  return { $case: 'expectState', value: { element, state: ElementState.VISIBLE, negated } };
}

const state = (slots: Slots, wanted: ElementState, negated: boolean): Instruction => ({
  $case: 'expectState',
  value: { element: slots.element(), state: wanted, negated },
});

const content = (slots: Slots, match: TextMatch, expected: string): Instruction => ({
  $case: 'expectContent',
  value: { element: slots.element(), match, expected, negated: slots.negated },
});

const url = (slots: Slots, match: TextMatch, expected: string): Instruction | undefined =>
  expected ? { $case: 'expectUrl', value: { match, expected, negated: slots.negated } } : undefined;

const title = (slots: Slots, match: TextMatch): Instruction => ({
  $case: 'expectTitle',
  value: { match, expected: slots.fragment(), negated: slots.negated },
});

function status(slots: Slots): Instruction | undefined {
  const [code, ...more] = slots.tokens('code');
  if (!code || more.length > 0 || slots.negated || !/^[1-5]\d\d$/.test(code.text)) return undefined;
  return { $case: 'expectStatus', value: { status: Number(code.text) } };
}

/** The first row that fits wins. */
export const CHECKS: Rule[] = [
  rule(`${SEE} {element} [on the page]`, shown),
  rule(`[the] page ${SHOWS} {element}`, shown),
  rule(`${URL} ${IS} {address}`, (slots) => url(slots, TextMatch.EQUALS, slots.address())),
  rule(`${URL} ${stating('contain', 'include')} {value}`, (slots) => url(slots, TextMatch.CONTAINS, slots.value())),
  rule(`${URL} ${stating('end')} (with|in) {value}`, (slots) => url(slots, TextMatch.ENDS_WITH, slots.value())),
  rule('(should be|should not be|land|lands|should land) (on|at) {address}', (slots) =>
    url(slots, TextMatch.EQUALS, slots.address()),
  ),
  rule('(should be|am|is|are) (taken|redirected|sent) to {address}', (slots) =>
    url(slots, TextMatch.EQUALS, slots.address()),
  ),
  rule(`${TITLE} ${IS} {value}`, (slots) => title(slots, TextMatch.EQUALS)),
  rule(`${TITLE} ${stating('contain', 'include')} {value}`, (slots) => title(slots, TextMatch.CONTAINS)),
  rule(`[the] [http|response] status [code] ${IS} {code}`, status),
  rule(`{element} ${IS} (visible|shown|displayed|present|listed) [on the page]`, shown),
  rule(`{element} ${stating('appear')} [on the page]`, shown),
  rule(`{element} ${IS} (hidden|invisible|gone|absent)`, (slots) => shown(slots, !slots.negated)),
  rule(`{element} ${stating('disappear')}`, (slots) => shown(slots, !slots.negated)),
  rule(`{element} ${IS} enabled`, (slots) => state(slots, ElementState.ENABLED, slots.negated)),
  rule(`{element} ${IS} disabled`, (slots) => state(slots, ElementState.ENABLED, !slots.negated)),
  rule(`{element} ${IS} (checked|ticked)`, (slots) => state(slots, ElementState.CHECKED, slots.negated)),
  rule(`{element} ${IS} (unchecked|unticked)`, (slots) => state(slots, ElementState.CHECKED, !slots.negated)),
  rule(`{element} ${IS} (empty|blank)`, (slots) => content(slots, TextMatch.EQUALS, '')),
  rule(`[the value of|the text of] {element} ${stating('be', 'equal', 'read')} {value}`, (slots) =>
    content(slots, TextMatch.EQUALS, slots.expected()),
  ),
  rule(`{element} ${stating('have')} [the|a] (value|text) [of] {value}`, (slots) =>
    content(slots, TextMatch.EQUALS, slots.expected()),
  ),
  rule(`{element} ${SHOWS} [the text] {value}`, (slots) => content(slots, TextMatch.CONTAINS, slots.fragment())),
];

/** After "Wait for" or "Expected:", naming a thing is expecting it. */
export const BARE_CHECK: Rule = rule('{element}', shown);
