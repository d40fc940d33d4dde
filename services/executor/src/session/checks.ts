// Each check takes one look at the page, and throws NotYet when it does not hold.
import {
  ElementState,
  type ExpectContent,
  type ExpectState,
  type ExpectStatus,
  type ExpectText,
  type ExpectTitle,
  type ExpectUrl,
  formatElement,
  required,
  type Step,
  TextMatch,
} from '@visual-uat/contracts';
import type { DriverPage } from '../driver/browser-driver.ts';
import { containsText, normalise } from '../in-page/text-match.ts';
import { type Place, pathOn, urlMatches } from './addresses.ts';
import { describeElement, findContent, findElements, notFound, only, pageText } from './lookup.ts';
import type { Recollection } from './recollection.ts';
import { quote } from './step-failure.ts';
import { NotYet } from './waiting.ts';

export function lookAt(page: DriverPage, step: Step, place: Place, _recollection: Recollection): Promise<void> {
  const { $case, value } = required(step.instruction, 'the instruction of a step');
  switch ($case) {
    case 'expectText':
      return expectText(page, value);
    case 'expectState':
      return expectState(page, value);
    case 'expectContent':
      return expectContent(page, value);
    case 'expectUrl':
      return expectUrl(page, value, place);
    case 'expectTitle':
      return expectTitle(page, value);
    case 'expectStatus':
      return expectStatus(page, value);
    default:
      throw new Error(`${$case} is no check of a page`);
  }
}

export async function expectText(page: DriverPage, { text, negated }: ExpectText): Promise<void> {
  const isShown = (await pageText(page)).some((shown) => containsText(shown, text));
  if (isShown === negated) throw new NotYet(`The page ${negated ? 'shows' : 'does not show'} ${quote(text)}.`);
}

export async function expectState(page: DriverPage, { element, state, negated }: ExpectState): Promise<void> {
  const query = required(element, 'the element of a check');
  const matches = await findElements(page, query, state === ElementState.CHECKED ? 'checkable' : 'any');
  if (state === ElementState.VISIBLE) {
    if (negated && matches[0]) throw new NotYet(`${describeElement(matches[0].fingerprint)} is visible.`);
    if (!negated && !matches[0]) throw notFound(query);
    // Nothing is in a row whose name is misspelt.
    if (query.within?.name && (await findElements(page, query.within, 'any')).length === 0)
      throw notFound(query.within);
    return;
  }
  const { enabled, checked, fingerprint, loose } = only(matches, query);
  if (state === ElementState.ENABLED && loose) {
    throw new NotYet(`${describeElement(fingerprint)} is text and no control, so it is neither enabled nor disabled.`);
  }
  const [holds, word] = state === ElementState.CHECKED ? [checked, 'checked'] : [enabled, 'enabled'];
  if (holds === undefined) throw new NotYet(`${describeElement(fingerprint)} is half checked.`);
  if (holds === negated) throw new NotYet(`${describeElement(fingerprint)} is ${holds ? '' : 'not '}${word}.`);
}

export async function expectContent(page: DriverPage, check: ExpectContent): Promise<void> {
  const query = required(check.element, 'the element of a check');
  const { readings, isField, isSecret } = only(await findContent(page, query), query);
  // A field holds data, where letter case matters; other text is subject to styling.
  const isExact = isField && check.match === TextMatch.EQUALS;
  const holds = readings.some((reading) => (isExact ? reading === check.expected : textMatches(reading, check)));
  if (holds === check.negated)
    throw new NotYet(`${formatElement(query)} reads ${isSecret ? 'otherwise' : quote(readings[0] ?? '')}.`);
}

export async function expectTitle(page: DriverPage, check: ExpectTitle): Promise<void> {
  const title = await page.top().call('title');
  if (textMatches(title, check) === check.negated) throw new NotYet(`The page's title is ${quote(title)}.`);
}

export async function expectUrl(
  page: DriverPage,
  { match, expected, negated }: ExpectUrl,
  place: Place,
): Promise<void> {
  const url = page.url();
  if (urlMatches(url, match, expected, place) === negated)
    throw new NotYet(`The URL is ${quote(pathOn(place.target, url))}.`);
}

export async function expectStatus(page: DriverPage, { status }: ExpectStatus): Promise<void> {
  const actual = page.activity().navigation.status;
  if (actual !== status) throw new NotYet(`The page came with HTTP ${actual ?? 'no status'}.`);
}

/** A check, but none that something is absent: that would hold on a page which has yet to render. */
export function looksForSomething(step: Step | undefined): boolean {
  const instruction = step?.instruction;
  if (instruction?.$case === 'expectState' && instruction.value.state !== ElementState.VISIBLE) return true;
  return instruction !== undefined && 'negated' in instruction.value && !instruction.value.negated;
}

function textMatches(text: string, { match, expected }: { match: TextMatch; expected: string }): boolean {
  return match === TextMatch.CONTAINS ? containsText(text, expected) : normalise(text) === normalise(expected);
}
