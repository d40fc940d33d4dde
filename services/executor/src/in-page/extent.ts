// The parts of a document that a checkpoint can be of, in its page's coordinates.
import type { Box } from '@visual-uat/contracts';
import { elementOf } from './ids.ts';

export function pageSize(): { width: number; height: number } {
  const { scrollWidth, scrollHeight } = document.scrollingElement ?? document.documentElement;
  return { width: Math.max(scrollWidth, innerWidth), height: Math.max(scrollHeight, innerHeight) };
}

export function windowBox(): Box {
  return { x: Math.round(scrollX), y: Math.round(scrollY), width: innerWidth, height: innerHeight };
}

/** Its edges are rounded as the browser rounds them for painting. */
export function boxOfElement(id: number): Box | undefined {
  const element = elementOf(id);
  if (!element) return undefined;
  let rect = element.getBoundingClientRect();
  if (rect.width === 0 || rect.height === 0) {
    // An element whose children all float has no size of its own.
    const contents = new Range();
    contents.selectNodeContents(element);
    rect = contents.getBoundingClientRect();
  }
  const [x, y] = [Math.round(rect.left + scrollX), Math.round(rect.top + scrollY)];
  return { x, y, width: Math.round(rect.right + scrollX) - x, height: Math.round(rect.bottom + scrollY) - y };
}
