// The part of the page's API that checks use.
import type { ElementQuery } from '@visual-uat/contracts';
import { findContent } from './content.ts';
import { find, partsOf, poolFor } from './find.ts';
import { fitsByName } from './finding/by-name.ts';
import { fitsByNoun, isFurniture, recordsIn } from './finding/collections.ts';
import { isContainerKind, isRecordKind, kindDistance, looksLikeHeading } from './finding/kind-distance.ts';
import { identifierWords } from './finding/markup-words.ts';
import { cellsUnder, isColumnHeader } from './finding/tables.ts';
import { settleTie } from './finding/ties.ts';
import { distanceFromEvidence, tellingWords } from './finding/words.ts';
import { elementOf } from './ids.ts';
import { SELECTORS } from './kinds.ts';
import { type Match, matchOf } from './match.ts';
import { atOrdinal } from './ordinal.ts';
import { STATES, type StateName } from './states.ts';
import { normalise, plainName } from './text-match.ts';
import { allElements } from './tree.ts';
import { isVisible } from './visibility.ts';
import { visibleText } from './visible-text.ts';

const MOST_HEADINGS = 3;

function counted(query: ElementQuery): Element[] {
  const { name, kind, described, within } = query;
  const each = { ...query, every: true };
  const byNoun = described && name && (!kind || isRecordKind(kind)) ? fitsByNoun(poolFor(query, 'any'), name) : [];
  if (byNoun.length > 0) return byNoun.map(({ element }) => element);
  const [box, otherBox] = within ? atOrdinal(find(within, 'any'), within.ordinal) : [];
  if (box?.element instanceof HTMLSelectElement && !name) return [...box.element.options];
  const isAnyRecord = (!name && kind === 'item') || (described && !kind);
  if (within && box && !otherBox && isAnyRecord) return partsOf(box, within).flatMap(recordsIn);
  // The heading "Products" is not one product.
  const fits = find(each, 'any').filter(
    (fit) => !(described && !kind && (fit.loose || fit.inferred) && name === name.toLowerCase()),
  );
  return fits.map(({ element }) => element);
}

export const checkApi = {
  findContent: (query: ElementQuery): Match[] => {
    const found = findContent(query);
    const settled = query.ordinal === 0 && !query.every ? settleTie(found, query) : found;
    return found.filter((content) => settled.includes(content)).map(matchOf);
  },
  stateOf(id: number, state: StateName): boolean | undefined {
    const element = elementOf(id);
    return element?.isConnected ? STATES[state](element) : undefined;
  },
  count: (query: ElementQuery): number => counted(query).length,

  /** The texts of a column's cells, or of a list's items. */
  sequence(query: ElementQuery): string[][] {
    const fits = atOrdinal(find(query, 'any'), query.ordinal);
    const boxes = fits.filter(
      ({ element, inferred }) =>
        isColumnHeader(element) || (!inferred && isContainerKind(query.kind) && !isRecordKind(query.kind)),
    );
    const runs = boxes.map(({ element }) => (isColumnHeader(element) ? cellsUnder(element) : recordsIn(element)));
    return (runs.length > 0 ? runs : [counted(query)])
      .filter((run) => run.length > 0)
      .map((run) => run.map((each) => visibleText(each)));
  },

  /** Whether a description is good for something on this page, though that may be hidden or empty now. */
  isKnown(query: ElementQuery): boolean {
    const { name, kind } = query;
    const pool = poolFor(query, 'any');
    if (kind && fitsByName(pool, { name: '', kind }).length === 0) return true;
    const said = tellingWords(name);
    return pool.some((element) => {
      if (element.childElementCount === 0 && plainName(element.textContent ?? '') === plainName(name)) return true;
      const isAway = !isVisible(element) || (visibleText(element) === '' && !element.matches(SELECTORS.control));
      return identifierWords(element).some((words) => distanceFromEvidence(said, words) !== undefined) && isAway;
    });
  },

  /** `blank`: there is nothing yet that anything could be absent from. */
  readiness(): 'blank' | 'busy' | 'ready' {
    const text = normalise(visibleText(document.documentElement));
    const shown = allElements().filter(isVisible);
    const isBusy = shown.some((element) => kindDistance(element, 'spinner') !== undefined);
    const hasContent = text
      ? !/^(loading|please wait)\W*$/.test(text)
      : shown.some((each) => each.matches(`${SELECTORS.control},img,canvas,iframe`));
    return hasContent ? (isBusy ? 'busy' : 'ready') : 'blank';
  },

  /** What the page calls itself, outside its menus. */
  headings(): string[] {
    const shown = (test: (element: Element) => boolean): Element[] =>
      allElements().filter(
        (element) => test(element) && !element.closest('nav,aside,a[href],footer') && isVisible(element),
      );
    const real = shown((element) => element.matches('h1,h2,h3,[role=heading]'));
    const headings = real.length > 0 ? real : shown((element) => looksLikeHeading(element) && !isFurniture(element));
    const main = headings.filter((heading) => heading.matches('h1'));
    return [...new Set([...main, ...headings.slice(0, MOST_HEADINGS)])].map((heading) => visibleText(heading));
  },

  /** The labels of the options that native dropdowns have, and of those that they show. */
  nativeOptions(within: ElementQuery | undefined): { label: string; isSelected: boolean }[] {
    const selects = poolFor({ within }, 'selectable')
      .filter((each) => each instanceof HTMLSelectElement)
      .filter(isVisible);
    return selects.flatMap((select) =>
      [...select.options].map(({ label, selected }) => ({ label, isSelected: selected })),
    );
  },
};
