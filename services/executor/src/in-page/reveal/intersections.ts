// Tells the page's IntersectionObservers that what lies above and below is in view, with no scrolling.
import { isVisible } from '../visibility.ts';

interface Watch {
  /** The page was last told that it is in view, as far as the observer asks. */
  isSeen: boolean;
  /** Where on the page it was when we said so. */
  shownAt?: number;
  /** It leads on to more without end. */
  isEndless?: boolean;
}

interface Watcher {
  callback: IntersectionObserverCallback;
  targets: Map<Element, Watch>;
  /** The page has heard something untrue, or missed something true. */
  isMisled: boolean;
}

/** A target that new content has pushed this far is a list's "load more", and is shown again. */
const PUSHED_PX = 100;

const watchers = new Map<IntersectionObserver, Watcher>();
const { observe, unobserve, disconnect } = IntersectionObserver.prototype;
let holds = 0;

export function watchIntersections(): void {
  const callbacks = new WeakMap<IntersectionObserver, IntersectionObserverCallback>();
  window.IntersectionObserver = new Proxy(IntersectionObserver, {
    construct(Observer, [callback, options], subclass) {
      const observer = Reflect.construct(
        Observer,
        [typeof callback === 'function' ? deliver : callback, options],
        subclass,
      );
      callbacks.set(observer, callback);
      return observer;
    },
  });
  Object.assign(IntersectionObserver.prototype, {
    observe(this: IntersectionObserver, target: Element) {
      observe.call(this, target);
      const callback = callbacks.get(this);
      if (!callback) return;
      const watcher = watchers.get(this) ?? { callback, targets: new Map(), isMisled: false };
      watchers.set(this, watcher);
      if (!watcher.targets.has(target)) watcher.targets.set(target, { isSeen: false });
    },
    unobserve(this: IntersectionObserver, target: Element) {
      unobserve.call(this, target);
      watchers.get(this)?.targets.delete(target);
    },
    disconnect(this: IntersectionObserver) {
      disconnect.call(this);
      watchers.delete(this);
    },
  });
}

function deliver(entries: IntersectionObserverEntry[], observer: IntersectionObserver): void {
  const watcher = watchers.get(observer);
  if (!watcher) return;
  const told = entries.filter(({ target }) => holds === 0 && watcher.targets.get(target)?.shownAt === undefined);
  watcher.isMisled ||= told.length < entries.length;
  for (const { target, isIntersecting, intersectionRatio } of told) {
    const watch = watcher.targets.get(target);
    if (watch) watch.isSeen = isIntersecting && intersectionRatio >= (observer.thresholds.at(-1) ?? 0);
  }
  if (told.length > 0) watcher.callback.call(observer, told, observer);
}

/** Keeps from the page what our scrolling and unfolding bring into view, or take out of it. */
export function holdIntersections(): () => void {
  holds += 1;
  return () => {
    holds -= 1;
  };
}

const topOf = (target: Element): number => target.getBoundingClientRect().top + scrollY;

function unseenBy(observer: IntersectionObserver, { targets }: Watcher): [Element, Watch][] {
  // A band across the window tracks the section that is being read, and reveals nothing that is visible already.
  const isBand = /^-\S+ \S+ -/.test(observer.rootMargin);
  return [...targets].filter(([target, { isSeen, shownAt, isEndless }]) => {
    if (isEndless || !target.checkVisibility() || (isBand && isVisible(target))) return false;
    // What lies to the side is another slide, and no scrolling down would bring it in.
    const { left, right } = target.getBoundingClientRect();
    const root =
      observer.root instanceof Element ? observer.root.getBoundingClientRect() : { left: 0, right: innerWidth };
    if (left >= root.right || right < root.left || (right === root.left && left < right)) return false;
    return shownAt === undefined ? !isSeen : topOf(target) > shownAt + PUSHED_PX;
  });
}

/** Gives the number of targets that it showed. */
export function showUnseen(): number {
  let count = 0;
  for (const [observer, watcher] of [...watchers]) {
    const unseen = unseenBy(observer, watcher);
    if (unseen.length === 0) continue;
    for (const [target, watch] of unseen) watch.shownAt = topOf(target);
    watcher.isMisled = true;
    count += unseen.length;
    try {
      watcher.callback.call(
        observer,
        unseen.map(([target]) => entryInView(target)),
        observer,
      );
    } catch (error) {
      reportError(error);
    }
  }
  return count;
}

/** What is unseen after all our rounds is the end of an endless list. Later checkpoints leave it alone. */
export function giveUpOnUnseen(): void {
  for (const [observer, watcher] of watchers)
    for (const [, watch] of unseenBy(observer, watcher)) watch.isEndless = true;
}

/** Lets the browser tell the page the truth again. */
export function restoreIntersections(): void {
  const misled = [...watchers].filter(([, { isMisled }]) => isMisled);
  for (const [observer, watcher] of misled) {
    watcher.isMisled = false;
    for (const [target, watch] of watcher.targets) {
      watch.shownAt = undefined;
      unobserve.call(observer, target);
      observe.call(observer, target);
    }
  }
}

function entryInView(target: Element): IntersectionObserverEntry {
  const { x, width, height } = target.getBoundingClientRect();
  const rect = new DOMRectReadOnly(x, 0, width, height);
  return {
    target,
    isIntersecting: true,
    intersectionRatio: 1,
    boundingClientRect: rect,
    intersectionRect: rect,
    rootBounds: new DOMRectReadOnly(0, 0, innerWidth, innerHeight),
    time: performance.now(),
  };
}
