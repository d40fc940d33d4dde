// `pnpm drill`: a run for each fault, on a cluster of local processes.
import { Argument, Command } from 'commander';
import { exitOnSignals, startCluster } from '../local-cluster/cluster.ts';
import { FAULTS } from './faults.ts';
import { DRILL_CLUSTER, runDrill } from './run-drill.ts';

const command = new Command('pnpm drill')
  .addArgument(new Argument('[faults...]', 'default: all').choices(FAULTS.map(({ name }) => name)))
  .option('--tests <n>', 'in each run', Number, 200)
  .parse();
const faults = FAULTS.filter(({ name }) => command.args.length === 0 || command.args.includes(name));

exitOnSignals();
const cluster = await startCluster(DRILL_CLUSTER);
for (const fault of faults) {
  try {
    console.log(`✓ ${fault.name.padEnd(17)} ${await runDrill(cluster, fault, command.opts().tests)}`);
  } catch (error) {
    console.log(`✗ ${fault.name.padEnd(17)} ${error instanceof Error ? error.message : error}`);
    process.exitCode = 1;
  }
}
if (process.exitCode) {
  for (const { name, daemon } of cluster.services.replicas) {
    const complaints = daemon.log.split('\n').filter((line) => !line.startsWith('{"level":30'));
    console.log(`\nWhat the ${name} complained of last:\n${complaints.slice(-30).join('\n')}`);
  }
}
await cluster.stop();
