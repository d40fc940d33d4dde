import type { CheckpointResult, TestStatus } from '@visual-uat/results';
import { type ReactNode, useState } from 'react';
import { type Change, ChangeList, LeftOutList } from './change-list.tsx';
import { Picture } from './picture.tsx';
import { StatusBadge } from './status-badge.tsx';

function statusOf({ pass, needsReview, confidence }: CheckpointResult['evaluation']): TestStatus {
  if (pass) return 'passed';
  if (needsReview) return 'needs-review';
  return confidence > 0 ? 'failed' : 'errored';
}

export function CheckpointView({ checkpoint, hasBase }: { checkpoint: CheckpointResult; hasBase: boolean }): ReactNode {
  const { name, evaluation, changes, baselineImage, currentImage, diffImage, diffMetrics, leftOut = [] } = checkpoint;
  const [chosen, setChosen] = useState<Change>();
  const outlined = chosen ? [chosen] : changes;

  const noDiff = evaluation.pass ? 'Nothing changed' : 'Not compared';
  return (
    <section className="checkpoint">
      <h3>
        {name} <StatusBadge status={statusOf(evaluation)} />
      </h3>
      <p className="reason">{evaluation.reason}</p>
      {changes.length > 0 && <ChangeList changes={changes} chosen={chosen} onChoose={setChosen} />}
      {leftOut.length > 0 && <LeftOutList leftOut={leftOut} />}
      <div className="pictures">
        {hasBase && (
          <Picture
            caption="Base"
            path={baselineImage}
            absence="Not on base"
            regions={outlined.flatMap(({ baseRegions = [] }) => baseRegions)}
          />
        )}
        <Picture
          caption="Current"
          path={currentImage}
          regions={outlined.flatMap(({ regions = [] }) => regions)}
          leftOut={leftOut}
        />
        {hasBase && (
          <Picture
            caption="Diff"
            path={diffImage}
            absence={noDiff}
            regions={chosen?.regions ?? diffMetrics.changedRegions}
          />
        )}
      </div>
    </section>
  );
}
