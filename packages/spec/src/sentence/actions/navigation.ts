import { described, goTo, type Instruction, ofKind, select, setOpen } from '../instructions.ts';
import { isLiteral, readName } from '../phrases/bare-words.ts';
import { isContainer } from '../phrases/kinds.ts';
import { asAddress } from '../phrases/values.ts';
import { type Rule, rule, type Slots } from '../slots.ts';
import { dropLeading, dropTrailing, textOf } from '../tokens.ts';

const GO_TO = [
  '(go to|go back to|return to|navigate to|navigate back to|browse to|head to|head over to|visit|open|open up|load|launch',
  'access|start at|start on|start from|begin at|begin on)',
].join('|');
const HOME = [
  '(home page|homepage|main page|start page|landing page|front page|index page|root page|root url|base url|app',
  'application|site|website|web app|page)',
].join('|');
const BROWSER = '[in the browser|in a browser|again]';

const travel = (direction: string) => (): Instruction => ({ $case: 'travel', value: { direction } });

/** "The login page at /login": the words only describe the address. */
function goToDescribed(slots: Slots): Instruction | undefined {
  const isDescription = slots
    .tokens('words')
    .every(({ word }) => !['and', ',', 'then', ';', '.', 'not'].includes(word));
  return isDescription ? goTo(slots.address()) : undefined;
}

/** A page with no path is reached by its link. */
function followLink(slots: Slots): Instruction | undefined {
  const tokens = dropLeading(slots.tokens('element'), ['the']);
  if (/:\/\/|^\/\//.test(textOf(tokens))) slots.address('element');
  const name = dropTrailing(tokens, ['page', 'screen', 'view']);
  if (name.length < tokens.length) {
    return setOpen(slots.inScope(ofKind('page', { name: readName(name), described: isLiteral(name) })), true);
  }
  const element = slots.target();
  return setOpen(element.kind ? element : { ...element, kind: 'page' }, true);
}

/** "Given I am on …" opens the page. Later, the same words are a check. */
const premise =
  (build: Rule['build']): Rule['build'] =>
  (slots) =>
    slots.discourse.isPremise ? build(slots) : undefined;

const BE_ON = '(am|is|are|be) [already] (on|at)';

export const NAVIGATION: Rule[] = [
  rule(`${GO_TO} [the page|the url|the site|url|page|the] [:] {address} [page] ${BROWSER}`, (slots) =>
    goTo(slots.address()),
  ),
  rule(`${GO_TO} {words} (at|on|:|via|using|to) {address}`, goToDescribed),
  rule(`${GO_TO} [the] ${HOME} [of the site|of the app|of the application] ${BROWSER}`, () => goTo('/')),
  rule('(go|return) home', () => goTo('/')),
  rule(
    '(open|launch|start) [a new|a|the] [chrome|firefox|web] browser [page|window]',
    premise(() => goTo('/')),
  ),
  rule(
    `${BE_ON} {address} [page]`,
    premise((slots) => goTo(slots.address())),
  ),
  rule(`${BE_ON} {words} (at|:) {address}`, premise(goToDescribed)),
  rule(
    `${BE_ON} [the] ${HOME} [of the site|of the app]`,
    premise(() => goTo('/')),
  ),
  rule(`${BE_ON} {element}`, premise(followLink)),
  rule('(go|navigate) back [to the previous page|a page|one page] [in the browser|in history]', travel('back')),
  rule('(go|navigate|return) to the previous page', travel('back')),
  rule('(go|navigate) forward [a page|one page] [in the browser|in history|again]', travel('forward')),
  ...['back', 'forward', 'reload', 'refresh'].map((name) =>
    rule(
      `(click|press|hit|use|go back with|go back using) [on] [the] (browser|browser's|browser’s) ${name} [button]`,
      travel(name.replace('refresh', 'reload')),
    ),
  ),
  rule('(reload|refresh|hard refresh) [the] [current] [page|browser|app|tab|window] [again]', travel('reload')),
  rule('(press|hit) f5 [to reload|to refresh] [the page]', travel('reload')),
];

/** After the rows for browser tabs and menus, whose words these would take for names. */
export const GOING_BY_NAME: Rule[] = [
  rule('(go|move|navigate|advance) to [the] (next|following) {thing}', () =>
    setOpen(described('next', { kind: 'button' }), true),
  ),
  rule('(go|move|navigate) [back] to [the] previous {thing}', () =>
    setOpen(described('previous', { kind: 'button' }), true),
  ),
  rule('(switch|change|toggle) [back|over] to {element}', (slots) => {
    const tokens = dropTrailing(dropLeading(slots.tokens('element'), ['the']), ['filter', 'view', 'mode', 'layout']);
    if (tokens.at(-1)?.word === 'page') return followLink(slots);
    const element = slots.target();
    return element.kind || element.within ? setOpen(element, true) : select(slots.place(), readName(tokens));
  }),
  rule('(open|open up|reopen) {element}', (slots) => {
    if (/\b(page|screen)$/.test(slots.words('element')) || asAddress(textOf(slots.tokens('element')))) return undefined;
    const element = slots.target();
    const isAny = /^an? /.test(slots.words('element')) && (isContainer(element) || element.kind === 'tab');
    return isAny ? undefined : setOpen(element, true);
  }),
  rule(
    '(go to|go back to|return to|navigate to|navigate back to|browse to|head to|visit|open|proceed to) {element}',
    followLink,
  ),
  rule(
    '{thing} (is|are) (open|opened|loaded|running|available) (at|on) {address}',
    premise((slots) => goTo(slots.address())),
  ),
  rule(
    '[the] (app|application|site|page) (is|has) (open|opened|loaded)',
    premise(() => goTo('/')),
  ),
];
