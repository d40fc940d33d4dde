// Workers in this process that answer at once, so that a run goes as fast as the planner can drive it.
import { openS3, refOf } from '../packages/artifacts/src/index.ts';
import {
  connectJetStream,
  RetryPolicy,
  recordDeadLetters,
  type Subscription,
  serveJobs,
} from '../packages/bus/src/index.ts';
import { EXECUTE_JOBS, type ExecuteJob, Execution, required } from '../packages/contracts/src/index.ts';
import { createLogger, Metrics } from '../packages/telemetry/src/index.ts';
import type { Cluster } from '../scripts/local-cluster/cluster.ts';
import { serveEvaluator } from '../services/evaluator/src/index.ts';

const LEASE_MS = 30_000;

/** Both sides look alike, and unlike any other test's. Nothing reads equal captures, so none is stored. */
function executionOf({ ref }: ExecuteJob): Execution {
  const bytes = Buffer.from(JSON.stringify(ref));
  const captures = [{ image: refOf(bytes, 'png'), snapshot: refOf(bytes, 'json') }];
  return Execution.fromPartial({ checkpoints: [{ name: 'end', base: captures, current: captures }] });
}

/** Executors with `slots` between them and no browser, and the real evaluator. Equal captures need no differ. */
export async function startSimulatedWorkers({ nats, s3 }: Cluster['servers'], slots: number): Promise<Subscription> {
  const variable = (name: string): string => required({ ...nats.env, ...s3.env }[name], name);
  const telemetry = { logger: createLogger('warn'), metrics: new Metrics() };
  const storage = await openS3({
    bucket: variable('S3_ARTIFACTS_BUCKET'),
    endpoint: variable('S3_ENDPOINT'),
    region: 'us-east-1',
    credentials: { accessKeyId: variable('AWS_ACCESS_KEY_ID'), secretAccessKey: variable('AWS_SECRET_ACCESS_KEY') },
    retry: new RetryPolicy(1, telemetry),
  });
  const bus = await connectJetStream({
    urls: variable('NATS_URL'),
    replicas: 1,
    leaseMs: LEASE_MS,
    overflow: storage,
    onDeadLetter: recordDeadLetters(telemetry),
    logger: telemetry.logger,
  });
  const shared = { ...telemetry, bus, storage };
  const workers = await Promise.all([
    serveJobs({
      ...shared,
      channel: EXECUTE_JOBS,
      concurrency: slots,
      work: async (job) => ({ $case: 'executed', value: executionOf(job) }),
    }),
    serveEvaluator({ ...shared, claude: undefined }),
  ]);
  return {
    async stop() {
      await Promise.all(workers.map((worker) => worker.stop()));
      await bus.close();
      storage.close();
    },
  };
}
