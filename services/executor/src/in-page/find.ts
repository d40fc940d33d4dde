// Stage three: an element as a spec names it -> the elements of this document that fit it best.
import type { ElementQuery } from '@visual-uat/contracts';
import { isContainerKind, kindDistance, SELECTORS } from './kinds.ts';
import { accessibleName, containerNames, controlNames, labelsOf } from './names.ts';
import { atOrdinal } from './ordinal.ts';
import { normalise, plainName } from './text-match.ts';
import { ancestors, descendants, innermost, outermost } from './tree.ts';
import { isVisible } from './visibility.ts';
import { ownText, visibleText } from './visible-text.ts';

/** What a step wants an element for. It narrows the search: only a field can be typed into. */
export type Purpose = 'typeable' | 'selectable' | 'checkable' | 'any';

export interface Fit {
  element: Element;
  /** Lower is better. */
  rank: number;
  /** Found as plain text, and not as a control or as the kind that was asked for. */
  loose: boolean;
}

const RANK_OF_NAME_GROUP = 10;
const LOOSE_RANK = 100;

export function find(query: ElementQuery, purpose: Purpose): Fit[] {
  const pool = poolFor(query, purpose);
  let fits = fitsIn(pool, query);
  // In "Copy link" or "Open menu", the last word may be part of the name.
  if (fits.length === 0 && query.name && query.kind) {
    fits = fitsIn(pool, { ...query, name: `${query.name} ${query.kind}`, kind: '' }).filter((fit) => !fit.loose);
  }
  const controls = fits.filter((fit) => !fit.loose);
  const eligible = inOpenDialog(controls.length > 0 ? controls : fits);
  const best = eligible.reduce((rank, fit) => Math.min(rank, fit.rank), Number.POSITIVE_INFINITY);
  const winners = eligible.filter((fit) => fit.rank === best);
  // "The list" is all of it, nested lists included. A name belongs to the smallest element that carries it.
  const pick = query.name || query.ordinal !== 0 ? innermost : outermost;
  const picked = new Set(pick(winners.map((fit) => fit.element)));
  return winners.filter((fit) => query.selector || picked.has(fit.element));
}

/** The elements inside the query's container that could serve the purpose. */
export function poolFor({ within }: ElementQuery, purpose: Purpose): Element[] {
  const roots = within
    ? atOrdinal(find(within, 'any'), within.ordinal).map((fit) => fit.element)
    : [document.documentElement];
  const all = [...new Set(roots.flatMap((root) => descendants(root)))];
  return purpose === 'any' ? all : all.filter((element) => element.matches(SELECTORS[purpose]));
}

/** A styled checkbox is often transparent or hidden, behind a label that does the showing. */
export function isReachable(element: Element): boolean {
  if (isVisible(element)) return true;
  if (!element.matches(SELECTORS.checkable)) return false;
  const isOnlyTransparent =
    element.checkVisibility({ checkVisibilityCSS: true }) && element.parentElement && isVisible(element.parentElement);
  return isOnlyTransparent || labelsOf(element).some(isVisible);
}

function fitsIn(pool: Element[], { name, kind, selector }: ElementQuery): Fit[] {
  return pool.flatMap((element) => {
    const distance = selector ? (element.matches(selector) ? 0 : undefined) : kindDistance(element, kind);
    if (distance === undefined) return [];
    const rank = name === '' ? 0 : nameRank(element, name, kind);
    return rank === undefined || !isReachable(element)
      ? []
      : [{ element, rank: rank + distance, loose: rank >= LOOSE_RANK }];
  });
}

function nameRank(element: Element, name: string, kind: string): number | undefined {
  if (isContainerKind(kind)) return isVisible(element) ? rankAmong(containerNames(element), name) : undefined;
  if (element.matches(SELECTORS.control))
    return isReachable(element) ? rankAmong(controlNames(element), name) : undefined;
  const rank = rankAmong([textNames(element, name)], name);
  if (rank === undefined || isPartOfLongerName(element)) return undefined;
  return kind ? rank : rank + LOOSE_RANK;
}

/** A name must match whole: "Save" is not "Save and publish". */
function rankAmong(groups: string[][], name: string): number | undefined {
  const [exact, plain] = [normalise(name), plainName(name)];
  for (const [index, names] of groups.entries()) {
    if (names.some((candidate) => normalise(candidate) === exact)) return index * RANK_OF_NAME_GROUP;
    // Decoration tells two names apart only when the spec has it too.
    if (names.some((candidate) => plainName(candidate) === plain))
      return index * RANK_OF_NAME_GROUP + (exact === plain ? 0 : 2);
  }
  return undefined;
}

function textNames(element: Element, name: string): string[] {
  const isLabelled = element.matches('[aria-label],[aria-labelledby],[alt],[title]');
  // Working out the visible text of every element would take long on a large page.
  const mayHoldName = element.childElementCount < 10 && (element.textContent?.length ?? 0) < name.length + 500;
  return [isLabelled ? accessibleName(element) : '', mayHoldName ? visibleText(element) : ''];
}

/** The "Save" of `<button><b>Save</b> and publish</button>`. */
function isPartOfLongerName(element: Element): boolean {
  const control = ancestors(element).find((holder) => holder.matches(SELECTORS.control));
  if (!control || plainName(visibleText(control)) === plainName(visibleText(element))) return false;
  return ownText(control) !== '' || getComputedStyle(element).display === 'inline';
}

/** With a dialog open, a person means what is in it. */
function inOpenDialog(fits: Fit[]): Fit[] {
  const inside = fits.filter(({ element }) => ancestors(element).some((holder) => holder.matches(SELECTORS.dialog)));
  return inside.length > 0 ? inside : fits;
}
