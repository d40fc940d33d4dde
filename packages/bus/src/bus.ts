import type { Channel } from '@visual-uat/contracts';
import type { Part } from '@visual-uat/telemetry';

export interface Envelope {
  subject: string;
  id: string;
  correlationId: string;
  body: Uint8Array;
}

export interface Subscription {
  /** Takes no further message, and resolves when those in hand are done. */
  stop(): Promise<void>;
}

/** `delivery` counts from 1. */
export type Handler = (envelope: Envelope, delivery: number) => Promise<void>;

/** Hears of a message that no delivery got through. */
export type DeadLetterHandler = (envelope: Pick<Envelope, 'subject' | 'id' | 'correlationId'>, error: unknown) => void;

export const MAX_DELIVERIES = 3;

/** Subjects under `jobs.` are work queues; those under `events.` are broadcasts. */
export interface Bus extends Part {
  publish(envelope: Envelope): Promise<void>;
  /**
   * Each message of a queue goes to one consumer, at least once. It is acknowledged when `handle` resolves, and
   * delivered again when it rejects or its process dies. After MAX_DELIVERIES it is a dead letter.
   */
  consume(subject: string, concurrency: number, handle: Handler): Promise<Subscription>;
  /** Whether a queue has this message, waiting or in a consumer's hands. */
  holds(subject: string, id: string): Promise<boolean>;
  /** Each event goes to everyone who listens at the time. */
  listen(subject: string, handle: (envelope: Envelope) => void): Promise<Subscription>;
}

export function seal<Message>(
  { subject, codec }: Channel<Message>,
  message: Message,
  ids: Pick<Envelope, 'id' | 'correlationId'>,
): Envelope {
  return { subject, ...ids, body: codec.encode(message).finish() };
}
