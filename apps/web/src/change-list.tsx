import type { CheckpointResult, JudgementResult } from '@visual-uat/results';
import type { ReactNode } from 'react';

export type Change = CheckpointResult['changes'][number];

const JUDGED: Record<JudgementResult['status'], string> = {
  passed: 'Intended.',
  failed: 'Not intended.',
  'needs-review': 'Undecided.',
};

interface ChangeListProps {
  changes: Change[];
  chosen: Change | undefined;
  onChoose(change: Change | undefined): void;
}

export function ChangeList({ changes, chosen, onChoose }: ChangeListProps): ReactNode {
  return (
    <ul className="changes">
      {changes.map((change) => (
        <li key={`${change.id} ${change.summary}`} className={change.kind === 'breakage' ? 'failed' : 'needs-review'}>
          <button
            type="button"
            title="Outline only this change"
            aria-pressed={change === chosen}
            onClick={() => onChoose(change === chosen ? undefined : change)}
          >
            <b>{change.kind}</b> {change.summary}
          </button>
          {change.judgement && <Judgement {...change.judgement} />}
        </li>
      ))}
    </ul>
  );
}

function Judgement({ status, reason, quote, confidence, model }: JudgementResult): ReactNode {
  return (
    <p className={`quiet ${status}`}>
      <b>{JUDGED[status]}</b> {reason} {quote && <q>{quote}</q>}{' '}
      {model && `${model}, confidence ${confidence.toFixed(2)}`}
    </p>
  );
}

export function LeftOutList({ leftOut }: { leftOut: NonNullable<CheckpointResult['leftOut']> }): ReactNode {
  const dynamic = [...new Set(leftOut.filter(({ reason }) => reason === 'dynamic').map(({ label }) => label))];
  const ignored = leftOut.filter(({ reason }) => reason === 'ignored').length;
  return (
    <p className="quiet left-out">
      <b>Not compared.</b> {dynamic.length > 0 && `Varies on base too: ${dynamic.join(', ')}. `}
      {ignored > 0 && `${ignored} ignored ${ignored === 1 ? 'region' : 'regions'}.`}
    </p>
  );
}
