import { describeUsage, type RunResult, STATUS_SYMBOLS, type TestStatus } from '@visual-uat/results';
import { type ReactNode, useState } from 'react';
import { TestView } from './test-view.tsx';

/** Worst first. */
const GROUPS: [TestStatus, string][] = [
  ['failed', 'failed'],
  ['errored', 'errored'],
  ['needs-review', 'need review'],
  ['passed', 'passed'],
];

export function RunView({ run }: { run: RunResult }): ReactNode {
  const [only, setOnly] = useState<TestStatus>();
  const withStatus = (status: TestStatus): RunResult['tests'] => run.tests.filter((test) => test.status === status);
  const shown = GROUPS.filter(([status]) => !only || status === only).flatMap(([status]) => withStatus(status));
  return (
    <>
      <header>
        <div>
          <p className="quiet">
            <strong>visual-uat</strong> · {new Date(run.timestamp).toLocaleString()} · run {run.runId}
            {run.modelUsage && ` · ${describeUsage(run.modelUsage)}`}
          </p>
          <h1>
            {run.currentBranch} <span className="quiet">{run.baseBranch ? 'compared with' : 'with no base'}</span>{' '}
            {run.baseBranch}
          </h1>
        </div>
        <nav aria-label="Filter by status">
          {GROUPS.map(([status, label]) => (
            <button
              key={status}
              type="button"
              className={status}
              aria-pressed={only === status}
              disabled={withStatus(status).length === 0}
              onClick={() => setOnly(only === status ? undefined : status)}
            >
              <b>
                <span aria-hidden="true">{STATUS_SYMBOLS[status]}</span> {withStatus(status).length}
              </b>{' '}
              {label}
            </button>
          ))}
        </nav>
      </header>
      <main>
        {run.skipReason && <p className="quiet">{run.skipReason}</p>}
        {shown.map((test) => (
          <TestView
            key={[test.specPath, test.name, test.browser, test.viewport].join()}
            test={test}
            hasBase={run.baseBranch !== ''}
          />
        ))}
      </main>
    </>
  );
}
