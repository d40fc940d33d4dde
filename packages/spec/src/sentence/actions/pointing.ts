import type { Click, Drag, ElementQuery, Scroll } from '@visual-uat/contracts';
import { lastAction } from '../discourse.ts';
import { click, elementOf, type Instruction, ofKind, setOpen } from '../instructions.ts';
import { readElement } from '../phrases/element-phrase.ts';
import { MODIFIERS } from '../phrases/keys.ts';
import { readNumber } from '../phrases/numbers.ts';
import { type Rule, rule, type Slots } from '../slots.ts';
import { splitAt, textOf } from '../tokens.ts';

const CLICK = '(click|tap|left-click|left click|single-click)';
const ON = '[on|in|into|inside|onto]';
const PATH_SIGNS = ['>', '→', '->', '»', '›'];

const clicking = (how: Partial<Click>) => (slots: Slots) => click(slots.target(), how);

const hover = (element: ElementQuery): Instruction => ({ $case: 'hover', value: { element } });

/** "Components > Cards". All but the last are opened, so that one which is open already stays so. */
export function menuPath(slots: Slots): Instruction[] | undefined {
  const parts = splitAt(slots.tokens('element'), PATH_SIGNS);
  if (parts.length < 2) return undefined;
  const elements = parts.map((part) => readElement(part, slots.discourse, true));
  // A menu often opens outside the bar that it belongs to.
  const isInScope = (index: number): boolean => index === 0 || slots.discourse.scope?.kind === 'sidebar';
  return elements
    .map((element, index) => (isInScope(index) ? slots.inScope(element) : element))
    .map((element, index) => (index < parts.length - 1 ? setOpen(element, true) : click(element)));
}

function pixelsOf(slots: Slots): number | undefined {
  const [, amount] = /^(\d{1,6}) ?(px|pixels?)$/i.exec(textOf(slots.tokens('distance'))) ?? [];
  return amount
    ? Number(amount)
    : readNumber(slots.tokens('distance').length === 1 ? slots.tokens('distance')[0] : undefined);
}

const scroll = (value: Partial<Scroll>): Instruction => ({
  $case: 'scroll',
  value: { element: undefined, direction: '', pixels: 0, ...value },
});

const drag = (slots: Slots, value: Partial<Drag>): Instruction => ({
  $case: 'drag',
  value: { element: slots.target(), onto: undefined, side: '', right: 0, down: 0, ...value },
});

const DRAG = '(drag|drag and drop|drag-and-drop|move)';
const OFFSETS = { right: [1, 0], left: [-1, 0], down: [0, 1], up: [0, -1] };

const SCROLLING: Rule[] = [
  ...Object.entries({ top: 'top|start|beginning', bottom: 'bottom|end' }).flatMap(([direction, words]) => {
    const toEdge = (slots: Slots): Instruction => scroll({ direction, element: slots.place() });
    const edge = `[back] [all the way] [up|down] to [the] [very] (${words})`;
    return [`scroll ${edge}`, `scroll ${edge} (of|in) {place}`, `scroll {place} ${edge}`].map((row) =>
      rule(row, toEdge),
    );
  }),
  ...Object.keys(OFFSETS).flatMap((direction) => {
    const by = (slots: Slots): Instruction | undefined => {
      const pixels = slots.has('distance') ? pixelsOf(slots) : 0;
      return pixels === undefined ? undefined : scroll({ direction, pixels, element: slots.place() });
    };
    const way = `[back] [to the] ${direction}`;
    const rows = [
      `${way} [the page|a bit|a little]`,
      `${way} [by] {distance}`,
      `${way} (in|inside) {place}`,
      `{place} ${way}`,
    ];
    return [...rows, `{place} ${way} [by] {distance}`].map((row) => rule(`scroll ${row}`, by));
  }),
  rule('scroll [back] [down|up] (to|until you see|until you reach) {element}', (slots) =>
    scroll({ element: slots.element() }),
  ),
  rule('scroll [down|up] until {element} (is|are) (visible|in view|shown)', (slots) =>
    scroll({ element: slots.element() }),
  ),
  rule('scroll {element} into view', (slots) => scroll({ element: slots.element() })),
];

