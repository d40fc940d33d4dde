import { randomUUID } from 'node:crypto';
import {
  type Consumer,
  type ConsumerConfig,
  type JetStreamClient,
  type JetStreamManager,
  type JsMsg,
  jetstreamManager,
} from '@nats-io/jetstream';
import { headers, type NatsConnection } from '@nats-io/transport-node';
import type { ArtifactRef } from '@visual-uat/contracts';
import { type Logger, messageOf } from '@visual-uat/telemetry';
import {
  type Bus,
  type DeadLetterHandler,
  type Envelope,
  type Handler,
  MAX_DELIVERIES,
  type Subscription,
} from '../bus.ts';
import { connectToNats } from './connection.ts';
import { pull } from './pull.ts';
import { addressOf, ensureStream, isMissing, listenerConfig, streamOf, workersConfig } from './streams.ts';

export interface JetStreamOptions {
  urls: string;
  replicas: number;
  /** How long a job stays with a worker that has gone silent. */
  leaseMs: number;
  /** Takes the bodies that are too large for a message. */
  overflow: {
    save(bytes: Uint8Array, extension: string, labels: { correlationId: string }): Promise<ArtifactRef>;
    get(ref: ArtifactRef): Promise<Uint8Array>;
  };
  onDeadLetter: DeadLetterHandler;
  logger: Logger;
}

/** Half of what a server takes by default. */
const LARGEST_BODY = 512 * 1024;
const REDELIVER_AFTER_MS = 1000;
const EVENTS_AT_A_TIME = 256;
const HEADER = { id: 'Nats-Msg-Id', correlationId: 'Correlation-Id', overflow: 'Body-Artifact' };

export class JetStreamBus implements Bus {
  private readonly client: JetStreamClient;
  private isConnected = true;

  static async connect(options: JetStreamOptions): Promise<JetStreamBus> {
    const connection = await connectToNats(options.urls);
    try {
      return new JetStreamBus(connection, await jetstreamManager(connection), options);
    } catch (error) {
      await connection.close();
      throw error;
    }
  }

  private constructor(
    private readonly connection: NatsConnection,
    private readonly manager: JetStreamManager,
    private readonly options: JetStreamOptions,
  ) {
    this.client = manager.jetstream();
    void this.watchConnection();
  }

  async ping(): Promise<void> {
    this.refuseIfDisconnected();
    await this.manager.getAccountInfo();
  }

  async publish({ subject, id, correlationId, body }: Envelope): Promise<void> {
    this.refuseIfDisconnected();
    const fields = headers();
    fields.set(HEADER.correlationId, correlationId);
    const stored = body.length > LARGEST_BODY && (await this.options.overflow.save(body, 'message', { correlationId }));
    if (stored) fields.set(HEADER.overflow, stored.key);
    const send = (): Promise<unknown> =>
      this.client.publish(addressOf(subject, id), stored ? undefined : body, { msgID: id, headers: fields });
    await send().catch(() => ensureStream(this.manager, subject, this.options.replicas).then(send));
  }

  async holds(subject: string, id: string): Promise<boolean> {
    this.refuseIfDisconnected();
    try {
      return (
        (await this.manager.streams.getMessage(streamOf(subject), { last_by_subj: addressOf(subject, id) })) !== null
      );
    } catch (error) {
      if (isMissing(error)) return false;
      throw error;
    }
  }

  consume(subject: string, concurrency: number, handle: Handler): Promise<Subscription> {
    return pull({
      open: () => this.consumer(subject, 'workers', workersConfig(this.options.leaseMs)),
      slots: concurrency,
      handle: (message) =>
        this.deliver(subject, message, handle).catch((error: unknown) => this.complain(subject, error)),
      logger: this.options.logger.child({ subject }),
    });
  }

  listen(subject: string, handle: (envelope: Envelope) => void): Promise<Subscription> {
    const name = randomUUID();
    return pull({
      open: () => this.consumer(subject, name, listenerConfig(name)),
      slots: EVENTS_AT_A_TIME,
      handle: (message) =>
        this.envelopeOf(subject, message)
          .then(handle)
          .catch((error: unknown) => this.complain(subject, error)),
      logger: this.options.logger.child({ subject }),
    });
  }

  /** Sends the last acknowledgements, if it can. */
  async close(): Promise<void> {
    if (this.isConnected) await Promise.allSettled([this.connection.flush()]);
    await this.connection.close();
  }

  private async deliver(subject: string, message: JsMsg, handle: Handler): Promise<void> {
    const delivery = message.info.deliveryCount;
    const heartbeat = setInterval(() => this.isConnected && message.working(), this.options.leaseMs / 4);
    try {
      if (delivery > MAX_DELIVERIES) throw new Error('Its consumers died with it');
      await handle(await this.envelopeOf(subject, message), delivery);
      message.ack();
    } catch (error) {
      if (delivery < MAX_DELIVERIES) {
        this.complain(subject, error, idsOf(message));
        return message.nak(REDELIVER_AFTER_MS);
      }
      this.options.onDeadLetter({ subject, ...idsOf(message) }, error);
      // Out of the queue, it is no longer held, which is how the planner learns of it.
      message.ack();
    } finally {
      clearInterval(heartbeat);
    }
  }

  private async envelopeOf(subject: string, message: JsMsg): Promise<Envelope> {
    const key = message.headers?.get(HEADER.overflow);
    return { subject, ...idsOf(message), body: key ? await this.options.overflow.get({ key }) : message.data };
  }

  private async consumer(subject: string, name: string, config: Partial<ConsumerConfig>): Promise<Consumer> {
    this.refuseIfDisconnected();
    const { consumers } = this.manager;
    await ensureStream(this.manager, subject, this.options.replicas);
    let info = await consumers.info(streamOf(subject), name).catch((error: unknown) => {
      if (!isMissing(error)) throw error;
      return consumers.add(streamOf(subject), config);
    });
    if (config.ack_wait && config.ack_wait !== info.config.ack_wait) {
      info = await consumers.update(streamOf(subject), name, { ack_wait: config.ack_wait });
    }
    return this.client.consumers.getConsumerFromInfo(info);
  }

  private complain(subject: string, error: unknown, ids?: object): void {
    this.options.logger.warn({ subject, ...ids, reason: messageOf(error) }, 'a message could not be handled');
  }

  /** The client would hold the request until it times out. */
  private refuseIfDisconnected(): void {
    if (!this.isConnected) throw new Error('NATS is not connected');
  }

  private async watchConnection(): Promise<void> {
    for await (const { type } of this.connection.status()) {
      if (type !== 'disconnect' && type !== 'reconnect') continue;
      this.isConnected = type === 'reconnect';
      this.options.logger.warn(this.isConnected ? 'NATS is back' : 'NATS is lost');
    }
  }
}

function idsOf({ headers: fields }: JsMsg): Pick<Envelope, 'id' | 'correlationId'> {
  return { id: fields?.get(HEADER.id) ?? '', correlationId: fields?.get(HEADER.correlationId) ?? '' };
}
