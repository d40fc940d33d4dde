/** In the viewport. An edge may be infinite. */
export interface Rect {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Point {
  x: number;
  y: number;
}

export const EVERYWHERE: Rect = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };

export const widthOf = ({ left, right }: Rect): number => Math.max(0, right - left);
export const heightOf = ({ top, bottom }: Rect): number => Math.max(0, bottom - top);
export const areaOf = (rect: Rect): number => widthOf(rect) * heightOf(rect);

/** Text for screen readers is kept in a box of one pixel. */
export const hasSize = (rect: Rect): boolean => widthOf(rect) > 2 && heightOf(rect) > 2;

export function rectOf({ left, top, right, bottom }: Rect): Rect {
  return { left, top, right, bottom };
}

export function intersection(a: Rect, b: Rect): Rect {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

export function union(a: Rect, b: Rect): Rect {
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}

/** From 0 to 1 across and down. */
export function pointIn(rect: Rect, across = 0.5, down = 0.5): Point {
  return { x: rect.left + across * widthOf(rect), y: rect.top + down * heightOf(rect) };
}

/** Whether each covers most of the other. */
export function coincide(a: Rect, b: Rect): boolean {
  return areaOf(intersection(a, b)) > 0.7 * Math.max(areaOf(a), areaOf(b));
}

export const windowRect = (): Rect => ({ left: 0, top: 0, right: innerWidth, bottom: innerHeight });
