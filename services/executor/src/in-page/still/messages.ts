// Holds back what sockets, streams and workers deliver, so that the DOM stays as the image has it.
import { listenFirst } from '../native.ts';
import { type Correspondent, expectGreeting } from '../replies.ts';
import type { Undo } from './mute.ts';

let held: { source: EventTarget; event: MessageEvent }[] | undefined;
const sources: Correspondent[] = [];

export function watchMessages(): void {
  for (const name of ['WebSocket', 'EventSource', 'Worker'] as const) {
    const watching = new Proxy(globalThis[name], {
      construct(Source, args, subclass) {
        const source = Reflect.construct(Source, args, subclass);
        sources.push(source);
        expectGreeting(source);
        listenFirst(source, ['message'], (event) => {
          if (!held || !(event instanceof MessageEvent)) return;
          event.stopImmediatePropagation();
          held.push({ source, event });
        });
        return source;
      },
    });
    Object.assign(globalThis, { [name]: watching });
  }
}

export function holdMessages(): Undo {
  const queue: NonNullable<typeof held> = [];
  held = queue;
  return () => {
    held = undefined;
    for (const { source, event } of queue) {
      const { data, origin, lastEventId, ports } = event;
      source.dispatchEvent(new MessageEvent('message', { data, origin, lastEventId, ports: [...ports] }));
    }
  };
}

/** A worker does not say whether it has ended. */
export function awaitsMessages(): boolean {
  return sources.some((source) => !('readyState' in source) || source.readyState !== source.CLOSED);
}
