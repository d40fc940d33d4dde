import { FailureKind, Outcome, type TestState } from '@visual-uat/contracts';
import type { TestStatus } from '@visual-uat/results';

/** The status of a finished test. It passes only when every checkpoint has a verdict that says so. */
export function statusOf({ execution, verdicts, error }: TestState): TestStatus {
  if (execution?.currentFailure) return execution.currentFailure.kind === FailureKind.APP ? 'failed' : 'errored';
  if (error || !execution || execution.checkpoints.length === 0) return 'errored';

  const outcomes = execution.checkpoints.map(
    ({ name }) => verdicts.find((verdict) => verdict.checkpoint === name)?.outcome,
  );
  if (outcomes.includes(undefined)) return 'errored';
  if (outcomes.includes(Outcome.FAIL)) return 'failed';
  const isUndecided =
    outcomes.some((outcome) => outcome !== Outcome.PASS) ||
    execution.heals.some((heal) => heal.applied) ||
    execution.baseFailure !== undefined;
  return isUndecided ? 'needs-review' : 'passed';
}
