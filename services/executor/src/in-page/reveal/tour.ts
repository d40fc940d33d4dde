// Scrolls through a page that listens to scrolling, and back, so that it loads and shows what it would for a visitor.
import { hasOpenedSomething } from '../pointer.ts';
import { finishAnimations } from '../still/animations.ts';
import { mute, type Undo } from '../still/mute.ts';
import { restyle, undoAll } from '../still/restyle.ts';
import { keepScroll, mainScrollers } from '../still/unfold.ts';
import { date, skipTo, timeline } from '../time/clock.ts';
import { paceReactions } from '../time/pace.ts';
import { allElements } from '../tree.ts';
import { holdIntersections } from './intersections.ts';
import { hearsScrolling } from './scroll-listeners.ts';

const STRIDE = 0.75;
const MOST_STOPS = 100;
/** A page that has grown this often when its end came near is endless. */
const MOST_GROWTHS = 3;
/** A throttled listener must see time pass between two stops. */
const STOP_MS = 120;
/** Tours of two lengths end at one time. */
const TOUR_MS = 5000;
const REVEALING = ['opacity', 'visibility', 'transform', 'translate', 'scale', 'rotate', 'filter', 'clip-path'];

interface Tour {
  scroller: Element;
  hidden: Set<Element>;
  lastOldId: number;
  startDate: number;
  stops: number;
  growths: number;
  /** The scroller's height at the latest stop, if that was near its end. */
  heightAtEnd: number | undefined;
  goBack: Undo;
  undos: Undo[];
}

let tour: Tour | undefined;
/** How each looked when it showed most. */
const revealed = new Map<Element, Record<string, string>>();
/** Where an endless page was left, so that the next checkpoint does not load more of it. */
let endless: { address: string; top: number } | undefined;

function isHidden(element: Element): boolean {
  const { opacity, visibility } = getComputedStyle(element);
  return opacity === '0' || visibility === 'hidden';
}

function isOutOfView(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return top > innerHeight / 2 || bottom < 0;
}

/** The browser animates it, and no listener does. */
function followsScrolling(element: Element): boolean {
  return element.getAnimations().some(({ timeline }) => !(timeline instanceof DocumentTimeline));
}

/** False when there is no need, or when scrolling would do more harm than good. */
export function beginTour(keepsHover: boolean): boolean {
  revealed.clear();
  const elements = allElements();
  const scroller = mainScrollers(elements)[0] ?? document.scrollingElement;
  if (!scroller || scroller.scrollHeight <= scroller.clientHeight || !hearsScrolling(scroller)) return false;
  const boxed = elements.filter((element) => element.checkVisibility());
  const isPinned = (element: Element | null): boolean =>
    element !== null && (/fixed|sticky/.test(getComputedStyle(element).position) || isPinned(element.parentElement));
  const hidden = boxed.filter(
    (element) => isHidden(element) && isOutOfView(element) && !isPinned(element) && !followsScrolling(element),
  );
  // Menus and tooltips often close when the page scrolls.
  const isAwaited = (element: Element): boolean =>
    getComputedStyle(element).position !== 'absolute' && element.clientHeight > 0;
  const hasMore = hidden.some(isAwaited) || boxed.some((element) => element.matches('img[data-src]:not([src])'));
  if (!hasMore && (keepsHover || hasOpenedSomething())) return false;

  tour = {
    scroller,
    hidden: new Set(hidden),
    lastOldId: timeline.lastId,
    startDate: date(),
    stops: 0,
    growths: 0,
    heightAtEnd: undefined,
    goBack: keepScroll(scroller),
    undos: [mute('scroll'), mute('pointer'), holdIntersections()],
  };
  return true;
}

/** Scrolls on by one stop. False at the end. The timers that a stop sets off are to be run before the next. */
export function nextStop(): boolean {
  if (!tour) return false;
  const { scroller } = tour;
  noteRevealed(tour);
  const { scrollTop, scrollHeight, clientHeight } = scroller;
  if (tour.heightAtEnd !== undefined && scrollHeight > tour.heightAtEnd + clientHeight / 4) tour.growths += 1;
  if (tour.growths === MOST_GROWTHS) endless = { address: location.href, top: scrollTop - 2 * clientHeight };
  const last = Math.min(scrollHeight - clientHeight, endless?.address === location.href ? endless.top : scrollHeight);
  if (tour.stops === MOST_STOPS || (tour.stops > 0 && scrollTop >= last - 1)) return false;

  const stride = Math.max(STRIDE * clientHeight, (last - scrollTop) / (MOST_STOPS - tour.stops));
  const top = tour.stops === 0 ? 0 : Math.min(scrollTop + stride, last);
  tour.stops += 1;
  tour.heightAtEnd = top >= scrollHeight - 2 * clientHeight ? scrollHeight : undefined;
  scroller.scrollTo({ top, behavior: 'instant' });
  announce(tour);
  return true;
}

/** The timers that the way back sets off are to be run as after a stop. */
export function endTour(): void {
  if (!tour) return;
  tour.goBack();
  skipTo(tour.startDate + TOUR_MS * Math.ceil((date() + 1 - tour.startDate) / TOUR_MS));
  announce(tour);
  undoAll(tour.undos);
  tour = undefined;
}

/** Some pages hide again what is scrolled away. */
export function showRevealed(): Undo[] {
  return [...revealed].filter(([element]) => isHidden(element)).map(([element, style]) => restyle(element, style));
}

export function forgetRevealed(): void {
  revealed.clear();
}

/** The browser's own event would come with its next frame, which is at no set time. */
function announce({ scroller, lastOldId }: Tour): void {
  skipTo(date() + STOP_MS);
  paceReactions(lastOldId);
  const isPage = scroller === document.scrollingElement;
  for (const type of ['scroll', 'scrollend'])
    (isPage ? document : scroller).dispatchEvent(new Event(type, { bubbles: isPage }));
}

function noteRevealed({ hidden }: Tour): void {
  if (hidden.size > 0) finishAnimations();
  for (const element of hidden) {
    const { top, bottom } = element.getBoundingClientRect();
    if (isHidden(element) || top > innerHeight || bottom < 0) continue;
    const style = getComputedStyle(element);
    if (Number(style.opacity) < Number(revealed.get(element)?.opacity)) continue;
    revealed.set(element, Object.fromEntries(REVEALING.map((name) => [name, style.getPropertyValue(name)])));
  }
}
