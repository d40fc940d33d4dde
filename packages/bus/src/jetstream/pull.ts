import type { Consumer, JsMsg } from '@nats-io/jetstream';
import { type Logger, messageOf, pause } from '@visual-uat/telemetry';
import type { Subscription } from '../bus.ts';

/** Short, because stopping waits for it: a message sent to a pull that was dropped would sit out its whole lease. */
const PULL_MS = 2000;
/** A pull that outlives a lost connection is not always ended by the client. */
const STUCK_MS = PULL_MS + 5000;
const AFTER_FAILURE_MS = 500;

interface Pulling {
  /** Creates the stream and the consumer when they are missing, as they are after the server has lost its store. */
  open(): Promise<Consumer>;
  slots: number;
  /** Never rejects. */
  handle(message: JsMsg): Promise<void>;
  logger: Logger;
}

/** Asks only for as many messages as there are free slots, so that none waits here while another replica is idle. */
export async function pull({ open, slots, handle, logger }: Pulling): Promise<Subscription> {
  const stopping = new AbortController();
  const inHand = new Set<Promise<unknown>>();
  let consumer: Consumer | undefined = await open();
  let slotFreed = (): void => {};

  const fetch = async (from: Consumer): Promise<void> => {
    const messages = await from.fetch({ max_messages: slots - inHand.size, expires: PULL_MS });
    const watchdog = setTimeout(() => messages.stop(new Error('The pull got no answer')), STUCK_MS);
    try {
      for await (const message of messages) {
        const work = handle(message).then(() => {
          inHand.delete(work);
          slotFreed();
        });
        inHand.add(work);
      }
    } finally {
      clearTimeout(watchdog);
    }
  };
  const loop = async (): Promise<void> => {
    while (!stopping.signal.aborted) {
      try {
        consumer ??= await open();
        if (inHand.size < slots) await fetch(consumer);
        else
          await new Promise<void>((resolve) => {
            slotFreed = resolve;
          });
      } catch (error) {
        if (consumer) logger.warn({ reason: messageOf(error) }, 'lost the stream');
        consumer = undefined;
        await pause(AFTER_FAILURE_MS, stopping.signal);
      }
    }
  };

  const looping = loop();
  return {
    async stop() {
      stopping.abort();
      await looping;
      await Promise.all(inHand);
    },
  };
}
