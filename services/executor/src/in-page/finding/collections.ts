// What a noun stands for when it is counted or numbered: three todos, the second product.
import { roles, SELECTORS } from '../kinds.ts';
import { ancestors, descendants, outermost } from '../tree.ts';
import { isVisible } from '../visibility.ts';
import { visibleText } from '../visible-text.ts';
import type { Fit } from './fit.ts';
import { identifierWords } from './markup-words.ts';
import { shapeOf } from './regions.ts';
import { isDataRow } from './tables.ts';
import { distanceFromEvidence, tellingWords, wordsOf } from './words.ts';

const ITEM = `li,article,${roles('listitem option treeitem')}`;
const RECORD_WORD = /^(item|card|row|tile|entry)$/;
const ANY_RECORD = /^(item|result|entry|record|row|line|element)$/;
const FURNITURE = `nav,header,footer,aside,${roles('navigation menubar tablist')},.pagination,.breadcrumb,.navbar,.sidebar`;
const EMPTY_STATE = /^(no|nothing|there (are|is) no)\b/i;

const endsInRecordWord = (words: string[]): boolean => RECORD_WORD.test(words.at(-1) ?? '') && words.join() !== 'row';

export function isRecord(element: Element): boolean {
  return element.matches(ITEM) || isDataRow(element) || identifierWords(element).some(endsInRecordWord);
}

/** "No results", alone in its list. */
export const isEmptyState = (record: Element): boolean =>
  record.parentElement?.childElementCount === 1 && EMPTY_STATE.test(visibleText(record));

export const isFurniture = (element: Element): boolean => element.closest(FURNITURE) !== null;

/** The records that a list, a table or any other box holds. */
export function recordsIn(box: Element): Element[] {
  const shown = descendants(box).filter((element) => isRecord(element) && isVisible(element));
  if (shown.length > 0 || box.matches('table,ul,ol')) return outermost(shown).filter((each) => !isEmptyState(each));
  const children = [...box.children].filter(isVisible);
  return children.length > 1 && new Set(children.map(shapeOf)).size === 1 ? children : [];
}

export function fitsByNoun(pool: Element[], noun: string): Fit[] {
  const said = tellingWords(noun);
  const mentions = (words: string[]): boolean => distanceFromEvidence(said, words) !== undefined;
  const isCalledSo = (words: string[]): boolean => {
    const core =
      RECORD_WORD.test(words.at(-1) ?? '') && !said.includes(words.at(-1) ?? '') ? words.slice(0, -1) : words;
    return mentions(core.slice(-said.length));
  };
  const records = outermost(pool.filter((each) => isRecord(each) && !isFurniture(each) && isVisible(each)));
  const ways = [
    // `todos` may be the list of each `todo`, which is then the innermost.
    () => pool.filter((each) => identifierWords(each).some(isCalledSo) && isOneOfThem(each)),
    () => records.filter((record) => mentions(wordsAround(record))),
    () => (said.length === 1 && ANY_RECORD.test(said[0] ?? '') ? theOnlyList(records) : []),
  ];
  for (const [rank, way] of ways.entries()) {
    const found = outermost(way()).filter((each) => !isEmptyState(each));
    if (found.length > 0) return found.map((element) => ({ element, rank, loose: false, inferred: true }));
  }
  return [];
}

function isOneOfThem(element: Element): boolean {
  if (!isVisible(element) || element.matches(`${SELECTORS.field},ul,ol,table,tbody,body,main`)) return false;
  const isPlural = [element.id, ...element.classList].some((name) => /[^s]s$/.test(name));
  const hasTwin = [...(element.parentElement?.children ?? [])].some(
    (other) => other !== element && shapeOf(other) === shapeOf(element),
  );
  return isRecord(element) || hasTwin || (!isPlural && visibleText(element) !== '');
}

/** What its list is called, by markup or by the heading over it. */
function wordsAround(record: Element): string[] {
  return ancestors(record)
    .slice(0, 4)
    .flatMap((holder) => {
      const before = holder.previousElementSibling;
      const heading = before?.matches(SELECTORS.heading) ? before : holder.querySelector(':scope > caption');
      return [
        ...identifierWords(holder).flat(),
        ...wordsOf(`${holder.getAttribute('aria-label') ?? ''} ${heading?.textContent ?? ''}`),
      ];
    });
}

function theOnlyList(records: Element[]): Element[] {
  return new Set(records.map(({ parentElement }) => parentElement)).size === 1 ? records : [];
}
