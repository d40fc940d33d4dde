import type { RunResult, TestResult, TestStatus } from './schema.ts';

export const STATUS_SYMBOLS: Record<TestStatus, string> = {
  passed: '✓',
  failed: '✗',
  'needs-review': '⚠',
  errored: '⊗',
};

export function summarise(tests: TestResult[]): RunResult['summary'] {
  const count = (status: TestStatus): number => tests.filter((test) => test.status === status).length;
  return {
    total: tests.length,
    passed: count('passed'),
    failed: count('failed'),
    errored: count('errored'),
    needsReview: count('needs-review'),
  };
}

/** Every stored file that a test's result refers to. */
export function artifactPaths(test: TestResult): string[] {
  const ofCheckpoints = test.checkpoints.flatMap((checkpoint) => [
    checkpoint.baselineImage,
    checkpoint.currentImage,
    checkpoint.diffImage,
    checkpoint.baselineSnapshot,
    checkpoint.currentSnapshot,
  ]);
  return [...ofCheckpoints, ...test.artifacts.map((artifact) => artifact.path)].filter(Boolean);
}
