// Whether an action that is under way has to wait for the page.
import { elementOf } from './ids.ts';
import { listenFirst } from './native.ts';
import { beforeHover } from './pointer.ts';
import { ancestors } from './tree.ts';

let awaited: string[] = [];
let hasBegun = false;

export function watchActions(): void {
  listenFirst(window, ['pointermove', 'pointerdown', 'keydown', 'input'], ({ type }) => {
    hasBegun ||= awaited.includes(type);
  });
}

export function beforeAction(isHover: boolean): void {
  awaited = isHover ? ['pointermove'] : ['pointerdown', 'keydown', 'input'];
  hasBegun = false;
  if (isHover) beforeHover();
}

/** `obstructed`: the element is disabled, hidden, or under something else. What the action itself causes is not that. */
export function stateOfAction(id: number): 'begun' | 'obstructed' | 'free' {
  if (hasBegun) return 'begun';
  const element = elementOf(id);
  return element?.isConnected && isObstructed(element) ? 'obstructed' : 'free';
}

function isObstructed(element: Element): boolean {
  if (element.matches(':disabled') || element.closest('[aria-disabled=true]')) return true;
  if (!element.checkVisibility({ checkVisibilityCSS: true })) return true;
  const { x, y, width, height } = element.getClientRects()[0] ?? element.getBoundingClientRect();
  const root = element.getRootNode();
  const hit = (root instanceof ShadowRoot ? root : document).elementFromPoint(x + width / 2, y + height / 2);
  return hit !== null && hit !== element && !ancestors(hit).includes(element);
}
