import type { JetStreamBus, JetStreamOptions } from './jetstream/jetstream-bus.ts';

export * from './bus.ts';
export * from './dead-letters.ts';
export { InProcessBus } from './in-process-bus.ts';
export * from './retry.ts';
export { type JobContext, serveJobs } from './serve-jobs.ts';

/** Only this loads the NATS client. */
export async function connectJetStream(options: JetStreamOptions): Promise<JetStreamBus> {
  return (await import('./jetstream/jetstream-bus.ts')).JetStreamBus.connect(options);
}
