import type { Bus, Envelope, Subscription } from './bus.ts';

const MAX_DELIVERIES = 3;

interface Delivery {
  envelope: Envelope;
  count: number;
}

interface Consumer {
  concurrency: number;
  inHand: Set<Promise<void>>;
  handle(envelope: Envelope): Promise<void>;
}

interface Subject {
  waiting: Delivery[];
  consumers: Set<Consumer>;
  listeners: Set<(envelope: Envelope) => void>;
}

export class InProcessBus implements Bus {
  private readonly subjects = new Map<string, Subject>();

  /** `onDeadLetter` hears of a message that no delivery got through; whoever waits for its effect must give up. */
  constructor(private readonly onDeadLetter: (envelope: Envelope, error: unknown) => void) {}

  async publish(envelope: Envelope): Promise<void> {
    const subject = this.subject(envelope.subject);
    if (envelope.subject.startsWith('events.')) {
      for (const listener of subject.listeners) listener(envelope);
      return;
    }
    subject.waiting.push({ envelope, count: 0 });
    this.dispatch(subject);
  }

  async consume(name: string, concurrency: number, handle: Consumer['handle']): Promise<Subscription> {
    const subject = this.subject(name);
    const consumer: Consumer = { concurrency, handle, inHand: new Set() };
    subject.consumers.add(consumer);
    this.dispatch(subject);
    return {
      stop: async () => {
        subject.consumers.delete(consumer);
        await Promise.all(consumer.inHand);
      },
    };
  }

  async listen(name: string, handle: (envelope: Envelope) => void): Promise<Subscription> {
    const { listeners } = this.subject(name);
    listeners.add(handle);
    return {
      stop: async () => {
        listeners.delete(handle);
      },
    };
  }

  private subject(name: string): Subject {
    const subject = this.subjects.get(name) ?? { waiting: [], consumers: new Set(), listeners: new Set() };
    this.subjects.set(name, subject);
    return subject;
  }

  private dispatch(subject: Subject): void {
    for (const consumer of subject.consumers) {
      for (const delivery of subject.waiting.splice(0, consumer.concurrency - consumer.inHand.size)) {
        const work = this.deliver(subject, consumer, delivery).finally(() => {
          consumer.inHand.delete(work);
          this.dispatch(subject);
        });
        consumer.inHand.add(work);
      }
    }
  }

  private async deliver(subject: Subject, consumer: Consumer, { envelope, count }: Delivery): Promise<void> {
    // As on a network, a handler never runs inside its publisher's call.
    await new Promise(setImmediate);
    try {
      await consumer.handle(envelope);
    } catch (error) {
      if (count + 1 < MAX_DELIVERIES) subject.waiting.push({ envelope, count: count + 1 });
      else this.onDeadLetter(envelope, error);
    }
  }
}
