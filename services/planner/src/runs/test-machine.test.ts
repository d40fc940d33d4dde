import { Execution, FailureKind, Outcome, Stage, TestState } from '@visual-uat/contracts';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { begin, receive } from './test-machine.ts';
import { statusOf } from './test-status.ts';

const ref = { runId: 'r', testId: 't', attempt: 1 };
const fresh = begin(TestState.create({ job: { ref, base: { url: 'b' } } })).state;

const checkpoint = (name, base, current) => ({
  name,
  base: [{ image: { key: base } }],
  current: [{ image: { key: current } }],
});
const executed = (execution) => ({
  ref,
  stage: Stage.EXECUTE,
  news: { $case: 'executed', value: Execution.create(execution) },
});
const diffed = { ref, stage: Stage.DIFF, news: { $case: 'diffed', value: { differences: [] } } };
const evaluated = (outcomes) => ({
  ref,
  stage: Stage.EVALUATE,
  news: {
    $case: 'evaluated',
    value: { verdicts: Object.entries(outcomes).map(([name, outcome]) => ({ checkpoint: name, outcome })) },
  },
});
const crashed = (stage) => ({ ref, stage, news: { $case: 'crashed', value: { message: 'Boom' } } });

function play(reports) {
  let state = fresh;
  const effects = reports.flatMap((report) => {
    const transition = receive(state, report);
    state = transition.state;
    return transition.effects;
  });
  return { state, effects };
}

test('only the checkpoints whose images differ go to the differ, and all go to the evaluator', () => {
  const { effects } = play([
    executed({ checkpoints: [checkpoint('same', 'x', 'x'), checkpoint('other', 'x', 'y')] }),
    diffed,
  ]);
  expect(effects.map(({ kind, job }) => [kind, job.checkpoints.map(({ name }) => name)])).toEqual([
    ['diff', ['other']],
    ['evaluate', ['same', 'other']],
  ]);
});

const one = { checkpoints: [checkpoint('a', 'x', 'x')] };
const passes = evaluated({ a: Outcome.PASS });

test.each([
  ['all verdicts pass', [executed(one), passes], 'passed'],
  ['a verdict fails', [executed(one), evaluated({ a: Outcome.FAIL })], 'failed'],
  ['a verdict is open', [executed(one), evaluated({ a: Outcome.REVIEW })], 'needs-review'],
  ['a verdict is missing', [executed(one), evaluated({})], 'errored'],
  ['nothing was captured', [executed({})], 'errored'],
  ['a heal was applied', [executed({ ...one, heals: [{ applied: true }] }), passes], 'needs-review'],
  ['only base failed', [executed({ ...one, baseFailure: { kind: FailureKind.APP } }), passes], 'needs-review'],
  ['a check failed', [executed({ ...one, currentFailure: { kind: FailureKind.APP } }), passes], 'failed'],
  ['a step was ambiguous', [executed({ currentFailure: { kind: FailureKind.STEP } })], 'errored'],
  ['the evaluator crashed', [executed(one), crashed(Stage.EVALUATE)], 'errored'],
])('when %s, the status follows', (_, reports, status) => {
  const { state } = play(reports);
  expect([state.stage, statusOf(state)]).toEqual([Stage.DONE, status]);
});

const anyReport = fc.constantFrom(
  { ref, stage: Stage.EXECUTE, news: { $case: 'started', value: {} } },
  executed(one),
  executed({ checkpoints: [checkpoint('a', 'x', 'y')] }),
  executed({ ...one, currentFailure: { kind: FailureKind.APP } }),
  diffed,
  passes,
  evaluated({ a: Outcome.FAIL }),
  ...[Stage.EXECUTE, Stage.DIFF, Stage.EVALUATE, Stage.DONE].map(crashed),
);

test('delivering every report twice, and all that counted once more at the end, changes nothing', () => {
  fc.assert(
    fc.property(fc.array(anyReport), (reports) => {
      const counted = reports.filter(
        (report, index) => receive(play(reports.slice(0, index)).state, report).effects.length > 0,
      );
      expect(play([...reports.flatMap((report) => [report, report]), ...counted])).toEqual(play(reports));
    }),
  );
});

test('no order of reports gives an effect twice', () => {
  fc.assert(
    fc.property(fc.array(anyReport), (reports) => {
      const kinds = play(reports).effects.map(({ kind }) => kind);
      expect([...new Set(kinds)]).toEqual(kinds);
    }),
  );
});

test('a report of another attempt is dropped', () => {
  fc.assert(
    fc.property(anyReport, (report) => receive(fresh, { ...report, ref: { ...ref, attempt: 2 } }).state === fresh),
  );
});
