import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeStep, planTests } from './index.ts';

const read = (source, path = 'a.md', surroundings = {}) =>
  planTests(source, path, surroundings).map(({ plan, problems }) => ({
    name: plan.name,
    steps: [...problems.map(({ reason }) => reason), ...plan.steps.map(describeStep).slice(0, -1)],
  }));

const PAY = ['go to /a', 'click "Pay"', 'expect the text "Paid" to be visible'];

test.each([
  ['bare lines', 'Go to /a\nClick Pay\nI see "Paid"'],
  ['numbered steps in words', 'Step 1: Go to /a\nStep 2: Click Pay\nStep 3: "Paid" appears'],
  ['sections', '## Preconditions\n- User is on /a\n## Steps\n1. Click Pay\n## Expected results\n- "Paid" is shown'],
  [
    'a table with expectations',
    '| # | Action | Expected result |\n|-|-|-|\n| 1 | Open /a | |\n| 2 | Click Pay | "Paid" |',
  ],
  ['Gherkin words in Markdown', '**Given** I am on /a\n**When** I click “Pay”\n**Then** I see `Paid`.'],
  ['a page in front matter', '---\nurl: /a\n---\n- Click Pay\n- Verify "Paid" is displayed'],
  [
    'a reusable step',
    '1. Go to /a\n2. Settle with Pay\n\n## Define: Settle with {{label}}\n1. Click "{{label}}"\n2. I see "Paid"',
  ],
])('%s give the same steps', (_, source) => {
  expect(read(`${source.startsWith('---') ? '' : '# T\n\n'}${source}`).map(({ steps }) => steps)).toEqual([PAY]);
});

test('each test of a file gets its background and a name of its own', () => {
  expect(read('# Shop\n## Background\n- Go to /a\n## Pays\n- Click Pay\n## Leaves\n- Click Exit')).toEqual([
    { name: 'Shop › Pays', steps: ['go to /a', 'click "Pay"'] },
    { name: 'Shop › Leaves', steps: ['go to /a', 'click "Exit"'] },
  ]);
});

test('a precondition that is no step is reported as not checked', () => {
  const [{ plan }] = planTests('# T\n## Preconditions\n- The user has an account\n## Steps\n- Go to /a', 'a.md');
  expect(plan.notChecked).toEqual([expect.stringContaining('The user has an account')]);
});

test('a reusable step that calls itself is refused', () => {
  expect(read('# T\n- Spin around\n## Define: Spin around\n- Spin around')[0].steps).toEqual([
    expect.stringMatching(/itself/),
  ]);
});

const FEATURE = `Feature: Shop
  Background:
    Given I am on /a
  Scenario Outline: Pays
    When I click "<button>"
    Then I see "Paid"
    Examples:
      | button |
      | Pay    |
`;

test('line ends, a byte order mark and indentation change nothing in a feature file', () => {
  const style = fc.tuple(
    fc.constantFrom('', '\ufeff'),
    fc.constantFrom('\n', '\r\n', ' \r\n\r\n'),
    fc.constantFrom('', '\t', '    '),
  );
  fc.assert(
    fc.property(style, ([mark, lineEnd, indent]) => {
      const source = mark + FEATURE.replace(/^ +/gm, indent).replaceAll('\n', lineEnd);
      expect(read(source, 'a.feature').map(({ steps }) => steps)).toEqual([PAY]);
    }),
  );
});

test('any value of a data table reaches its field as text, whatever separates the columns', () => {
  const value = fc.stringMatching(/^[a-z][a-z0-9 ,;"'*`{}|<>.-]{0,15}[a-z]$/);
  fc.assert(
    fc.property(value, fc.constantFrom(',', ';', '\t'), fc.constantFrom('\n', '\r\n'), (note, separator, lineEnd) => {
      const csv = [`id${separator}note`, `1${separator}"${note.replaceAll('"', '""')}"`, ''].join(lineEnd);
      const source = '---\ndata: rows.csv\n---\n- Go to /\n- Type "{{note}}" into Notes';
      const [{ plan, problems }] = planTests(source, 'a.md', { readText: () => csv });
      expect(problems).toEqual([]);
      expect(plan.steps.map(({ instruction }) => instruction.value.value)).toEqual([undefined, note, undefined]);
    }),
  );
});
