// Where a person takes hold of a thing, and where they let go of it. Points are in this document's window.
import { elementOf, idOf } from './ids.ts';
import { SELECTORS } from './kinds.ts';
import type { Point } from './pointer.ts';
import { ancestors, descendants, outermost } from './tree.ts';
import { isVisible } from './visibility.ts';

export interface Aim {
  point: Point;
  /** The axis along which its list runs. */
  axis: 'x' | 'y';
}

const ITEMS = `[draggable=true],[aria-roledescription=sortable],[aria-roledescription=draggable],${SELECTORS.record}`;
const HANDLES =
  '[class*=handle i],[class*=grip i],[class*=dragarea i],[data-handle],[data-drag-handle],[aria-label*=drag i],[title*=drag i]';
const SLIDERS = '[role=slider],input[type=range]';
const THUMB_PX = 16;
/** How far into an item `before` is, and `after` from its end. */
const EDGE = 0.2;

const looksDraggable = (element: Element): boolean => /grab|move/.test(getComputedStyle(element).cursor);
const isLike = (a: Element, b: Element): boolean => a.localName === b.localName && a.classList[0] === b.classList[0];

/** The row, card or tile that an element is a part of. */
function itemOf(element: Element): Element {
  const chain = [element, ...ancestors(element)].filter((each) => !each.matches('body,html'));
  const hasTwin = (each: Element): boolean =>
    getComputedStyle(each).display !== 'inline' &&
    !each.matches('td,th') &&
    [each.previousElementSibling, each.nextElementSibling].some((other) => other && isLike(each, other));
  return chain.find((each) => each.matches(ITEMS) || (each.classList.length > 0 && hasTwin(each))) ?? element;
}

/** The element itself, or its slider's thumb, or the one handle of its item. */
export function gripOf(id: number): number {
  const element = elementOf(id);
  if (!element || element.matches(SLIDERS) || looksDraggable(element)) return id;
  const single = (root: Element, fits: (each: Element) => boolean): Element | undefined => {
    const [first, second] = outermost(descendants(root).filter((each) => fits(each) && isVisible(each)));
    return second ? undefined : first;
  };
  const control = element.closest('label')?.control;
  const thumb = control?.matches(SLIDERS) ? control : single(element, (each) => each.matches(SLIDERS));
  const isHandle = (each: Element): boolean =>
    looksDraggable(each) || (each.matches(HANDLES) && !/resiz/i.test(each.getAttribute('class') ?? ''));
  return idOf(thumb ?? single(itemOf(element), isHandle) ?? element);
}

export function pointOfGrip(id: number): Point | undefined {
  const element = elementOf(id);
  if (!element?.isConnected) return undefined;
  const { x, y, width, height } = element.getBoundingClientRect();
  if (!(element instanceof HTMLInputElement && element.type === 'range'))
    return { x: x + width / 2, y: y + height / 2 };
  const [min, max] = [Number(element.min || 0), Number(element.max || 100)];
  const share = (element.valueAsNumber - min) / (max - min || 1);
  const fromLeft = getComputedStyle(element).direction === 'rtl' ? 1 - share : share;
  return { x: x + THUMB_PX / 2 + fromLeft * (width - THUMB_PX), y: y + height / 2 };
}

/** With a side, the item that the target is a part of. Without, a column's list in place of the column or its heading. */
export function zoneOf(id: number, sourceId: number | null, hasSide: boolean): number {
  const [target, source] = [elementOf(id), sourceId === null ? undefined : elementOf(sourceId)];
  if (!target) return id;
  if (hasSide) return idOf(itemOf(target));
  const item = source && itemOf(source);
  const home = item?.parentElement;
  if (
    !item ||
    !home ||
    [target, ...ancestors(target)].some(
      (each) => isLike(each, item) && each.parentElement && isLike(each.parentElement, home),
    )
  )
    return id;
  if (isLike(target, home) || (home.localName === 'div' && home.classList.length === 0)) return id;
  const around = target.closest(`${SELECTORS.heading},header,[class*=title],[class*=head]`)
    ? ancestors(target).slice(0, 2)
    : [];
  for (const box of [target, ...around]) {
    const [list, other] = descendants(box).filter((each) => isLike(each, home) && each.checkVisibility());
    if (list) return other || list === home ? id : idOf(list);
  }
  return id;
}

/** Scrolls the zone into view. Undefined when it has gone. */
export function aimAt(id: number, side: string): Aim | undefined {
  const zone = elementOf(id);
  if (!zone?.isConnected) return undefined;
  // Items slide to their new places, and where they end is what counts.
  for (const animation of document.getAnimations()) if (animation instanceof CSSTransition) animation.finish();
  zone.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
  const { left, top, right, bottom } = zone.getBoundingClientRect();
  const axis = isInRow(zone) ? 'x' : 'y';
  const share = { before: EDGE, after: 1 - EDGE }[side] ?? 0.5;
  const within = (start: number, end: number, limit: number, part: number): number =>
    Math.max(start, 0) + part * (Math.min(end, limit) - Math.max(start, 0));
  const point = {
    x: within(left, right, innerWidth, axis === 'x' ? share : 0.5),
    y: within(top, bottom, innerHeight, axis === 'y' ? share : 0.5),
  };
  return { point, axis };
}

/** By the layout, which the offsets of a drag under way leave alone. */
function isInRow(item: Element): boolean {
  const isBeside = (other: Element | null): boolean =>
    other instanceof HTMLElement &&
    item instanceof HTMLElement &&
    other.offsetTop === item.offsetTop &&
    other.offsetLeft !== item.offsetLeft;
  return isBeside(item.previousElementSibling) || isBeside(item.nextElementSibling);
}
