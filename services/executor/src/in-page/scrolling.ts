// What scrolls when a person turns the wheel.
import { elementOf, idOf } from './ids.ts';
import { SELECTORS } from './kinds.ts';
import { allElements, ancestors, descendants } from './tree.ts';
import { isVisible } from './visibility.ts';

export const SCROLL_DIRECTIONS = ['top', 'bottom', 'up', 'down', 'left', 'right'] as const;
export type ScrollDirection = (typeof SCROLL_DIRECTIONS)[number];

export interface Pane {
  id: number;
  area: number;
  isPage: boolean;
}

/** As a browser's Page Down, which keeps a little of what was shown. */
const SCREENFUL = 0.875;
/** A page that overflows by less, as by its margins, is a frame around its panes. */
const LEAST_PAGE_OVERFLOW_PX = 40;

const isSideways = (direction: ScrollDirection): boolean => direction === 'left' || direction === 'right';
const areaOf = ({ clientWidth, clientHeight }: Element): number => clientWidth * clientHeight;
const overflowOf = (element: Element, sideways: boolean): number =>
  sideways ? element.scrollWidth - element.clientWidth : element.scrollHeight - element.clientHeight;
const styleOf = (element: Element, sideways: boolean): string =>
  getComputedStyle(element)[sideways ? 'overflowX' : 'overflowY'];

function scrolls(element: Element, sideways: boolean): boolean {
  // The root hands its overflow to the window, and so does the body of a root that has none.
  const root = document.documentElement;
  if (element === root || (element === document.body && getComputedStyle(root).overflow === 'visible')) return false;
  return overflowOf(element, sideways) > 1 && /auto|scroll/.test(styleOf(element, sideways)) && isVisible(element);
}

function largestPane(elements: Element[], sideways: boolean): Element | undefined {
  return elements.filter((element) => scrolls(element, sideways)).sort((a, b) => areaOf(b) - areaOf(a))[0];
}

/** An open dialog's pane; else the page; else, where the page does not scroll, its largest pane. */
export function mainPane(direction: ScrollDirection): Pane | undefined {
  const sideways = isSideways(direction);
  const elements = allElements();
  const dialog = elements.findLast((element) => element.matches(':modal,[aria-modal=true]') && isVisible(element));
  const page = document.scrollingElement ?? document.documentElement;
  const isLocked = [document.documentElement, document.body].some(
    (root) => root && /hidden|clip/.test(styleOf(root, sideways)),
  );
  const overflow = isLocked ? 0 : overflowOf(page, sideways);
  const pane =
    (dialog && paneAround(dialog, sideways)) ??
    (overflow < LEAST_PAGE_OVERFLOW_PX ? largestPane(elements, sideways) : undefined) ??
    (overflow > 0 ? page : undefined);
  return pane && { id: idOf(pane), area: areaOf(pane), isPage: overflow >= LEAST_PAGE_OVERFLOW_PX };
}

function paneAround(element: Element, sideways: boolean): Element | undefined {
  if (scrolls(element, sideways)) return element;
  return largestPane(descendants(element), sideways) ?? ancestors(element).find((holder) => scrolls(holder, sideways));
}

/** The pane that an element is, holds, heads or lies in; else the page. */
export function paneOf(id: number, direction: ScrollDirection): number {
  const [element, sideways] = [elementOf(id), isSideways(direction)];
  const next = element?.matches(`${SELECTORS.heading},label`) ? element.nextElementSibling : undefined;
  const headed = next && largestPane([next, ...descendants(next)], sideways);
  const pane = headed ?? (element && paneAround(element, sideways));
  return idOf(pane ?? document.scrollingElement ?? document.documentElement);
}

/** Whether it moved. With no `pixels`, by a screenful. */
export function scrollPane(id: number, direction: ScrollDirection, pixels: number): boolean {
  const pane = elementOf(id);
  if (!pane) return false;
  const { scrollLeft, scrollTop, scrollHeight, clientWidth, clientHeight } = pane;
  const [across, along] = [pixels || clientWidth * SCREENFUL, pixels || clientHeight * SCREENFUL];
  const moves: Record<ScrollDirection, ScrollToOptions> = {
    top: { top: -scrollHeight },
    bottom: { top: scrollHeight },
    up: { top: -along },
    down: { top: along },
    left: { left: -across },
    right: { left: across },
  };
  pane.scrollBy({ ...moves[direction], behavior: 'instant' });
  return pane.scrollLeft !== scrollLeft || pane.scrollTop !== scrollTop;
}

/** To the middle, clear of sticky bars; what is taller than the window, to its start. */
export function scrollIntoView(id: number): void {
  const element = elementOf(id);
  const block = element && element.getBoundingClientRect().height > innerHeight ? 'start' : 'center';
  element?.scrollIntoView({ block, inline: 'nearest', behavior: 'instant' });
}
