import { execa } from 'execa';
import { expect, test } from 'vitest';
import { CASES } from '../bench/judge/cases.ts';
import { edited, PAGES } from '../bench/judge/pages.ts';
import { gradeOf } from '../bench/judge/tally.ts';
import { agreeing, claudeServer } from './support/claude.ts';
import { ENV, ROOT } from './support/cli.ts';

const evalJudge = (args, env) =>
  execa(process.execPath, ['--import', 'tsx', 'bench/judge/main.ts', ...args], {
    cwd: ROOT,
    env: { ...ENV, ...env },
    extendEnv: false,
    reject: false,
  });

test('without a key it says so, and exits 2', async () => {
  expect(await evalJudge([])).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('ANTHROPIC_API_KEY') });
});

test('a model that agrees to a wrong value is counted as a false pass', async () => {
  const { env } = await claudeServer(agreeing);
  const { exitCode, stdout } = await evalJudge(['--only', 'wrong-value-direction', '--json'], env);
  expect([exitCode, JSON.parse(stdout)]).toMatchObject([
    1,
    { total: { cases: 1, falsePasses: 1 }, modelUsage: { calls: 1, inputTokens: 1000 } },
  ]);
});

test('each case has a name of its own, and edits that fit its page', () => {
  expect(new Set(CASES.map(({ name }) => name)).size).toBe(CASES.length);
  for (const { page, edits, onBothSides = [] } of CASES)
    expect(edited(PAGES[page], [...onBothSides, ...edits])).not.toBe(edited(PAGES[page], onBothSides));
});

test.each([
  ['intended', ['right', 'falseFailures', 'reviews']],
  ['unintended', ['falsePasses', 'right', 'reviews']],
  ['unclear', ['falsePasses', 'falseFailures', 'right']],
])('a case labelled %s is graded by its status, and not at all without an answer', (label, grades) => {
  const grade = (status, model) => gradeOf(label, { status, checkpoints: [{ changes: [{ judgement: { model } }] }] });
  expect(['passed', 'failed', 'needs-review'].map((status) => grade(status, 'a'))).toEqual(grades);
  expect(grade('needs-review')).toBe('unmeasured');
});
