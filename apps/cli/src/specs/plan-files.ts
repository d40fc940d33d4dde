import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { PLAN_FORMAT_VERSION, planDocumentOf } from '@visual-uat/api';
import { CommandError, EXIT } from '../exit.ts';
import { isInside, relativePath, toJson, writeText } from '../files.ts';
import type { Project } from '../project.ts';
import type { Spec } from './load-specs.ts';

export const PLAN_SUFFIX = '.plan.json';

/** Mirrors the spec's place under specsDir. A spec from elsewhere gets a path that can neither clash nor climb out. */
export function planFile(folder: string, project: Project, { file, path }: Spec): string {
  const place = isInside(project.specsDir, file)
    ? relativePath(project.specsDir, file)
    : `_/${path.replace(/\.\.(?=\/)|:/g, '__')}`;
  return join(folder, place.replace(/\.md$/, '') + PLAN_SUFFIX);
}

/** Leaves a plan that is up to date untouched, however it is formatted, unless forced. Tells whether it wrote. */
export async function writePlan(file: string, { path, hash, plan }: Spec, force = false): Promise<boolean> {
  const wanted = planDocumentOf(path, hash, plan);
  const stored = await readStored(file);
  if (!force && isDeepStrictEqual(stored, wanted)) return false;
  if (
    !force &&
    stored instanceof Object &&
    'formatVersion' in stored &&
    Number(stored.formatVersion) > PLAN_FORMAT_VERSION
  ) {
    throw new CommandError(
      EXIT.usage,
      `The plan of ${path} is from a later version of visual-uat.`,
      'Upgrade, or replace it with `visual-uat generate --force`.',
    );
  }
  await writeText(file, toJson(wanted));
  return true;
}

/** A plan follows from its spec alone, so a damaged one is simply made again. */
async function readStored(file: string): Promise<unknown> {
  if (!existsSync(file)) return undefined;
  return readFile(file, 'utf8')
    .then(JSON.parse)
    .catch(() => undefined);
}
