import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { afterAll, expect, test } from 'vitest';
import { apiAt, OPERATOR, runOf } from './support/api.ts';
import { agreeing, claudeServer, intentIn } from './support/claude.ts';
import { ENV, ROOT } from './support/cli.ts';
import { DEMO_VERDICTS, makeDemo } from './support/demo.ts';
import { page, site } from './support/servers.ts';

const script = (path, args, env) =>
  execa(process.execPath, ['--import', 'tsx', path, ...args], {
    cwd: ROOT,
    env: { ...ENV, VISUAL_UAT_TOKEN: OPERATOR, ...env },
    extendEnv: false,
    reject: false,
  });

const INTENT = 'Make the Shop heading red';
const claude = await claudeServer((body) => (intentIn(body) === INTENT ? agreeing(body) : { status: 400 }));

const cluster = script('scripts/local-cluster/main.ts', ['--port', '0', '--executors', '1'], {
  // PostgreSQL's own user cannot enter the tests' temporary folder.
  TMPDIR: process.env.TMPDIR,
  // The default is needed: a new SeaweedFS answers 500 to some of its first writes, when they come together.
  RETRY_MAX_ATTEMPTS: '',
  ...claude.env,
});
afterAll(async () => {
  cluster.kill('SIGINT');
  await cluster;
});

const greeting = await new Promise((resolve, reject) => {
  cluster.stdout.once('data', (text) => resolve(`${text}`));
  cluster.then(({ stderr }) => reject(new Error(stderr)));
});
const [, url, logs] = /cluster is at (\S+),.*logs are in (.+?)\. Ctrl-C/s.exec(greeting);

const logOf = (service) =>
  readFileSync(join(logs, `${service}-1.log`), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test("the demo's specs give the verdicts of the embedded run, and each service logs the correlation id", async () => {
  const { stdout, stderr, exitCode } = await script(
    'scripts/demo-on-server.ts',
    [await makeDemo(), '--server', url, '--json'],
    { PLAYWRIGHT_VIEWPORT_WIDTH: '', PLAYWRIGHT_VIEWPORT_HEIGHT: '' },
  );
  expect(exitCode, stderr).toBe(1);
  const { tests, correlationId } = JSON.parse(stdout);
  expect(tests, stderr).toMatchObject(DEMO_VERDICTS);
  for (const service of ['planner', 'executor', 'differ', 'evaluator', 'healer'])
    expect(logOf(service), service).toContainEqual(expect.objectContaining({ correlationId }));
});

test('the evaluator keeps answers and usage with the planner: one change in three tests is one call', async () => {
  const [base, current] = await Promise.all(
    ['black', 'red'].map(async (colour) => ({
      url: (await site({ '/': page(`<h1 style="color:${colour}">Shop</h1>`) })).url,
    })),
  );
  const steps = ['Go to /'];
  const { result } = await apiAt(url, OPERATOR).run(
    runOf({ A: steps, B: steps, C: steps }, { base, current, intent: INTENT }),
  );
  expect(result).toMatchObject({ summary: { passed: 3 }, modelUsage: { calls: 1, inputTokens: 1000 } });
  expect(claude.requests.filter(({ body }) => intentIn(body) === INTENT)).toHaveLength(1);
});
