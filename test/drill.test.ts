import { afterAll, expect, test } from 'vitest';
import { FAULTS } from '../scripts/drill/faults.ts';
import { DRILL_CLUSTER, runDrill } from '../scripts/drill/run-drill.ts';
import { startCluster } from '../scripts/local-cluster/cluster.ts';
import { apiAt, runOf } from './support/api.ts';
import { heldPage, page, site } from './support/servers.ts';

const cluster = await startCluster(DRILL_CLUSTER);

afterAll(() => cluster.stop());

test.each(FAULTS)('a short run is whole and right despite $name', async (fault) => {
  expect(await runDrill(cluster, fault, 6)).toContain('6 tests');
});

test('on SIGTERM an executor stops being ready, finishes its test and exits 0, as every service does', async () => {
  const { services } = cluster;
  const held = heldPage(page('<h1>Shop</h1>'));
  const shop = await site({ '/': held.route });
  const api = apiAt(services.url, services.token);
  const settings = { stepTimeoutMs: 600_000 };
  const id = await api.submit(runOf({ Home: ['Go to /'] }, { current: { url: shop.url }, settings }));
  await held.asked;

  const [executor] = services.named('executor');
  const exit = executor.daemon.stop('SIGTERM');
  await expect.poll(async () => (await fetch(`${executor.url}/readyz`)).status, { timeout: 20_000 }).toBe(503);
  held.release();
  expect((await api.ended(id)).result.tests).toMatchObject([{ status: 'passed', flaky: false }]);
  expect(await exit).toBe(0);
  expect(new Set(await services.stop())).toEqual(new Set([0]));
});
