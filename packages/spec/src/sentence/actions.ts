import { Click } from '@visual-uat/contracts';
import { isContainer } from './element-phrase.ts';
import { readKey } from './keys.ts';
import { type Instruction, type Rule, rule, type Slots } from './slots.ts';
import { textOf } from './tokens.ts';
import { Unclear } from './unclear.ts';

export const LONGEST_WAIT_SECONDS = 60;

const goTo = (address: string): Instruction => ({ $case: 'goTo', value: { address } });

const click = (slots: Slots): Instruction => ({ $case: 'click', value: Click.create({ element: slots.element() }) });

const type = (slots: Slots, value = slots.value()): Instruction => ({
  $case: 'type',
  value: { element: slots.element(), value, append: false },
});

const setChecked = (slots: Slots, checked: boolean): Instruction => ({
  $case: 'setChecked',
  value: { element: slots.element(), checked },
});

function press(slots: Slots): Instruction | undefined {
  const key = readKey(slots.tokens('key'));
  if (!key) return undefined;
  const element = slots.tokens('element').length > 0 ? slots.element() : undefined;
  return { $case: 'press', value: { key, element } };
}

/** Without the word "key", `Press "Delete"` and `Press Delete in the row "Alice"` are about a button. */
function pressUnlessButton(slots: Slots): Instruction | undefined {
  const tokens = slots.tokens('key');
  const isInContainer = slots.tokens('element').length > 0 && isContainer(slots.element());
  const mayBeButton = /^(delete|home|end|insert|return|up|down|left|right|.)$/i.test(textOf(tokens));
  return mayBeButton && (tokens[0]?.quoted || isInContainer) ? undefined : press(slots);
}

function wait(slots: Slots): Instruction | undefined {
  const duration = /^(\d+(?:\.\d+)?) ?(?:(ms|milliseconds?)|s|secs?|seconds?)$/i.exec(textOf(slots.tokens('duration')));
  if (!duration) return undefined;
  const milliseconds = Math.round(Number(duration[1]) * (duration[2] ? 1 : 1000));
  if (milliseconds > LONGEST_WAIT_SECONDS * 1000) {
    throw new Unclear(
      `A fixed wait is ${LONGEST_WAIT_SECONDS} seconds at most. Wait for what you expect: Wait for "Done"`,
    );
  }
  return { $case: 'wait', value: { milliseconds } };
}

const GO_TO = '(go to|navigate to|browse to|visit|open|load|start at|start on)';

/** The first row that fits wins. */
export const ACTIONS: Rule[] = [
  rule(`${GO_TO} [the] (home page|homepage)`, () => goTo('/')),
  rule(`${GO_TO} [the page|the url|the] {address} [page]`, (slots) => goTo(slots.address())),
  rule('(click|tap) [on] {element}', click),
  rule('hover [over|on] {element}', (slots) => ({ $case: 'hover', value: { element: slots.element() } })),
  rule('(type|enter|put|write) {value} (into|in|as) {element}', type),
  rule('fill [in|out] {element} with {value}', type),
  rule('clear {element}', (slots) => type(slots, '')),
  rule('(select|choose|pick) [the option] {option} (from|in|as|for) {element}', (slots) => ({
    $case: 'select',
    value: { element: slots.element(), option: slots.name('option') },
  })),
  rule('(check|tick) {element}', (slots) => setChecked(slots, true)),
  rule('(uncheck|untick) {element}', (slots) => setChecked(slots, false)),
  rule('(press|hit) [the] {key} key', press),
  rule('(press|hit) [the] {key} key (in|on) {element}', press),
  rule('(press|hit) [the] {key}', pressUnlessButton),
  rule('(press|hit) [the] {key} (in|on) {element}', pressUnlessButton),
  rule('(press|hit) {element}', click),
  rule('wait [for] {duration}', wait),
  rule('wait (for|until) [the] page (to load|loads|has loaded|is loaded|to finish loading)', () => ({
    $case: 'wait',
    value: { milliseconds: 0 },
  })),
];
