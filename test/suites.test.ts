import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { claudeServer } from './support/claude.ts';
import { cliJson, statuses } from './support/cli.ts';
import { folderWith } from './support/folders.ts';
import { listen, page, site, spec } from './support/servers.ts';

const PASSWORD = 'tr0ub4dor-horse';

/** An app with accounts, whose two versions share one database. */
async function shop() {
  const data = { orders: [], sessions: new Set(), resets: 0, logins: 0, ordered: [] };
  const serve = async (request, response) => {
    const form = new URLSearchParams(await text(request));
    const show = (body) => response.setHeader('content-type', 'text/html').end(page(body));
    const goTo = (location, headers) => response.writeHead(303, { location, ...headers }).end();
    const route = `${request.method} ${request.url}`;
    if (route === 'POST /reset')
      return response.end(String(Object.assign(data, { orders: [], resets: data.resets + 1 })));
    if (route === 'GET /login')
      return show(
        '<form method="post"><label>Password <input type="password" name="p"></label><button>Sign in</button></form>',
      );
    if (route === 'POST /login' && form.get('p') === PASSWORD) {
      const id = randomUUID();
      data.sessions.add(id);
      data.logins += 1;
      return goTo('/orders', { 'set-cookie': `id=${id}` });
    }
    if (!data.sessions.has(request.headers.cookie?.slice(3))) return goTo('/login');
    if (route === 'GET /rates')
      return show(
        `<script>fetch('/api/rate').then((r) => r.text()).then((t) => document.body.append(t))</script>Rate: `,
      );
    if (route === 'GET /echo') return show(`<p>Your password is ${PASSWORD}</p>`);
    if (route === 'POST /orders') for (const list of [data.orders, data.ordered]) list.push(form.get('name'));
    const list = data.orders.map((name) => `<li>${name}</li>`).join('');
    return show(
      `<form method="post"><label>Name <input name="name"></label><button>Order</button></form><ul>${list}</ul>`,
    );
  };
  const [base, current] = await Promise.all([listen(serve), listen(serve)]);
  return { data, targets: ['--base-url', base.url, '--current-url', current.url] };
}

const AUTH = { steps: ['Go to /login', 'Type "{{env.QA_PASSWORD}}" into Password', 'Click Sign in'] };
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));

test('tests with a database log in once a side, start from reset data, and never overlap under a lock', async () => {
  const { data, targets } = await shop();
  const cwd = folderWith({
    'visual-uat.config.json': JSON.stringify({ auth: AUTH, reset: { request: 'POST /reset' } }),
    'tests/specs/goods.csv': '\ufeffgood;count\r\nMug;1\r\nPot;1\r\n',
    'tests/specs/order.md': `---\nlock: orders\ndata: goods.csv\n---\n${spec('Order', 'Go to /orders', 'Order "{{good}} {{unique}}"', 'The list has {{count}} items')}`,
    'tests/specs/steps.md':
      '## Define: Order {{name}}\n\n1. Type "{{name}}" into Name\n2. Click Order\n3. I see "{{name}}"\n',
  });
  const { json, exitCode } = await cliJson(cwd, ['run', '--all', '--workers', '2', ...targets], {
    QA_PASSWORD: PASSWORD,
  });
  expect(json.tests.map(({ status, error }) => error ?? status)).toEqual(['passed', 'passed']);
  expect(exitCode).toBe(0);
  expect(data).toMatchObject({ logins: 2, resets: 4 });
  expect(new Set(data.ordered).size).toBe(4);
});

test('mocks, custom steps, tags and quarantine work in one run, and its secret is in nothing that it leaves', async () => {
  const { targets } = await shop();
  const failing = (name, until) =>
    `---\ntags: smoke\nquarantine: flaky, until ${until}\n---\n${spec(name, 'Go to /echo', 'The status should be 404')}`;
  const cwd = folderWith({
    'visual-uat.config.mjs': `export default { auth: ${JSON.stringify(AUTH)}, steps: {
      'Stamp the page with {{word}}': ({ page, args }) => page.evaluate((word) => document.body.append(word), args.word) } }`,
    'tests/specs/rates.md': `---\ntags: smoke\n---\n${spec('Rates', 'Mock GET /api/rate with "7 percent"', 'Go to /rates', 'Stamp the page with " paid"', 'I see "7 percent paid"')}`,
    'tests/specs/known.md': failing('Known', '2999-01-01'),
    'tests/specs/other.md': spec('Not smoke', 'Go to /missing', 'I see "Never"'),
  });
  const env = { QA_PASSWORD: PASSWORD, PLAYWRIGHT_TIMEOUT: '2000' };
  const args = ['run', '--all', '--verbose', '--tag', 'smoke', ...targets.slice(2)];
  const { json, exitCode, stderr } = await cliJson(cwd, args, env);
  expect(statuses(json)).toEqual({ Rates: 'passed', Known: 'failed' });
  expect(exitCode).toBe(0);
  expect(
    [stderr, ...filesIn(cwd).map((file) => readFileSync(file, 'latin1'))].filter((each) => each.includes(PASSWORD)),
  ).toEqual([]);

  writeFileSync(join(cwd, 'tests/specs/known.md'), failing('Known', '2020-01-01'));
  expect((await cliJson(cwd, [...args, '--grep', 'Known'], env)).exitCode).toBe(1);
  expect((await cliJson(cwd, args)).json.error.message).toMatch(/QA_PASSWORD is missing/);
});

test('Claude reads an unclear step once; a replay and an edit elsewhere make no call', async () => {
  const { url } = await site({ '/': page('<button onclick="this.outerText = \'Balanced\'">Reconcile</button>') });
  const claude = await claudeServer(() => ({
    answer: { reason: 'The button.', outcome: 'steps', sentences: ['Click "Reconcile"'] },
  }));
  const steps = ['Go to /', 'Square the books somehow', 'I see "Balanced"'];
  const cwd = folderWith({ 'tests/specs/books.md': spec('Books', ...steps) });
  const run = async (env) => (await cliJson(cwd, ['run', '--all', '--current-url', url], env)).json.tests[0];

  expect(await run({ ANTHROPIC_API_KEY: 'key', ANTHROPIC_BASE_URL: claude.url })).toMatchObject({
    status: 'passed',
    readByModel: [expect.anything()],
  });
  writeFileSync(join(cwd, 'tests/specs/books.md'), spec('Books', ...steps, '"Reconcile" is not shown'));
  expect(await run({ ANTHROPIC_API_KEY: 'key', ANTHROPIC_BASE_URL: claude.url })).toMatchObject({ status: 'passed' });
  expect(claude.requests).toHaveLength(1);

  writeFileSync(join(cwd, 'tests/specs/books.md'), spec('Books', 'Go to /', 'Square the ledger somehow'));
  expect(await run({})).toMatchObject({ status: 'errored', error: expect.stringContaining('books.md:4') });
});
