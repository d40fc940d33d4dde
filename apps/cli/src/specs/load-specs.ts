import { stat } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { specHashOf } from '@visual-uat/api';
import {
  fileNameOf,
  formatProblem,
  type PlannedSpec,
  planSpec,
  refusalOf,
  refusedSpec,
  sharedName,
  tooManyTests,
} from '@visual-uat/spec';
import { messageOf } from '@visual-uat/telemetry';
import { glob } from 'tinyglobby';
import { CommandError, EXIT } from '../exit.ts';
import { readText, relativePath } from '../files.ts';
import type { Project } from '../project.ts';
import { findNamedFiles } from './named-files.ts';

export interface Spec extends PlannedSpec {
  file: string;
  /** From the project's root. */
  path: string;
  /** Empty when the file could not be read. */
  text: string;
  hash: string;
}

/** A feature file is picked up so as to be refused, and not passed over in silence. */
export function isSpecFile(file: string): boolean {
  return /\.(md|markdown|feature)$/i.test(file) && !/^readme\.\w+$/i.test(basename(file));
}

export function problemsOf({ path, problems }: Spec): string {
  return problems.map((problem) => formatProblem(path, problem)).join('\n');
}

/** Finds, reads and plans specs. `paths` are relative to `cwd`; without any, the project's specs are meant. */
export async function loadSpecs(project: Project, cwd: string, paths: string[]): Promise<Spec[]> {
  const places = paths.length > 0 ? paths.map((path) => resolve(cwd, path)) : [project.specsDir];
  const files = new Set((await Promise.all(places.map((place) => filesAt(place, cwd)))).flat());
  refuseTooManyTests(files.size);
  const specs: Spec[] = [];
  for (const file of files)
    specs.push(await withFilesChecked(await loadSpec(file, relativePath(project.root, file)), project));
  const clash = sharedName(specs.map(({ path, plan }) => ({ path, name: plan.name })));
  if (clash) throw new CommandError(EXIT.usage, clash);
  return specs;
}

export function refuseTooManyTests(count: number): void {
  const tooMany = tooManyTests(count);
  if (tooMany) throw new CommandError(EXIT.usage, tooMany);
}

async function filesAt(place: string, cwd: string): Promise<string[]> {
  const shown = relativePath(cwd, place) || '.';
  const advice = 'A spec is a Markdown file with a list of steps. `visual-uat init` writes a first one.';
  const found = await stat(place).catch(() => undefined);
  if (!found) throw new CommandError(EXIT.usage, `No specs found: ${shown} does not exist.`, advice);
  if (!found.isDirectory()) return [place];
  const files = (await glob('**', { cwd: place, ignore: ['**/node_modules'] })).filter(isSpecFile).sort();
  if (files.length === 0) throw new CommandError(EXIT.usage, `No specs found in ${shown}.`, advice);
  return files.map((file) => resolve(place, file));
}

async function withFilesChecked(spec: Spec, { root }: Project): Promise<Spec> {
  const { problems } = await findNamedFiles(root, spec.path, spec.plan);
  return problems.length > 0 ? { ...spec, plan: { ...spec.plan, steps: [] }, problems } : spec;
}

async function loadSpec(file: string, path: string): Promise<Spec> {
  const refused = (reason: string): Spec => ({ file, path, text: '', hash: '', ...refusedSpec(path, reason) });
  const refusal = refusalOf(path, (await stat(file)).size);
  if (refusal) return refused(refusal);

  let text: string;
  try {
    text = await readText(file);
  } catch (error) {
    return refused(error instanceof TypeError ? 'The file is not UTF-8 text. Save it as UTF-8.' : messageOf(error));
  }
  return { file, path, text, hash: specHashOf(text), ...planSpec(text, fileNameOf(path)) };
}
