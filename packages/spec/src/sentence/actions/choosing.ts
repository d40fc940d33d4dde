import { ElementQuery } from '@visual-uat/contracts';
import { click, described, type Instruction, press, select, setChecked, setOpen } from '../instructions.ts';
import { readElement } from '../phrases/element-phrase.ts';
import { readKey } from '../phrases/keys.ts';
import { isContainer } from '../phrases/kinds.ts';
import { readDirection } from '../phrases/sorting.ts';
import { type Rule, rule, type Slots } from '../slots.ts';
import { dropLeading, dropTrailing, type Token } from '../tokens.ts';

const SELECT = '(select|choose|pick)';
const OPTION = '[the option with the text|the option|option|the value]';

function optionIn(tokens: Token[], slots: Slots): ElementQuery {
  return readElement(tokens, slots.discourse, true);
}

function selectIn(slots: Slots): Instruction[] | undefined {
  const holder = slots.element();
  const options = slots.list('option').map((tokens) => optionIn(tokens, slots));
  if (options.some(({ within, near }) => within || near)) return undefined;
  return options.map((option) => {
    const isOption = option.name && option.ordinal === 0 && ['', 'option'].includes(option.kind);
    return isOption ? select(holder, option.name) : choose({ ...option, within: holder });
  });
}

/** With nothing said of where: an option, a radio button, a tab, a row. */
function choose(element: ElementQuery): Instruction {
  if (['checkbox', 'radio'].includes(element.kind)) return setChecked(element, true);
  const isOption = ['', 'option'].includes(element.kind) && element.name && element.ordinal === 0 && !element.near;
  return isOption ? select(element.within, element.name) : click(element);
}

const checking = (checked: boolean) => (slots: Slots) => slots.targets().map((element) => setChecked(element, checked));

const STATES = /^(lists|offers|shows|displays|contains|includes|says|reads|has|mentions)$/;

/** "Check the cart" and "check the total" ask to look. */
function checkUnlessLooking(slots: Slots): Instruction[] | undefined {
  const isLooking = slots
    .targets()
    .some((element) => isContainer(element) || /\b(page|results?|output|console|layout)$/i.test(element.name));
  const isStatement = slots
    .tokens('element')
    .some(({ word, quoted }, index, all) => index > 1 && index < all.length - 1 && !quoted && STATES.test(word));
  return isLooking || (isStatement && slots.words('element').startsWith('the ')) ? undefined : checking(true)(slots);
}

const marking = (checked: boolean) => (slots: Slots) =>
  slots.targets().map((item) => {
    const place = isContainer(item) ? { within: item } : { near: item };
    return setChecked(ElementQuery.create({ kind: 'checkbox', ...place }), checked);
  });

function sort(slots: Slots): Instruction {
  const { direction, rest } = readDirection(slots.tokens('key'));
  const key = readElement(dropLeading(rest, ['the']), slots.discourse);
  return { $case: 'sort', value: { element: slots.place(), by: key.name, direction } };
}

export const CHOOSING: Rule[] = [
  rule(`${SELECT} {option} (from|in|as|for) {element} (instead of|rather than) {old}`, selectIn),
  rule(`${SELECT} {element} (:|=) {option}`, selectIn),
  rule(`${SELECT} ${OPTION} {option} (from|in|as|for|under|on) {element}`, selectIn),
  rule('switch {element} [back] to {option}', (slots) =>
    /^(back|over)$/.test(slots.words('element')) ? undefined : selectIn(slots),
  ),
  rule('(check|tick) [off] {element}', checkUnlessLooking),
  rule('(uncheck|untick|deselect|unselect|un-check) {element}', checking(false)),
  rule(`${SELECT} {element}`, (slots) => slots.targets().map(choose)),
  rule('(turn on|switch on|toggle on|enable) {element}', checking(true)),
  rule('(turn off|switch off|toggle off|disable) {element}', checking(false)),
  rule('(turn|switch|toggle|flip) {element} [back] on', checking(true)),
  rule('(turn|switch|toggle|flip) {element} [back] off', checking(false)),
  rule('(toggle|flip) {element}', (slots) => ({ $case: 'toggle', value: { element: slots.target() } })),
  rule('mark {element} [as] (done|complete|completed|finished)', marking(true)),
  rule('mark {element} [as] (not done|undone|incomplete|active|not complete|not completed)', marking(false)),
  rule('complete {element}', (slots) =>
    slots.tokens('element').some((token) => token.quoted) ? marking(true)(slots) : undefined,
  ),
  rule('(expand|unfold|re-expand) {element}', (slots) => slots.targets().map((element) => setOpen(element, true))),
  rule('(close|dismiss|collapse|expand|cancel) {element} (with|using|via) {control}', (slots) => {
    const [key, control] = [
      readKey(dropTrailing(dropLeading(slots.tokens('control'), ['the']), ['key'])),
      slots.tokens('control'),
    ];
    if (key && key.length > 1) return press(key);
    const isControl = ['the', 'its'].includes(control[0]?.word ?? '') || control[0]?.quoted;
    return isControl
      ? click({ ...readElement(dropLeading(control, ['its']), slots.discourse), within: slots.element(), phrase: '' })
      : undefined;
  }),
  rule('(collapse|fold|close|dismiss|minimise|minimize) {element}', (slots) => setOpen(slots.element(), false)),
  rule('(sort|order) [it|them] by {key}', sort),
  rule('(sort|order) {place} by {key}', sort),
  rule('filter [the list|the table|the results] by {element} (:|=) {option}', selectIn),
  rule('filter [the list|the table|the results] (by|on|for) {option}', (slots) =>
    select(described('filter'), slots.name('option')),
  ),
];
