// One run through `visual-uat run --server`, with one fault, and what must hold afterwards.
import { deepStrictEqual, equal, match, ok } from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import sharp from 'sharp';
import { artifactPaths, runResultSchema } from '../../packages/results/src/index.ts';
import type { Cluster } from '../local-cluster/cluster.ts';
import { ROOT } from '../local-cluster/programs.ts';
import type { Fault } from './faults.ts';
import { drillTest, openShop } from './shop.ts';

const HUNG_AFTER_MS = { first: 150_000, perTest: 3000 };

/** Gives a line about what happened. Rejects when the run is not whole and right. */
export async function runDrill(cluster: Cluster, fault: Fault, count: number): Promise<string> {
  const folder = join(cluster.folder, fault.name);
  const tests = Array.from({ length: count }, (_, number) => drillTest(number));
  mkdirSync(join(folder, 'specs'), { recursive: true });
  for (const { name, spec } of tests) writeFileSync(join(folder, 'specs', `${name}.md`), spec);

  const strike = await fault.begin(cluster, Math.floor(count / 3));
  const base = await openShop('base', fault.name, async () => {});
  const current = await openShop('current', fault.name, strike.onPage);
  const { url, token } = cluster.services;
  const targets = ['--base-url', base.url, '--current-url', current.url, '--viewport', '480x320'];
  const { stdout, stderr, exitCode, durationMs } = await execa(
    process.execPath,
    [join(ROOT, 'dist/cli.js'), 'run', 'specs', '--server', url, '--json', ...targets],
    {
      cwd: folder,
      env: { VISUAL_UAT_TOKEN: token },
      extendEnv: false,
      reject: false,
      timeout: HUNG_AFTER_MS.first + count * HUNG_AFTER_MS.perTest,
    },
  );
  for (const { server } of [base, current]) server.close().closeAllConnections();
  const done = await strike.end();

  equal(exitCode, 1, stderr);
  const result = runResultSchema.parse(JSON.parse(stdout));
  const expected = tests.map(({ name, status }, number) => `${name}: ${number === strike.victim ? 'errored' : status}`);
  const errors = result.tests
    .filter(({ name, status }) => !expected.includes(`${name}: ${status}`))
    .map(({ name, error }) => `${name}: ${error}`);
  deepStrictEqual(
    result.tests.map(({ name, status }) => `${name}: ${status}`),
    expected,
    `Wrong verdicts:\n${errors.join('\n')}`,
  );
  if (strike.victim !== undefined) match(result.tests[strike.victim]?.error ?? '', /executor died/);
  const announced = [...stderr.matchAll(/(Item \d+) +[\d.]+ s +\d+\/\d+$/gm)].map(([, name]) => name);
  deepStrictEqual(
    announced.sort(),
    tests.map(({ name }) => name),
    'Each test must be announced once',
  );

  const images = new Set(result.tests.flatMap(artifactPaths).filter((path) => path.endsWith('.png')));
  ok(images.size >= count - 1, 'Each test that ran must have an image');
  for (const image of images) await sharp(join(folder, image)).raw().toBuffer();
  const flaky = result.tests.filter((test) => test.flaky).length;
  return `${done}; ${count} tests in ${Math.round(durationMs / 1000)} s, ${flaky} retried, ${images.size} images read`;
}

export const DRILL_CLUSTER = {
  replicas: { planner: 2 },
  env: { VISUAL_UAT_ALLOWED_TARGETS: '127.0.0.1', VISUAL_UAT_WORKERS: '3', VISUAL_UAT_LEASE_SECONDS: '5' },
};
