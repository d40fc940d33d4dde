import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { create as pack } from 'tar';
import { describe, expect, test } from 'vitest';
import { runOf, serve } from './support/api.ts';
import { statuses } from './support/cli.ts';
import { folderWith } from './support/folders.ts';
import { listen, page, site } from './support/servers.ts';

/** A server that counts connections, of whatever protocol. */
async function watched() {
  const { server, url } = await listen((_request, response) => response.end('Inside'));
  const target = { url, host: new URL(url).host, connections: 0 };
  server.on('connection', () => {
    target.connections += 1;
  });
  server.on('upgrade', (_request, socket) => socket.destroy());
  return target;
}

const reaching = (url) => ({
  image: `new Promise((done) => Object.assign(new Image(), { src: '${url}/a.png', onerror: done }))`,
  fetch: `fetch('${url}/data', { mode: 'no-cors' })`,
  redirect: `fetch('/hop?${url}', { mode: 'no-cors' })`,
  frame: `new Promise((done) => document.body.append(Object.assign(document.createElement('iframe'), { src: '${url}', onload: done })))`,
  socket: `new Promise((done) => { new WebSocket('${url.replace('http', 'ws')}').onclose = done })`,
  worker: `new Promise((done) => { new Worker(URL.createObjectURL(new Blob(["fetch('${url}').catch(() => {}).then(() => postMessage(1))"]))).onmessage = done })`,
});
const WAYS = Object.keys(reaching(''));
const trying = (script) =>
  page(`<body><script>${script}.catch(() => {}).then(() => document.body.append('Tried'))</script>`);

const forbidden = await watched();
const allowed = Object.fromEntries(await Promise.all(WAYS.map(async (way) => [way, await watched()])));
const serverFiles = folderWith({ 'private.html': '<h1>Private</h1>' });
const fileUrl = pathToFileURL(join(serverFiles, 'private.html')).href;

const shop = await site({
  '/hop': ({ url }, response) => response.writeHead(302, { location: url.slice('/hop?'.length) }).end(),
  '/link': page(`<a href="${fileUrl}">Open</a><iframe src="${fileUrl}"></iframe>`),
  ...Object.fromEntries(
    WAYS.flatMap((way) => [
      [`/allowed/${way}`, trying(reaching(allowed[way].url)[way])],
      [`/forbidden/${way}`, trying(reaching(forbidden.url)[way])],
    ]),
  ),
});

describe('with allowed targets', async () => {
  const hosts = [new URL(shop.url).host, ...Object.values(allowed).map(({ host }) => host)];
  const { api } = await serve({ VISUAL_UAT_ALLOWED_TARGETS: hosts.join(', ') });
  const run = async (tests, settings) => (await api.run(runOf(tests, { current: { url: shop.url }, settings }))).result;

  test.each(WAYS)('a page reaches an allowed host by %s, and no other', async (way) => {
    const steps = (side) => [`Go to /${side}/${way}`, 'I should see "Tried"'];
    const result = await run({ Allowed: steps('allowed'), Forbidden: steps('forbidden') });
    expect(result.tests.map(({ error }) => error)).toEqual([undefined, undefined]);
    expect(allowed[way].connections).toBeGreaterThan(0);
    expect(forbidden.connections).toBe(0);
  });

  test('a step reaches neither another host nor a file', async () => {
    const result = await run(
      {
        Redirected: [`Go to /hop?${forbidden.url}`],
        File: [`Go to ${fileUrl}`],
        Source: [`Go to view-source:${fileUrl}`],
        Hop: [`Go to /hop?${fileUrl}`],
        Link: ['Go to /link', 'Click "Open"', 'I should see "Private"'],
      },
      { stepTimeoutMs: 2000 },
    );
    expect(result.summary).toMatchObject({ total: 5, passed: 0, needsReview: 0 });
    expect(forbidden.connections).toBe(0);
  });

  test.each([
    ['another port', forbidden.url, 403],
    ['a file', fileUrl, 400],
  ])('%s as a target is refused when the run is posted', async (_title, url, status) => {
    for (const targets of [{ current: { url } }, { base: { url }, current: { url: shop.url } }])
      expect((await api.post('v1/runs', runOf({ Home: ['Go to /'] }, targets))).status).toBe(status);
  });
});

