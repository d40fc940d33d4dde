import { JOB_REPORTS, type JobChannel, type JobRef, type JobReport, messageId, required } from '@visual-uat/contracts';
import { type Logger, messageOf } from '@visual-uat/telemetry';
import { type Bus, type Subscription, seal } from './bus.ts';

type News = NonNullable<JobReport['news']>;

export interface JobContext {
  correlationId: string;
  logger: Logger;
}

interface Worker<Job> {
  bus: Bus;
  logger: Logger;
  channel: JobChannel<Job>;
  concurrency: number;
  work(job: Job, context: JobContext): Promise<News>;
}

/**
 * The wrapper that every job goes through. A job is acknowledged only after its report is published, and a job that
 * throws is reported too, so the planner never waits for work that nobody is doing.
 */
export function serveJobs<Job extends { ref: JobRef | undefined }>(worker: Worker<Job>): Promise<Subscription> {
  const { bus, channel } = worker;
  return bus.consume(channel.subject, worker.concurrency, async ({ body, correlationId }) => {
    const job = channel.codec.decode(body);
    const ref = required(job.ref, 'the reference of a job');
    const logger = worker.logger.child({ correlationId, ...ref, stage: channel.stage });
    const report = (news: News): Promise<void> => {
      const id = messageId(ref, channel.stage, news.$case);
      return bus.publish(seal(JOB_REPORTS, { ref, stage: channel.stage, news }, { id, correlationId }));
    };

    logger.debug('job started');
    await report({ $case: 'started', value: {} });
    const news = await worker.work(job, { correlationId, logger }).catch((error: unknown): News => {
      logger.error({ err: error }, 'job crashed');
      return { $case: 'crashed', value: { message: messageOf(error) } };
    });
    await report(news);
    logger.info({ news: news.$case }, 'job done');
  });
}
