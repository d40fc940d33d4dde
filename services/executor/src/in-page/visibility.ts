import type { Box } from '@visual-uat/contracts';
import { ancestors, renderedParent } from './tree.ts';

export function boxOf(element: Element): Box {
  const { x, y, width, height } = element.getBoundingClientRect();
  return {
    x: Math.round(x + scrollX),
    y: Math.round(y + scrollY),
    width: Math.round(width),
    height: Math.round(height),
  };
}

/** Whether a person could see the element, scrolling if need be. */
export function isVisible(element: Element): boolean {
  if (!isPainted(element)) return false;
  const rect = element.getBoundingClientRect();
  // An element whose children all float or are positioned has no size of its own.
  if (rect.width === 0 || rect.height === 0) return [...element.children].some(isVisible);
  const { position } = getComputedStyle(element);
  return isInView(rect, position === 'fixed' ? null : renderedParent(element), position);
}

export function isTextVisible(range: Range, parent: Element): boolean {
  if (!isPainted(parent) || parent.matches('details:not([open])') || isTransparent(parent)) return false;
  return isInView(range.getBoundingClientRect(), parent, 'static');
}

/** Transparent text still shows when a gradient is clipped to it, or when it has an outline. */
function isTransparent(element: Element): boolean {
  const { color, textShadow, webkitTextStrokeWidth } = getComputedStyle(element);
  if (!/^rgba\(.*, 0\)$/.test(color) || textShadow !== 'none' || webkitTextStrokeWidth !== '0px') return false;
  return ![element, ...ancestors(element)].some((holder) => getComputedStyle(holder).backgroundClip === 'text');
}

function isPainted(element: Element): boolean {
  const { display, visibility } = getComputedStyle(element);
  if (visibility !== 'visible') return false;
  let boxed: Element | null = element;
  if (display === 'contents') {
    while (boxed && getComputedStyle(boxed).display === 'contents') boxed = renderedParent(boxed);
  }
  return boxed?.checkVisibility({ checkOpacity: true }) ?? false;
}

/** False for what is clipped to nothing or parked outside the page, as text for screen readers and closed drawers are. */
function isInView(rect: DOMRect, from: Element | null, ownPosition: string): boolean {
  let { left, top, right, bottom } = rect;
  let position = ownPosition;
  for (let holder = from; holder && holder !== document.documentElement; holder = renderedParent(holder)) {
    const style = getComputedStyle(holder);
    const isEscaped = position === 'absolute' && style.position === 'static' && style.transform === 'none';
    if (isEscaped || style.display === 'contents') continue;
    if (/^rect\([01]px,? [01]px,? [01]px,? [01]px\)$/.test(style.clip) || style.clipPath === 'inset(50%)') return false;
    if (style.overflow !== 'visible' && style.display !== 'inline' && holder !== document.body) {
      const clip = holder.getBoundingClientRect();
      const [scrollsX, scrollsY] = [style.overflowX, style.overflowY].map((overflow) => /auto|scroll/.test(overflow));
      if (style.overflowX !== 'visible') {
        [left, right] = scrollsX ? [clip.left, clip.right] : [Math.max(left, clip.left), Math.min(right, clip.right)];
      }
      if (style.overflowY !== 'visible') {
        [top, bottom] = scrollsY ? [clip.top, clip.bottom] : [Math.max(top, clip.top), Math.min(bottom, clip.bottom)];
      }
    }
    position = style.position;
    if (position === 'fixed') break;
  }
  const isEmpty = rect.width === 0 || rect.height === 0 || right - left <= 1 || bottom - top <= 1;
  if (isEmpty) return false;
  if (position === 'fixed') return right > 0 && bottom > 0 && left < innerWidth && top < innerHeight;
  return bottom + scrollY > 0 && (isSidewaysScrollLocked() ? right > 0 && left < innerWidth : right + scrollX > 0);
}

function isSidewaysScrollLocked(): boolean {
  return [document.documentElement, document.body].some(
    (root) => root && /hidden|clip/.test(getComputedStyle(root).overflowX),
  );
}
