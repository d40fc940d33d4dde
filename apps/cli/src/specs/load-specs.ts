import { createHash } from 'node:crypto';
import { stat } from 'node:fs/promises';
import { basename, extname, resolve } from 'node:path';
import { LIMITS, TestPlan } from '@visual-uat/contracts';
import { formatProblem, type PlannedSpec, planSpec } from '@visual-uat/spec';
import { messageOf } from '@visual-uat/telemetry';
import { glob } from 'tinyglobby';
import { CommandError, EXIT } from '../exit.ts';
import { readText, relativePath } from '../files.ts';
import type { Project } from '../project.ts';

export interface Spec extends PlannedSpec {
  file: string;
  /** From the project's root. */
  path: string;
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
  for (const file of files) specs.push(await loadSpec(file, relativePath(project.root, file)));
  refuseSharedNames(specs);
  return specs;
}

export function refuseTooManyTests(count: number): void {
  if (count <= LIMITS.testsInRun) return;
  throw new CommandError(
    EXIT.usage,
    `A run has ${LIMITS.testsInRun} tests at most, and this one has ${count}. Name fewer specs.`,
  );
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

async function loadSpec(file: string, path: string): Promise<Spec> {
  const name = basename(file, extname(file));
  const refused = (reason: string): Spec => ({
    file,
    path,
    hash: '',
    plan: TestPlan.create({ name }),
    readings: [],
    problems: [{ line: 1, text: '', reason }],
  });
  if (/\.feature$/i.test(file))
    return refused('Gherkin files are not read. Write the steps as a list in a Markdown file.');
  if ((await stat(file)).size > LIMITS.specBytes) return refused('A spec file is 1 MiB at most.');

  let text: string;
  try {
    text = await readText(file);
  } catch (error) {
    return refused(error instanceof TypeError ? 'The file is not UTF-8 text. Save it as UTF-8.' : messageOf(error));
  }
  const hash = createHash('sha256').update(text.replaceAll('\r\n', '\n')).digest('hex');
  return { file, path, hash, ...planSpec(text, name) };
}

/** Results, images and reviews go by a test's name. */
function refuseSharedNames(specs: Spec[]): void {
  const paths = new Map<string, string>();
  for (const { path, plan } of specs) {
    const key = plan.name.normalize().toLowerCase();
    const other = paths.get(key);
    if (other) {
      throw new CommandError(
        EXIT.usage,
        `Two specs are named "${plan.name}": ${other} and ${path}.`,
        'Give each its own title, as a first line such as: # Checkout by card',
      );
    }
    paths.set(key, path);
  }
}
