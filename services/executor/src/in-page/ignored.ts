// The elements that a checkpoint leaves out, for as long as the page is held still.
import type { Box } from '@visual-uat/contracts';
import { ancestors, descendants, outermost, renderedParent } from './tree.ts';

let selector = '[data-visual-uat-ignore]';

/** Gives the one selector that matches them all. */
export function setIgnored(selectors: string[]): string {
  selector = ['[data-visual-uat-ignore]', ...selectors].join();
  return selector;
}

export function isIgnored(element: Element): boolean {
  return element.matches(selector);
}

export function isWithinIgnored(element: Element): boolean {
  const parent = renderedParent(element);
  return isIgnored(element) || (parent !== null && isWithinIgnored(parent));
}

/** In this document's page. The part that a pane or a frame cuts off is left out, since something else shows there. */
export function ignoredBoxes(): Box[] {
  return outermost(descendants(document.documentElement).filter(isIgnored)).flatMap((element) => {
    if (!element.checkVisibility({ checkVisibilityCSS: true })) return [];
    const rects = [element, ...ancestors(element).filter(cutsOff)].map((box) => box.getBoundingClientRect());
    if (window !== window.top) rects.push(new DOMRect(0, 0, innerWidth, innerHeight));
    const x = Math.floor(Math.max(...rects.map(({ left }) => left)) + scrollX);
    const y = Math.floor(Math.max(...rects.map(({ top }) => top)) + scrollY);
    const width = Math.ceil(Math.min(...rects.map(({ right }) => right)) + scrollX) - x;
    const height = Math.ceil(Math.min(...rects.map(({ bottom }) => bottom)) + scrollY) - y;
    return width > 0 && height > 0 ? [{ x, y, width, height }] : [];
  });
}

function cutsOff(element: Element): boolean {
  const { overflow, display } = getComputedStyle(element);
  return overflow !== 'visible' && !['inline', 'contents'].includes(display) && !element.matches('html,body');
}
