import {
  type Bus,
  type DeadLetterHandler,
  type Envelope,
  type Handler,
  MAX_DELIVERIES,
  type Subscription,
} from './bus.ts';

interface Delivery {
  envelope: Envelope;
  count: number;
}

interface Consumer {
  concurrency: number;
  inHand: Set<Promise<void>>;
  handle: Handler;
}

interface Subject {
  waiting: Delivery[];
  /** The ids that are waiting or in hand. */
  held: Set<string>;
  consumers: Set<Consumer>;
  listeners: Set<(envelope: Envelope) => void>;
}

export class InProcessBus implements Bus {
  private readonly subjects = new Map<string, Subject>();

  constructor(private readonly onDeadLetter: DeadLetterHandler) {}

  async ping(): Promise<void> {}

  async publish(envelope: Envelope): Promise<void> {
    const subject = this.subject(envelope.subject);
    if (envelope.subject.startsWith('events.')) {
      for (const listener of subject.listeners) listener(envelope);
      return;
    }
    if (subject.held.has(envelope.id)) return;
    subject.held.add(envelope.id);
    subject.waiting.push({ envelope, count: 1 });
    this.dispatch(subject);
  }

  async holds(name: string, id: string): Promise<boolean> {
    return this.subject(name).held.has(id);
  }

  async consume(name: string, concurrency: number, handle: Handler): Promise<Subscription> {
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
    const subject = this.subjects.get(name) ?? {
      waiting: [],
      held: new Set(),
      consumers: new Set(),
      listeners: new Set(),
    };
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
      await consumer.handle(envelope, count);
    } catch (error) {
      if (count < MAX_DELIVERIES) return void subject.waiting.push({ envelope, count: count + 1 });
      this.onDeadLetter(envelope, error);
    }
    subject.held.delete(envelope.id);
  }
}
