import { readFileSync } from 'node:fs';
import { create as pack } from 'tar';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { apiAt, OPERATOR, runOf, serve } from './support/api.ts';
import { cli, cliJson } from './support/cli.ts';
import { folderWith } from './support/folders.ts';
import { page, site } from './support/servers.ts';

const shop = await site({ '/': page('<h1>Shop</h1>') });
const { api: operator, url, cwd } = await serve({ VISUAL_UAT_ALLOWED_TARGETS: '127.0.0.1' });
const as = async (project, role) => apiAt(url, await operator.tokenFor(project, role));

const HOME = runOf({ Home: ['Go to /'] }, { current: { url: shop.url } });

const storedIn = (folder) =>
  globSync('**', { cwd: folder, dot: true, absolute: true })
    .map((file) => readFileSync(file, 'latin1'))
    .join();

test.each([[['serve', '--port', '0']], [['service', 'planner']]])('%j does not start without a token', async (args) => {
  const { exitCode, stderr } = await cli(folderWith(), args);
  expect(stderr).toContain('VISUAL_UAT_TOKEN');
  expect(exitCode).toBe(2);
});

test.each([
  ['DATABASE_URL', 'postgres://me:hun/ter#2@127.0.0.1/db'],
  ['NATS_URL', 'nats://me:hun%ter@127.0.0.1'],
  ['S3_ARTIFACTS_BUCKET', 's3://hunter'],
])('a service names a %s that can never work, without its value', async (name, value) => {
  const { exitCode, stderr } = await cli(folderWith(), ['service', 'planner'], { [name]: value });
  expect(stderr).toMatch(new RegExp(`${name} must be (?!set)`));
  expect([exitCode, stderr.includes('hun')]).toEqual([2, false]);
});

test('the CLI creates, lists and revokes a token, which is stored only as a hash', async () => {
  const token = (...args) => cliJson(cwd, ['token', ...args, '--server', url], { VISUAL_UAT_TOKEN: OPERATOR });
  const { json: created } = await token('create', '--project', 'cli', '--name', 'Nightly build');
  const caller = apiAt(url, created.token);
  expect((await caller.get('v1/whoami')).json).toEqual({ project: 'cli', role: 'run' });
  expect(storedIn(cwd)).toContain('Nightly build');
  expect(storedIn(cwd)).not.toContain(created.token);

  expect((await token('revoke', created.id)).exitCode).toBe(0);
  expect((await caller.get('v1/whoami')).status).toBe(401);
  expect((await token('list', '--project', 'cli')).json.tokens).toEqual([
    { ...created, token: undefined, revokedAt: expect.any(Number) },
  ]);
});

test.each([
  ['run', { read: 200, start: 202, remove: 403, tokens: 403 }],
  ['review', { read: 200, start: 403, remove: 403, tokens: 403 }],
  ['admin', { read: 200, start: 202, remove: 204, tokens: 201 }],
])('the role %s may do what it is for', async (role, expected) => {
  const caller = await as('shop', role);
  const { id } = await operator.run(HOME);
  expect({
    read: (await caller.get(`v1/runs/${id}`)).status,
    start: (await caller.post('v1/runs', HOME)).status,
    remove: (await caller.call('DELETE', `v1/runs/${id}`)).status,
    tokens: (await caller.post('v1/tokens', { role: 'admin' })).status,
  }).toEqual(expected);
});

