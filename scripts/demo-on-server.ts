// Starts both versions of the example shop, and runs its specs on a server. Usage: <repository> <flags of run...>
import { join } from 'node:path';
import { execa } from 'execa';
import { exitOnSignals } from './local-cluster/cluster.ts';
import { answers, Daemon } from './local-cluster/daemon.ts';
import { freePort } from './local-cluster/ports.ts';
import { ROOT } from './local-cluster/programs.ts';
import { scratchFolder } from './local-cluster/scratch-folder.ts';

const [repository = '.', ...flags] = process.argv.slice(2);
const { folder, remove } = scratchFolder();
process.once('exit', remove);
exitOnSignals();

async function startShop(checkout: string): Promise<string> {
  const port = await freePort();
  const url = `http://localhost:${port}/`;
  const command = [process.execPath, join(checkout, 'server.mjs')];
  await new Daemon({
    command,
    env: { PORT: `${port}` },
    logFile: join(folder, `${port}.log`),
    probe: answers(url),
  }).start();
  return url;
}

await execa`git clone --quiet --branch main ${repository} ${join(folder, 'base')}`;
const targets = ['--base-url', await startShop(join(folder, 'base')), '--current-url', await startShop(repository)];
const config = join(repository, 'visual-uat.config.json');
const options = { stdio: 'inherit', reject: false } as const;
const { exitCode } = await execa(
  process.execPath,
  [join(ROOT, 'dist/cli.js'), 'run', '--config', config, ...targets, ...flags],
  options,
);
process.exit(exitCode ?? 1);
