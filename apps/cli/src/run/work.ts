import { existsSync } from 'node:fs';
import type { ProgressEvent } from '@visual-uat/api';
import type { RequestedTest } from '@visual-uat/contracts';
import { relativePath } from '../files.ts';
import { problemsOf, type Spec } from '../specs/load-specs.ts';
import { planFile, writePlan } from '../specs/plan-files.ts';
import type { Heading, Setup } from './setup.ts';

/** What is to be run, here or on a server. */
export interface Work {
  heading: Heading;
  intent: string;
  tests: { spec: Spec; test: RequestedTest }[];
  show(event: ProgressEvent): void;
}

export async function requestedTest(spec: Spec, { project, output, gitBase }: Setup): Promise<RequestedTest> {
  const test = { specPath: spec.path, plan: spec.plan, problem: problemsOf(spec) };
  if (test.problem) return { ...test, generatedPath: '', basePlan: undefined };
  // A run adds nothing to the user's tree until they have chosen to keep plans there.
  const file = planFile(existsSync(project.generatedDir) ? project.generatedDir : output.path('plans'), project, spec);
  await writePlan(file, spec);
  return { ...test, generatedPath: relativePath(project.root, file), basePlan: await gitBase?.planOf(spec) };
}
