import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { afterAll } from 'vitest';
import { start } from './cli.ts';
import { folderWith } from './folders.ts';
import { spec } from './servers.ts';

export const OPERATOR = 'the-token-of-the-operator';

const started = [];

afterAll(() => Promise.all(started.map((server) => server.stop())));

/** A caller of the REST API. A body that is not a string or bytes is sent as JSON. */
export function apiAt(url, token) {
  const call = async (method, path, body, headers = {}) => {
    const response = await fetch(new URL(path, `${url}/`), {
      method,
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json', ...headers },
      body: typeof body === 'string' || body instanceof Uint8Array ? body : JSON.stringify(body),
    });
    const bytes = Buffer.from(await response.arrayBuffer());
    const json = /json/.test(response.headers.get('content-type')) ? JSON.parse(bytes.toString()) : undefined;
    return { status: response.status, headers: response.headers, bytes, json };
  };
  const get = (path, headers) => call('GET', path, undefined, headers);
  const post = (path, body, headers) => call('POST', path, body, headers);
  /** Waits for the run's end. */
  const ended = async (id) => {
    await get(`v1/runs/${id}/events`);
    return (await get(`v1/runs/${id}`)).json;
  };
  const submit = async (body, headers) => {
    const { status, json } = await post('v1/runs', body, headers);
    if (status !== 202) throw new Error(json.detail);
    return json.id;
  };
  const run = async (body, headers) => ended(await submit(body, headers));
  const tokenFor = async (project, role) => (await post('v1/tokens', { project, role })).json.token;
  return { call, get, post, submit, ended, run, tokenFor };
}

/** `visual-uat serve`, once it listens. */
export async function serve(env = {}, { cwd = folderWith(), port = 0 } = {}) {
  const process = start(cwd, ['serve', '--port', `${port}`], { VISUAL_UAT_TOKEN: OPERATOR, ...env });
  const stop = (signal = 'SIGTERM') => {
    process.kill(signal);
    return process;
  };
  started.push({ stop });
  const [line] = await Promise.race([
    once(createInterface(process.stdout), 'line'),
    process.then(({ all }) => [`It ended: ${all}`]),
  ]);
  const url = /^Listening on (\S+)/.exec(line)?.[1];
  if (!url) throw new Error(line);
  return { url, cwd, stop, api: apiAt(url, OPERATOR) };
}

/** A request for a run. `tests` maps a title to its steps. */
export const runOf = (tests, rest) => ({
  project: 'shop',
  specs: Object.entries(tests).map(([title, steps]) => ({ path: `${title}.md`, content: spec(title, ...steps) })),
  ...rest,
  settings: { viewports: ['480x320'], stepTimeoutMs: 4000, ...rest.settings },
});