test("a project's admin reaches nothing of another project", async () => {
  const [owner, other] = [await as('shop', 'admin'), await as('other', 'admin')];
  const { id, result } = await owner.run(HOME);
  const image = result.tests[0].checkpoints[0].currentImage;
  const archive = await pack({ gzip: true, cwd: folderWith({ 'index.html': 'Hello' }) }, ['.']).concat();
  const upload = (await owner.post('v1/uploads', archive)).json.id;
  const [token] = (await owner.get('v1/tokens')).json.items;
  expect((await owner.get(image)).status).toBe(200);

  for (const [method, path, body, status] of [
    ['GET', `v1/runs/${id}`, undefined, 404],
    ['GET', `v1/runs/${id}/events`, undefined, 404],
    ['POST', `v1/runs/${id}/cancel`, undefined, 404],
    ['DELETE', `v1/runs/${id}`, undefined, 404],
    ['GET', image, undefined, 404],
    ['DELETE', `v1/tokens/${token.id}`, undefined, 404],
    ['GET', 'v1/runs?project=shop', undefined, 403],
    ['GET', 'v1/tokens?project=shop', undefined, 403],
    ['POST', 'v1/tokens', { project: 'shop', role: 'run' }, 403],
    ['POST', 'v1/uploads?project=shop', 'x', 403],
    ['POST', 'v1/runs', HOME, 403],
    ['POST', 'v1/runs', { ...HOME, project: 'other', current: { upload } }, 400],
  ])
    expect((await other.call(method, path, body)).status, `${method} ${path}`).toBe(status);
  expect((await other.get('v1/runs')).json.items).toEqual([]);
});

test('the rate limit holds for each token alone', async () => {
  const limited = await serve({ VISUAL_UAT_RATE_LIMIT: '3' });
  const caller = apiAt(limited.url, await limited.api.tokenFor('shop', 'run'));
  const answers = [];
  for (let count = 0; count < 4; count += 1) answers.push(await caller.get('v1/runs'));
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 429]);
  expect(Number(answers[3].headers.get('retry-after'))).toBeGreaterThan(0);
  expect((await limited.api.get('v1/runs')).status).toBe(200);
});

test('an address that keeps sending wrong tokens cannot find a short one, and locks no other token out', async () => {
  const server = await serve({ VISUAL_UAT_TOKEN: 'short' });
  const statusWith = async (token) => (await apiAt(server.url, token).get('v1/whoami')).status;
  const token = await apiAt(server.url, 'short').tokenFor('shop', 'run');
  const guesses = await Promise.all(Array.from({ length: 100 }, (_, number) => statusWith(`guess-${number}`)));
  expect(new Set(guesses)).toEqual(new Set([401]));
  expect([await statusWith('short'), await statusWith('wrong'), await statusWith(token)]).toEqual([429, 429, 200]);
});

test("headers go to their target's origin only, and no secret is stored, logged or returned", async () => {
  const [key, password] = ['key-that-opens-staging', 'password-of-the-shopper'];
  const seen = [];
  const third = await site({ '/': (request, response) => response.end(`${seen.push(request.headers['x-key'])}`) });
  const staging = await site({
    '/hop': (_request, response) => response.writeHead(302, { location: third.url }).end(),
    '/': ({ headers }, response) =>
      response.writeHead(headers['x-key'] === key ? 200 : 403, { 'content-type': 'text/html' }).end(
        page(`<h1>Key ${key} ${password}</h1><img src="${third.url}/?direct"><img src="/hop">
              <script>throw new Error('${key}')</script>`),
      ),
  });
  const server = await serve({ VISUAL_UAT_ALLOWED_TARGETS: '127.0.0.1', VISUAL_UAT_LOG_LEVEL: 'debug' });
  const { result } = await server.api.run(
    runOf(
      { Shown: ['Go to /', 'Checkpoint: first', 'The heading should be "Welcome"'] },
      { current: { url: staging.url, headers: { 'X-Key': key } }, secrets: { PASSWORD: password } },
    ),
  );
  expect(result.tests[0].error).toContain('Key [redacted] [redacted]');
  expect(seen).toEqual([undefined, undefined]);
  const unclear = runOf({ Odd: [`Frobnicate "${password}"`] }, { current: HOME.current, secrets: { A: password } });
  expect((await operator.run(unclear)).result.tests[0].error).not.toContain(password);
  const { all: log, exitCode } = await server.stop();
  expect(exitCode).toBe(0);
  expect(log).toContain(result.correlationId);
  for (const secret of [key, password, OPERATOR])
    expect([JSON.stringify(result), log, storedIn(server.cwd)].map((text) => text.includes(secret))).not.toContain(
      true,
    );
});
