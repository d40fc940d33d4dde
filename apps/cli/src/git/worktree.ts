import { existsSync } from 'node:fs';
import { readFile, realpath, rm } from 'node:fs/promises';
import { devNull } from 'node:os';
import { join, resolve } from 'node:path';
import { git, tryGit } from './git.ts';

/** The user's hooks are for their own checkouts. */
const NO_HOOKS = ['-c', `core.hooksPath=${devNull}`];

/** Makes `folder` a detached worktree that holds the commit and nothing else, apart from installed packages. */
export async function checkOutWorktree(top: string, folder: string, commit: string): Promise<void> {
  if (await isOwnWorktree(top, folder)) {
    await git(folder, ...NO_HOOKS, 'checkout', '--quiet', '--force', '--detach', commit);
    // What an earlier build or server left could otherwise be served as this commit's.
    await git(folder, 'clean', '-ffdxq', '--exclude=node_modules');
  } else {
    await rm(folder, { recursive: true, force: true });
    // --force takes over the record of a worktree that was deleted by hand.
    await git(top, ...NO_HOOKS, 'worktree', 'add', '--quiet', '--force', '--detach', folder, commit);
  }
  if (existsSync(join(folder, '.gitmodules'))) {
    await git(folder, ...NO_HOOKS, 'submodule', 'update', '--quiet', '--init', '--recursive', '--force');
  }
}

export async function removeWorktree(root: string, folder: string): Promise<void> {
  if (await isOwnWorktree(root, folder)) await git(root, 'worktree', 'remove', '--force', '--force', folder);
  await rm(folder, { recursive: true, force: true });
}

/**
 * In a folder that has lost its `.git` file, git would act on the user's own tree. In one that was copied with its
 * project, it would act on the original's worktree.
 */
async function isOwnWorktree(repository: string, folder: string): Promise<boolean> {
  if (!existsSync(join(folder, '.git'))) return false;
  const [own, common, expected] = await Promise.all([
    tryGit(folder, 'rev-parse', '--absolute-git-dir'),
    tryGit(folder, 'rev-parse', '--git-common-dir'),
    tryGit(repository, 'rev-parse', '--git-common-dir'),
  ]);
  if (!own || !common || !expected || resolve(folder, common) !== resolve(repository, expected)) return false;
  const backLink = await readFile(join(own, 'gitdir'), 'utf8').catch(() => '');
  return resolve(own, backLink.trim()) === join(await realpath(folder), '.git');
}
