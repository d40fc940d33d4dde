import { describeQuarantine, type TestResult } from '@visual-uat/results';
import { type ReactNode, useState } from 'react';
import { CheckpointView } from './checkpoint-view.tsx';
import { Picture } from './picture.tsx';
import { StatusBadge } from './status-badge.tsx';

const CAPTIONS: Record<string, string> = {
  'failure-screenshot': 'Current, at the step that failed',
  'base-failure-screenshot': 'Base, at the step where it stopped',
};

export function TestView({ test, hasBase }: { test: TestResult; hasBase: boolean }): ReactNode {
  const [isOpen, setOpen] = useState(test.status !== 'passed');
  return (
    <details
      className={`test ${test.status}`}
      open={isOpen}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>
        <StatusBadge status={test.status} />
        <h2>{test.name}</h2>
        <span className="quiet">
          {[test.specPath, test.browser, test.viewport, `${(test.duration / 1000).toFixed(1)} s`].join(' · ')}
          {test.baseCached && ' · base from the cache'}
          {test.tags?.map((tag) => ` · @${tag}`)}
          {test.quarantine && ` · ${describeQuarantine(test.quarantine)}`}
          {test.flaky && ' · flaky: it needed a retry'}
        </span>
      </summary>
      {isOpen && <Details test={test} hasBase={hasBase} />}
    </details>
  );
}

function Details({ test, hasBase }: { test: TestResult; hasBase: boolean }): ReactNode {
  const screenshots = test.artifacts.filter(({ kind }) => kind in CAPTIONS);
  return (
    <div className="details">
      {test.error && <pre>{test.error}</pre>}
      {test.notChecked?.map((text) => (
        <p className="quiet" key={text}>
          Not checked: {text}
        </p>
      ))}
      {test.blockedHosts && (
        <p className="quiet">
          Not loaded, as the server's allowed targets leave them out: {test.blockedHosts.join(', ')}
        </p>
      )}
      {test.heals.map(({ element, from, to, confidence, applied }) => (
        <p className="heal" key={`${element} ${to} ${confidence}`}>
          <strong>{applied ? 'Healed.' : 'Not healed.'}</strong> <code>{from}</code> is not on current.{' '}
          {applied ? 'The test used' : 'The closest, which was left alone, is'} <code>{to}</code>{' '}
          <span className="quiet">Confidence {confidence.toFixed(2)}</span>
        </p>
      ))}
      {screenshots.length > 0 && (
        <div className="pictures">
          {screenshots.map(({ kind, path }) => (
            <Picture key={kind} caption={CAPTIONS[kind] ?? kind} path={path} />
          ))}
        </div>
      )}
      {test.checkpoints.map((checkpoint) => (
        <CheckpointView key={checkpoint.name} checkpoint={checkpoint} hasBase={hasBase} />
      ))}
    </div>
  );
}
