import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { program, ROOT } from '../scripts/local-cluster/programs.ts';
import { componentOf, EVERY_OPTION, ofKind, render, SERVICES } from './support/deploy-chart.ts';
import { composeConfig } from './support/deploy-compose.ts';
import { ALERTS, DASHBOARDS } from './support/deploy-prometheus.ts';

const readYaml = (path) => parse(readFileSync(join(ROOT, path), 'utf8'));

const promtool = (...args) => execa(program('promtool'), args, { cwd: ROOT });

test('the alerts are valid, and each fires in its case', async () => {
  const cases = 'deploy/prometheus/alerts.test.yml';
  const checked = await promtool('check', 'rules', '--lint-fatal', 'deploy/helm/files/alerts.yml');
  expect(checked.stdout).toContain(`SUCCESS: ${ALERTS.length} rules`);
  expect((await promtool('test', 'rules', cases)).stdout).toContain('SUCCESS');
  const fired = readYaml(cases).tests.flatMap((group) => group.alert_rule_test.filter(({ exp_alerts }) => exp_alerts));
  expect(fired.map(({ alertname }) => alertname)).toEqual(ALERTS.map(({ alert }) => alert));
});

test("the chart's alerts are the same, for the job that its PodMonitor scrapes", async () => {
  const objects = await render(EVERY_OPTION);
  const [[monitor], [rule]] = [ofKind(objects, 'PodMonitor'), ofKind(objects, 'PrometheusRule')];
  expect(monitor.spec.selector.matchExpressions[0].values).toEqual(SERVICES);
  expect(monitor.spec.podMetricsEndpoints[0].relabelings).toMatchObject([
    { targetLabel: 'job', replacement: 'qa/visual-uat' },
  ]);
  expect(rule.spec.groups[0].rules).toEqual(
    ALERTS.map((alert) => ({ ...alert, expr: alert.expr.replaceAll('job="visual-uat"', 'job="qa/visual-uat"') })),
  );
});

test("the chart's ConfigMap holds the dashboards", async () => {
  const maps = ofKind(await render(EVERY_OPTION), 'ConfigMap');
  const { metadata, data } = maps.find((map) => componentOf(map) === 'dashboards');
  expect(metadata.labels.grafana_dashboard).toBe('1');
  expect(DASHBOARDS).toHaveLength(2);
  expect(Object.values(data).map((json) => JSON.parse(json))).toEqual(DASHBOARDS);
});

test("Compose's Grafana is pointed at the dashboards and at Prometheus", async () => {
  const { grafana, prometheus } = (await composeConfig()).services;
  const [provider] = readYaml('deploy/grafana/provisioning/dashboards/visual-uat.yml').providers;
  const mount = grafana.volumes.find(({ target }) => target === provider.options.path);
  expect(mount.source).toBe(join(ROOT, 'deploy/grafana/dashboards'));
  const [source] = readYaml('deploy/grafana/provisioning/datasources/prometheus.yml').datasources;
  expect(source.url).toBe(`http://prometheus:${prometheus.ports[0].target}`);
  expect(source.jsonData.timeInterval).toBe(readYaml('deploy/prometheus/prometheus.yml').global.scrape_interval);
});
