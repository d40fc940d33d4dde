// The browser's own time, kept before the page's is replaced. Our in-page code waits and measures with these.
export const realNow: () => number = performance.now.bind(performance);
export const realTimeout: (handler: TimerHandler, delayMs: number) => number = window.setTimeout.bind(window);
export const realFrame: (callback: () => void) => number = window.requestAnimationFrame.bind(window);

const { addEventListener } = EventTarget.prototype;

/** Listens before the page does, and without its knowing. */
export function listenFirst(target: EventTarget, types: string[], listener: (event: Event) => void): void {
  for (const type of types) addEventListener.call(target, type, listener, { capture: true, passive: true });
}

const Channel = MessageChannel;
let channel: MessageChannel | undefined;
const waiting: (() => void)[] = [];

/** Lets the tasks that are already queued run. */
export function nextTask(): Promise<void> {
  if (!channel) {
    channel = new Channel();
    channel.port1.onmessage = () => waiting.shift()?.();
  }
  channel.port2.postMessage(0);
  return new Promise((resolve) => waiting.push(resolve));
}

/** Resolves when a frame has been rendered and its observers have been told. */
export async function nextFrame(): Promise<void> {
  await new Promise<void>((resolve) => realFrame(resolve));
  await nextTask();
}
