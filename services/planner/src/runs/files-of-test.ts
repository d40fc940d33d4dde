import type { ArtifactRef, Mock, RequestedTest } from '@visual-uat/contracts';
import { filesNamedBy, formatProblem, missingFile, plainPath } from '@visual-uat/spec';

interface FilesOfTest {
  /** By the names that its steps use. */
  files: Record<string, ArtifactRef>;
  /** Empty unless the current plan names a file that did not come with the run. */
  problem: string;
}

/** Gives the function that picks a test's files from those of its run, which are by path. `mocks` are the run's own. */
export function filesOfTestAmong(
  ofRun: Record<string, ArtifactRef>,
  mocks: Mock[] = [],
): (test: RequestedTest) => FilesOfTest {
  const byPath = new Map(Object.entries(ofRun).map(([path, artifact]) => [plainPath(path), artifact]));
  return ({ specPath, plan, basePlan }) => {
    const needed = filesNamedBy(plan, specPath);
    const files = new Map<string, ArtifactRef>();
    const ofMocks = mocks.map(({ file }) => ({ name: file, paths: [file.slice(1)] }));
    for (const { name, paths } of [...ofMocks, ...needed, ...filesNamedBy(basePlan, specPath)]) {
      const [artifact] = paths.flatMap((path) => byPath.get(path) ?? []);
      if (artifact) files.set(name, artifact);
    }
    const problems = needed.filter(({ name }) => !files.has(name)).map(missingFile);
    return {
      files: Object.fromEntries(files),
      problem: problems.map((problem) => formatProblem(specPath, problem)).join('\n'),
    };
  };
}
