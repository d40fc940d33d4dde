import type { CheckpointResult, TestStatus } from '@visual-uat/results';
import type { ReactNode } from 'react';
import { Picture } from './picture.tsx';
import { StatusBadge } from './status-badge.tsx';

function statusOf({ pass, needsReview, confidence }: CheckpointResult['evaluation']): TestStatus {
  if (pass) return 'passed';
  if (needsReview) return 'needs-review';
  return confidence > 0 ? 'failed' : 'errored';
}

export function CheckpointView({ checkpoint, hasBase }: { checkpoint: CheckpointResult; hasBase: boolean }): ReactNode {
  const { name, evaluation, changes, baselineImage, currentImage, diffImage, diffMetrics } = checkpoint;
  const isJudged = changes.length > 0 && evaluation.confidence > 0;
  const noDiff = evaluation.pass ? 'No pixel changed' : 'Not compared';
  return (
    <section className="checkpoint">
      <h3>
        {name} <StatusBadge status={statusOf(evaluation)} />
      </h3>
      <p className="reason">
        {evaluation.reason} {isJudged && <span className="quiet">Confidence {evaluation.confidence.toFixed(2)}</span>}
      </p>
      {changes.length > 0 && (
        <ul>
          {[...new Set(changes.map((change) => change.summary))].map((summary) => (
            <li key={summary}>{summary}</li>
          ))}
        </ul>
      )}
      <div className="pictures">
        {hasBase && <Picture caption="Base" path={baselineImage} absence="Not on base" />}
        <Picture caption="Current" path={currentImage} />
        {hasBase && <Picture caption="Diff" path={diffImage} absence={noDiff} regions={diffMetrics.changedRegions} />}
      </div>
    </section>
  );
}
