import type { Envelope } from '@visual-uat/bus';
import { chunksOf } from './chunks.ts';
import type { Database } from './tables.ts';

/** The messages of one transaction. They stay in the outbox until all are on the bus: at least once. */
export interface Parcel {
  runId: string;
  revision: number;
  messages: Envelope[];
}

export async function addToOutbox(db: Database, { runId, revision, messages }: Parcel): Promise<void> {
  const rows = messages.map(({ id, correlationId, subject, body }, position) => ({
    run_id: runId,
    revision,
    position,
    message_id: id,
    correlation_id: correlationId,
    subject,
    body: Buffer.from(body),
    created_at: Date.now(),
  }));
  for (const chunk of chunksOf(rows)) await db.insertInto('outbox').values(chunk).execute();
}

export async function removeFromOutbox(db: Database, { runId, revision }: Parcel): Promise<void> {
  await db.deleteFrom('outbox').where('run_id', '=', runId).where('revision', '=', revision).execute();
}

/** The oldest first. */
export async function* parcelsFromBefore(db: Database, time: number): AsyncIterable<Parcel> {
  const parcels = await db
    .selectFrom('outbox')
    .select(['run_id', 'revision'])
    .distinct()
    .where('created_at', '<', time)
    .orderBy('run_id')
    .orderBy('revision')
    .execute();
  for (const { run_id: runId, revision } of parcels) {
    const rows = await db
      .selectFrom('outbox')
      .selectAll()
      .where('run_id', '=', runId)
      .where('revision', '=', revision)
      .orderBy('position')
      .execute();
    const messages = rows.map(({ message_id: id, correlation_id: correlationId, subject, body }) => ({
      id,
      correlationId,
      subject,
      body: new Uint8Array(body),
    }));
    yield { runId, revision, messages };
  }
}
