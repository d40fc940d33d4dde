import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import getPort from 'get-port';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { agreeing, claudeServer } from './support/claude.ts';
import { cli, cliJson, ROOT, statuses } from './support/cli.ts';
import { folderWith, write } from './support/folders.ts';
import { listen, page, site, spec } from './support/servers.ts';

const FOLDERS = ['run', 'specs', '--base-dir', 'old', '--current-dir', 'new'];

const oneChange = () =>
  folderWith({
    'old/index.html': page('<button style="background:#2563eb">Pay</button>'),
    'new/index.html': page('<button style="background:#3b82f6">Pay</button>'),
    'specs/home.md': spec('Home page', 'Go to /'),
  });

test('a run on folders gives each status, the stored result, the latest images and exit code 1', async () => {
  const cwd = oneChange();
  write(cwd, {
    'old/about.html': page('About'),
    'new/about.html': page('About'),
    'new/about/team.html': page('Team'),
    'specs/about.md': spec('About', 'Go to /about', 'Checkpoint: top'),
    'specs/broken.md': spec('Broken', 'Go to /missing'),
    'specs/unclear.md': spec('Unclear', 'Go to /', 'Reconcile the ledger'),
    'specs/README.md': 'These are our specs.',
  });
  const { exitCode, json, stderr } = await cliJson(cwd, FOLDERS);
  expect(exitCode).toBe(1);
  expect(statuses(json)).toEqual({
    About: 'passed',
    Broken: 'failed',
    'Home page': 'needs-review',
    Unclear: 'errored',
  });
  expect(json.summary).toEqual({ total: 4, passed: 1, failed: 1, errored: 1, needsReview: 1 });
  expect(json.tests.map((test) => test.error?.split('  ')[0])).toEqual([
    undefined,
    'specs/broken.md:3',
    undefined,
    'specs/unclear.md:4',
  ]);
  expect(stderr).toMatch(
    /✓ 1 passed +✗ 1 failed +⚠ 1 need review +⊗ 1 errored\nReport: \.visual-uat\/reports\/run-.*\.html$/,
  );
  expect(stderr).toMatch(/To review\n.*Home page.*\n +final: .*\n +- Button "Pay": background-color #2563eb → #3b82f6/);

  const read = (path) => readFileSync(join(cwd, path));
  expect(JSON.parse(read(`.visual-uat/results/run-${json.runId}.json`))).toEqual(json);
  expect(
    z.fromJSONSchema(JSON.parse(readFileSync(`${ROOT}dist/run-result.schema.json`))).safeParse(json).error,
  ).toBeUndefined();
  const [changed] = json.tests[2].checkpoints;
  expect(read('.visual-uat/screenshots/base/home-page/final.png')).toEqual(read(changed.baselineImage));
  expect(read('.visual-uat/screenshots/current/home-page/final.png')).toEqual(read(changed.currentImage));
  expect(read('.visual-uat/diffs/home-page/final.png')).toEqual(read(changed.diffImage));
  expect(JSON.parse(read(json.tests[0].generatedPath))).toMatchObject({ formatVersion: 1, specPath: 'specs/about.md' });
  expect(readdirSync(cwd).sort()).toEqual(['.visual-uat', 'new', 'old', 'specs']);
});

test("a later run leaves an earlier one's images alone, until clean removes that run", async () => {
  const cwd = oneChange();
  const first = await cliJson(cwd, [...FOLDERS, '--allow-review']);
  expect(first.exitCode).toBe(0);
  const { baselineImage, currentImage } = first.json.tests[0].checkpoints[0];
  const image = readFileSync(join(cwd, currentImage));
  write(cwd, { 'new/index.html': page('Other') });
  const second = await cliJson(cwd, FOLDERS);
  expect(readFileSync(join(cwd, currentImage))).toEqual(image);
  expect((await cliJson(cwd, ['report', '--latest'])).json.runId).toBe(second.json.runId);
  expect((await cliJson(cwd, ['report', first.json.runId])).json.runId).toBe(first.json.runId);

  expect((await cliJson(cwd, ['clean'])).json).toEqual({ removed: [first.json.runId], kept: [second.json.runId] });
  expect([currentImage, baselineImage].map((path) => existsSync(join(cwd, path)))).toEqual([false, true]);
  expect((await cli(cwd, ['report', first.json.runId])).exitCode).toBe(2);
  await cli(cwd, ['clean', '--all']);
  expect(readdirSync(join(cwd, '.visual-uat/artifacts'), { recursive: true })).toEqual(['labels']);
});

test('one target is a functional run, at each viewport', async () => {
  const cwd = oneChange();
  const { exitCode, json } = await cliJson(cwd, [
    'run',
    'specs',
    '--current-dir',
    'new',
    '--viewport',
    '800x600,375x812',
  ]);
  expect(exitCode).toBe(0);
  expect(json.tests.map(({ viewport, checkpoints }) => [viewport, checkpoints[0].baselineImage])).toEqual([
    ['800x600', ''],
    ['375x812', ''],
  ]);
  const phone = join(cwd, '.visual-uat/screenshots/current/home-page-chromium-375x812/final.png');
  expect(await sharp(phone).metadata()).toMatchObject({ width: 375, height: 812 });
});

test('an unknown path of a static build is a 404, unless it is a single-page app', async () => {
  const cwd = oneChange();
  write(cwd, { 'specs/home.md': spec('Route', 'Go to /orders/7') });
  const run = ['run', 'specs', '--current-dir', 'new'];
  expect([(await cli(cwd, run)).exitCode, (await cli(cwd, [...run, '--spa'])).exitCode]).toEqual([1, 0]);
});

test('--fail-fast keeps what ran, and errors the rest without running it', async () => {
  const { url, requested } = await site({ '/a': page('A'), '/d': page('D') });
  const cwd = folderWith(Object.fromEntries([...'abcd'].map((name) => [`specs/${name}.md`, `Go to /${name}`])));
  const { json } = await cliJson(cwd, ['run', 'specs', '--current-url', url, '--fail-fast', '--workers', '1']);
  expect(statuses(json)).toEqual({ a: 'passed', b: 'failed', c: 'errored', d: 'errored' });
  expect(json.tests[3].error).toContain('--fail-fast');
  expect(requested).not.toContain('/d');
});

test('workers run tests side by side', async () => {
  const waiting = [];
  const meet = (_, response) =>
    waiting.push(response) === 2 &&
    waiting.map((one) => one.writeHead(200, { 'content-type': 'text/html' }).end('Met'));
  const { url } = await site({ '/meet': meet });
  const cwd = folderWith({ 'specs/a.md': 'Go to /meet', 'specs/b.md': 'Go to /meet' });
  const { json } = await cliJson(cwd, ['run', 'specs', '--current-url', url, '--workers', '2'], {
    PLAYWRIGHT_TIMEOUT: '30000',
  });
  expect(json.summary.passed).toBe(2);
});

test.each(['base', 'current'])('an unreachable %s errors the tests, even with --allow-review', async (side) => {
  const { url } = await site({ '/': page('Hi') });
  const urls = { base: url, current: url, [side]: `http://127.0.0.1:${await getPort()}` };
  const { exitCode, json } = await cliJson(oneChange(), [
    'run',
    'specs',
    '--base-url',
    urls.base,
    '--current-url',
    urls.current,
    '--allow-review',
  ]);
  expect(exitCode).toBe(1);
  expect(json.tests).toMatchObject([
    { status: 'errored', error: expect.stringContaining(`Cannot reach ${urls[side]}/`) },
  ]);
});

test.each([
  ['agrees', agreeing, 0, { pass: true, reason: 'As asked.' }],
  ['is down', () => ({ status: 500 }), 1, { needsReview: true, confidence: 0, reason: 'LLM evaluation unavailable' }],
])('with a key, Claude is asked, and %s', async (_, reply, exitCode, evaluation) => {
  const { env } = await claudeServer(reply);
  const outcome = await cliJson(oneChange(), [...FOLDERS, '--intent', 'A lighter Pay button', '--verbose'], env);
  expect(outcome).toMatchObject({ exitCode, json: { tests: [{ checkpoints: [{ evaluation }] }] } });
  expect(JSON.stringify(outcome)).not.toContain('made-up-key');

  const logs = outcome.stderr
    .split('\n')
    .filter((line) => line.startsWith('{'))
    .map((line) => JSON.parse(line));
  expect(new Set(logs.map((log) => log.service))).toEqual(new Set(['planner', 'executor', 'differ', 'evaluator']));
  expect(new Set(logs.map((log) => log.correlationId))).toEqual(new Set([outcome.json.correlationId]));
});

test("a URL's credentials are used, and are stored and printed nowhere", async () => {
  const { url } = await listen((request, response) => {
    const isKnown = request.headers.authorization === `Basic ${btoa('ada:open sesame')}`;
    response.writeHead(isKnown ? 200 : 401, { 'www-authenticate': 'Basic', 'content-type': 'text/html' }).end('Hi');
  });
  const cwd = oneChange();
  const { exitCode, all } = await cli(cwd, [
    'run',
    'specs',
    '--current-url',
    url.replace('//', '//ada:open%20sesame@'),
    '--verbose',
  ]);
  expect(exitCode).toBe(0);
  const files = readdirSync(join(cwd, '.visual-uat'), { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  expect([all, ...files.map((file) => readFileSync(join(file.parentPath, file.name), 'latin1'))].join()).not.toContain(
    'sesame',
  );
});

test('a link from current to base is an error, and not two equal pages', async () => {
  const routes = { '/next': page('Next') };
  const [base, current] = [await site(routes), await site(routes)];
  routes['/'] = page(`<a href="${base.url}/next">Next</a>`);
  const cwd = folderWith({ 'specs/a.md': 'Go to /\nClick Next' });
  const { json } = await cliJson(cwd, ['run', 'specs', '--base-url', base.url, '--current-url', current.url]);
  expect(json.tests).toMatchObject([{ status: 'errored', error: expect.stringContaining('led to the other target') }]);
});

test('two runs at once in one folder both finish', async () => {
  const cwd = oneChange();
  const runs = await Promise.all([cliJson(cwd, FOLDERS), cliJson(cwd, FOLDERS)]);
  expect(runs.map(({ json }) => json.summary.needsReview)).toEqual([1, 1]);
  expect(readdirSync(join(cwd, '.visual-uat/results'))).toHaveLength(2);
});
