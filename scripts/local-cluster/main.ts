// What scripts/cluster runs.
import { Command, InvalidArgumentError } from 'commander';
import { type Cluster, exitOnSignals, startCluster } from './cluster.ts';

const PASSED_ON = /^(VISUAL_UAT|ANTHROPIC|PLAYWRIGHT|RETRY)_/;

function count(value: string): number {
  if (/^\d{1,5}$/.test(value)) return Number(value);
  throw new InvalidArgumentError('It must be a whole number.');
}

const { port, executors, planners } = new Command('scripts/cluster')
  .description('Runs the five services, NATS, SeaweedFS and PostgreSQL on loopback until Ctrl-C, and keeps no data.')
  .option('--port <n>', "the first planner's; 0 for any free one", count, 8080)
  .option('--executors <n>', 'how many executors', count, 2)
  .option('--planners <n>', 'how many planners', count, 1)
  .parse()
  .opts<{ port: number; executors: number; planners: number }>();

let cluster: Cluster | undefined;
exitOnSignals(async () => cluster?.stop());

const given = Object.entries(process.env).filter(([name, value]) => PASSED_ON.test(name) && value);
const env = { VISUAL_UAT_ALLOWED_TARGETS: 'localhost,127.0.0.1', ...Object.fromEntries(given) };
cluster = await startCluster({ port, replicas: { executor: executors, planner: Math.max(1, planners) }, env });
const { url, token } = cluster.services;
console.log(`The cluster is at ${url}, and its browsers may reach ${env.VISUAL_UAT_ALLOWED_TARGETS}.
Its logs are in ${cluster.folder}. Ctrl-C stops it. In another terminal:
${process.env.VISUAL_UAT_TOKEN ? '' : `\n  export VISUAL_UAT_TOKEN=${token}`}
  scripts/demo --server ${url}
`);
