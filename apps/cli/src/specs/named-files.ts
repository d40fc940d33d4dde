// Finds the files that specs name in the project.
import { readFile, realpath, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { LIMITS, type RequestedTest, type TestPlan } from '@visual-uat/contracts';
import { filesNamedBy, missingFile, type NamedFile, outsideProject, type Problem, problemWith } from '@visual-uat/spec';
import { isInside } from '../files.ts';

interface Found {
  /** From the project's root. */
  paths: string[];
  problems: Problem[];
}

export async function findNamedFiles(root: string, specPath: string, plan: TestPlan | undefined): Promise<Found> {
  const found: Found = { paths: [], problems: [] };
  let bytes = 0;
  for (const file of filesNamedBy(plan, specPath)) {
    const place = await placeOf(file, root);
    if (!place) {
      found.problems.push(missingFile(file));
    } else if (!isInside(root, await realpath(resolve(root, place.path)))) {
      found.problems.push(outsideProject(file));
    } else if (bytes + place.size > LIMITS.namedFilesBytes) {
      const limit = `${LIMITS.namedFilesBytes / 1024 ** 2} MiB`;
      found.problems.push(
        problemWith(file, `A test's files are ${limit} at most, and with ${place.path} they are more.`),
      );
    } else {
      bytes += place.size;
      found.paths.push(place.path);
    }
  }
  return found;
}

async function placeOf({ paths }: NamedFile, root: string): Promise<{ path: string; size: number } | undefined> {
  for (const path of paths) {
    const entry = await stat(resolve(root, path)).catch(() => undefined);
    if (entry?.isFile()) return { path, size: entry.size };
  }
  return undefined;
}

/** Each file that the tests name, once. Base's own plans get today's files too. */
export async function* readNamedFiles(root: string, tests: RequestedTest[]): AsyncIterable<[string, Buffer]> {
  const paths = new Set<string>();
  for (const { specPath, plan, basePlan } of tests) {
    for (const each of [plan, basePlan]) {
      for (const path of (await findNamedFiles(root, specPath, each)).paths) paths.add(path);
    }
  }
  for (const path of paths) yield [path, await readFile(resolve(root, path))];
}
