// Fields whose label is tied to them by nothing but its place, or says a little more than their name.
import { SELECTORS } from '../kinds.ts';
import { controlNames } from '../names.ts';
import { renderedParent } from '../tree.ts';
import { isVisible } from '../visibility.ts';
import { visibleText } from '../visible-text.ts';
import { type Naming, rankAmong } from './by-name.ts';
import type { Fit } from './fit.ts';
import { kindDistance } from './kind-distance.ts';
import { isReachable } from './reachable.ts';
import { CELL, cellsOf, cellsUnder, isColumnHeader, ROW, TABLE } from './tables.ts';

const FIELDS = `${SELECTORS.field},${SELECTORS.checkable},[role=slider]`;
const MOST_LEVELS = 4;
const COURTESY = /^(please )?((enter|type|select|choose|write|add) )?(an? |the |your )?|\s*(\(.*\)|\bhere)[\s.…:*]*$/gi;

export function fitsByNearbyText(pool: Element[], naming: Naming): Fit[] {
  return fieldsAmong(pool, naming).flatMap((element) => {
    const labels = [...controlNames(element).slice(0, 3).flat(), nearbyText(element)];
    const rank = rankAmong([labels, labels.map((label) => label.replace(COURTESY, '')), columnNames(element)], naming);
    return rank === undefined ? [] : [{ element, rank, loose: false }];
  });
}

/** The field that holds "Hello World" now. */
export function fitsByValue(pool: Element[], naming: Naming): Fit[] {
  return fieldsAmong(pool, naming).flatMap((element) => {
    const isTyped = element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;
    const rank = rankAmong([[isTyped ? element.value : visibleText(element)]], naming);
    return rank === undefined ? [] : [{ element, rank, loose: false }];
  });
}

function fieldsAmong(pool: Element[], { kind }: Naming): Element[] {
  return pool.filter((each) => each.matches(FIELDS) && kindDistance(each, kind) !== undefined && isReachable(each));
}

/** What is read just before a field, or just after a box to tick, with no other field in between. */
export function nearbyText(field: Element): string {
  const way = field.matches(SELECTORS.checkable) ? 'nextSibling' : 'previousSibling';
  let from: Element | null = field;
  for (let level = 0; from && level < MOST_LEVELS; level += 1, from = renderedParent(from)) {
    for (let node = from[way]; node; node = node[way]) {
      if (node instanceof Element && [node, ...node.querySelectorAll(FIELDS)].some(isOtherField)) return '';
      const text = node instanceof Element ? visibleText(node) : node instanceof Text ? node.data.trim() : '';
      if (/[\p{L}\p{N}]/u.test(text)) return text;
    }
    if (from.matches(SELECTORS.record)) break;
  }
  return '';
}

const isOtherField = (element: Element): boolean => element.matches(FIELDS) && isVisible(element);

function columnNames(field: Element): string[] {
  const cell = field.closest(CELL);
  const first = cell?.closest(TABLE)?.querySelector(ROW);
  if (!cell || !first) return [];
  const headers = cellsOf(first).filter((header) => isColumnHeader(header) && cellsUnder(header).includes(cell));
  return headers.map((header) => visibleText(header));
}
