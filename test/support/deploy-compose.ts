import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { program, ROOT } from '../../scripts/local-cluster/programs.ts';
import { folderWith } from './folders.ts';

const EXAMPLE = readFileSync(join(ROOT, '.env.example'), 'utf8');

/** A value for each variable that .env.example leaves empty. NATS would read an unquoted one as a number. */
export const SECRETS = Object.fromEntries(
  [...EXAMPLE.matchAll(/^(\w+)=$/gm)].map(([, name], index) => [name, `12e${index}4567890abcdef1234`]),
);

/** What Compose makes of docker-compose.yml, with a copy of .env.example that has these lines added. */
export async function composeConfig(variables = SECRETS) {
  const lines = Object.entries(variables).map(([name, value]) => `${name}=${value}\n`);
  const home = folderWith({ '.env': EXAMPLE + lines.join('') });
  const args = ['--file', join(ROOT, 'docker-compose.yml'), '--env-file', join(home, '.env')];
  const { stdout, stderr } = await execa(program('docker-compose'), [...args, 'config', '--format=json'], {
    env: { HOME: home },
    extendEnv: false,
  });
  return { services: JSON.parse(stdout).services, warnings: stderr };
}

/** Without the variables that Compose leaves unset. */
export const variablesOf = ({ environment = {} }) =>
  Object.fromEntries(Object.entries(environment).filter(([, value]) => value !== null));
