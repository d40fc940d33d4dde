import { summarise } from '@visual-uat/results';
import { expect, test } from 'vitest';
import { printSummary } from './summary.ts';
import { Terminal } from './terminal.ts';

const change = (id) => ({ id, summary: `The ${id} changed` });

function testWith(name, changes, leftOut) {
  const pass = changes.length === 0;
  const checkpoints = [{ name: 'final', changes, leftOut, evaluation: { pass, reason: 'Why' } }];
  return { name, specPath: `${name}.md`, status: pass ? 'passed' : 'needs-review', heals: [], checkpoints };
}

function printed(tests, rest) {
  let text = '';
  const write = (more) => {
    text += more;
  };
  printSummary(new Terminal({ write }, {}), { tests, summary: summarise(tests), ...rest }, 'report.html');
  return text;
}

test('a change that several tests have is listed once, with their number', () => {
  const text = printed([testWith('Home', [change('header')]), testWith('Cart', [change('header'), change('total')])]);
  expect(text.match(/.*The \w+ changed.*/g).map((line) => line.trim())).toEqual([
    '- The total changed [total]',
    '2 tests: The header changed [header]',
  ]);
});

test('breakage comes first, then what was not intended, however many changes passed before them', () => {
  const judged = (id, status) => ({
    ...change(id),
    judgement: { status, confidence: 0.99, reason: `Seen\n${id}`, model: 'a' },
  });
  const changes = [...[...'abc'].map((id) => judged(id, 'passed')), judged('total', 'failed')];
  const text = printed([testWith('Home', [...changes, { ...change('logo'), kind: 'breakage' }])]);
  expect(text.replace(/\n +/g, '\n')).toContain(
    '- Broken: The logo changed [logo]\n- The total changed [total]\nNot intended (0.99): Seen total\n',
  );
});

test('dynamic regions are named, also of a test that passed, and what the user ignored is not', () => {
  const leftOut = [
    { reason: 'dynamic', label: 'Paragraph "Visitors"' },
    { reason: 'dynamic', label: '', x: 1, y: 2, width: 30, height: 40 },
    { reason: 'ignored', label: 'Advert' },
  ];
  expect(printed([testWith('Home', [], leftOut)])).toContain('Home: Paragraph "Visitors", 30×40 px at 1, 2\n');
});
