import { type ElementQuery, ElementState, TextMatch } from '@visual-uat/contracts';
import { lastAction } from '../discourse.ts';
import {
  elementOf,
  expectContent,
  expectCount,
  expectState,
  expectVisible,
  type Instruction,
  ofKind,
} from '../instructions.ts';
import { isMessage } from '../phrases/kinds.ts';
import { type Rule, rule, type Slots } from '../slots.ts';
import { dropLeading } from '../tokens.ts';
import { counted } from './presence.ts';
import { IS, MAY_BE, stating } from './stating.ts';

/** The words for each state, and those for its opposite. */
const STATES: [ElementState, string, string?][] = [
  [ElementState.ENABLED, 'enabled|clickable', 'disabled|greyed out|grayed out|greyed-out|grayed-out'],
  [
    ElementState.CHECKED,
    'checked|ticked|on|turned on|switched on|toggled on',
    'unchecked|unticked|off|turned off|switched off',
  ],
  [
    ElementState.SELECTED,
    'selected|active|highlighted|pressed|current|the active one|chosen',
    'unselected|deselected|inactive',
  ],
  [ElementState.BOLD, 'bold|in bold|shown in bold|displayed in bold'],
  [ElementState.ITALIC, 'italic|in italics|shown in italics|displayed in italics'],
  [ElementState.UNDERLINED, 'underlined'],
  [ElementState.FOCUSED, 'focused|focussed|in focus'],
  [ElementState.EDITABLE, 'editable|in edit mode', 'read-only|readonly|read only'],
  [ElementState.REQUIRED, 'required|mandatory', 'optional'],
  [
    ElementState.INVALID,
    'invalid|marked invalid|marked as invalid|flagged as invalid|highlighted in red|outlined in red',
  ],
  [ElementState.STRUCK_THROUGH, 'struck through|struck out|crossed out|crossed off|strikethrough|shown struck through'],
  [ElementState.MASKED, 'masked', 'unmasked'],
];

/** "All the checkboxes are checked": there is one, and each is. */
const EVERY = ['all of the', 'all the', 'all', 'both', 'the'];

function subjects(slots: Slots): ElementQuery[] {
  const tokens = dropLeading(slots.tokens('element'), EVERY);
  const each = tokens.length === 1 ? counted(tokens, { discourse: slots.discourse, negated: false }) : undefined;
  return each?.kind ? [{ ...each, every: true }] : slots.elements();
}

const inState = (state: ElementState, isOpposite: boolean) => (slots: Slots) =>
  subjects(slots).map((element) => expectState(element, state, slots.negated !== isOpposite));

const opened =
  (isOpen: boolean) =>
  (slots: Slots): Instruction[] | undefined => {
    const negated = slots.negated === isOpen;
    if (/\b(page|screen|new tab|new window)$/.test(slots.words('element'))) return undefined;
    return slots.elements().map((element) => {
      const isBareKind = !element.name && element.ordinal === 0;
      if (element.kind === 'dialog' || element.kind === 'form' || isMessage(element)) {
        const isAny = element.kind === 'dialog' && isBareKind && (!negated || /^an? /.test(slots.words('element')));
        if (isAny) return { $case: 'expectDialog', value: { text: '', negated } };
        return expectVisible({ ...element, described: element.described || (negated && isBareKind) }, negated);
      }
      // "The section collapses" is about the one whose header was clicked.
      const action = lastAction(slots.discourse);
      const operated =
        isBareKind && ['section', 'card', 'row', 'item'].includes(element.kind) && action && elementOf(action);
      return expectState(operated || element, ElementState.EXPANDED, negated);
    });
  };

function empty(slots: Slots): Instruction[] {
  return subjects(slots).map((element) => {
    const item = { list: 'item', table: 'row' }[element.kind];
    if (item) return expectCount(ofKind(item, { within: element }), 0, 0, slots.negated);
    return expectContent(element, TextMatch.EQUALS, '', slots.negated);
  });
}

export const STATE_CHECKS: Rule[] = [
  ...STATES.flatMap(([state, words, opposites]) => [
    rule(`{element} ${IS} (${words})`, inState(state, false)),
    ...(opposites ? [rule(`{element} ${IS} (${opposites})`, inState(state, true))] : []),
  ]),
  rule('{element} (enabled|not enabled)', inState(ElementState.ENABLED, false)),
  rule('{element} disabled', inState(ElementState.ENABLED, true)),
  rule(`{element} ${IS} (marked|shown) [as] (done|complete|completed)`, inState(ElementState.CHECKED, false)),
  rule(
    `{element} ${stating('have', 'get', 'receive', 'keep')} [the] [keyboard] focus`,
    inState(ElementState.FOCUSED, false),
  ),
  rule(
    `[the] (focus|cursor) (${IS.slice(1, -1)}|moves|returns|goes) (in|on|to) {element}`,
    inState(ElementState.FOCUSED, false),
  ),
  rule(`{element} ${IS} (empty|blank|cleared|emptied)`, empty),
  rule(`{element} ${stating('contain', 'have')} (any text|some text|a value)`, (slots) =>
    expectContent(slots.element(), TextMatch.EQUALS, '', !slots.negated),
  ),
  rule(`{element} ${IS} (open|opened|expanded|unfolded)`, opened(true)),
  rule(
    `{element} ${stating('open', 'open up', 'expand', 'unfold', 'slide out', 'slide in', 'drop down')}`,
    opened(true),
  ),
  rule(`{element} ${MAY_BE} (closed|collapsed|folded)`, opened(false)),
  rule(`{element} ${stating('close', 'collapse', 'fold')}`, opened(false)),
];
