// Lays out what a visitor reaches by scrolling, and a screenshot would miss. Each function gives its own undoing.
import { ancestors } from './tree.ts';

type Undo = () => void;

/** A scrolling element that takes up this much of the viewport is the page. */
const MAIN_SHARE = 0.5;

/** The undoings are to be run last first. */
export function unfold(elements: Element[]): Undo[] {
  const deferred = elements.filter((element) => getComputedStyle(element).contentVisibility === 'auto');
  const undos = deferred.map((element) => restyle(element, { 'content-visibility': 'visible' }));
  const scroller = mainScroller(elements);
  if (!scroller) return undos;

  // It and all around it grow by what is hidden, much as they would in a taller window.
  const { scrollTop, scrollHeight, clientHeight } = scroller;
  const growth = [scroller, ...ancestors(scroller)].map((element) => ({
    element,
    height: element.getBoundingClientRect().height + scrollHeight - clientHeight,
    isFixed: getComputedStyle(element).position === 'fixed',
  }));
  undos.push(() => scroller.scrollTo({ top: scrollTop, behavior: 'instant' }));
  for (const { element, height, isFixed } of growth) {
    const size = { 'box-sizing': 'border-box', 'min-height': `${height}px` };
    undos.push(restyle(element, isFixed ? { ...size, position: 'absolute' } : size));
  }
  return undos;
}

function mainScroller(elements: Element[]): Element | undefined {
  // A margin or a header often lets the document scroll a little as well.
  const documentScrolls = (document.scrollingElement?.scrollHeight ?? 0) > 1.25 * innerHeight;
  if (window !== window.top || documentScrolls) return undefined;
  return elements.findLast(
    (element) =>
      element.scrollHeight > element.clientHeight + 1 &&
      element.clientWidth * element.clientHeight >= MAIN_SHARE * innerWidth * innerHeight &&
      /auto|scroll/.test(getComputedStyle(element).overflowY),
  );
}

function restyle(element: Element, properties: Record<string, string>): Undo {
  if (!(element instanceof HTMLElement)) return () => undefined;
  const { style } = element;
  const before = Object.keys(properties).map((name) => ({
    name,
    value: style.getPropertyValue(name),
    priority: style.getPropertyPriority(name),
  }));
  for (const [name, value] of Object.entries(properties)) style.setProperty(name, value, 'important');
  return () => {
    for (const { name, value, priority } of before) style.setProperty(name, value, priority);
  };
}
