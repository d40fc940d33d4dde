import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import getPort from 'get-port';
import { globSync } from 'tinyglobby';
import { onTestFinished } from 'vitest';
import { parse, stringify } from 'yaml';
import { answers, Daemon } from '../../scripts/local-cluster/daemon.ts';
import { program, ROOT } from '../../scripts/local-cluster/programs.ts';
import { folderWith } from './folders.ts';

export const ALERTS = parse(readFileSync(join(ROOT, 'deploy/helm/files/alerts.yml'), 'utf8')).groups[0].rules;

export const DASHBOARDS = globSync('deploy/grafana/dashboards/*.json', { cwd: ROOT, absolute: true })
  .sort()
  .map((path) => JSON.parse(readFileSync(path, 'utf8')));

/**
 * Prometheus on the files that Compose mounts, scraping every second. `addressesOf(name, port)` stands in for
 * Docker's DNS. Gives a function that reads its HTTP API.
 */
export async function startPrometheus({ volumes }, addressesOf) {
  const mounted = volumes.filter(({ type }) => type === 'bind');
  const files = Object.fromEntries(mounted.map(({ source, target }) => [basename(target), readFileSync(source)]));
  const config = parse(files['prometheus.yml'].toString());
  config.global = { scrape_interval: '1s', evaluation_interval: '1s' };
  config.scrape_configs = config.scrape_configs.map(({ dns_sd_configs, ...job }) => ({
    ...job,
    static_configs: dns_sd_configs.map(({ names, port }) => ({
      targets: names.flatMap((name) => addressesOf(name, port)),
    })),
  }));
  const folder = folderWith({ ...files, 'prometheus.yml': stringify(config) });
  const address = `127.0.0.1:${await getPort()}`;
  const daemon = new Daemon({
    command: [
      program('prometheus'),
      `--config.file=${join(folder, 'prometheus.yml')}`,
      `--storage.tsdb.path=${join(folder, 'data')}`,
      `--web.listen-address=${address}`,
    ],
    logFile: join(folder, 'log'),
    probe: answers(`http://${address}/-/ready`),
  });
  onTestFinished(() => daemon.stop());
  await daemon.start();

  return async (path, parameters = {}) => {
    const response = await fetch(`http://${address}/api/v1/${path}?${new URLSearchParams(parameters)}`);
    const { data, error } = await response.json();
    if (error) throw new Error(`${JSON.stringify(parameters)}: ${error}`);
    return data;
  };
}
