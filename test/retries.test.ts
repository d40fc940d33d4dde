import pidtree from 'pidtree';
import { expect, test } from 'vitest';
import { cliJson, start } from './support/cli.ts';
import { folderWith } from './support/folders.ts';
import { heldPage, page, site, spec } from './support/servers.ts';

test('a lost connection is retried, logged and marked flaky, up to the limit; a failed check is never retried', async () => {
  let hasRecovered = false;
  const shop = await site({
    '/wrong': page('<h1>Shop</h1>'),
    '/down': ({ socket }) => socket.destroy(),
    // The browser repeats a request by itself, so only the page of a second attempt may end the outage.
    '/start': (_request, response) => {
      hasRecovered = shop.requested.filter((path) => path === '/start').length > 1;
      response.writeHead(200, { 'content-type': 'text/html' }).end(page('<h1>Start</h1>'));
    },
    '/shaky': ({ socket }, response) =>
      hasRecovered ? response.writeHead(200, { 'content-type': 'text/html' }).end(page('Back')) : socket.destroy(),
  });
  const cwd = folderWith({
    'specs/down.md': spec('Down', 'Go to /down'),
    'specs/shaky.md': spec('Shaky', 'Go to /start', 'Go to /shaky'),
    'specs/wrong.md': spec('Wrong', 'Go to /wrong', 'The heading should be "Sale"'),
  });
  const env = { RETRY_MAX_ATTEMPTS: '2', VISUAL_UAT_LOG_LEVEL: 'warn' };
  const { json, stderr } = await cliJson(cwd, ['run', 'specs', '--current-url', shop.url], env);
  expect(json.tests).toMatchObject([
    { name: 'Down', status: 'errored' },
    { name: 'Shaky', status: 'passed', flaky: true },
    { name: 'Wrong', status: 'failed', flaky: false },
  ]);
  expect(shop.requested.filter((path) => path === '/wrong')).toHaveLength(1);
  const lines = stderr.split('\n').filter((line) => line.startsWith('{'));
  const retry = { correlationId: json.correlationId, attempt: 1, waitMs: expect.any(Number) };
  expect(lines.map((line) => JSON.parse(line)).filter(({ waitMs }) => waitMs)).toMatchObject([retry, retry]);
});

test('a browser that is killed during a test is replaced, and the test is marked flaky', async () => {
  const held = heldPage(page('<h1>Shop</h1>'));
  const shop = await site({ '/': held.route });
  const cwd = folderWith({ 'home.md': spec('Home', 'Go to /') });
  const env = { RETRY_MAX_ATTEMPTS: '2', PLAYWRIGHT_TIMEOUT: '600000' };
  const running = start(cwd, ['run', 'home.md', '--current-url', shop.url, '--json'], env);
  await held.asked;
  const children = (await pidtree(running.pid, { advanced: true })).filter(({ ppid }) => ppid === running.pid);
  // Playwright makes the browser the leader of a process group.
  for (const { pid } of children) process.kill(-pid, 'SIGKILL');
  await held.abandoned;
  held.release();
  expect(JSON.parse((await running).stdout).tests).toMatchObject([{ status: 'passed', flaky: true }]);
});
