// Elements that have the very name that a spec gives.
import type { ElementQuery } from '@visual-uat/contracts';
import { SELECTORS } from '../kinds.ts';
import { accessibleName, containerNames, controlNames } from '../names.ts';
import { containsText, normalise, plainName } from '../text-match.ts';
import { ancestors } from '../tree.ts';
import { isVisible } from '../visibility.ts';
import { ownText, visibleText } from '../visible-text.ts';
import type { Fit } from './fit.ts';
import { isContainerKind, isMessageKind, kindDistance } from './kind-distance.ts';
import { isReachable } from './reachable.ts';

export type Naming = Pick<ElementQuery, 'name' | 'kind'> & { partial?: boolean };

export const RANK_OF_NAME_GROUP = 10;
const LOOSE_RANK = 100;

export function fitsByName(pool: Element[], naming: Naming): Fit[] {
  return pool.flatMap((element) => {
    const distance = kindDistance(element, naming.kind);
    if (distance === undefined) return [];
    const rank = naming.name === '' ? 0 : nameRank(element, naming);
    return rank === undefined || !isReachable(element)
      ? []
      : [{ element, rank: rank + distance, loose: rank >= LOOSE_RANK }];
  });
}

/** `Already a member?`, in a paragraph that goes on with a link. */
export function fitsByOwnText(pool: Element[], naming: Naming): Fit[] {
  if (naming.kind || !naming.name) return [];
  return pool
    .filter((element) => rankAmong([[ownText(element)]], naming) !== undefined && isVisible(element))
    .map((element) => ({ element, rank: LOOSE_RANK, loose: true }));
}

function nameRank(element: Element, naming: Naming): number | undefined {
  const { name, kind } = naming;
  if (isMessageKind(kind)) return containsText(visibleText(element), name) ? 0 : undefined;
  if (isContainerKind(kind)) {
    if (!isVisible(element)) return undefined;
    return rankAmong(naming.partial ? [[visibleText(element)]] : containerNames(element), naming);
  }
  if (element.matches(SELECTORS.control))
    return isReachable(element) ? rankAmong(controlNames(element), naming) : undefined;
  const rank = rankAmong([textNames(element, name), kind === 'heading' ? [withoutSmallPrint(element)] : []], naming);
  if (rank === undefined || isPartOfLongerName(element)) return undefined;
  return kind ? rank : rank + LOOSE_RANK;
}

/** A name must match whole, unless the spec says that it is a part: "Save" is not "Save and publish". */
export function rankAmong(groups: string[][], { name, partial }: Omit<Naming, 'kind'>): number | undefined {
  const [exact, plain] = [normalise(name), plainName(name)];
  for (const [index, names] of groups.entries()) {
    const isExact = (each: string): boolean => (partial ? containsText(each, name) : normalise(each) === exact);
    if (names.some(isExact)) return index * RANK_OF_NAME_GROUP;
    // Decoration tells two names apart only when the spec has it too.
    if (names.some((candidate) => plainName(candidate) === plain))
      return index * RANK_OF_NAME_GROUP + (exact === plain ? 0 : 3);
  }
  return undefined;
}

function textNames(element: Element, name: string): string[] {
  const isLabelled = element.matches('[aria-label],[aria-labelledby],[alt],[title]');
  // Working out the visible text of every element would take long on a large page.
  const mayHoldName = element.childElementCount < 10 && (element.textContent?.length ?? 0) < name.length + 500;
  return [isLabelled ? accessibleName(element) : '', mayHoldName ? visibleText(element) : ''];
}

/** A heading is known without the version, count or subtitle that follows it in smaller letters. */
function withoutSmallPrint(heading: Element): string {
  const sizeOf = (element: Element): number => Number.parseFloat(getComputedStyle(element).fontSize);
  return visibleText(heading, (child) => child.matches('small,sup,.badge') || sizeOf(child) < 0.85 * sizeOf(heading));
}

/** The "Save" of `<button><b>Save</b> and publish</button>`, but not a title that has a line of a large link to itself. */
function isPartOfLongerName(element: Element): boolean {
  const control = ancestors(element).find((holder) => holder.matches(SELECTORS.control));
  if (!control || plainName(visibleText(control)) === plainName(visibleText(element))) return false;
  return ownText(control) !== '' || getComputedStyle(element).display === 'inline';
}
