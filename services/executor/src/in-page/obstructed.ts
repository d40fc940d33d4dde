import { elementOf } from './ids.ts';
import { ancestors } from './tree.ts';

/** Whether an action on the element has to wait for the page: it is disabled, hidden, or under something else. */
export function isObstructed(id: number): boolean {
  const element = elementOf(id);
  if (!element?.isConnected) return false;
  if (element.matches(':disabled,[readonly]') || element.closest('[aria-disabled=true]')) return true;
  if (!element.checkVisibility({ checkVisibilityCSS: true })) return true;
  const { x, y, width, height } = element.getClientRects()[0] ?? element.getBoundingClientRect();
  const root = element.getRootNode();
  const hit = (root instanceof ShadowRoot ? root : document).elementFromPoint(x + width / 2, y + height / 2);
  return hit !== null && hit !== element && !ancestors(hit).includes(element);
}
