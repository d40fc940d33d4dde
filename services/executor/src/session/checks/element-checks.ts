import {
  type ElementQuery,
  ElementState,
  type ExpectContent,
  type ExpectState,
  formatElement,
  required,
  TextMatch,
} from '@visual-uat/contracts';
import type { Purpose } from '../../in-page/finding/fit.ts';
import type { Match } from '../../in-page/match.ts';
import type { StateName } from '../../in-page/states.ts';
import { containsText, normalise } from '../../in-page/text-match.ts';
import {
  describeElement,
  explainMissing,
  findContent,
  findElements,
  type InFrame,
  inEveryFrame,
  only,
} from '../lookup.ts';
import { quote } from '../step-failure.ts';
import { NotYet } from '../waiting.ts';
import { proveAbsent, requireLoadedPage } from './absence.ts';
import { textMatches } from './text-matches.ts';
import type { Viewer } from './viewer.ts';

/** Each with what is looked among first. */
const STATES = new Map<ElementState, [StateName, Purpose]>([
  [ElementState.ENABLED, ['enabled', 'any']],
  [ElementState.CHECKED, ['checked', 'checkable']],
  [ElementState.SELECTED, ['selected', 'any']],
  [ElementState.FOCUSED, ['focused', 'any']],
  [ElementState.EDITABLE, ['editable', 'typeable']],
  [ElementState.EXPANDED, ['expanded', 'any']],
  [ElementState.REQUIRED, ['required', 'typeable']],
  [ElementState.INVALID, ['invalid', 'typeable']],
  [ElementState.STRUCK_THROUGH, ['struck through', 'any']],
  [ElementState.BOLD, ['bold', 'any']],
  [ElementState.ITALIC, ['italic', 'any']],
  [ElementState.UNDERLINED, ['underlined', 'any']],
  [ElementState.MASKED, ['masked', 'typeable']],
]);

const isNotice = (kind: string): boolean => kind === 'dialog' || kind.endsWith('message');

/** The browser's own dialogs, where the spec may mean one. */
function nativeDialogsFor({ happenings }: Viewer, { kind, name, within }: ElementQuery): string[] {
  return (kind === 'dialog' || kind === 'message') && !within
    ? happenings.dialogTexts.filter(
        (text) => name === '' || containsText(text, name) || /^confirm(ation)?$/i.test(name),
      )
    : [];
}

/** The labels of a native dropdown's options, where the spec may mean one. They show only while it is open. */
async function nativeOptionsFor(
  { page }: Viewer,
  { kind, name, within }: ElementQuery,
): Promise<{ isSelected: boolean }[]> {
  if (!name || (kind !== 'option' && kind !== '')) return [];
  const options = await inEveryFrame(page, (frame) => frame.call('nativeOptions', within));
  return options.filter(({ label }) => normalise(label) === normalise(name));
}

async function expectVisible(viewer: Viewer, query: ElementQuery, negated: boolean): Promise<void> {
  const found = await findElements(viewer.page, query, 'any');
  const [match] = negated ? found : viewer.sure(found);
  const mayBeOption = !match && (query.kind === 'option' || query.within?.kind === 'dropdown');
  const isShown =
    match ||
    nativeDialogsFor(viewer, query).length > 0 ||
    (mayBeOption && (await nativeOptionsFor(viewer, query)).length > 0);
  if (isShown) viewer.recollection.note(query);
  if (isShown && negated)
    throw new NotYet(`${match ? describeElement(match.fingerprint) : formatElement(query)} is visible.`);
  if (isShown) return;
  if (!negated) throw await explainMissing(viewer.page, query, 'any');
  await proveAbsent(viewer, query);
}

export async function expectState(viewer: Viewer, { element, state, negated }: ExpectState): Promise<void> {
  const { page } = viewer;
  const query = required(element, 'the element of a check');
  if (state === ElementState.VISIBLE) return expectVisible(viewer, query, negated);
  const [word, purpose] = required(STATES.get(state), 'the state of a check');
  const options = word === 'selected' ? await nativeOptionsFor(viewer, query) : [];
  if (options.length > 0) {
    if (options.some(({ isSelected }) => isSelected) !== negated) return;
    throw new NotYet(`The option ${quote(query.name)} is ${negated ? '' : 'not '}selected.`);
  }
  const narrow = purpose === 'any' ? [] : await findElements(page, query, purpose);
  const matches = viewer.sure(narrow.length > 0 ? narrow : await findElements(page, query, 'any'));
  const isShut = word === 'expanded' && negated && ['dialog', 'menu', 'dropdown', 'sidebar'].includes(query.kind);
  if (matches.length === 0)
    return isShut ? proveAbsent(viewer, query) : Promise.reject(await explainMissing(page, query, purpose));
  for (const { frame, id, fingerprint, loose } of query.every ? matches : [only(matches, query)]) {
    const name = describeElement(fingerprint);
    if (word === 'enabled' && loose)
      throw new NotYet(`${name} is text and no control, so it is neither enabled nor disabled.`);
    const holds = await frame.call('stateOf', id, word);
    if (holds === undefined) {
      const isHalf = word === 'checked' && narrow.length > 0;
      throw new NotYet(isHalf ? `${name} is half checked.` : `Nothing about ${name} shows whether it is ${word}.`);
    }
    if (holds === negated) throw new NotYet(`${name} is ${holds ? '' : 'not '}${word}.`);
  }
}

export async function expectContent(viewer: Viewer, check: ExpectContent): Promise<void> {
  const { page, recollection } = viewer;
  const query = required(check.element, 'the element of a check');
  const { negated, match, expected } = check;
  const dialogs = nativeDialogsFor(viewer, query);
  if (dialogs.length > 0) {
    if (dialogs.some((text) => textMatches(text, check)) !== negated) return;
    throw new NotYet(`The dialog says ${quote(dialogs.join(' '))}.`);
  }
  const matches = viewer.sure(await findContent(page, query));
  const deniesText = (negated && match === TextMatch.CONTAINS) || (!negated && expected === '');
  // An empty list is often not drawn at all.
  if (matches.length === 0 && deniesText && query.kind !== 'field' && recollection.hasSeen(query))
    return requireLoadedPage(viewer);
  if (matches.length === 0) throw await explainMissing(page, query, 'any');
  if (negated && !matches.some(({ isField }) => isField)) await requireLoadedPage(viewer);

  const holds = ({ readings, isField }: InFrame<Match>): boolean =>
    // A field holds data, where letter case matters; other text is subject to styling.
    readings.some((reading) =>
      isField && match === TextMatch.EQUALS ? reading === expected : textMatches(reading, check),
    );
  const failing = matches.filter((each) => holds(each) === negated);
  const [wrong] = failing;
  if (!wrong) return;
  const isAnyOfThem =
    !query.every && (query.kind === 'column' || isNotice(query.kind) || (!query.name && match === TextMatch.CONTAINS));
  if (failing.length < matches.length && isAnyOfThem && !negated) return;
  if (failing.length < matches.length && !isAnyOfThem && !query.every) only(matches, query);
  throw new NotYet(`${formatElement(query)} reads ${wrong.isSecret ? 'otherwise' : quote(wrong.readings[0] ?? '')}.`);
}
