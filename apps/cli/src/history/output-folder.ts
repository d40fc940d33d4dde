import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { FileSystemStorage } from '@visual-uat/artifacts';
import { lock } from 'proper-lockfile';
import type { Context } from '../context.ts';

export const OUTPUT_FOLDER = '.visual-uat';

type Entry = 'results' | 'reports' | 'screenshots' | 'diffs' | 'plans' | 'manifest.json' | 'state.db';

/** A lock that nobody has renewed for this long was left by a process that was killed. */
const STALE_LOCK_MS = 15_000;

/** A project's `.visual-uat/`. */
export class OutputFolder {
  readonly storage: FileSystemStorage;
  private readonly folder: string;

  constructor(readonly root: string) {
    this.folder = join(root, OUTPUT_FOLDER);
    this.storage = new FileSystemStorage(root, `${OUTPUT_FOLDER}/artifacts`);
  }

  path(entry: Entry, ...rest: string[]): string {
    return join(this.folder, entry, ...rest);
  }

  /** The folder ignores itself, so the user's `git status` stays as it was. */
  async create(): Promise<void> {
    await mkdir(this.folder, { recursive: true });
    await writeFile(join(this.folder, '.gitignore'), '*\n');
  }

  /** Runs share the base worktree, the build and the latest images, so they take turns. */
  async claim({ terminal, cleanups }: Context): Promise<void> {
    await this.create();
    const options = {
      lockfilePath: join(this.folder, 'lock'),
      stale: STALE_LOCK_MS,
      update: 2000,
      onCompromised: () => terminal.warn(`The lock on ${OUTPUT_FOLDER} was lost. Another run may be using it too.`),
    };
    const release = await lock(this.folder, options).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ELOCKED') throw error;
      terminal.warn('Waiting for another visual-uat command in this folder to end.');
      return lock(this.folder, { ...options, retries: { forever: true, minTimeout: 250, maxTimeout: 250 } });
    });
    cleanups.defer(release);
  }
}
