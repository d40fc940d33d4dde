import type { ArtifactStorage } from '@visual-uat/artifacts';
import { type Bus, type Subscription, serveJobs } from '@visual-uat/bus';
import { DIFF_JOBS, type Difference } from '@visual-uat/contracts';
import type { Logger } from '@visual-uat/telemetry';
import { compareCaptures } from './compare-captures.ts';

export interface DifferDependencies {
  bus: Bus;
  storage: ArtifactStorage;
  logger: Logger;
}

export function serveDiffer({ bus, storage, logger }: DifferDependencies): Promise<Subscription> {
  return serveJobs({
    bus,
    logger,
    channel: DIFF_JOBS,
    // One pair at a time: a pair of the largest images takes over a gigabyte.
    concurrency: 1,
    async work(job) {
      const differences: Difference[] = [];
      for (const checkpoint of job.checkpoints) differences.push(await compareCaptures(checkpoint, storage));
      return { $case: 'diffed', value: { differences } };
    },
  });
}
