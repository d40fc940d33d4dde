// With no install command, base has no packages of its own. It gets links to those of the working tree.
import { existsSync } from 'node:fs';
import { mkdir, readdir, realpath, stat, symlink, writeFile } from 'node:fs/promises';
import { dirname, join, relative, sep } from 'node:path';
import { glob } from 'tinyglobby';
import { isInside } from '../files.ts';

const MARKER = '.visual-uat-borrowed-packages';

/** What npm, pnpm and Yarn rewrite at an install. */
const INSTALL_RECORDS = ['.package-lock.json', '.pnpm/lock.yaml', '.yarn-integrity', '.yarn-state.yml'];

/** An install must never run over these links: it would write into the user's own packages. */
export function hasBorrowedPackages(worktree: string): boolean {
  return existsSync(join(worktree, MARKER));
}

/**
 * `project` is the project's folder, relative to `top`. Gives marks that change when the packages are installed anew,
 * or undefined when one is linked from a folder of the user's, where it may be edited at any time.
 */
export async function borrowPackages(top: string, worktree: string, project: string): Promise<string[] | undefined> {
  const telling: string[] = [];
  let areKnown = true;
  await writeFile(join(worktree, MARKER), '');
  const manifests = await glob('**/package.json', { cwd: worktree, ignore: '**/node_modules' });
  for (const folder of new Set(['.', project || '.', ...manifests.map(dirname)])) {
    const modules = join(folder, 'node_modules');
    if (existsSync(join(worktree, modules)) || !existsSync(join(top, modules))) continue;
    telling.push(...INSTALL_RECORDS.map((name) => join(top, modules, name)));
    for (const name of await packagesIn(join(top, modules))) {
      const installed = await realpath(join(top, modules, name));
      // A workspace's own package is part of what is being compared, so base gets base's.
      const isOwn = isInside(top, installed) && !relative(top, installed).split(sep).includes('node_modules');
      const link = join(worktree, modules, name);
      await mkdir(dirname(link), { recursive: true });
      await symlink(isOwn ? join(worktree, relative(top, installed)) : installed, link, 'junction');
      if (isOwn) continue;
      telling.push(join(installed, 'package.json'));
      areKnown &&= installed.split(sep).includes('node_modules');
    }
  }
  return areKnown ? Promise.all(telling.sort().map(markOf)) : undefined;
}

async function markOf(file: string): Promise<string> {
  const found = await stat(file).catch(() => undefined);
  return JSON.stringify([file, found?.size, found?.ctimeMs]);
}

/** With `.bin`, and without the other dot folders: those are caches, which the two sides must not share. */
async function packagesIn(modules: string): Promise<string[]> {
  const names = (await readdir(modules)).filter((name) => name === '.bin' || !name.startsWith('.'));
  const scoped = async (scope: string): Promise<string[]> =>
    (await readdir(join(modules, scope))).map((name) => join(scope, name));
  const packages = await Promise.all(names.map((name) => (name.startsWith('@') ? scoped(name) : [name])));
  return packages.flat().filter((name) => existsSync(join(modules, name)));
}
