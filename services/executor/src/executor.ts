import { type Bus, type Subscription, serveJobs } from '@visual-uat/bus';
import { EXECUTE_JOBS, RUN_EVENTS, required } from '@visual-uat/contracts';
import type { Logger } from '@visual-uat/telemetry';
import { executeJob, type Tools } from './execute-job.ts';

export interface ExecutorDependencies extends Tools {
  bus: Bus;
  logger: Logger;
  workers: number;
}

/** A stopped run's jobs may still be in the queue. Forgetting one only costs work that the planner then drops. */
const STOPPED_RUNS_REMEMBERED = 100;

/** Stopping it gives up the tests under way. */
export async function serveExecutor({ bus, logger, workers, ...tools }: ExecutorDependencies): Promise<Subscription> {
  const underWay = new Map<AbortController, string>();
  let stoppedRuns: string[] = [];

  const events = await bus.listen(RUN_EVENTS.subject, ({ body }) => {
    const { runId, news } = RUN_EVENTS.codec.decode(body);
    if (news?.$case !== 'stopped') return;
    stoppedRuns = [...stoppedRuns, runId].slice(-STOPPED_RUNS_REMEMBERED);
    for (const [controller, run] of underWay) if (run === runId) controller.abort();
  });
  const jobs = await serveJobs({
    bus,
    logger,
    channel: EXECUTE_JOBS,
    concurrency: workers,
    async work(job, { correlationId }) {
      const { runId } = required(job.ref, 'the reference of a job');
      const controller = new AbortController();
      if (stoppedRuns.includes(runId)) controller.abort();
      underWay.set(controller, runId);
      try {
        return { $case: 'executed', value: await executeJob(job, tools, correlationId, controller.signal) };
      } catch (error) {
        if (!controller.signal.aborted) throw error;
        return { $case: 'crashed', value: { message: 'the test was stopped' } };
      } finally {
        underWay.delete(controller);
      }
    },
  });
  return {
    async stop() {
      for (const controller of underWay.keys()) controller.abort();
      await Promise.all([jobs.stop(), events.stop()]);
    },
  };
}
