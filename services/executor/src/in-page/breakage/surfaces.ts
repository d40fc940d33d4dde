// Which boxes lie at a place, and what they paint.
import { type Colour, colourOf } from './colours.ts';
import { MEDIA, type Part } from './layout.ts';
import { compareOrders, type Order } from './paint-order.ts';
import { hasSize, heightOf, intersection, type Point, type Rect, widthOf } from './rectangles.ts';
import { SpatialIndex } from './spatial-index.ts';

export interface Surface {
  part: Part;
  rect: Rect;
}

export class Surfaces {
  private readonly index: SpatialIndex<Surface>;

  constructor(parts: Part[]) {
    const surfaces = parts
      .filter(({ isVisible, isIgnored }) => isVisible && !isIgnored)
      .flatMap((part) => {
        const rects = part.block === part ? [part.rect] : [...part.element.getClientRects()];
        return rects.map((rect) => ({ part, rect: intersection(rect, part.clip.window) }));
      })
      .filter(({ rect }) => hasSize(rect))
      .sort((a, b) => compareOrders(a.part.stacking.order, b.part.stacking.order));
    this.index = new SpatialIndex(surfaces);
  }

  /** Bottom first. */
  touching(rect: Rect): Surface[] {
    return this.index.touching(rect);
  }
}

export const isAbove = ({ part }: Surface, order: Order): boolean => compareOrders(part.stacking.order, order) > 0;

export function holds({ part, rect }: Surface, { x, y }: Point): boolean {
  if (x < rect.left || x > rect.right || y < rect.top || y > rect.bottom) return false;
  if (part.style.borderRadius !== '50%') return true;
  const across = (x - part.rect.left) / widthOf(part.rect) - 0.5;
  const down = (y - part.rect.top) / heightOf(part.rect) - 0.5;
  return Math.hypot(across, down) <= 0.5;
}

export const backgroundOf = ({ style }: Part): Colour => colourOf(style.backgroundColor);

/** From 0 to 1: how much its own background colour hides. */
export const densityOf = (part: Part): number => backgroundOf(part)[3] * part.opacity;

export function showsPicture({ element, isPseudo, style, opacity }: Part): boolean {
  return opacity > 0 && (style.backgroundImage !== 'none' || (!isPseudo && element.matches(MEDIA)));
}
