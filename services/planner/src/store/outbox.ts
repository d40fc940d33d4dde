import type { Bus, Envelope } from '@visual-uat/bus';
import type { Database } from './tables.ts';

export async function addToOutbox(db: Database, runId: string, revision: number, messages: Envelope[]): Promise<void> {
  for (const [position, { id, correlationId, subject, body }] of messages.entries()) {
    await db
      .insertInto('outbox')
      .values({
        run_id: runId,
        revision,
        position,
        message_id: id,
        correlation_id: correlationId,
        subject,
        body: Buffer.from(body),
      })
      .execute();
  }
}

/** Publishes a run's messages in the order written. A row goes only after its message has: at least once. */
export async function relayOutbox(db: Database, runId: string, bus: Bus): Promise<void> {
  const rows = await db
    .selectFrom('outbox')
    .selectAll()
    .where('run_id', '=', runId)
    .orderBy('revision')
    .orderBy('position')
    .execute();
  for (const { revision, position, message_id, correlation_id, subject, body } of rows) {
    await bus.publish({ id: message_id, correlationId: correlation_id, subject, body: new Uint8Array(body) });
    await db
      .deleteFrom('outbox')
      .where('run_id', '=', runId)
      .where('revision', '=', revision)
      .where('position', '=', position)
      .execute();
  }
}
