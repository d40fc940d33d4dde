import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { page, site } from '../../../../test/support/servers.ts';
import { driver, visit } from '../../../../test/support/sessions.ts';
import { askAgain } from './ask-again.ts';

const digestOf = (text) => createHash('sha256').update(text).digest('hex');

test('only what an action sends counts as a write', async () => {
  const body = `<script>const send = (method) => fetch('/data', { method }); send('POST')</script>
    <button onclick="send('GET')">Read</button><button onclick="send('PUT')">Write</button>`;
  const { session, carryOut } = await visit({ '/': page(body), '/data': 'ok' }, ['Click Read']);
  expect(session.hasWritten).toBe(false);
  await carryOut(['Click Write']);
  expect(session.hasWritten).toBe(true);
  await session.close();
});

test('what a page was answered is what asking again gives', async () => {
  const home = page(`<p>Grüße</p><script>fetch('/hop').then((answer) => answer.text())</script>`);
  const headers = { 'X-Key': 'me' };
  const routes = {
    '/': home,
    '/hop': (_, response) => response.writeHead(302, { location: '/data' }).end('Moved'),
    '/data': ({ headers }, response) =>
      response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(`For ${headers['x-key']}`)),
  };
  const { session, url } = await visit(routes, [], { recordsAnswers: true, headers });
  const answers = await session.answers();
  expect(answers).toEqual({
    list: [
      { method: 'GET', url: `${url}/`, type: 'document', status: 200, digest: digestOf(home) },
      { method: 'GET', url: `${url}/hop`, type: 'fetch', status: 302, digest: undefined },
      { method: 'GET', url: `${url}/data`, type: 'fetch', status: 200, digest: digestOf('For me') },
    ],
    reachedOtherOrigin: false,
    openedStream: false,
  });
  for (const { url, type, status, digest } of answers.list)
    expect(await askAgain(url, type, { origin: new URL(url).origin, headers, timeoutMs: 10_000 })).toEqual({
      status,
      digest,
    });
  await session.close();
});

test('other origins and streams are noted', async () => {
  const other = await site({});
  const { session } = await visit(`<img src="${other.url}/a.png"><script>new EventSource('/events')</script>`);
  expect(await session.answers()).toMatchObject({ reachedOtherOrigin: true, openedStream: true });
  await session.close();
});

test("asking again keeps within reach, and keeps the target's secrets from other origins", async () => {
  const other = await site({ '/': ({ headers }, response) => response.end(`${headers.key} ${headers.authorization}`) });
  const asker = {
    origin: (await site({})).url,
    headers: { key: 'secret' },
    credentials: { username: 'a', password: 'b' },
    timeoutMs: 10_000,
  };
  expect([await askAgain(other.url, 'fetch', { ...asker, reach: [] }), other.requested]).toEqual([{}, []]);
  expect((await askAgain(other.url, 'fetch', asker)).digest).toBe(digestOf('undefined undefined'));
  expect((await askAgain(other.url, 'fetch', { ...asker, origin: other.url })).digest).toBe(
    digestOf('secret Basic YTpi'),
  );
});

test('the fonts have a digest', async () => {
  expect(await driver.fontsDigest()).toMatch(/^[0-9a-f]{64}$/);
});
