import { connect } from '@nats-io/transport-node';
import pg from 'pg';
import { expect, test } from 'vitest';
import { statuses } from './support/cli.ts';
import { ofKind, render, SERVICES } from './support/deploy-chart.ts';
import { composeConfig, SECRETS } from './support/deploy-compose.ts';
import { chartContainers, composeContainers } from './support/deploy-containers.ts';
import { startOnLoopback } from './support/deploy-loopback.ts';
import { ALERTS, DASHBOARDS, startPrometheus } from './support/deploy-prometheus.ts';
import { page, site, spec } from './support/servers.ts';

const PATIENTLY = { timeout: 90_000, interval: 250 };

const base = await site({
  '/same': page('<h1>Shop</h1>'),
  '/changed': page('<h1>Prices</h1>'),
  '/gone': page('<h1>Cart</h1><button>Pay</button>'),
});
const current = await site({
  '/same': page('<h1>Shop</h1>'),
  '/changed': page('<h1 style="color: teal">Prices</h1>'),
  '/gone': page('<h1>Cart</h1><a href="/same">Help</a>'),
});
const allowedTargets = [base, current].map(({ url }) => new URL(url).host);

/** A run that needs all five services: the missing button is a call to the healer. */
async function expectRunToComplete(processes) {
  const { env } = processes.find(({ name }) => name === 'planner');
  const headers = { authorization: `Bearer ${env.VISUAL_UAT_TOKEN}`, 'content-type': 'application/json' };
  const api = async (path, init) => (await fetch(`http://127.0.0.1:${env.PORT}${path}`, { headers, ...init })).json();
  const request = {
    project: 'shop',
    specs: [
      { path: 'same.md', content: spec('Same', 'Go to /same') },
      { path: 'changed.md', content: spec('Changed', 'Go to /changed') },
      { path: 'gone.md', content: spec('Gone', 'Go to /gone', 'Click "Pay"') },
    ],
    base: { url: base.url },
    current: { url: current.url },
    // The missing button is looked for this long.
    settings: { stepTimeoutMs: 6000 },
  };
  const accepted = await api('/v1/runs', { method: 'POST', body: JSON.stringify(request) });
  expect(accepted).toHaveProperty('id');
  const read = () => api(`/v1/runs/${accepted.id}`);
  await expect.poll(read, PATIENTLY).toMatchObject({ state: 'finished' });
  expect(statuses((await read()).result)).toEqual({ Same: 'passed', Changed: 'needs-review', Gone: 'failed' });
}

async function expectServersToRefuseStrangers(processes) {
  const { NATS_URL, S3_ENDPOINT, DATABASE_URL } = processes.find(({ name }) => name === 'planner').env;
  await expect(connect({ servers: new URL(NATS_URL).host })).rejects.toThrow('Authorization Violation');
  expect((await fetch(`${S3_ENDPOINT}/visual-uat`)).status).toBe(403);
  const database = new pg.Client(Object.assign(new URL(DATABASE_URL), { password: 'wrong' }).href);
  await expect(database.connect()).rejects.toThrow('password authentication failed');
}

test("the chart's commands and variables complete a run, and its probes and KEDA find what they ask for", async () => {
  const objects = await render({ allowedTargets }, '--api-versions=keda.sh/v1alpha1');
  const { processes, addressesOf } = await startOnLoopback(chartContainers(objects));
  await expectRunToComplete(processes);
  await expectServersToRefuseStrangers(processes);

  for (const { name, ports, probes } of processes) {
    for (const { path, port } of probes) {
      expect((await fetch(`http://127.0.0.1:${ports[port]}${path}`)).status, `${name} ${path}`).toBe(200);
    }
  }

  const { natsServerMonitoringEndpoint, account, stream, consumer } = ofKind(objects, 'ScaledObject')[0].spec
    .triggers[0].metadata;
  const [address] = addressesOf(...natsServerMonitoringEndpoint.replace('.qa.svc', '').split(':'));
  const query = new URLSearchParams({ acc: account, consumers: 'true', config: 'true' });
  const { account_details } = await (await fetch(`http://${address}/jsz?${query}`)).json();
  const { consumer_detail } = account_details[0].stream_detail.find(({ name }) => name === stream);
  expect(consumer_detail).toMatchObject([{ name: consumer, num_pending: 0, delivered: { stream_seq: 3 } }]);
});

test("Compose's commands and variables complete runs, and every dashboard query and alert has data", async () => {
  const { services } = await composeConfig({ ...SECRETS, VISUAL_UAT_ALLOWED_TARGETS: allowedTargets.join(',') });
  const { processes, addressesOf } = await startOnLoopback(composeContainers(services, { executor: 2 }));
  const prometheus = await startPrometheus(services.prometheus, (name, port) => addressesOf(name, port, 'prometheus'));
  const values = async (query) => (await prometheus('query', { query })).result.map(({ value }) => Number(value[1]));
  const allScraped = () => {
    const query = `count(up == 1 and timestamp(up) > ${Date.now() / 1000})`;
    return expect.poll(() => values(query), PATIENTLY).toEqual([SERVICES.length + 1]);
  };

  // A rate needs a series to exist and then to grow.
  for (const _ of ['first', 'second']) {
    await expectRunToComplete(processes);
    await allScraped();
  }
  await expectServersToRefuseStrangers(processes);

  for (const { templating, panels } of DASHBOARDS) {
    const [, metric, label] = templating.list.at(-1).query.match(/^label_values\((\w+), (\w+)\)$/);
    const [job] = await prometheus(`label/${label}/values`, { 'match[]': metric });
    for (const { expr, legendFormat = '' } of panels.flatMap(({ targets }) => targets)) {
      const query = expr.replaceAll('$job', job).replace(/\$__(rate_interval|range)/g, '5m');
      const { result } = await prometheus('query', { query });
      const series = result.find(({ value }) => Number.isFinite(Number(value[1])));
      expect.soft(series, query).toBeDefined();
      const legendLabels = [...legendFormat.matchAll(/{{(\w+)}}/g)].map(([, name]) => name);
      expect.soft(Object.keys(series?.metric ?? {}).sort(), query).toEqual(legendLabels.sort());
    }
  }

  // A healthy run has no 5xx to select.
  const selectors = ALERTS.flatMap(({ expr }) => expr.replace(',status=~"5.."', '').match(/\w+{.*?}/g));
  for (const selector of selectors) expect.soft(await values(selector), selector).not.toEqual([]);
  const [{ rules }] = (await prometheus('rules')).groups;
  expect(rules.map(({ name, health }) => [name, health])).toEqual(ALERTS.map(({ alert }) => [alert, 'ok']));
  await expect.poll(() => values('ALERTS'), PATIENTLY).toEqual([]);
});
