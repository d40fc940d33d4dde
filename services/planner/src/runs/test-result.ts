import type { ArtifactStorage } from '@visual-uat/artifacts';
import {
  type ArtifactRef,
  type CheckpointCaptures,
  formatViewport,
  type Judgement,
  Outcome,
  required,
  type TestState,
} from '@visual-uat/contracts';
import type { CheckpointResult, JudgementResult, TestResult } from '@visual-uat/results';
import { jobOf } from './test-machine.ts';
import { statusOf } from './test-status.ts';

export type Locator = Pick<ArtifactStorage, 'pathOf'>;

export function testResultOf(state: TestState, storage: Locator): TestResult {
  const { plan, specPath, browser, viewport } = jobOf(state);
  const { name, tags, quarantine, notChecked } = required(plan, 'the plan of a job');
  const { execution } = state;
  const error = execution ? execution.currentFailure?.message : state.error;
  return {
    name,
    specPath,
    generatedPath: state.generatedPath,
    browser,
    viewport: formatViewport(required(viewport, 'the viewport of a job')),
    status: statusOf(state),
    checkpoints: execution?.checkpoints.map((checkpoint) => checkpointResultOf(checkpoint, state, storage)) ?? [],
    heals: execution?.heals ?? [],
    ...(error !== undefined && { error }),
    artifacts: execution?.evidence.map(({ kind, artifact }) => ({ kind, path: pathOf(artifact, storage) })) ?? [],
    ...(execution?.blockedHosts.length && { blockedHosts: execution.blockedHosts }),
    ...(execution?.baseCached && { baseCached: true }),
    ...(execution?.unusedMocks && { unusedMocks: execution.unusedMocks }),
    ...(execution?.readByModel && { readByModel: execution.readByModel.readings }),
    ...(notChecked.length > 0 && { notChecked }),
    ...(tags.length > 0 && { tags }),
    ...(quarantine && { quarantine }),
    flaky: state.flaky,
    duration: execution?.durationMs ?? 0,
  };
}

export function checkpointResultOf(
  { name, base: [base], current: [current] }: CheckpointCaptures,
  { differences, verdicts, error }: Pick<TestState, 'differences' | 'verdicts' | 'error'>,
  storage: Locator,
): CheckpointResult {
  const difference = differences.find(({ checkpoint }) => checkpoint === name);
  const verdict = verdicts.find(({ checkpoint }) => checkpoint === name);
  const changes = [
    ...(verdict?.breakage.map((change) => ({ ...change, judgement: undefined })) ?? []),
    ...(difference?.changes.map((change, index) => ({ ...change, judgement: verdict?.judgements[index] })) ?? []),
  ];
  const leftOut = difference
    ? difference.leftOut.map(({ box, reason, label }) => ({ ...required(box, 'a box'), reason, label }))
    : (current?.ignored.map((box) => ({ ...box, reason: 'ignored', label: '' })) ?? []);
  return {
    name,
    baselineImage: pathOf(base?.image, storage),
    currentImage: pathOf(current?.image, storage),
    diffImage: pathOf(difference?.image, storage),
    baselineSnapshot: pathOf(base?.snapshot, storage),
    currentSnapshot: pathOf(current?.snapshot, storage),
    structural: difference?.structural ?? false,
    diffMetrics: { pixelDiffPercent: difference?.pixelDiffPercent ?? 0, changedRegions: difference?.regions ?? [] },
    changes: changes.map(({ id, kind, summary, regions, baseRegions, judgement }) => ({
      id,
      kind,
      summary,
      ...(regions.length + baseRegions.length > 0 && { regions, baseRegions }),
      ...(judgement && { judgement: judgementResultOf(judgement) }),
    })),
    ...(leftOut.length > 0 && { leftOut }),
    evaluation: {
      pass: verdict?.outcome === Outcome.PASS,
      confidence: verdict?.confidence ?? 0,
      reason: verdict?.reason ?? `Not judged. ${error}`.trim(),
      needsReview: verdict?.outcome === Outcome.REVIEW,
    },
  };
}

function judgementResultOf({ outcome, confidence, reason, quote, model, remembered }: Judgement): JudgementResult {
  const status = outcome === Outcome.PASS ? 'passed' : outcome === Outcome.FAIL ? 'failed' : 'needs-review';
  return { status, confidence, reason, ...(quote && { quote }), ...(model && { model, remembered }) };
}

function pathOf(ref: ArtifactRef | undefined, storage: Locator): string {
  return ref ? storage.pathOf(ref) : '';
}
