import { messageOf, type Telemetry } from '@visual-uat/telemetry';
import type { DeadLetterHandler } from './bus.ts';

/** Logs and counts them. The planner finds out by itself that a test's message is gone. */
export function recordDeadLetters({ logger, metrics }: Telemetry): DeadLetterHandler {
  const counter = metrics.counter('dead_letters_total', 'Messages and jobs that were given up');
  return ({ subject, id, correlationId }, error) => {
    counter.inc();
    logger.error({ correlationId, subject, messageId: id, reason: messageOf(error) }, 'dead letter');
  };
}
