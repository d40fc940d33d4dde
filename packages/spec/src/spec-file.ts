// The rules for spec files that hold wherever the files come from: a disk or a request.
import { LIMITS, TestPlan } from '@visual-uat/contracts';
import type { PlannedSpec } from './plan-spec.ts';

/** What a test is called when its spec has no title. */
export function fileNameOf(path: string): string {
  return path.replace(/^.*\//s, '').replace(/(?<=.)\.[^.]*$/s, '');
}

/** Why a file is not even read, if so. */
export function refusalOf(path: string, bytes: number): string | undefined {
  if (/\.feature$/i.test(path)) return 'Gherkin files are not read. Write the steps as a list in a Markdown file.';
  return bytes > LIMITS.specBytes ? 'A spec file is 1 MiB at most.' : undefined;
}

export function refusedSpec(path: string, reason: string): PlannedSpec {
  return { plan: TestPlan.create({ name: fileNameOf(path) }), readings: [], problems: [{ line: 1, text: '', reason }] };
}

/** Results, images and reviews go by a test's name. Gives the complaint about the first that is used twice. */
export function sharedName(specs: { path: string; name: string }[]): string | undefined {
  const paths = new Map<string, string>();
  for (const { path, name } of specs) {
    const key = name.normalize().toLowerCase();
    const other = paths.get(key);
    if (other) {
      return `Two specs are named "${name}": ${other} and ${path}.\nGive each its own title, as a first line such as: # Checkout by card`;
    }
    paths.set(key, path);
  }
  return undefined;
}

export function tooManyTests(count: number): string | undefined {
  if (count <= LIMITS.testsInRun) return undefined;
  return `A run has ${LIMITS.testsInRun} tests at most, and this one has ${count}. Name fewer specs.`;
}
