// `pnpm bench:executors`: the same run on 4, 2 and 1 executors. The site is slow, so that cores are not the limit.
import { Command } from 'commander';
import { exitOnSignals, startCluster } from '../scripts/local-cluster/cluster.ts';
import { positiveInteger } from './options.ts';
import { openSlowSite } from './slow-site.ts';
import { timeRun } from './timed-run.ts';

const MOST_EXECUTORS = 4;
const LEAST_EFFICIENCY = 0.85;

const { tests, workers, delay } = new Command('pnpm bench:executors')
  .option('--tests <n>', 'in each run; a multiple of 4 times --workers leaves no worker idle', positiveInteger, 24)
  .option('--workers <n>', 'of each executor', positiveInteger, 1)
  .option('--delay <ms>', 'before each page, on base and on current', positiveInteger, 2500)
  .parse()
  .opts<Record<'tests' | 'workers' | 'delay', number>>();

exitOnSignals();
const site = await openSlowSite(delay);
const { services, stop } = await startCluster({
  replicas: { executor: MOST_EXECUTORS },
  env: { VISUAL_UAT_ALLOWED_TARGETS: '127.0.0.1', VISUAL_UAT_WORKERS: `${workers}` },
});
const targets = { base: { url: site.url }, current: { url: site.url } };

/** Executors are only ever taken away, so those that run are warm. */
async function secondsOn(executors: number): Promise<number> {
  const spare = services.named('executor').slice(executors);
  await Promise.all(spare.map(({ daemon }) => daemon.stop('SIGTERM')));
  const seconds = await timeRun(services, tests, targets);
  console.log(`${tests} tests on ${executors} × ${workers} workers: ${seconds.toFixed(1)} s`);
  return seconds;
}

// A warm-up, with a test for each worker.
await timeRun(services, MOST_EXECUTORS * workers, targets);
const scaled: { executors: number; seconds: number }[] = [];
for (const executors of [MOST_EXECUTORS, 2]) scaled.unshift({ executors, seconds: await secondsOn(executors) });
const alone = await secondsOn(1);
await stop();
site.server.close();

for (const { executors, seconds } of scaled) {
  const speedUp = alone / seconds;
  const efficiency = speedUp / executors;
  const isMet = efficiency >= LEAST_EFFICIENCY;
  const figures = `${speedUp.toFixed(2)} times as fast as one, ${(efficiency * 100).toFixed(1)}% efficiency`;
  console.log(`${isMet ? '✓' : '✗'} ${executors} executors: ${figures} (target: at least ${LEAST_EFFICIENCY * 100}%)`);
  if (!isMet) process.exitCode = 1;
}