describe('with none', async () => {
  const { api, url } = await serve();
  const upload = (folder, options) =>
    pack({ gzip: true, cwd: folder, ...options }, ['.'])
      .concat()
      .then((archive) => api.post('v1/uploads?project=shop', archive, { 'content-type': 'application/gzip' }));

  test('a URL is refused', async () => {
    const { json } = await api.post('v1/runs', runOf({ Home: ['Go to /'] }, { current: { url: shop.url } }));
    expect(json).toMatchObject({ status: 403, detail: expect.stringContaining('only uploaded builds run') });
  });

  test("an upload runs, away from the API's origin, and reaches nothing else", async () => {
    const origin = `<script>document.write(location.origin === '${url}' ? '<p>Same origin</p>' : '<p>Own origin</p>')</script>`;
    const { json } = await upload(folderWith({ 'index.html': trying(reaching(forbidden.url).fetch) + origin }));
    const steps = ['Go to /', 'I should see "Tried"', 'I should see "Own origin"'];
    const { result } = await api.run(runOf({ Home: steps }, { current: { upload: json.id } }));
    expect(result.tests).toMatchObject([{ status: 'passed', blockedHosts: [forbidden.host] }]);
    expect(forbidden.connections).toBe(0);
    expect((await api.get(`v1/artifacts/${json.id}.tgz`)).status).toBe(404);
  });

  test('builds that differ only in a script which they may not load need review', async () => {
    const build = async (name) => {
      const html = page(`<h1>Shop</h1><script src="${forbidden.url}/${name}"></script>`);
      return { upload: (await upload(folderWith({ 'index.html': html }))).json.id };
    };
    const base = await build('one.js?time=1');
    const against = async (current) => (await api.run(runOf({ Home: ['Go to /'] }, { base, current }))).result.tests;
    expect(await against(await build('one.js?time=2'))).toMatchObject([{ status: 'passed' }]);
    expect(await against(await build('two.js'))).toMatchObject([
      { status: 'needs-review', checkpoints: [{ evaluation: { reason: expect.stringContaining('/two.js') } }] },
    ]);
  });

  test.each([
    ['images', (n) => `<img hidden src="${forbidden.url}/${n}.png">`],
    ['repeats of one script', (n) => `<script src="${forbidden.url}/count.js?${n}"></script>`],
  ])('a blocked script is noticed after many blocked %s', async (_title, tag) => {
    const crowd = Array.from({ length: 120 }, (_, n) => tag(n)).join('');
    const build = async (name) => {
      const load = `document.head.append(Object.assign(document.createElement('script'), { src: '${forbidden.url}/${name}' }))`;
      const html = page(`<h1>Shop</h1>${crowd}<script>onload = () => ${load}</script>`);
      return { upload: (await upload(folderWith({ 'index.html': html }))).json.id };
    };
    const targets = { base: await build('one.js'), current: await build('two.js') };
    const { result } = await api.run(runOf({ Home: ['Go to /'] }, targets));
    expect(result.tests).toMatchObject([
      { status: 'needs-review', checkpoints: [{ evaluation: { reason: expect.stringContaining('/two.js') } }] },
    ]);
  });

  test('an upload that points outside its folder, or is no archive, is refused', async () => {
    const linked = folderWith({ 'index.html': 'Hello' });
    symlinkSync(serverFiles, join(linked, 'outside'));
    const answers = [
      await upload(linked),
      await upload(folderWith({ 'planted.html': 'Hello' }), { prefix: serverFiles, preservePaths: true }),
      await api.post('v1/uploads?project=shop', 'Not an archive'),
    ];
    expect(answers.map(({ status }) => status)).toEqual([400, 400, 400]);
    expect(readdirSync(serverFiles)).toEqual(['private.html']);
  });

  test("a spec's text does not expand the server's variables", async () => {
    const { json } = await upload(folderWith({ 'index.html': page('<h1>$VISUAL_UAT_TOKEN</h1>') }));
    const steps = ['Go to /', 'The heading should be "$VISUAL_UAT_TOKEN"'];
    const { result } = await api.run(runOf({ Home: steps }, { current: { upload: json.id } }));
    expect(statuses(result)).toEqual({ Home: 'passed' });
  });
});
