// Where the pointer is, and what the latest click has opened.
import { listenFirst } from './native.ts';
import { allElements, descendants } from './tree.ts';

export interface Point {
  x: number;
  y: number;
}

let point: Point | undefined;
/** What showed before the latest Hover steps, until a click on any of that. */
let shownBeforeHover: WeakSet<Element> | undefined;
let clicked: Element | undefined;
let shownBefore: WeakSet<Element> | undefined;

const isShown = (element: Element): boolean => element.checkVisibility({ checkVisibilityCSS: true });
const shownNow = (): Element[] => allElements().filter(isShown);

export function watchPointer(): void {
  listenFirst(window, ['pointermove', 'pointerdown'], (event) => {
    if (!(event instanceof PointerEvent && event.isTrusted)) return;
    point = { x: event.clientX, y: event.clientY };
    if (event.type !== 'pointerdown') return;
    clicked = event.composedPath().find((target) => target instanceof Element);
    if (clicked && shownBeforeHover?.has(clicked)) shownBeforeHover = undefined;
    shownBefore = new WeakSet(shownNow());
  });
}

export function notePage(): void {
  shownBefore ??= new WeakSet(shownNow());
}

/** It did not show before the latest click. */
export function hasJustAppeared(element: Element): boolean {
  return shownBefore?.has(element) === false;
}

export function beforeHover(): void {
  shownBeforeHover ??= new WeakSet(shownNow());
}

/** The innermost element under the pointer. */
export function hovered(): Element | undefined {
  // In quirks mode, `:hover` alone matches links only.
  return allElements().findLast((element) => element.matches(':is(*):hover'));
}

/** Undefined unless the pointer is in this document itself, and has moved there. */
export function findPointer(): { point: Point; isInHoverMenu: boolean; hasOpenedNearby: boolean } | undefined {
  const element = point && hovered();
  if (!point || !element || element.matches('iframe,frame')) return undefined;
  const isInHoverMenu = shownBeforeHover !== undefined && (clicked?.matches(':is(*):hover') ?? false);
  return { point, isInHoverMenu, hasOpenedNearby: hasOpenedNearby() };
}

/** A menu, a dialog or a message that floats over the page, and was not there before the latest click. */
export function hasOpenedSomething(): boolean {
  if (clicked?.isConnected && clicked.closest('[aria-expanded=true]')) return true;
  return shownNow().some(
    (element) =>
      shownBefore?.has(element) === false &&
      element.clientHeight > 0 &&
      !element.matches('[role=tooltip]') &&
      /absolute|fixed/.test(getComputedStyle(element).position),
  );
}

/** Whether the latest click showed something beside what it was on, which may close when the pointer leaves. */
function hasOpenedNearby(): boolean {
  const around = clicked?.isConnected ? clicked.parentElement?.parentElement : undefined;
  const isNew = (element: Element): boolean => shownBefore?.has(element) === false && isShown(element);
  return around ? hasOpenedSomething() || descendants(around).some(isNew) : false;
}
