// Elements that a spec describes: the bell icon, the new todo box, the counter.
import type { ElementQuery } from '@visual-uat/contracts';
import { roleOf, SELECTORS } from '../kinds.ts';
import { accessibleName, controlNames } from '../names.ts';
import { plainName } from '../text-match.ts';
import { ancestors } from '../tree.ts';
import { CODE_EDITORS } from '../typing.ts';
import { visibleText } from '../visible-text.ts';
import { nearbyText } from './by-nearby-text.ts';
import { COLOUR_NAMES, coloursOf } from './colour-names.ts';
import type { Fit } from './fit.ts';
import { isContainerKind, isMessageKind, kindDistance, looksClickable, PICTURE } from './kind-distance.ts';
import { identifierWords, pictureWords } from './markup-words.ts';
import { isReachable } from './reachable.ts';
import { distanceFromEvidence, distanceOfWords, saysTheSame, tellingWords, wordsOf } from './words.ts';

type Description = Pick<ElementQuery, 'name' | 'kind' | 'described'>;

const RANK_OF_SOURCE = 4;
const MOST_WRAPPERS = 10;
const WRAPPER_MARGIN_PX = 100;
const RANK_OF_PLAIN_ELEMENT = 40;
const OPENS_A_LIST = '[aria-haspopup]:not([aria-haspopup=false]),[data-toggle=dropdown],[data-bs-toggle=dropdown]';
/** `cart-container` is the cart. */
const WRAPPER_WORD = /^(container|wrapper|wrap|area|box|panel|view|root|outer|text|value|label|content)$/;

export function fitsByDescription(pool: Element[], description: Description): Fit[] {
  const words = tellingWords(description.name);
  const colours = description.described ? words.filter((word) => COLOUR_NAMES.includes(word)) : [];
  const said = words.filter((word) => !colours.includes(word));
  if (words.length === 0) return [];
  return pool.flatMap((element) => {
    const distance = kindDistance(element, description.kind);
    if (distance === undefined) return [];
    const rank = said.length === 0 ? rankOfColourAlone(description) : rankOf(element, said, description);
    if (rank === undefined || !isReachable(element)) return [];
    if (!colours.every((colour) => coloursOf(element).includes(colour))) return [];
    return [{ element, rank: rank + distance, loose: false, inferred: true }];
  });
}

const rankOfColourAlone = ({ kind }: Description): number | undefined => (kind ? 0 : undefined);

function rankOf(element: Element, said: string[], description: Description): number | undefined {
  const { kind, described } = description;
  if (element.matches(`${SELECTORS.field},${SELECTORS.checkable}`))
    return described ? firstSource(said, fieldEvidence(element)) : undefined;
  const isInControl = element.parentElement?.closest(SELECTORS.control);
  if (
    element.matches(SELECTORS.control) ||
    (!isInControl && element.matches(PICTURE) && element.childElementCount < 10)
  )
    return rankOfControl(element, said, description);
  if (isMessageKind(kind))
    return described ? firstSource(said, [wordsOf(visibleText(element)), identifierWords(element).flat()]) : undefined;
  if (kind && !isContainerKind(kind) && looksClickable(element)) return rankOfControl(element, said, description);
  const rank = described ? rankOfPlainElement(element, said, kind) : undefined;
  return rank === undefined ? undefined : RANK_OF_PLAIN_ELEMENT + rank;
}

/** Each source of evidence adds to those before it, and counts for less. */
function firstSource(said: string[], sources: string[][]): number | undefined {
  for (const index of sources.keys()) {
    const distance = distanceFromEvidence(said, sources.slice(0, index + 1).flat());
    if (distance !== undefined) return index * RANK_OF_SOURCE + distance;
  }
  return undefined;
}

function fieldEvidence(field: Element): string[][] {
  const labels = [...controlNames(field).slice(0, 3).flat()].filter(Boolean);
  const traits = ['type', 'autocomplete', 'role'].map((name) => field.getAttribute(name) ?? '');
  if (field.closest(CODE_EDITORS)) traits.push('code editor');
  else if (field.matches('textarea,[contenteditable]')) traits.push('text editor');
  if (field.matches('[role=listbox]')) traits.push('suggestion option');
  const wrappers = ancestors(field)
    .slice(0, MOST_WRAPPERS)
    .filter(
      (holder) =>
        holder.querySelectorAll(SELECTORS.field).length === 1 &&
        holder.clientHeight < field.clientHeight + WRAPPER_MARGIN_PX,
    );
  return [
    (labels.length > 0 ? labels : [nearbyText(field)]).flatMap(wordsOf),
    [
      ...traits.flatMap(wordsOf),
      ...(field.matches(SELECTORS.checkable) ? ['circle', ...pictureWords(field)] : identifierWords(field).flat()),
    ],
    wrappers.flatMap((holder) => [...identifierWords(holder).flat(), ...wordsOf(holder.getAttribute('role') ?? '')]),
  ];
}

function rankOfControl(control: Element, said: string[], { name, kind, described }: Description): number | undefined {
  const text = visibleText(control);
  const label = accessibleName(control);
  const isIconFont = /icon|symbol/i.test(getComputedStyle(control.firstElementChild ?? control).fontFamily);
  const isWordless = !/\p{L}{2}/u.test(text) || isIconFont;
  // A quoted name is what the control says. It can stand for a picture only where the control says nothing.
  if (!described && (!isWordless || (/\p{L}{2}/u.test(label) && name.length > 1))) return undefined;
  if ([text, label].some((each) => saysTheSame(plainName(each), name))) return 0;
  const evidence = [[text, label, control.getAttribute('title') ?? ''].flatMap(wordsOf), pictureWords(control)];
  // What a dropdown's button says is its value.
  if (isWordless || kind === 'dropdown' || (control.matches(OPENS_A_LIST) && kind !== 'button')) {
    const wrapper = control.parentElement?.querySelectorAll(SELECTORS.control).length === 1 && control.parentElement;
    return firstSource(said, [...evidence, wrapper ? identifierWords(wrapper).flat() : []]);
  }
  if (kind === 'icon') return firstSource(said, [[], [], [...control.querySelectorAll(PICTURE)].flatMap(pictureWords)]);
  // Words on a control must all be in the description: "Save" is not "Save and publish".
  return tellingWords(text).every((word) => said.includes(word)) ? firstSource(said, evidence) : undefined;
}

/** An identifier names what its last word is: `todo-count` is a counter, and `order-list` is no order. */
function rankOfPlainElement(element: Element, said: string[], kind: string): number | undefined {
  if (element.matches('body')) return undefined;
  const labels = ['aria-label', 'title'].map((name) => wordsOf(element.getAttribute(name) ?? ''));
  const identifiers = [...identifierWords(element), ...labels];
  if (kind) return distanceFromEvidence(said, identifiers.flat());
  const noun = said.at(-1) ?? '';
  const heads = [...identifiers, [roleOf(element)]].map((words) =>
    words.findLast((word) => word === noun || !WRAPPER_WORD.test(word)),
  );
  if (!heads.some((head) => head && (distanceOfWords(noun, head) !== undefined || head === said.join(''))))
    return undefined;
  const around = ancestors(element).slice(0, 2).flatMap(identifierWords);
  return firstSource(said, [[...identifiers.flat(), roleOf(element)], around.flat()]);
}
