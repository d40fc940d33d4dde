// Steps that say what to get done, where apps agree on how it is done: searching, logging in, adding, deleting.
import type { ElementQuery } from '@visual-uat/contracts';
import { lastEntry } from '../discourse.ts';
import { click, described, expectText, type Instruction, press, submit, type } from '../instructions.ts';
import { isContainer, singularOf } from '../phrases/kinds.ts';
import { testDatum } from '../phrases/values.ts';
import { type Rule, rule, type Slots } from '../slots.ts';
import { bare, dropLeading, quotedText, splitAt, textOf } from '../tokens.ts';
import { Unclear } from '../unclear.ts';

const LOG_IN = '(log in|login|log on|sign in|signin|logged in|signed in)';
const USER = '[the] [username|user name|user|email|login] [:]';

/** Verbs that are also what stands on their button. */
const ON_ONE_THING =
  'delete|remove|edit|archive|duplicate|restore|approve|reject|star|unstar|pin|unpin|rename|view|reply to';
const ON_THE_WHOLE = 'save|cancel|apply|reset|send|publish|undo|redo|execute|run|deploy|discard|continue|finish|retry';

function search(slots: Slots): Instruction[] {
  const place = slots.place();
  const isField = place?.kind === 'field';
  const field = isField ? place : described('search', { kind: 'field', ...whereabouts(place) });
  return [type(field, slots.value()), press('Enter')];
}

/** A table's search field stands beside it, and a dialog's inside it. */
function whereabouts(place: ElementQuery | undefined): Partial<ElementQuery> {
  if (!place?.kind) return {};
  return ['table', 'list'].includes(place.kind) ? { near: place } : { within: place };
}

function logIn(slots: Slots): Instruction[] {
  const datum = (...labels: string[]): string | undefined =>
    labels.map((label) => testDatum([bare(label)], slots.discourse)?.value).find((value) => value !== undefined);
  const user = slots.has('user') ? slots.value('user') : datum('username', 'email', 'user', 'login');
  const password = slots.has('password') ? slots.value('password') : datum('password');
  if (user === undefined || password === undefined) {
    throw new Unclear('Logging in takes a name and a password: Log in as "ada" with the password "{{env.PASSWORD}}"');
  }
  return [type(described('username'), user), type(described('password'), password), submit()];
}

/** Typing and Enter. The check shows that this was how the app adds one. */
function add(slots: Slots): Instruction[] | undefined {
  const texts = splitAt(slots.tokens('values'), [',', 'and']).map(quotedText);
  const noun = slots.tokens('noun');
  if (texts.includes(undefined) || noun.length > 2 || noun.some(({ quoted, word }) => quoted || word === 'and'))
    return undefined;
  const name = singularOf(textOf(noun)) ?? textOf(noun);
  const field = /^(|one|item|entry)$/i.test(name)
    ? undefined
    : slots.inScope(described(`new ${name}`, { kind: 'field' }));
  return texts.flatMap((text = '') => [type(field, text), press('Enter'), expectText(text)]);
}

function addTheSameWay(slots: Slots): Instruction[] | undefined {
  const texts = slots.tokens('values').flatMap(({ quoted, text }) => (quoted ? [text] : []));
  const isOnlyValues = slots.tokens('values').every(({ quoted, word }) => quoted || [',', 'and'].includes(word));
  const [typing, ...after] = lastEntry(slots.discourse);
  if (typing?.$case !== 'type' || !isOnlyValues) return undefined;
  return texts.flatMap((text) => [type(typing.value.element, text), ...after]);
}

function clickBeside(label: string, slots: Slots): Instruction {
  const { within, ...thing } = slots.element();
  const isRecord = isContainer(thing) && (thing.name !== '' || thing.ordinal !== 0);
  if (!isRecord && (thing.kind || !thing.name || /^(an?|all) /.test(slots.words('element')) || isPlural(thing))) {
    throw new Unclear(`Cannot tell which one to ${label}. Name it in quotes, or click its button.`);
  }
  // "From the cart" says what is done. A named place narrows the search only if it is a kind of container.
  const place = within?.kind ? within : undefined;
  return click(
    described(
      label,
      isRecord ? { within: { ...thing, within: place } } : { near: { ...thing, within: undefined }, within: place },
    ),
  );
}

const isPlural = ({ name, described: isBare }: Omit<ElementQuery, 'within'>): boolean =>
  isBare && (/^\d+ /.test(name) || (!name.includes(' ') && singularOf(name) !== undefined));

const ANOTHER = '[a|an|another|the] [new|second|third|fourth|few|two|three|following]';

export const TASKS: Rule[] = [
  rule('(search|look) for {value} (in|using|with) {place}', search),
  rule('(search for|look up) {value}', search),
  rule('(search|filter) [in] {place} for {value}', search),
  rule('search {value}', (slots) => (slots.tokens('value').length === 1 ? search(slots) : undefined)),
  rule(`${LOG_IN} (as|with|using) ${USER} {user} (with|and|using|,) [the] password [:] {password}`, logIn),
  rule(`${LOG_IN} (as|with|using) [the credentials|credentials] {user} (/|and) {password}`, logIn),
  rule(
    `${LOG_IN} [with the test data|with the credentials|with valid credentials|with the test credentials]`,
    (slots) =>
      slots.discourse.history.findLast(({ $case }) => $case !== 'checkpoint')?.$case === 'type'
        ? submit()
        : logIn(slots),
  ),
  rule(`${LOG_IN} (as|with|to) {user}`, logIn),
  rule('(log out|logout|log off|sign out) [again]', () => click(described('Log out'))),
  rule('(log out|logout|sign out) (of|from) {app}', (slots) =>
    slots.name('app') ? click(described('Log out')) : undefined,
  ),
  rule('add {element} to [the|my] {basket}', (slots) =>
    /^(shopping )?(cart|basket|bag|wish ?list|favou?rites)$/.test(slots.words('basket'))
      ? clickBeside(`Add to ${slots.words('basket').replace('shopping ', '')}`, slots)
      : undefined,
  ),
  ...['', '{noun} [,|:|called|named]'].flatMap((noun) => [
    rule(
      `(add|create|enter) ${ANOTHER} ${noun} {values} [,] [in] (the same way|likewise|as well|too|as before)`,
      addTheSameWay,
    ),
    rule(`(add|create) ${ANOTHER} ${noun.replace('named', 'named|titled')} {values} [to the list]`, add),
  ]),
  rule('(do the same|repeat|repeat this|repeat that) (for|with) {values}', addTheSameWay),
  ...ON_ONE_THING.split('|').map((verb) =>
    rule(`${verb} {element}`, (slots) => clickBeside(verb.replace(' to', ''), slots)),
  ),
  ...ON_THE_WHOLE.split('|').map((verb) =>
    rule(`${verb} [it|that] [the|your|my] [last] [changes|change|form|edit|settings|request|query|message]`, (slots) =>
      click(slots.inScope(described(verb, { phrase: `${verb} changes` }))),
    ),
  ),
  rule('download {element}', (slots) => {
    const { name, within, near } = slots.target();
    const words = textOf(dropLeading(slots.tokens('element'), ['the']));
    const element = /\.\w{2,4}$/.test(name) ? slots.target() : described(`Download ${name || words}`, { within, near });
    return [click(element), { $case: 'expectDownload', value: { name: '', text: '', negated: false } }];
  }),
];
