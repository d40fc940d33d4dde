// The files that a test needs beside its spec: what it uploads, and what its mocks answer with.
import { formatMock, Step, type TestPlan } from '@visual-uat/contracts';
import { dirname, isAbsolute, join, normalize } from 'pathe';
import type { Problem } from './problem.ts';

export interface NamedFile {
  /** As the spec writes it. */
  name: string;
  /** The first step that names it. */
  step: Step;
  /** Where it may be, from the project's root: beside the spec, then in the root. Empty when both are outside. */
  paths: string[];
}

export function filesNamedBy(plan: Pick<TestPlan, 'steps' | 'needs'> | undefined, specPath: string): NamedFile[] {
  const files = new Map<string, NamedFile>();
  const mocks = plan?.needs?.mocks.map((value) =>
    Step.create({ line: 1, text: `mocks: ${formatMock(value)}`, instruction: { $case: 'mock', value } }),
  );
  for (const step of [...(mocks ?? []), ...(plan?.steps ?? [])]) {
    for (const name of namesIn(step)) {
      if (!files.has(name)) files.set(name, { name, step, paths: pathsOf(name, specPath) });
    }
  }
  return [...files.values()];
}

function namesIn({ instruction }: Step): string[] {
  if (instruction?.$case === 'upload') return instruction.value.files;
  return instruction?.$case === 'mock' && instruction.value.file ? [instruction.value.file] : [];
}

/** One spelling for a path, whichever system it was written on. */
export function plainPath(path: string): string {
  return normalize(path);
}

export function pathsOf(name: string, specPath: string): string[] {
  if (isAbsolute(name)) return [];
  const paths = [join(dirname(specPath), name), normalize(name)];
  return [...new Set(paths)].filter((path) => !/^\.\.(\/|$)/.test(path));
}

export function problemWith({ step: { line, text } }: NamedFile, reason: string): Problem {
  return { line, text, reason };
}

export function outsideProject(file: NamedFile): Problem {
  return problemWith(file, `${file.name} is outside the project. Copy it in, and name it from the spec's folder.`);
}

export function missingFile(file: NamedFile): Problem {
  return file.paths.length > 0
    ? problemWith(file, `There is no file ${file.paths.join(' or ')}.`)
    : outsideProject(file);
}
