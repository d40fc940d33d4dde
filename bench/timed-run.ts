// One run through the REST API, as a client sees it: posted, followed to its end, and its result read.
import { deepStrictEqual } from 'node:assert/strict';
import { type RunRequestBody, runSchema } from '../packages/api/src/index.ts';
import type { Services } from '../scripts/local-cluster/services.ts';

/** Gives the seconds that it took. Rejects unless each test is in the result once, and passed at its first attempt. */
export async function timeRun(
  { url, token }: Services,
  count: number,
  targets: Pick<RunRequestBody, 'base' | 'current'>,
): Promise<number> {
  const request = async (path: string, init?: RequestInit): Promise<string> => {
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
    const response = await fetch(url + path, { headers, ...init });
    const text = await response.text();
    if (!response.ok) throw new Error(`${path} answered ${response.status}: ${text}`);
    return text;
  };
  const names = Array.from({ length: count }, (_, number) => `item-${number}`);
  const body = JSON.stringify({
    project: 'bench',
    specs: names.map((name) => ({ path: `${name}.md`, content: `# ${name}\n\n- Go to /${name}\n` })),
    settings: { viewports: ['480x320'] },
    ...targets,
  } satisfies RunRequestBody);

  const started = performance.now();
  const { id } = runSchema.pick({ id: true }).parse(JSON.parse(await request('/v1/runs', { method: 'POST', body })));
  await request(`/v1/runs/${id}/events`);
  const answer = await request(`/v1/runs/${id}`);
  const seconds = (performance.now() - started) / 1000;

  const { state, result } = runSchema.parse(JSON.parse(answer));
  if (!result) throw new Error(`The events of run ${id} broke off while it was ${state}`);
  const spoiled = result.tests.find(({ status, flaky }) => status !== 'passed' || flaky);
  if (spoiled) throw new Error(`A test did not pass at its first attempt: ${JSON.stringify(spoiled, null, 2)}`);
  deepStrictEqual(result.tests.map(({ name }) => name).sort(), names.sort(), 'Each test must be in the result once');
  return seconds;
}
