import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '@visual-uat/telemetry';
import { detect } from 'package-manager-detector/detect';
import { z } from 'zod';
import { CommandError, EXIT } from '../exit.ts';
import { readText } from '../files.ts';
import { tryGit } from '../git/git.ts';
import type { RunnerConfig } from '../targets/app-runner.ts';

const names = z.record(z.string(), z.string()).default({});
const manifestSchema = z.object({ scripts: names, dependencies: names, devDependencies: names });

/** None of these changes the lockfile, or deletes the packages that visual-uat itself runs from. */
const INSTALL_COMMANDS: Record<string, string> = {
  npm: 'npm install --no-save',
  pnpm: 'pnpm install --frozen-lockfile',
  yarn: 'yarn install --frozen-lockfile',
  bun: 'bun install --frozen-lockfile',
};

const SITE_FOLDERS = ['.', 'public', 'site', 'www', 'docs', 'dist', 'build', 'out'];

/** How the app in a folder is probably built and served. Empty of both `startCommand` and `staticDir` when nothing tells. */
export async function detectRunner(folder: string): Promise<RunnerConfig> {
  const siteFolder = SITE_FOLDERS.find((candidate) => existsSync(join(folder, candidate, 'index.html')));
  if (!existsSync(join(folder, 'package.json'))) return { staticDir: siteFolder };

  const { scripts, dependencies, devDependencies } = await readText(join(folder, 'package.json'))
    .then((text) => manifestSchema.parse(JSON.parse(text)))
    .catch((error: unknown) => {
      throw new CommandError(EXIT.usage, `package.json cannot be read: ${messageOf(error)}`);
    });
  const packages = Object.keys({ ...dependencies, ...devDependencies }).filter((name) => name !== 'visual-uat');
  const manager = (await detect({ cwd: folder }))?.name ?? 'npm';
  const preparation = {
    installCommand: packages.length > 0 ? INSTALL_COMMANDS[manager] : undefined,
    buildCommand: scripts.build && `${manager} run build`,
  };
  if (packages.includes('vite') && scripts.build)
    return { ...preparation, startCommand: 'vite preview --port $PORT --strictPort' };
  const script = ['start', 'serve', 'preview', 'dev'].find((name) => scripts[name]);
  if (script) return { ...preparation, startCommand: `${manager} run ${script}` };
  const builtFolder = ['dist', 'build', 'out'].find((candidate) => existsSync(join(folder, candidate)));
  return { ...preparation, staticDir: scripts.build ? (builtFolder ?? siteFolder ?? 'dist') : siteFolder };
}

export async function detectBaseBranch(folder: string): Promise<string> {
  const remoteDefault = await tryGit(folder, 'symbolic-ref', '--short', 'refs/remotes/origin/HEAD');
  if (remoteDefault) return remoteDefault.replace(/^origin\//, '');
  for (const branch of ['main', 'master']) {
    if (await tryGit(folder, 'show-ref', branch)) return branch;
  }
  return (await tryGit(folder, 'symbolic-ref', '--short', 'HEAD')) ?? 'main';
}
