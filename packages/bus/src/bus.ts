import type { Channel } from '@visual-uat/contracts';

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

/** Subjects under `jobs.` are work queues; those under `events.` are broadcasts. */
export interface Bus {
  publish(envelope: Envelope): Promise<void>;
  /**
   * Each message of a queue goes to one consumer, at least once. It is acknowledged when `handle` resolves, and
   * delivered again when it rejects.
   */
  consume(subject: string, concurrency: number, handle: (envelope: Envelope) => Promise<void>): Promise<Subscription>;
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
