import { FileSystemStorage } from '@visual-uat/artifacts';
import { CheckpointCaptures, ExecuteJob } from '@visual-uat/contracts';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { planSpec } from '../../../../packages/spec/src/index.ts';
import { BROKEN } from '../../../../test/support/breakage-cases/broken.ts';
import { DELIBERATE } from '../../../../test/support/breakage-cases/deliberate.ts';
import { PAIRS } from '../../../../test/support/breakage-cases/pairs.ts';
import { folderWith } from '../../../../test/support/folders.ts';
import { page, site, spec } from '../../../../test/support/servers.ts';
import { newBreakage } from '../../../evaluator/src/breakage.ts';
import { executeJob } from '../execute-job.ts';
import { PlaywrightDriver } from '../index.ts';
import { wholePage } from '../session/clip.ts';
import { placedFrames } from '../session/placed-frames.ts';
import { defectsOf } from './defects.ts';

const driver = new PlaywrightDriver({
  executablePath: process.env.PLAYWRIGHT_EXECUTABLE_PATH,
  headless: true,
  slowMo: 0,
});
const viewport = { width: 640, height: 480 };
const shop = (body) => page(`<style>body{margin:0;font:16px/24px sans-serif;color:#222}</style><h1>Shop</h1>${body}`);
const summaries = (list) => list.map(({ summary }) => summary);
const like = (wanted) => (wanted instanceof RegExp ? expect.stringMatching(wanted) : wanted);

afterAll(() => driver.close());

describe('what a page shows', () => {
  const routes = {};
  let server = { url: '', requested: [] };
  let tab = null;
  beforeAll(async () => {
    server = await site(routes);
    tab = await driver.open({ viewport, origin: server.url, startTime: Date.now() });
  });

  async function defectsIn(body) {
    routes['/'] = shop(`${body}<script>onload=()=>document.title='loaded'</script>`);
    await tab.goTo(`${server.url}/`, 10_000);
    await expect.poll(() => tab.top().call('title'), { interval: 5, timeout: 10_000 }).toBe('loaded');
    const clip = await wholePage(tab);
    const place = { target: `${server.url}/`, targets: [`${server.url}/`] };
    const image = await tab.screenshot(clip).catch(() => tab.screenshot(clip));
    return defectsOf({
      frames: await placedFrames(tab, clip),
      activity: tab.activity(),
      place,
      image,
      clip,
      ignored: [],
    });
  }
  const certainIn = async (body) => (await defectsIn(body)).filter(({ doubtful }) => !doubtful);

  test.each(BROKEN)('is broken by %s', async (_, body, summary) => {
    expect(summaries(await certainIn(body))).toEqual([like(summary)]);
  });

  test.each(DELIBERATE)('is not broken by %s', async (_, body) => {
    expect(summaries(await certainIn(body))).toEqual([]);
  });

  test.each(PAIRS)('against base: %s', async (_, before, after, expected) => {
    const [base, current] = [await defectsIn(before), await defectsIn(after)];
    expect(current.filter(({ doubtful }) => !doubtful)).not.toEqual([]);
    const checkpoint = CheckpointCaptures.create({ base: [{ defects: base }], current: [{ defects: current }] });
    expect(summaries(newBreakage(checkpoint))).toEqual(expected.map(like));
  });

  test('a defect has its place in the image, and its cause does not depend on the place', async () => {
    const faint = '<p style="margin:0;color:#eee">Total</p>';
    const [near] = await certainIn(faint);
    const [far] = await certainIn(`<div style="position:absolute;left:100px;top:900px">${faint}</div>`);
    expect([far.cause, far.box.x, Math.floor(far.box.y / 10)]).toEqual([near.cause, 100, 90]);
  });

  test('the rules change nothing in the page, scroll nothing and ask for no image again', async () => {
    routes['/a.svg'] = (_, response) =>
      response
        .writeHead(200, { 'content-type': 'image/svg+xml', 'cache-control': 'no-store' })
        .end('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>');
    const watch = `<script>const tell=()=>{document.title='disturbed'};addEventListener('scroll',tell,true);addEventListener('focusin',tell);
      addEventListener('load',()=>new MutationObserver(tell).observe(document.body,{subtree:true,childList:true,attributes:true}))</script>`;
    await defectsIn(
      `<p style="background:url(a.svg)">Sale</p>${BROKEN.map(([, body]) => body)
        .filter((body) => !/<style|<body/.test(body))
        .join('')}${watch}`,
    );
    expect(await tab.top().call('title')).toBe('loaded');
    expect(server.requested.filter((path) => path === '/a.svg')).toHaveLength(1);
  });
});

