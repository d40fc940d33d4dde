// CSS's painting order. The browser's own hit test stops at the window's edge, and scrolling would disturb the page.

/** Compared number by number. What is painted later is greater. */
export type Order = number[];

export interface Stacking {
  order: Order;
  /** Where its positioned descendants are stacked. */
  context: Order;
  /** Where the others are. */
  layer: Order;
}

/** Between the negative z-indexes and 0. */
const [BLOCK, FLOAT, INLINE] = [-0.75, -0.5, -0.25];

export const ROOT_STACKING: Stacking = { order: [], context: [], layer: [] };

/** Whether it holds its fixed descendants, as it does the absolute ones. */
export function holdsFixed(style: CSSStyleDeclaration): boolean {
  return (
    [style.transform, style.translate, style.scale, style.rotate, style.filter, style.backdropFilter].some(
      (value) => value !== 'none',
    ) ||
    /paint|layout|strict|content/.test(style.contain) ||
    style.willChange.includes('transform')
  );
}

/** `index` counts in document order. An item is a child of a flex or grid container. */
export function stackingOf(
  style: CSSStyleDeclaration,
  parent: Stacking,
  index: number,
  is: { item: boolean; holdingFixed: boolean; inTopLayer: boolean },
): Stacking {
  const { position, zIndex } = style;
  const hasIndex = zIndex !== 'auto' && (position !== 'static' || is.item);
  const isContext =
    hasIndex ||
    is.holdingFixed ||
    ['fixed', 'sticky'].includes(position) ||
    style.opacity !== '1' ||
    style.isolation === 'isolate' ||
    style.mixBlendMode !== 'normal' ||
    style.clipPath !== 'none';
  if (isContext || is.inTopLayer) {
    const order = is.inTopLayer ? [Infinity, index] : [...parent.context, hasIndex ? Number(zIndex) : 0, index];
    return { order, context: order, layer: order };
  }
  const { context, layer } = parent;
  const atomic = (order: Order): Stacking => ({ order, context, layer: order });
  if (position !== 'static') return atomic([...context, 0, index]);
  if (is.item || style.display.startsWith('inline-')) return atomic([...layer, INLINE, index]);
  if (style.cssFloat !== 'none') return atomic([...layer, FLOAT, index]);
  return { order: [...layer, style.display === 'inline' ? INLINE : BLOCK, index], context, layer };
}

export const orderOfText = ({ layer }: Stacking, index: number): Order => [...layer, INLINE, index];

export function compareOrders(a: Order, b: Order): number {
  const at = a.findIndex((number, index) => number !== b[index]);
  const [first, second] = [a[at], b[at]];
  return first === undefined || second === undefined ? a.length - b.length : first - second;
}
