// The life of one test x browser x viewport: execute -> diff -> evaluate -> done. Pure.
import {
  type CheckpointCaptures,
  type DiffJob,
  type EvaluateJob,
  type ExecuteJob,
  type Execution,
  type JobReport,
  required,
  Stage,
  type TestState,
} from '@visual-uat/contracts';
import { statusOf } from './test-status.ts';

export type Effect =
  | { kind: 'execute'; job: ExecuteJob }
  | { kind: 'diff'; job: DiffJob }
  | { kind: 'evaluate'; job: EvaluateJob }
  | { kind: 'started' }
  | { kind: 'finished' };

/** `state` is the very object that came in when the event changed nothing. */
export interface Transition {
  state: TestState;
  effects: Effect[];
}

const WORKERS: Partial<Record<Stage, string>> = {
  [Stage.EXECUTE]: 'executor',
  [Stage.DIFF]: 'differ',
  [Stage.EVALUATE]: 'evaluator',
};

export function begin(state: TestState): Transition {
  if (state.error) return finish(state);
  return { state: { ...state, stage: Stage.EXECUTE }, effects: [{ kind: 'execute', job: jobOf(state) }] };
}

/** A report counts only for the attempt and the stage that the test is at, so a duplicate or a late one is dropped. */
export function receive(state: TestState, { ref, stage, news }: JobReport): Transition {
  const unchanged = { state, effects: [] };
  if (stage !== state.stage || stage === Stage.DONE || ref?.attempt !== jobOf(state).ref?.attempt) return unchanged;

  if (news?.$case === 'crashed')
    return finish({ ...state, error: `The ${WORKERS[stage]} failed: ${news.value.message}` });
  if (stage === Stage.EXECUTE && news?.$case === 'started' && !state.started) {
    return { state: { ...state, started: true }, effects: [{ kind: 'started' }] };
  }
  if (stage === Stage.EXECUTE && news?.$case === 'executed') return afterExecution(state, news.value);
  if (stage === Stage.DIFF && news?.$case === 'diffed')
    return evaluate({ ...state, differences: news.value.differences });
  if (stage === Stage.EVALUATE && news?.$case === 'evaluated')
    return finish({ ...state, verdicts: news.value.verdicts });
  return unchanged;
}

/** Ends a test that has not been executed. One that has been is still compared and judged. */
export function abandon(state: TestState, reason: string): Transition {
  return state.stage === Stage.EXECUTE ? finish({ ...state, error: reason }) : { state, effects: [] };
}

/** Whether the test is sure to end as failed or errored. */
export function isLost(state: TestState): boolean {
  if (state.stage !== Stage.DONE) return state.execution?.currentFailure !== undefined;
  return ['failed', 'errored'].includes(statusOf(state));
}

function afterExecution(before: TestState, execution: Execution): Transition {
  const state = { ...before, execution };
  if (execution.checkpoints.length === 0) return finish(state);
  const checkpoints = execution.checkpoints.filter(imagesDiffer);
  if (checkpoints.length === 0) return evaluate(state);
  return {
    state: { ...state, stage: Stage.DIFF },
    effects: [{ kind: 'diff', job: { ref: jobOf(state).ref, checkpoints } }],
  };
}

function imagesDiffer({ base: [base], current: [current] }: CheckpointCaptures): boolean {
  return base !== undefined && base.image?.key !== current?.image?.key;
}

function evaluate(state: TestState): Transition {
  const { ref, base } = jobOf(state);
  const { checkpoints, baseFailure } = required(state.execution, 'the execution of a test');
  const job = {
    ref,
    intent: state.intent,
    checkpoints,
    differences: state.differences,
    hasBase: base !== undefined,
    baseFailure,
  };
  return { state: { ...state, stage: Stage.EVALUATE }, effects: [{ kind: 'evaluate', job }] };
}

function finish(state: TestState): Transition {
  return { state: { ...state, stage: Stage.DONE }, effects: [{ kind: 'finished' }] };
}

export function jobOf(state: TestState): ExecuteJob {
  return required(state.job, 'the job of a test');
}

export function testIdOf(state: TestState): string {
  return required(jobOf(state).ref, 'the reference of a job').testId;
}
