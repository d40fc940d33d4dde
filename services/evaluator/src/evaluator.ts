import { type Bus, type Subscription, serveJobs } from '@visual-uat/bus';
import { EVALUATE_JOBS } from '@visual-uat/contracts';
import { type Evaluation, evaluateCheckpoints } from './evaluate-checkpoints.ts';

/** The work is waiting for the model, not computing. */
const CONCURRENCY = 4;

export function serveEvaluator({ bus, ...evaluation }: Evaluation & { bus: Bus }): Promise<Subscription> {
  return serveJobs({
    bus,
    logger: evaluation.logger,
    channel: EVALUATE_JOBS,
    concurrency: CONCURRENCY,
    work: async (job, { logger }) => ({
      $case: 'evaluated',
      value: { verdicts: await evaluateCheckpoints(job, { ...evaluation, logger }) },
    }),
  });
}
