// What a document has been doing, as counts that the executor compares from one look to the next.
import { listenFirst, realNow } from './native.ts';
import { awaitsReply } from './replies.ts';
import { timeline } from './time/clock.ts';
import { allElements } from './tree.ts';

export interface Pulse {
  /** Grows with each change to the DOM and each scroll. */
  changes: number;
  /** For a font, or for the reply of a worker or a socket. */
  isWaiting: boolean;
}

const CHANGES = { subtree: true, childList: true, attributes: true, characterData: true };
const LOADERS = 'script[src],link[href],img[src],iframe[src]';
/** From when we first see it loading. Its request has been waited for by then. */
const FONT_MS = 2000;

const fontsAskedAt = new WeakMap<FontFace, number>();
let changes = 0;
let requests = 0;

const observer = new MutationObserver(count);
const watched = new WeakSet<Node>();

function count(records: MutationRecord[]): void {
  changes += records.length;
  const loads = (node: Node): boolean => node instanceof Element && node.matches(LOADERS);
  if (records.some(({ attributeName, addedNodes }) => attributeName === 'src' || [...addedNodes].some(loads)))
    requests += 1;
}

function watch(root: Node): void {
  if (watched.has(root)) return;
  watched.add(root);
  observer.observe(root, CHANGES);
}

export function watchActivity(): void {
  const counting = {
    apply(send: (...args: never[]) => unknown, receiver: unknown, args: unknown[]): unknown {
      requests += 1;
      return Reflect.apply(send, receiver, args);
    },
  };
  window.fetch = new Proxy<typeof fetch>(fetch, counting);
  XMLHttpRequest.prototype.send = new Proxy(XMLHttpRequest.prototype.send, counting);
  listenFirst(window, ['beforeunload'], () => {
    requests += 1;
  });
  listenFirst(window, ['scroll'], () => {
    changes += 1;
  });
}

export function requestsMade(): number {
  return requests;
}

export function pulse(): Pulse {
  watch(document);
  for (const { shadowRoot } of allElements()) if (shadowRoot) watch(shadowRoot);
  count(observer.takeRecords());
  // A font or a background is asked for only when a layout needs it.
  document.documentElement?.getBoundingClientRect();
  return { changes, isWaiting: awaitsFonts() || awaitsReply() };
}

export function awaitsFonts(): boolean {
  const loading = [...document.fonts].filter(({ status }) => status === 'loading');
  for (const font of loading) if (!fontsAskedAt.has(font)) fontsAskedAt.set(font, realNow());
  return loading.some((font) => realNow() - (fontsAskedAt.get(font) ?? 0) < FONT_MS);
}

export function hasTimers(): boolean {
  return timeline.pending.length > 0;
}

/** What is drawn there changes with no change to the DOM. */
export function hasCanvas(): boolean {
  return allElements().some((element) => element.localName === 'canvas');
}
