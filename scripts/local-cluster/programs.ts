import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { globSync } from 'tinyglobby';
import which from 'which';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** scripts/install-servers.sh puts some programs in .tools, and Debian keeps others off the PATH. */
export function findProgram(name: string): string | null {
  const postgres = globSync('*/bin', { cwd: '/usr/lib/postgresql', absolute: true, onlyDirectories: true });
  const path = [join(ROOT, '.tools/conda/bin'), ...postgres, '/usr/sbin', process.env.PATH].join(delimiter);
  return which.sync(name, { path, nothrow: true });
}

export function program(name: string): string {
  const found = findProgram(name);
  if (!found) throw new Error(`${name} is not installed. scripts/test installs it.`);
  return found;
}
