import { existsSync, readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { cli, cliJson, repositoryWith, start } from './support/cli.ts';
import { folderWith } from './support/folders.ts';

/** Serves on $PORT, ignores SIGTERM, and starts a child that listens too. Each notes its port in $NOTES. */
const SERVER = `
  const { appendFileSync } = require('node:fs');
  const isChild = process.argv[2] === 'child';
  process.on('SIGTERM', () => {});
  const server = require('node:http').createServer((request, response) => {
    if (request.url === '/wait') appendFileSync(process.env.NOTES + '/waiting', '');
    else response.writeHead(200, { 'content-type': 'text/html' }).end('Hi');
  });
  const listen = (port, then) => server.listen(port, '127.0.0.1', () => {
    appendFileSync(process.env.NOTES + '/ports', server.address().port + '\\n');
    then?.();
  });
  if (isChild) listen(0, () => process.send('up'));
  else require('node:child_process').fork(__filename, ['child'], { detached: Boolean(process.env.DETACH) }).on('message', () => listen(process.env.PORT));`;

function app(targetRunner, path = '/') {
  const cwd = repositoryWith({
    'visual-uat.config.json': JSON.stringify({ targetRunner }),
    'server.cjs': SERVER,
    'tests/specs/home.md': `Go to ${path}`,
  });
  return { cwd, NOTES: folderWith() };
}

const isOpen = (port) =>
  new Promise((resolve) => {
    const socket = connect(port, '127.0.0.1').on('error', () => resolve(false));
    socket.on('connect', () => resolve(Boolean(socket.destroy())));
  });

async function expectAllEnded(notes) {
  const ports = readFileSync(join(notes, 'ports'), 'utf8').trim().split('\n').map(Number);
  expect(ports).toHaveLength(4);
  await vi.waitFor(async () => expect(await Promise.all(ports.map(isOpen))).toEqual([false, false, false, false]), {
    timeout: 30_000,
  });
}

test.each([
  ['in the foreground, with a child in a group of its own', 'node server.cjs', '1'],
  ['in the background', 'node server.cjs &', ''],
])('servers that run %s end with the run', async (_, startCommand, DETACH) => {
  const { cwd, NOTES } = app({ startCommand });
  expect((await cli(cwd, ['run'], { NOTES, DETACH })).exitCode).toBe(0);
  await expectAllEnded(NOTES);
});

test.each([
  ['SIGINT', 130],
  ['SIGTERM', 143],
  ['SIGKILL', undefined],
])('servers end on %s, and the run leaves no result', async (signal, exitCode) => {
  const { cwd, NOTES } = app({ startCommand: 'node server.cjs' }, '/wait');
  const running = start(cwd, ['run'], { NOTES, PLAYWRIGHT_TIMEOUT: '120000' });
  await vi.waitFor(() => expect(existsSync(join(NOTES, 'waiting'))).toBe(true), { timeout: 60_000 });
  running.kill(signal);
  expect((await running).exitCode).toBe(exitCode);
  await expectAllEnded(NOTES);
  expect(existsSync(join(cwd, '.visual-uat/results'))).toBe(false);
});

test('a server that fails once is started again', async () => {
  const { cwd, NOTES } = app({ startCommand: 'test -e tried || { touch tried; exit 1; }; node server.cjs' });
  const { exitCode, stderr } = await cli(cwd, ['run'], { NOTES });
  expect([exitCode, stderr]).toEqual([0, expect.stringContaining('Trying once more in 5 s')]);
});

test.each([
  [
    'a server that crashes',
    { startCommand: 'echo "No database $PORT $DB_PASSWORD"; exit 7' },
    /did not start, twice.*exit code 7[\s\S]*\| No database \d+ \[redacted\]$/,
  ],
  [
    'a server that never listens',
    { startCommand: 'echo Hello; sleep 60', startTimeoutMs: 1000 },
    /did not answer[\s\S]*\| Hello$/,
  ],
  [
    'a build that fails',
    { buildCommand: 'echo Typo >&2; exit 1', staticDir: '.' },
    /buildCommand ended with exit code 1[\s\S]*\| Typo$/,
  ],
])('%s ends the run with its last output', async (_, targetRunner, message) => {
  const { json } = await cliJson(app(targetRunner).cwd, ['run'], { DB_PASSWORD: 'open-sesame' });
  expect(json.error).toEqual({ exitCode: 1, message: expect.stringMatching(message) });
});
