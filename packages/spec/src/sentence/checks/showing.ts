// The ways to say that something is, or is not, on the page.
import { ElementState } from '@visual-uat/contracts';
import { lastCheck, lastSpeaker } from '../discourse.ts';
import {
  elementOf,
  expectCount,
  expectState,
  expectTextIn,
  expectVisible,
  type Instruction,
  ofKind,
} from '../instructions.ts';
import { readPlace } from '../phrases/element-phrase.ts';
import { isContainer, isMessage } from '../phrases/kinds.ts';
import { readNumber } from '../phrases/numbers.ts';
import { type Rule, rule, type Slots } from '../slots.ts';
import { bare, quotedText } from '../tokens.ts';
import { Unclear } from '../unclear.ts';
import { presence } from './presence.ts';
import { BE, IS, MAY_BE, SHOWS, stating } from './stating.ts';

export const SEE =
  '[should|can|must|will|shall|do|does|should be able to] [not] (see|sees|observe|observes|notice|notices|get|gets|find|finds)';

const THERE =
  '(visible|shown|displayed|present|listed|there|available|rendered|showing|in view|on screen|back|left|found|offered)';
const APPEAR = stating(
  'appear',
  'reappear',
  'show up',
  'come back',
  'come up',
  'pop up',
  'exist',
  'remain',
  'return',
  'load',
  'render',
  'show',
);
const VANISH = stating('disappear', 'vanish', 'go away', 'fade out', 'hide', 'drop out');
const GONE = '(gone|removed|deleted|dismissed|filtered out)';
const ABSENT = '(hidden|invisible|absent|missing|nowhere|nowhere to be seen)';

function shown(slots: Slots, isOpposite = false, isChange = false): Instruction[] {
  const { discourse, negated } = slots;
  const where = slots.tokens('where').map((token, index) => (index === 0 && token.word === 'to' ? bare('in') : token));
  return presence(slots.tokens('element'), { discourse, negated: negated !== isOpposite, isChange, where });
}

/** Each form, also with a place after it. */
const placedOrNot = (notation: string, build: Rule['build']): Rule[] => [
  rule(notation, build),
  rule(`${notation} {where}`, build),
];

/** `An error message is displayed: "Required"` */
function quoting(slots: Slots): Instruction | undefined {
  const [element, text] = [slots.element(), quotedText(slots.tokens('text'))];
  if (!text?.trim() || slots.negated) return undefined;
  if (element.kind === 'dialog' && !element.name) return { $case: 'expectDialog', value: { text, negated: false } };
  return expectTextIn(isMessage(element) && element.kind !== 'tooltip' ? element.within : element, text);
}

/** `"A" is visible but "B" is not` */
function likewise(slots: Slots): Instruction[] | undefined {
  const previous = lastCheck(slots.discourse);
  if (previous?.$case !== 'expectState' && previous?.$case !== 'expectText' && previous?.$case !== 'expectContent')
    return undefined;
  // After "A is hidden", "B is not" could be either.
  if (previous.value.negated && previous.$case !== 'expectState') return undefined;
  if (previous.$case === 'expectState' && previous.value.state !== ElementState.VISIBLE) {
    const { state, negated } = previous.value;
    return slots.elements().map((element) => expectState(element, state, negated !== slots.negated));
  }
  const scope = previous.$case === 'expectContent' ? previous.value.element : undefined;
  return previous.value.negated
    ? undefined
    : presence(slots.tokens('element'), { discourse: { ...slots.discourse, scope }, negated: slots.negated });
}

/** `The dialog offers a Logout button`, `The table has 5 rows`, `It says "Saved"` */
export function shownIn(slots: Slots): Instruction[] | undefined {
  const { discourse, negated } = slots;
  const speaker =
    slots.words('element') === 'it' ? lastSpeaker(discourse) : readPlace(slots.tokens('element'), discourse);
  const scope = speaker ? slots.inScope(speaker) : discourse.scope;
  return presence(slots.tokens('things'), { discourse: { ...discourse, scope }, negated });
}

function inPlaceOf(slots: Slots): Instruction[] {
  const phrase = [...slots.tokens('element'), bare('instead'), bare('of'), ...slots.tokens('old')];
  return presence(phrase, { discourse: slots.discourse, negated: slots.negated });
}

/** `A dialog pops up, with a "Save" button` */
function shownWith(slots: Slots): Instruction[] | undefined {
  const scope = slots.element();
  if (slots.negated || !isContainer(scope) || isMessage(scope)) return undefined;
  return [
    ...shown(slots),
    ...presence(slots.tokens('things'), { discourse: { ...slots.discourse, scope }, negated: false }),
  ];
}

const WITH = '[,] (with|showing|containing|offering|listing)';
const QUOTING =
  '[:|,|-|saying|stating|reading|that says|that reads|which says|with the text|with text|with the message|with|containing]';

/** What follows "I" or "The user". */
export const SEEING: Rule[] = [
  rule(`${SEE} {element} [displayed|listed|shown]`, shown),
  rule(`${IS} (shown|presented with|greeted with|greeted by|offered|told) {element}`, shown),
  rule('(have|has|should have) {element}', (slots) =>
    slots.discourse.isExpectation || /^no /.test(slots.words('element')) ? shown(slots) : undefined,
  ),
];

