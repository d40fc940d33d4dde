// Lays out what a visitor reaches by scrolling, and a screenshot would miss. The undoings are to be run last first.
import { isWithinIgnored } from '../ignored.ts';
import { SELECTORS } from '../kinds.ts';
import { ancestors, descendants, outermost } from '../tree.ts';
import type { Undo } from './mute.ts';
import { restyle, undoAll } from './restyle.ts';

/** A scrolling element that takes up this much of the viewport is the page. */
const MAIN_SHARE = 0.5;
/** A smaller pane that holds more than this is a long or a virtual list, and stays as it is. */
const TALLEST_PANE = 5000;
const VAST_PX = 60_000;
const MOST_PANES = 20;

export function renderDeferred(elements: Element[]): Undo[] {
  return (
    elements
      .filter((element) => getComputedStyle(element).contentVisibility === 'auto')
      // On screen, `auto` contains the element in these ways too.
      .map((element) => restyle(element, { 'content-visibility': 'visible', contain: 'content' }))
  );
}

export function scrollsDown(element: Element): boolean {
  return (
    element.scrollHeight > element.clientHeight + 1 &&
    element.clientHeight > 0 &&
    /auto|scroll/.test(getComputedStyle(element).overflowY) &&
    !passesOverflowToWindow(element)
  );
}

function passesOverflowToWindow(element: Element): boolean {
  return element === document.body && getComputedStyle(document.documentElement).overflow === 'visible';
}

/** The panes that an app scrolls in when its document does not: the one main pane, or the columns that share the window. */
export function mainScrollers(elements: Element[]): Element[] {
  // A margin or a header often lets the document scroll a little as well.
  const documentScrolls = (document.scrollingElement?.scrollHeight ?? 0) > 1.25 * innerHeight;
  if (window !== window.top || documentScrolls) return [];
  const scrollers = elements.filter((element) => scrollsDown(element) && !isVastAndEmpty(element));
  const main = scrollers.findLast(
    ({ clientWidth, clientHeight }) => clientWidth * clientHeight >= MAIN_SHARE * innerWidth * innerHeight,
  );
  const columns = scrollers.filter(
    (element) =>
      element.clientHeight >= 0.7 * innerHeight && element.scrollHeight <= TALLEST_PANE && element.clientWidth > 0,
  );
  const isApart = (element: Element): boolean => !main || !(element.contains(main) || main.contains(element));
  return [...(main ? [main] : []), ...outermost(columns.filter((element) => isApart(element) && isOnScreen(element)))];
}

/** A virtual list, which holds only the rows in view. Unfolded, it would be a blank image past the limit. */
function isVastAndEmpty(scroller: Element): boolean {
  const { scrollHeight } = scroller;
  return scrollHeight > VAST_PX && descendants(scroller).length < scrollHeight / 100;
}

function isOnScreen(element: Element): boolean {
  const { left, right } = element.getBoundingClientRect();
  return right > 0 && left < innerWidth && element.checkVisibility({ checkVisibilityCSS: true, checkOpacity: true });
}

/** They and all around them grow by the most that one hides, much as they would in a taller window. */
export function unfoldMain(scrollers: Element[]): Undo[] {
  const hidden = Math.max(...scrollers.map(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight));
  const around = new Set(scrollers.flatMap((scroller) => [scroller, ...ancestors(scroller)]));
  return [...scrollers.map(keepScroll), ...grow([...around], hidden)];
}

/** Smaller panes, in a dialog or where the page makes room for them. One that would be cut off or lie over something stays folded. */
export function unfoldPanes(elements: Element[]): Undo[] {
  return elements
    .filter(
      (element) => scrollsDown(element) && element.scrollHeight <= TALLEST_PANE && !element.matches('select,html,body'),
    )
    .filter((pane) => isOnScreen(pane) && !isWithinIgnored(pane))
    .slice(0, MOST_PANES)
    .reverse()
    .flatMap((pane) => {
      const chain = [pane, ...ancestors(pane)].filter((holder) => !isPageItself(holder));
      const floating = chain.findLastIndex((holder) => !isInFlow(holder));
      const dialog = chain.slice(0, floating + 1);
      if (floating >= 0 && !dialog.some((holder) => holder.matches(SELECTORS.dialog))) return [];
      const holders = (floating >= 0 ? dialog : chain).slice(1);
      const spills = holders.map(spillOf);
      const top = pane.getBoundingClientRect().top;
      // Half of its own height is left blank below, so that a change to that height still shows.
      const growth = spillOf(pane) + Math.round(pane.clientHeight / 2);
      const undos = [keepScroll(pane), ...(floating >= 0 ? growDialog(dialog, growth) : grow([pane], growth))];
      const isClear = holders.every((holder, index) => spillOf(holder) <= (spills[index] ?? 0) + 1);
      if (isClear && (floating < 0 || Math.abs(pane.getBoundingClientRect().top - top) <= 1)) return undos;
      undoAll(undos);
      return [];
    });
}

/** What is fixed would not lengthen the page. */
function grow(elements: Element[], by: number): Undo[] {
  const sizes = elements.map((element) => ({
    'box-sizing': 'border-box',
    'min-height': `${element.getBoundingClientRect().height + by}px`,
    ...(getComputedStyle(element).position === 'fixed' && { position: 'absolute' }),
  }));
  return elements.map((element, index) => restyle(element, sizes[index] ?? {}));
}

/** `dialog` leads from a pane out to what floats. It grows downwards, however it is centred. */
function growDialog(dialog: Element[], by: number): Undo[] {
  const [pane, outer] = [dialog[0], dialog.at(-1)];
  if (!pane || !outer) return [];
  const { top } = pane.getBoundingClientRect();
  const { marginTop } = getComputedStyle(outer);
  const undos = [...grow(dialog, by), restyle(outer, { 'margin-top': marginTop })];
  const drift = pane.getBoundingClientRect().top - top;
  return [...undos, restyle(outer, { 'margin-top': `${Number.parseFloat(marginTop) - drift}px` })];
}

const isInFlow = (element: Element): boolean => /static|relative/.test(getComputedStyle(element).position);
const spillOf = ({ scrollHeight, clientHeight }: Element): number => scrollHeight - clientHeight;

function isPageItself(element: Element): boolean {
  return element.matches('html,body') && getComputedStyle(element).overflowY === 'visible';
}

export function keepScroll(element: Element): Undo {
  const { scrollTop, scrollLeft } = element;
  return () => element.scrollTo({ top: scrollTop, left: scrollLeft, behavior: 'instant' });
}
