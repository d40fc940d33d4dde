import type { Box } from '@visual-uat/contracts';

export interface Offset {
  dx: number;
  dy: number;
}

export const NOWHERE: Box = { x: 0, y: 0, width: 0, height: 0 };
export const IN_PLACE: Offset = { dx: 0, dy: 0 };

export const rightOf = ({ x, width }: Box): number => x + width;
export const bottomOf = ({ y, height }: Box): number => y + height;
export const areaOf = ({ width, height }: Box): number => width * height;
export const hasArea = (box: Box): boolean => areaOf(box) > 0;
export const isSameSize = (a: Box, b: Box): boolean => a.width === b.width && a.height === b.height;

export const offsetOf = (from: Box, to: Box): Offset => ({ dx: to.x - from.x, dy: to.y - from.y });
export const isSameOffset = (a: Offset, b: Offset): boolean => a.dx === b.dx && a.dy === b.dy;
export const reversed = ({ dx, dy }: Offset): Offset => ({ dx: -dx, dy: -dy });
export const shifted = (box: Box, { dx, dy }: Offset): Box => ({ ...box, x: box.x + dx, y: box.y + dy });

/** A box without area stays without. */
export function grown(box: Box, by: number): Box {
  if (!hasArea(box)) return NOWHERE;
  return {
    x: box.x - by,
    y: box.y - by,
    width: Math.max(0, box.width + 2 * by),
    height: Math.max(0, box.height + 2 * by),
  };
}

export function intersection(a: Box, b: Box): Box {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const [width, height] = [Math.min(rightOf(a), rightOf(b)) - x, Math.min(bottomOf(a), bottomOf(b)) - y];
  return width > 0 && height > 0 ? { x, y, width, height } : NOWHERE;
}

export function holds(outer: Box, inner: Box): boolean {
  return (
    outer.x <= inner.x && outer.y <= inner.y && rightOf(outer) >= rightOf(inner) && bottomOf(outer) >= bottomOf(inner)
  );
}

/** The smallest box around all that have an area. */
export function around(boxes: Box[]): Box {
  const [first = NOWHERE, ...rest] = boxes.filter(hasArea);
  return rest.reduce((a, b) => {
    const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
    return { x, y, width: Math.max(rightOf(a), rightOf(b)) - x, height: Math.max(bottomOf(a), bottomOf(b)) - y };
  }, first);
}

/** Four strips along the edges, each reaching this far inwards and outwards. */
export function edgesOf(box: Box, inwards: number, outwards: number): Box[] {
  const outer = grown(box, outwards);
  const depth = inwards + outwards;
  return [
    { ...outer, height: depth },
    { ...outer, y: bottomOf(outer) - depth, height: depth },
    { ...outer, width: depth },
    { ...outer, x: rightOf(outer) - depth, width: depth },
  ].map((strip) => intersection(strip, outer));
}
