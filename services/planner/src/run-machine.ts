// What the transitions of its tests mean for a run: the messages to send, and when it stops or ends. Pure.
import { type Envelope, seal } from '@visual-uat/bus';
import {
  DIFF_JOBS,
  EVALUATE_JOBS,
  EXECUTE_JOBS,
  messageId,
  RUN_EVENTS,
  type RunEvent,
  required,
  type TestProgress,
  type TestState,
} from '@visual-uat/contracts';
import { abandon, begin, type Effect, isLost, jobOf, type Transition, testIdOf } from './test-machine.ts';
import { statusOf } from './test-status.ts';

export interface RunState {
  id: string;
  correlationId: string;
  failFast: boolean;
  stopped: boolean;
  openTests: number;
}

/** Everything that one transaction writes. */
export interface RunChange {
  run: RunState;
  tests: TestState[];
  messages: Envelope[];
}

const NOT_RUN = 'Not run: --fail-fast stopped the run at the first test that failed or errored.';

export function startRun(run: Omit<RunState, 'stopped' | 'openTests'>, tests: TestState[]): RunChange {
  const fresh = { ...run, stopped: false, openTests: tests.length };
  const begun = tests.map(begin);
  const isStopped = begun.some(({ state }) => mustStop(fresh, state));
  const transitions = isStopped
    ? begun.map((transition) => (isLost(transition.state) ? transition : abandon(transition.state, NOT_RUN)))
    : begun;
  const change = apply({ ...fresh, stopped: isStopped }, transitions);
  const accepted = announce(fresh, { $case: 'accepted', value: { total: tests.length } });
  return { ...change, messages: [accepted, ...change.messages] };
}

export function mustStop(run: RunState, test: TestState): boolean {
  return run.failFast && !run.stopped && isLost(test);
}

/** `others` are the run's other unfinished tests. */
export function stopRun(run: RunState, cause: Transition, others: TestState[]): RunChange {
  const change = apply({ ...run, stopped: true }, [cause, ...others.map((state) => abandon(state, NOT_RUN))]);
  return { ...change, messages: [announce(run, { $case: 'stopped', value: {} }), ...change.messages] };
}

export function apply(before: RunState, transitions: Transition[]): RunChange {
  const finished = transitions.filter(({ effects }) => effects.some(({ kind }) => kind === 'finished'));
  const run = { ...before, openTests: before.openTests - finished.length };
  const messages = transitions.flatMap(({ state, effects }) => effects.map((effect) => messageFor(run, state, effect)));
  if (run.openTests === 0) messages.push(announce(run, { $case: 'finished', value: {} }));
  return { run, tests: transitions.map(({ state }) => state), messages };
}

function messageFor(run: RunState, state: TestState, effect: Effect): Envelope {
  const id = messageId(required(jobOf(state).ref, 'the reference of a job'), effect.kind);
  const ids = { id, correlationId: run.correlationId };
  switch (effect.kind) {
    case 'execute':
      return seal(EXECUTE_JOBS, effect.job, ids);
    case 'diff':
      return seal(DIFF_JOBS, effect.job, ids);
    case 'evaluate':
      return seal(EVALUATE_JOBS, effect.job, ids);
    case 'started':
      return announce(run, { $case: 'testStarted', value: progressOf(state, '') }, id);
    case 'finished':
      return announce(run, { $case: 'testFinished', value: progressOf(state, statusOf(state)) }, id);
  }
}

function progressOf(state: TestState, status: string): TestProgress {
  const { plan, browser, viewport } = jobOf(state);
  return {
    testId: testIdOf(state),
    name: plan?.name ?? '',
    browser,
    viewport,
    status,
    durationMs: state.execution?.durationMs ?? 0,
  };
}

function announce(run: RunState, news: NonNullable<RunEvent['news']>, id = `${run.id}.${news.$case}`): Envelope {
  return seal(RUN_EVENTS, { runId: run.id, news }, { id, correlationId: run.correlationId });
}