describe('a job', () => {
  const storage = new FileSystemStorage(folderWith(), 'store');
  const typed = (type, body) => (_, response) => response.writeHead(200, { 'content-type': type }).end(body);

  async function breakageOf(base, current, { settings, secrets } = {}) {
    const serve = async (side) => ({
      url: `${(await site(typeof side === 'string' ? { '/': shop(side) } : side)).url}/`,
    });
    const job = ExecuteJob.create({
      specPath: 'test.md',
      plan: planSpec(spec('Test', 'Go to /'), 'test').plan,
      base: await serve(base),
      current: await serve(current),
      ref: { runId: 'run' },
      hasSecrets: secrets !== undefined,
      viewport,
      settings: { stepTimeoutMs: 10_000, blockExternal: true, ...settings },
    });
    const { checkpoints, currentFailure } = await executeJob(
      job,
      { driver, storage, planner: { GetSecrets: async () => ({ secrets }) } },
      'correlation',
      new AbortController().signal,
    );
    expect(currentFailure).toBeUndefined();
    return summaries(newBreakage(checkpoints[0]));
  }

  test('names each script, stylesheet, image and exception that newly fails', async () => {
    const current = {
      '/': shop(`<script src="gone.js?token=1"></script><script type="module" src="fallback.js"></script>
        <link rel="stylesheet" href="gone.css"><link rel="stylesheet" href="fallback.css">
        <img src="old.png"><img src="gone.png" alt="Parcel"><img src="corrupt.png">
        <p class="hero" style="background:url(fallback.png)">Sale</p><p id="b" style="background:url(lost.png)">Sale</p>
        <iframe src="lost.html"></iframe>
        <script>Promise.reject(new Error('No basket'))</script><script>[].joim()</script>`),
      '/fallback.js': page('Shop'),
      '/fallback.css': page('Shop'),
      '/fallback.png': page('Shop'),
      '/corrupt.png': typed('image/png', 'no pixels'),
    };
    expect((await breakageOf('<img src="old.png">', current)).sort()).toEqual([
      'Background image of p#b (/lost.png) did not load: HTTP 404',
      'Background image of p.hero (/fallback.png) did not load: it is not an image that the browser can read',
      'Frame /lost.html did not load: HTTP 404',
      'Image "Parcel" (/gone.png) did not load: HTTP 404',
      'Image (/corrupt.png) did not load: it is not an image that the browser can read',
      'Script /fallback.js did not load: wrong content type',
      'Script /gone.js did not load: HTTP 404',
      'Stylesheet /fallback.css did not load: wrong content type',
      'Stylesheet /gone.css did not load: HTTP 404',
      'Uncaught exception: "No basket"',
      'Uncaught exception: "[].joim is not a function"',
    ]);
  });

  test('does not blame old failures, blocked hosts, favicons, cancelled requests or what is ignored', async () => {
    const { url: abroad } = await site({});
    const old = (hash, line, people) => `<script src="app.${hash}.js"></script>
      <ul>${people.map((name) => `<li><img src="${name}.png">`).join('')}</ul>
      <script>throw new Error('Failed at ' + location.origin + '/app.${hash}.js:${line}')</script>`;
    const current = `${old('9c0d1e2f', 80, ['al', 'bo'])}
      <link rel="icon" href="gone.ico"><img src="pixel.gif" width="1" height="1"><img src="gone.png" onerror="this.remove()">
      <script src="${abroad}/chart.js"></script><script>new Chart()</script><img src="${abroad}/a.png">
      <script>const stop=new AbortController();fetch('/',{signal:stop.signal});stop.abort()</script>
      <p id="advert">Price: NaN <img src="advert.png"></p><p style="position:absolute;top:400px">Price: NaN</p>`;
    const settings = { ignore: ['#advert'], ignoreAreas: [{ x: 0, y: 400, width: 640, height: 80 }] };
    expect(await breakageOf(old('3f2a1c7b', 12, ['al']), current, { settings })).toEqual([]);
  });

  test('keeps a secret out of a summary, also where the quotation is cut short', async () => {
    const secret = `made-up-${'0123456789'.repeat(8)}`;
    const current = `<p style="color:#fff;font-size:9px">Key ${secret}</p><script>throw new Error('Bad ${secret}')</script>`;
    expect(await breakageOf('', current, { secrets: { KEY: secret } })).toEqual([
      'Uncaught exception: "Bad [redacted]"',
      'Paragraph "Key [redacted]" is unreadable: color #ffffff on #ffffff',
    ]);
  });

  test('blames an exception beside a script that both sides were kept from', async () => {
    const blocked = `<script src="${(await site({})).url}/stats.js"></script>`;
    expect(await breakageOf(blocked, `${blocked}<script>initCart()</script>`)).toEqual([
      'Uncaught exception: "initCart is not defined"',
    ]);
  });
});
