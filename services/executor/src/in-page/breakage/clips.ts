// What cuts off or scrolls a box's content.
import type { Part } from './layout.ts';
import { EVERYWHERE, intersection, type Rect } from './rectangles.ts';

export type Overflow = 'visible' | 'hidden' | 'scroll';

export interface Clip {
  /** Absent for the edge of the page. */
  part?: Part;
  rect: Rect;
  x: Overflow;
  y: Overflow;
  outer?: Clip;
  /** What it and the outer clips let through. */
  window: Rect;
  /** What they let through at some scroll position. */
  reach: Rect;
}

const overflowOf = (value: string): Overflow =>
  value === 'visible' ? 'visible' : /hidden|clip/.test(value) ? 'hidden' : 'scroll';

/** The element whose overflow is the viewport's. */
export function viewportOwner(): Element {
  const root = document.documentElement;
  return getComputedStyle(root).overflow === 'visible' ? (document.body ?? root) : root;
}

export const scrollsSideways = (): boolean => overflowOf(getComputedStyle(viewportOwner()).overflowX) !== 'hidden';

export const isRightToLeft = (): boolean =>
  getComputedStyle(document.body ?? document.documentElement).direction === 'rtl';

/** Nothing scrolls past the top, or past the side on which lines start. */
export function pageClip(): Clip {
  const [left, right] = [-scrollX, innerWidth - scrollX];
  const rect = {
    left: scrollsSideways() && isRightToLeft() ? -Infinity : left,
    top: -scrollY,
    right: scrollsSideways() && !isRightToLeft() ? Infinity : right,
    bottom: Infinity,
  };
  return { rect, x: 'hidden', y: 'hidden', window: rect, reach: rect };
}

export function fixedClip(): Clip {
  const window = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  return { rect: { ...window, bottom: Infinity }, x: 'hidden', y: 'hidden', window, reach: window };
}

/** The clip of a part's content. */
export function clipInside(part: Part, outer: Clip): Clip {
  const { style, rect: border, element } = part;
  const isContained = /paint|strict|content/.test(style.contain);
  if (style.overflow === 'visible' && !isContained) return outer;
  if (/^(inline|contents|table-row.*)$/.test(style.display) || element === document.documentElement) return outer;
  if (element === document.body && element === viewportOwner()) return outer;

  const [x = 'hidden', y = 'hidden'] =
    style.overflow === 'visible' ? [] : [style.overflowX, style.overflowY].map(overflowOf);
  const rect = {
    left: x === 'visible' ? -Infinity : border.left + Number.parseFloat(style.borderLeftWidth),
    top: y === 'visible' ? -Infinity : border.top + Number.parseFloat(style.borderTopWidth),
    right: x === 'visible' ? Infinity : border.right - Number.parseFloat(style.borderRightWidth),
    bottom: y === 'visible' ? Infinity : border.bottom - Number.parseFloat(style.borderBottomWidth),
  };
  const window = intersection(rect, outer.window);
  const reach = intersection(rect, outer.reach);
  if (reach.left < reach.right && reach.top < reach.bottom) {
    if (x === 'scroll') [reach.left, reach.right] = [EVERYWHERE.left, EVERYWHERE.right];
    if (y === 'scroll') [reach.top, reach.bottom] = [EVERYWHERE.top, EVERYWHERE.bottom];
  }
  return { part, rect, x, y, outer, window, reach };
}