/** `"Sale" appears twice` */
function repeated(slots: Slots, times: number | undefined): Instruction | undefined {
  const element = slots.element();
  return times && element.name
    ? expectCount({ ...element, partial: !element.described }, times, times, slots.negated)
    : undefined;
}

/** `There are 7 rows, and one of them is Ada` */
function amongCounted(slots: Slots): Instruction | undefined {
  const counting = lastCheck(slots.discourse);
  const things = counting?.$case === 'expectCount' ? counting.value.element : undefined;
  return things?.kind && !things.name
    ? expectVisible({ ...things, name: slots.name('element') }, slots.negated)
    : undefined;
}

/** A side tells elements apart, and is never checked. */
function located(slots: Slots): Instruction[] {
  const checks = shown(slots);
  if (checks.map(elementOf).some((element) => element?.side && !element.near)) {
    throw new Unclear('A position on the page is not checked. Name a neighbour or a container, or add a checkpoint.');
  }
  return checks;
}

const OCCURS = `(${APPEAR.slice(1, -1)}|${IS.slice(1, -1)}) [shown|listed|displayed] [exactly|only]`;

export const SHOWING: Rule[] = [
  rule(`{element} ${OCCURS} once`, (slots) => repeated(slots, 1)),
  rule(`{element} ${OCCURS} twice`, (slots) => repeated(slots, 2)),
  rule(`{element} ${OCCURS} {number} times`, (slots) =>
    slots.tokens('number').length === 1 ? repeated(slots, readNumber(slots.tokens('number')[0])) : undefined,
  ),
  rule(`(one of them|among them) ${IS} {element}`, amongCounted),
  rule(`{element} (${IS.slice(1, -1)}) ${THERE} (instead of|rather than|in place of) {old}`, inPlaceOf),
  rule(`{element} ${APPEAR} (instead of|rather than|in place of) {old}`, inPlaceOf),
  rule(`there ${IS} {element}`, shown),
  // Before "is" can compare a value.
  rule(`{element} ${IS} {where}`, (slots) =>
    /^(at|in|on) the /.test(slots.words('where')) ? located(slots) : undefined,
  ),
  rule(`{element} ${MAY_BE} (visible|shown|displayed) ${QUOTING} {text}`, quoting),
  rule(`{element} ${stating('appear', 'pop up', 'open', 'show up')} ${QUOTING} {text}`, quoting),
  rule(`{element} ${stating('appear', 'pop up', 'open', 'show up')} ${WITH} {things}`, shownWith),
  rule(`{element} ${IS} ${THERE} ${WITH} {things}`, shownWith),
  ...placedOrNot(`{element} ${IS} ${THERE}`, shown),
  ...placedOrNot('{element} [not] (visible|shown|displayed|present|listed)', shown),
  ...placedOrNot(`{element} ${APPEAR}`, shown),
  ...placedOrNot('{element} (can|can not) be (seen|found)', shown),
  rule(`{element} ${IS} (added|appended|moved) {where}`, shown),
  ...placedOrNot(`{element} ${IS} ${ABSENT}`, (slots) => shown(slots, true)),
  ...placedOrNot(`{element} (${IS.slice(1, -1)}|has|have) ${GONE}`, (slots) => shown(slots, true, true)),
  ...placedOrNot('{element} (hidden|gone|removed)', (slots) => shown(slots, true, true)),
  ...placedOrNot(`{element} ${VANISH}`, (slots) => shown(slots, true, true)),
  ...placedOrNot('{element} (has|have) disappeared', (slots) => shown(slots, true, true)),
  rule('[the] (loading|loading bar|progress bar|spinner|loader) (to complete|to finish|completes|finishes)', () =>
    expectVisible(ofKind('spinner'), true),
  ),
  rule(`{element} ${IS} replaced (with|by) {things}`, (slots) => [
    ...shown(slots, true, true),
    ...presence(slots.tokens('things'), { discourse: slots.discourse, negated: false }),
  ]),
  rule(`{element} (${BE}|does|does not|do not|should|should not) [too|as well]`, likewise),
  rule('(so is|so are|as is|as are) {element}', likewise),
];

/** After the rows that compare a value, since "is" and "shows" are their words too. */
export const SHOWING_SOMEWHERE: Rule[] = [
  rule(`{element} (${SHOWS.slice(1, -1)}|${stating('have', 'hold', 'offer').slice(1, -1)}) [:] {things}`, shownIn),
  rule(`{element} ${IS} (showing|displaying) {things}`, shownIn),
  rule(`{page} ${stating('load', 'open', 'appear')} (with|showing) {things}`, (slots) =>
    / (page|screen)$/.test(slots.words('page'))
      ? [slots.tokens('page'), slots.tokens('things')].flatMap((tokens) =>
          presence(tokens, { discourse: slots.discourse, negated: false }),
        )
      : undefined,
  ),
  rule('(shows|displays|says|lists|reads) [:] {element}', shown),
  rule(`{element} ${IS} {where}`, located),
];

/** After "Wait for" or "Expected:", naming a thing is expecting it. */
export const BARE_CHECK: Rule = rule('{element}', shown);
