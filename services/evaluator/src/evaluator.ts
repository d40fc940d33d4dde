import { type Bus, type Subscription, serveJobs } from '@visual-uat/bus';
import { EVALUATE_JOBS } from '@visual-uat/contracts';
import type { Metrics } from '@visual-uat/telemetry';
import { type Evaluation, evaluateCheckpoints } from './evaluate-checkpoints.ts';

/** The work is waiting for the model, not computing. */
const CONCURRENCY = 4;

export function serveEvaluator(evaluation: Evaluation & { bus: Bus; metrics: Metrics }): Promise<Subscription> {
  const series = [{ direction: 'input' }, { direction: 'output' }];
  const tokens = evaluation.metrics.counter('model_tokens_total', 'Tokens that the model was sent and gave', series);
  evaluation.claude?.onUsage((direction, count) => tokens.inc({ direction }, count));
  return serveJobs({
    ...evaluation,
    channel: EVALUATE_JOBS,
    concurrency: CONCURRENCY,
    work: async (job, context) => ({
      $case: 'evaluated',
      value: { verdicts: await evaluateCheckpoints(job, { ...evaluation, ...context }) },
    }),
  });
}
