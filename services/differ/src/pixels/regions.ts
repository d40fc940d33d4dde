import type { Box } from '@visual-uat/contracts';
import { frameOf } from './image.ts';
import type { Mask } from './mask.ts';

/** Changed pixels in touching cells of this size are one region, so a word is one and not its letters. */
const FINEST_CELL = 16;
const MOST_REGIONS = 50;

interface Extent {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Boxes that together hold every changed pixel, from the top of the page down. */
export function findRegions(changed: Mask, within: Box = frameOf(changed)): Box[] {
  for (let cell = FINEST_CELL; ; cell *= 2) {
    const extents = connectedExtents(changed, within, cell);
    if (extents.length > MOST_REGIONS) continue;
    return extents
      .filter((extent) => !extents.some((other) => other !== extent && holds(other, extent) && !holds(extent, other)))
      .map(({ left, top, right, bottom }) => ({ x: left, y: top, width: right - left + 1, height: bottom - top + 1 }))
      .sort((a, b) => a.y - b.y || a.x - b.x);
  }
}

function connectedExtents(changed: Mask, within: Box, cell: number): Extent[] {
  // A spare column keeps the end of a row from touching the start of the next.
  const columns = Math.ceil(changed.width / cell) + 1;
  const cells = new Map<number, Extent>();
  changed.forEachRun(within, (left, right, y) => {
    for (let x = left; x < right; x = (Math.floor(x / cell) + 1) * cell) {
      const key = Math.floor(y / cell) * columns + Math.floor(x / cell);
      const extent = cells.get(key) ?? { left: x, top: y, right: x, bottom: y };
      grow(extent, x, y);
      grow(extent, Math.min(right, (Math.floor(x / cell) + 1) * cell) - 1, y);
      cells.set(key, extent);
    }
  });

  const neighbours = [-columns - 1, -columns, -columns + 1, -1, 1, columns - 1, columns, columns + 1];
  const extents: Extent[] = [];
  for (const [first, extent] of cells) {
    cells.delete(first);
    const reached = [first];
    for (const key of reached) {
      for (const step of neighbours) {
        const next = cells.get(key + step);
        if (!next) continue;
        cells.delete(key + step);
        reached.push(key + step);
        grow(extent, next.left, next.top);
        grow(extent, next.right, next.bottom);
      }
    }
    extents.push(extent);
  }
  return extents;
}

function grow(extent: Extent, x: number, y: number): void {
  extent.left = Math.min(extent.left, x);
  extent.top = Math.min(extent.top, y);
  extent.right = Math.max(extent.right, x);
  extent.bottom = Math.max(extent.bottom, y);
}

function holds(outer: Extent, inner: Extent): boolean {
  return (
    outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right && outer.bottom >= inner.bottom
  );
}
