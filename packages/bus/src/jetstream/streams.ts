// How the bus's subjects map onto JetStream's streams and consumers.
import { createHash } from 'node:crypto';
import {
  AckPolicy,
  type ConsumerConfig,
  DeliverPolicy,
  DiscardPolicy,
  JetStreamApiCodes,
  JetStreamApiError,
  type JetStreamManager,
  RetentionPolicy,
} from '@nats-io/jetstream';
import { nanos } from '@nats-io/transport-node';

const EVENTS_KEPT_MS = 300_000;
const LISTENER_KEPT_MS = 60_000;

export const streamOf = (subject: string): string => `visual-uat-${subject.replaceAll('.', '-')}`;

const isQueue = (subject: string): boolean => subject.startsWith('jobs.');

/** A message in a queue has a subject of its own, by which it can be looked up. An id may hold any character. */
export function addressOf(subject: string, id: string): string {
  return `visual-uat.${subject}.${isQueue(subject) ? createHash('sha256').update(id).digest('base64url') : 'all'}`;
}

export function isMissing(error: unknown): boolean {
  const codes: number[] = [JetStreamApiCodes.StreamNotFound, JetStreamApiCodes.ConsumerNotFound];
  return error instanceof JetStreamApiError && codes.includes(error.code);
}

/** One that exists is left as it is: its operator may have tuned it. */
export async function ensureStream(manager: JetStreamManager, subject: string, replicas: number): Promise<void> {
  const name = streamOf(subject);
  await manager.streams.info(name).catch((error: unknown) => {
    if (!isMissing(error)) throw error;
    return manager.streams.add({
      name,
      subjects: [`visual-uat.${subject}.*`],
      num_replicas: replicas,
      // At a limit, the default would drop jobs that nobody has done.
      ...(isQueue(subject)
        ? { retention: RetentionPolicy.Workqueue, discard: DiscardPolicy.New }
        : { max_age: nanos(EVENTS_KEPT_MS) }),
    });
  });
}

/** The one consumer of a queue, which all workers share. They count deliveries themselves, so it has no limit. */
export function workersConfig(leaseMs: number): Partial<ConsumerConfig> {
  return { durable_name: 'workers', ack_policy: AckPolicy.Explicit, ack_wait: nanos(leaseMs), max_ack_pending: -1 };
}

export function listenerConfig(name: string): Partial<ConsumerConfig> {
  return {
    name,
    ack_policy: AckPolicy.None,
    deliver_policy: DeliverPolicy.New,
    inactive_threshold: nanos(LISTENER_KEPT_MS),
  };
}
