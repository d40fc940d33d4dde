import type { CheckpointResult, RunResult, TestResult, TestStatus } from '@visual-uat/results';
import { marked } from './status.ts';
import { indent, type Terminal } from './terminal.ts';

const LISTS: [TestStatus, string][] = [
  ['failed', 'Failed'],
  ['errored', 'Errored'],
  ['needs-review', 'To review'],
];

const MOST_CHANGES = 3;

export function printSummary(terminal: Terminal, { tests, summary }: RunResult, reportPath: string): void {
  const showsViewport = new Set(tests.map((test) => test.viewport)).size > 1;
  for (const [status, heading] of LISTS) {
    const listed = tests.filter((test) => test.status === status);
    if (listed.length > 0) terminal.say('\n', ['bold', heading]);
    for (const test of listed) {
      terminal.say('  ', marked(status), test.name, [
        'dim',
        `  ${test.specPath}${showsViewport ? `, ${test.viewport}` : ''}`,
      ]);
      terminal.say(indent(reasonsOf(test).join('\n'), 6));
    }
  }
  const flaky = new Set(tests.filter((test) => test.flaky).map((test) => test.name));
  if (flaky.size > 0) terminal.say('\n', ['yellow', 'Flaky, as they needed a retry: '], [...flaky].join(', '));
  const blocked = new Set(tests.flatMap((test) => test.blockedHosts ?? []));
  if (blocked.size > 0) {
    terminal.say(
      '\n',
      ['yellow', "Not loaded, as the server's VISUAL_UAT_ALLOWED_TARGETS leaves them out: "],
      [...blocked].join(', '),
    );
  }
  terminal.say(
    '\n',
    marked('passed', `${summary.passed} passed   `),
    marked('failed', `${summary.failed} failed   `),
    marked('needs-review', `${summary.needsReview} need review   `),
    marked('errored', `${summary.errored} errored`),
  );
  terminal.say(`Report: ${reportPath}`);
}

function reasonsOf({ error, heals, checkpoints }: TestResult): string[] {
  return [
    ...(error ? [error] : []),
    ...heals
      .filter((heal) => heal.applied)
      .map(
        ({ from, to, confidence }) => `Healed: used ${to} in place of ${from} (confidence ${confidence.toFixed(2)}).`,
      ),
    ...checkpoints.filter(({ evaluation }) => !evaluation.pass).map(describeCheckpoint),
  ];
}

export function describeCheckpoint({ name, evaluation, changes }: CheckpointResult): string {
  const more = changes.length > MOST_CHANGES ? [`and ${changes.length - MOST_CHANGES} more`] : [];
  const details = [...changes.slice(0, MOST_CHANGES).map((change) => change.summary), ...more];
  return [`${name}: ${evaluation.reason.replaceAll('\n', '\n  ')}`, ...details.map((detail) => `  - ${detail}`)].join(
    '\n',
  );
}
