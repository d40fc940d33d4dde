// A worker or a socket that was just opened, or spoken to, is given a moment to answer, as a request is.
import { listenFirst, realNow } from './native.ts';

export type Correspondent = WebSocket | EventSource | Worker;

const PATIENCE_MS = 2000;
/** One that the page speaks to as soon as it has answered would be waited for without end. */
const PATIENCE_IN_ALL_MS = 3000;

/** Since when each has owed an answer. */
const owing = new Map<Correspondent, number>();
/** Those that have left a message unanswered, or used up our patience, are not waited for again. */
const silent = new WeakSet<Correspondent>();
const spokenTo = new WeakSet<Correspondent>();

export function watchReplies(): void {
  const expecting = {
    apply(send: (...args: never[]) => unknown, receiver: Correspondent, args: unknown[]): unknown {
      const result: unknown = Reflect.apply(send, receiver, args);
      spokenTo.add(receiver);
      if (!silent.has(receiver) && !owing.has(receiver)) owing.set(receiver, realNow());
      return result;
    },
  };
  WebSocket.prototype.send = new Proxy(WebSocket.prototype.send, expecting);
  Worker.prototype.postMessage = new Proxy<Worker['postMessage']>(Worker.prototype.postMessage, expecting);
}

export function expectGreeting(source: Correspondent): void {
  owing.set(source, realNow());
  let waitedMs = 0;
  listenFirst(source, ['message', 'error', 'close'], () => {
    waitedMs += realNow() - (owing.get(source) ?? realNow());
    if (waitedMs > PATIENCE_IN_ALL_MS) silent.add(source);
    owing.delete(source);
  });
}

export function awaitsReply(): boolean {
  for (const [source, since] of owing) {
    if (realNow() - since < PATIENCE_MS) continue;
    owing.delete(source);
    if (spokenTo.has(source)) silent.add(source);
  }
  return owing.size > 0;
}
