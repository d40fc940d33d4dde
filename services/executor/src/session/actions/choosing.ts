// `Select`: from a native dropdown, from one that the page draws, among radio buttons, or in a menu.
import { ElementQuery, type Select } from '@visual-uat/contracts';
import type { Match } from '../../in-page/match.ts';
import { normalise, plainName } from '../../in-page/text-match.ts';
import { describeElement, findElements, type InFrame, inEveryFrame, only } from '../lookup.ts';
import { quote } from '../step-failure.ts';
import { NotYet } from '../waiting.ts';
import { tickBox, write } from './forms.ts';
import type { Found, Hand } from './hand.ts';

/** A list that has not shown the option by then may want it typed. */
const TYPE_AFTER_MS = 600;
const LISTED = /^(option|menuitem|menuitemradio|menuitemcheckbox|treeitem)$/;

export async function select(hand: Hand, { element, option }: Select): Promise<void> {
  const opener = await hand.eventually(() =>
    element ? chooseIn(hand, element, option) : chooseAnywhere(hand, option),
  );
  if (opener) await chooseFromOpened(hand, opener, option);
}

/** Gives the control that it has opened, when the option is yet to be picked. */
async function chooseIn(hand: Hand, query: ElementQuery, option: string): Promise<Found | undefined> {
  const [dropdown] = await findElements(hand.page, query, 'selectable');
  if (!dropdown && query.described && !query.kind) {
    // "The mode" may be a button that says which one is on.
    const [named] = await findElements(hand.page, query, 'any');
    const [opener] =
      !named || named.inferred ? await findElements(hand.page, { ...query, kind: 'dropdown' }, 'any') : [];
    if (opener) return chooseIn(hand, { ...query, kind: 'dropdown' }, option);
  }
  if (!dropdown || dropdown.inferred) {
    const group = ['dropdown', 'field', 'radio', 'checkbox'].includes(query.kind) ? { ...query, kind: '' } : query;
    const [named] = await findElements(hand.page, query, 'any');
    const opens = named?.isControl && !/radio|checkbox/.test(named.fingerprint.role);
    const offered = opens ? [] : await findElements(hand.page, optionNamed(option, group), 'any');
    if (offered.length > 0) return pick(hand, only(offered, optionNamed(option, group)));
    if (!dropdown && opens) return open(hand, await hand.locate(query, 'any'));
    if (!dropdown && named && (await pickNative(hand, option, group))) return undefined;
    if (!dropdown && named) return open(hand, await locateOpener(hand, query, group, option));
  }
  const found = await hand.locate(query, 'selectable');
  if (await found.frame.call('optionsOf', found.id)) return chooseNative(hand, found, option);
  if (found.fingerprint.role !== 'listbox') return open(hand, found);
  return pick(hand, only(await findElements(hand.page, optionNamed(option, query), 'any'), optionNamed(option, query)));
}

/** A label that is tied to nothing stands for the dropdown beside it. */
async function locateOpener(hand: Hand, query: ElementQuery, label: ElementQuery, option: string): Promise<Found> {
  const [named] = await findElements(hand.page, query, 'any');
  if (query.kind === 'dropdown' && named && !named.loose) return hand.locate(query, 'any');
  const beside = await findElements(hand.page, ElementQuery.create({ kind: 'dropdown', within: label }), 'any');
  const [opener, other] = beside;
  return opener && !other && !label.kind ? opener : hand.locate(optionNamed(option, label), 'any');
}

async function chooseAnywhere(hand: Hand, option: string): Promise<undefined> {
  const query = ElementQuery.create({ name: option });
  const offered = await findElements(hand.page, optionNamed(option), 'any');
  const listed = offered.filter(isListed);
  if (listed.length > 0) return pick(hand, only(listed, query));
  if (await pickNative(hand, option, undefined)) return undefined;
  const [box] = await findElements(hand.page, query, 'checkable');
  const isBox = box && !offered.some(({ isControl, id }) => isControl && id !== box.id);
  return pick(hand, await hand.locate(query, isBox ? 'checkable' : 'any'));
}

async function pickNative(hand: Hand, option: string, within: ElementQuery | undefined): Promise<boolean> {
  const dropdowns = await inEveryFrame(hand.page, (frame) => frame.call('offering', option, within));
  if (dropdowns.length === 0) return false;
  await chooseNative(hand, only(dropdowns, ElementQuery.create({ kind: 'dropdown', within })), option);
  return true;
}

async function chooseNative(hand: Hand, dropdown: Found, option: string): Promise<undefined> {
  const { labels = [], values = [], kept = [] } = (await dropdown.frame.call('optionsOf', dropdown.id)) ?? {};
  const places = [
    labels.indexOf(normalise(option)),
    labels.map(plainName).indexOf(plainName(option)),
    values.indexOf(option),
  ];
  const index = places.find((place) => place !== -1);
  if (index === undefined)
    throw new NotYet(
      `${describeElement(dropdown.fingerprint)} has no option ${quote(option)}. It has ${quote(labels.join(', '))}.`,
    );
  await hand.act(dropdown, { kind: 'select', indexes: [...new Set([...kept, index])] });
}

async function open(hand: Hand, opener: Found): Promise<Found> {
  if ((await opener.frame.call('stateOf', opener.id, 'expanded')) !== true) await hand.pointAt(opener);
  return opener;
}

async function chooseFromOpened(hand: Hand, opener: Found, option: string): Promise<void> {
  const query = optionNamed(option);
  const since = hand.deadline.elapsedMs;
  let hasTyped = false;
  await hand.eventually(async () => {
    for (const each of [query, { ...query, kind: '' }]) {
      const found = await findElements(hand.page, { ...each, every: true }, 'any');
      // The same words elsewhere on the page are not the option.
      const offered = found.filter((match) => match.id !== opener.id && isListed(match));
      const fresh = offered.filter(({ isNew }) => isNew);
      if (offered.length > 0) return pick(hand, only(fresh.length > 0 ? fresh : offered, query));
    }
    if (!hasTyped && hand.deadline.elapsedMs - since > TYPE_AFTER_MS) {
      const [field] = await opener.frame.call('activeFields');
      hasTyped = field?.rank === 0;
      if (field && hasTyped) await write(hand, { ...field, frame: opener.frame }, option);
    }
    throw new NotYet(`${describeElement(opener.fingerprint)} offers no option ${quote(option)}.`);
  });
}

async function pick(hand: Hand, option: Found): Promise<undefined> {
  const isBox = /^(radio|checkbox|switch)$/.test(option.fingerprint.role);
  await (isBox ? tickBox(hand, option) : hand.pointAt(option));
}

const isListed = ({ isNew, fingerprint }: InFrame<Match>): boolean => isNew || LISTED.test(fingerprint.role);

const optionNamed = (name: string, within?: ElementQuery): ElementQuery =>
  ElementQuery.create({ name, kind: 'option', within });
