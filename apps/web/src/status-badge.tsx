import { STATUS_SYMBOLS, type TestStatus } from '@visual-uat/results';
import type { ReactNode } from 'react';

const LABELS: Record<TestStatus, string> = {
  passed: 'Passed',
  failed: 'Failed',
  'needs-review': 'Needs review',
  errored: 'Errored',
};

export function StatusBadge({ status }: { status: TestStatus }): ReactNode {
  return (
    <span className={`badge ${status}`}>
      <span aria-hidden="true">{STATUS_SYMBOLS[status]}</span> {LABELS[status]}
    </span>
  );
}
