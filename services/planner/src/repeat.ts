import type { Subscription } from '@visual-uat/bus';
import { type Logger, messageOf, pause } from '@visual-uat/telemetry';

/** Does a chore now and after each pause, until stopped. A failure is logged, once while it stays the same. */
export function repeat(
  name: string,
  pauseMs: number,
  logger: Logger,
  chore: (signal: AbortSignal) => Promise<void>,
): Subscription {
  const stopping = new AbortController();
  const loop = async (): Promise<void> => {
    let lastReason: string | undefined;
    while (!stopping.signal.aborted) {
      const reason = await chore(stopping.signal).then(() => undefined, messageOf);
      if (reason && reason !== lastReason) logger.warn({ reason }, `${name} failed`);
      lastReason = reason;
      await pause(pauseMs, stopping.signal);
    }
  };
  const looping = loop();
  return {
    stop() {
      stopping.abort();
      return looping;
    },
  };
}
