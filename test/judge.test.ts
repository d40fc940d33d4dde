import { expect, test } from 'vitest';
import { OPERATOR, runOf, serve } from './support/api.ts';
import { agreeing, claudeServer, intentIn } from './support/claude.ts';
import { cliJson, git, repositoryWith } from './support/cli.ts';
import { folderWith, write } from './support/folders.ts';
import { png } from './support/images.ts';
import { page, site } from './support/servers.ts';

const heading = (colour) => page(`<h1 style="color:${colour}">Shop</h1>`);
const MESSAGE = 'Make the Shop heading red';
const config = (evaluator) => JSON.stringify({ targetRunner: { staticDir: 'site' }, evaluator });

function branchWith(evaluator) {
  const cwd = repositoryWith({
    'visual-uat.config.json': config(evaluator),
    'site/index.html': heading('black'),
    'tests/specs/a.md': '# A\n\nA visit.\n\n1. Go to /\n',
    'tests/specs/b.md': '# B\n\nA visit.\n\n1. Go to /\n',
  });
  git(cwd, 'checkout', '--quiet', '-b', 'feature');
  write(cwd, { 'site/index.html': heading('red') });
  git(cwd, 'commit', '--quiet', '--all', '--message', MESSAGE);
  return cwd;
}

const judgementsOf = ({ tests }) => tests.map(({ checkpoints }) => checkpoints[0].changes[0].judgement);

test('a commit message passes its change in two tests with one call, and a later run needs none', async () => {
  const { env, requests } = await claudeServer(agreeing);
  const cwd = branchWith({});
  const first = await cliJson(cwd, ['run', '--intent', 'For spring.'], env);
  expect(first).toMatchObject({ exitCode: 0, json: { modelUsage: { calls: 1, inputTokens: 1000, outputTokens: 50 } } });
  expect(requests.map(({ body }) => intentIn(body))).toEqual([`For spring.\n\n${MESSAGE}\n\nA visit.`]);
  expect(first.stderr).toMatch(/Changed as intended\n.*Shop.*\n +Intended \(0\.99\): "For spring/);
  expect(first.stderr).toContain('Model: 1 call, 1,000 tokens in, 50 out');

  const later = await cliJson(cwd, ['run', 'tests/specs/a.md', '--all', '--intent', 'For spring.'], env);
  expect(later).toMatchObject({ exitCode: 0, json: { modelUsage: { calls: 0 } } });
  const remembered = { status: 'passed', remembered: true, quote: expect.stringContaining(MESSAGE) };
  expect(judgementsOf(later.json)).toMatchObject([remembered]);
});

test("a server gets the client's commit messages and settings, and keeps a secret out of the prompt", async () => {
  const { env, requests } = await claudeServer(agreeing);
  const { url, api } = await serve({ ...env, VISUAL_UAT_ALLOWED_TARGETS: '127.0.0.1' });
  const cwd = branchWith({ autoPassThreshold: 1 });
  const { json } = await cliJson(cwd, ['run', 'tests/specs/a.md', '--server', url], { VISUAL_UAT_TOKEN: OPERATOR });
  expect(judgementsOf(json)).toMatchObject([{ status: 'needs-review', reason: expect.stringMatching(/needs 1\./) }]);
  expect([json.modelUsage.calls, intentIn(requests[0].body)]).toEqual([1, `${MESSAGE}\n\nA visit.`]);

  const [base, current] = await Promise.all(['black', 'red'].map((colour) => site({ '/': heading(colour) })));
  const body = runOf({}, { base: { url: base.url }, current: { url: current.url }, intent: 'Log in with hunter22' });
  const { result } = await api.run({
    ...body,
    specs: ['One', 'Two'].map((name) => ({ path: name, content: `# ${name}\n\n${name}, by hunter22.\n\n- Go to /\n` })),
    secrets: { PASSWORD: 'hunter22' },
    settings: { ...body.settings, evaluator: { maxCalls: 1 } },
  });
  expect([result.modelUsage.calls, requests.length]).toEqual([1, 2]);
  expect(JSON.stringify(judgementsOf(result))).toContain('evaluator.maxCalls is 1');
  expect(JSON.stringify([result, requests])).not.toContain('hunter22');
});

test('diff prints the judgement, what the config ignores and the usage', async () => {
  const { env } = await claudeServer(agreeing);
  const [clock, button] = [5, 40].map((x) => ({ x, y: 5, width: 10, height: 5 }));
  const cwd = folderWith({
    'a.png': await png(60, 20),
    'b.png': await png(60, 20, [clock, button]),
    'visual-uat.config.json': JSON.stringify({ ignore: [clock] }),
  });
  const { exitCode, json, stderr } = await cliJson(cwd, ['diff', 'a.png', 'b.png', '--intent', 'A black logo'], env);
  expect([exitCode, json.changes]).toMatchObject([0, [{ regions: [button], judgement: { quote: 'A black logo' } }]]);
  expect(stderr).toContain('Intended (0.99): "A black logo"\nIgnored: 10×5 px at 5, 5\nModel: 1 call, 1,000 tokens in');
});

test('the model is not asked about a broken page, whose breakage is listed before its other changes', async () => {
  const { env, requests } = await claudeServer(agreeing);
  const cwd = branchWith({});
  write(cwd, { 'site/index.html': `${heading('red')}<script>missingWidget()</script>` });
  const { json, stderr } = await cliJson(cwd, ['run', 'tests/specs/a.md'], env);
  const [{ status, checkpoints }] = json.tests;
  expect([status, checkpoints[0].changes.map(({ kind }) => kind), requests]).toEqual([
    'failed',
    ['breakage', 'style'],
    [],
  ]);
  expect(stderr).toMatch(/- Broken: .*missingWidget.*\n +- Heading "Shop": color/);
});
