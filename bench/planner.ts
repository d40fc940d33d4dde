// `pnpm bench:planner`: whether a run's cost to the planner grows faster than the run.
import { Command } from 'commander';
import { exitOnSignals, startCluster } from '../scripts/local-cluster/cluster.ts';
import { positiveInteger } from './options.ts';
import { startSimulatedWorkers } from './simulated-workers.ts';
import { timeRun } from './timed-run.ts';

/** Ten times the tests may cost twelve times as much. */
const MOST_GROWTH_PER_TEST = 1.2;
/** No request goes to it. */
const TARGET = { url: 'http://127.0.0.1/' };

/** In seconds. The wall time also shows what PostgreSQL and NATS spend for the planner. */
type Cost = Record<'wall' | 'cpu', number>;

const options = new Command('pnpm bench:planner')
  .option('--small <n>', 'tests in the small run', positiveInteger, 2000)
  .option('--large <n>', 'tests in the large run', positiveInteger, 20_000)
  .option('--warm-up <n>', 'tests in a first run, which is not measured', positiveInteger, 1000)
  .option('--slots <n>', 'jobs that the simulated executors take at a time', positiveInteger, 16)
  .parse()
  .opts<Record<'small' | 'large' | 'warmUp' | 'slots', number>>();

exitOnSignals();
const { servers, services, stop } = await startCluster({
  replicas: { executor: 0, differ: 0, evaluator: 0, healer: 0 },
  env: { VISUAL_UAT_ALLOWED_TARGETS: '127.0.0.1' },
});
const workers = await startSimulatedWorkers(servers, options.slots);
const run = (tests: number): Promise<number> => timeRun(services, tests, { base: TARGET, current: TARGET });

async function plannerCpuSeconds(): Promise<number> {
  const metrics = await (await fetch(`${services.url}/metrics`)).text();
  const seconds = /^process_cpu_seconds_total\S* (\S+)$/m.exec(metrics)?.[1];
  if (!seconds) throw new Error("The planner's /metrics has no process_cpu_seconds_total");
  return Number(seconds);
}

async function measure(tests: number): Promise<Cost> {
  const before = await plannerCpuSeconds();
  const wall = await run(tests);
  const cpu = (await plannerCpuSeconds()) - before;
  console.log(`${String(tests).padStart(6)} tests: wall time ${wall.toFixed(1)} s, planner CPU ${cpu.toFixed(1)} s`);
  return { wall, cpu };
}

await run(options.warmUp);
const small = await measure(options.small);
const large = await measure(options.large);
await workers.stop();
await stop();

const limit = (options.large / options.small) * MOST_GROWTH_PER_TEST;
const ratios = { 'wall time': large.wall / small.wall, 'planner CPU': large.cpu / small.cpu };
for (const [name, ratio] of Object.entries(ratios)) {
  const isMet = ratio <= limit;
  console.log(`${isMet ? '✓' : '✗'} ${name}: ${ratio.toFixed(2)} times (target: at most ${limit.toFixed(1)})`);
  if (!isMet) process.exitCode = 1;
}