const DRAGGING: Rule[] = [
  ...Object.entries(OFFSETS).flatMap(([direction, [right = 0, down = 0]]) => {
    const by = (slots: Slots): Instruction | undefined => {
      const pixels = pixelsOf(slots);
      return pixels ? drag(slots, { right: right * pixels || 0, down: down * pixels || 0 }) : undefined;
    };
    const rows = [`[by] {distance} [to the] ${direction}`, `[to the] ${direction} by {distance}`];
    return rows.map((row) => rule(`drag {element} ${row}`, by));
  }),
  ...Object.entries({ before: 'above|before|in front of', after: 'below|after|under|beneath' }).map(([side, words]) =>
    rule(`${DRAG} {element} [up|down|and drop it|to] [just] (${words}) {onto}`, (slots) =>
      drag(slots, { side, onto: slots.element('onto') }),
    ),
  ),
  ...Object.entries({ top: 1, bottom: -1 }).map(([edge, ordinal]) =>
    rule(`${DRAG} {element} to the ${edge} [of the list]`, (slots) => {
      const onto = ofKind('item', { near: slots.target(), side: 'among', ordinal });
      return drag(slots, { side: ordinal === 1 ? 'before' : 'after', onto });
    }),
  ),
  rule(`${DRAG} {element} from {place} (to|onto|into) {onto}`, (slots) =>
    drag(slots, { element: { ...slots.target(), within: slots.place() }, onto: slots.element('onto') }),
  ),
  rule(`${DRAG} {element} [and drop it|over] (to|onto|into|on|over|in) {onto}`, (slots) =>
    drag(slots, { onto: slots.element('onto') }),
  ),
];

export const POINTING: Rule[] = [
  rule('(click|tap|select|choose|open|go to|navigate to) [on] {element}', menuPath),
  rule(`(double-click|double click|doubleclick|double-tap) ${ON} {element}`, clicking({ double: true })),
  rule(`(right-click|right click|context-click) ${ON} {element}`, clicking({ right: true })),
  ...[...MODIFIERS].flatMap(([word, key]) => [
    rule(
      `(${word}-click|${word}+click|${word} click|hold ${word} and click|hold down ${word} and click) [on] {element}`,
      clicking({ modifiers: [key] }),
    ),
    rule(
      `click [on] {element} (while holding|holding|with) [down] [the] ${word} [key] [held|held down]`,
      clicking({ modifiers: [key] }),
    ),
  ]),
  rule(
    `${CLICK} (outside|away|elsewhere|somewhere else) [of] [it|the field|the dialog|the menu|the modal|the popup]`,
    () => click(ofKind('blank space')),
  ),
  rule(`${CLICK} [it] again`, (slots) => {
    const previous = lastAction(slots.discourse);
    const element = previous && elementOf(previous);
    return element && click(element);
  }),
  rule(`${CLICK} {element}`, (slots) =>
    /^(on|in|into|inside|onto) /.test(slots.words('element')) ? undefined : click(slots.target()),
  ),
  rule(`${CLICK} ${ON} {element}`, clicking({})),
  rule('(follow|activate|push|use) {element}', (slots) =>
    ['link', 'button'].includes(slots.target().kind) ? click(slots.target()) : undefined,
  ),
  rule('(focus|focus on|put the cursor in|place the cursor in) {element}', clicking({})),
  rule('(hover|mouse|mouseover|point) [the mouse|the cursor|the pointer] [over|on|at] {element}', (slots) =>
    hover(slots.target()),
  ),
  rule('move [the] (mouse|cursor|pointer) (over|to|onto) {element}', (slots) => hover(slots.target())),
  rule('move [the] (mouse|cursor|pointer) (away|off|out)', () => hover(ofKind('blank space'))),
  ...SCROLLING,
  ...DRAGGING,
];
