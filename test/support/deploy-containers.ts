// The chart's and Compose's containers in one shape: { name, command, env, mounts, ready }.
// A mount is a folder, with the files that it starts with. `ready` is { path, port } or { command }.
// The chart's also have their other `probes`.
import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { ROOT } from '../../scripts/local-cluster/programs.ts';
import { containerPort, environmentOf, ofKind, podsOf, routesOf, SERVICES } from './deploy-chart.ts';
import { variablesOf } from './deploy-compose.ts';

const DOCKERFILE = readFileSync(join(ROOT, 'Dockerfile'), 'utf8');
const ENTRYPOINT = JSON.parse(DOCKERFILE.match(/^ENTRYPOINT (.*)$/m)[1]);
const RUNTIME_VARIABLES = DOCKERFILE.slice(DOCKERFILE.indexOf(' AS runtime')).match(/^ENV (.*)$/m)[1];

/** What the Dockerfile adds to a service, less the init process. */
function inImage(container) {
  if (!SERVICES.includes(container.name)) return container;
  return {
    ...container,
    command: [...ENTRYPOINT.slice(ENTRYPOINT.indexOf('--') + 1), ...container.command],
    env: { ...Object.fromEntries(RUNTIME_VARIABLES.split(' ').map((pair) => pair.split('='))), ...container.env },
  };
}

export function chartContainers(objects) {
  const containers = Object.entries(podsOf(objects)).map(([name, pod]) => {
    const [{ command = [], args, volumeMounts, startupProbe, readinessProbe, livenessProbe }] = pod.spec.containers;
    const filesIn = (volume) => {
      const source = pod.spec.volumes.find(({ name }) => name === volume)?.configMap;
      return source ? ofKind(objects, 'ConfigMap').find(({ metadata }) => metadata.name === source.name).data : {};
    };
    const request = ({ httpGet }) => ({ path: httpGet.path, port: containerPort(pod, httpGet.port) });
    return inImage({
      name,
      command: [...command, ...args],
      env: environmentOf(pod, objects),
      mounts: Object.fromEntries(volumeMounts.map(({ name, mountPath }) => [mountPath, filesIn(name)])),
      ready: readinessProbe.exec ?? request(readinessProbe),
      probes: [startupProbe, livenessProbe].filter(Boolean).map(request),
    });
  });
  const routes = routesOf(objects);
  return { containers, route: (host, port) => routes[`${host}:${port}`] };
}

export function composeContainers(services, scale) {
  const containers = [...SERVICES, 'nats', 's3', 'postgres'].flatMap((name) => {
    const { entrypoint, command, volumes, healthcheck } = services[name];
    const mounts = volumes.map(({ type, source, target }) =>
      type === 'bind' ? [dirname(target), { [basename(target)]: readFileSync(source) }] : [target, {}],
    );
    const container = inImage({
      name,
      command: [...(entrypoint ?? []), ...command],
      env: variablesOf(services[name]),
      mounts: Object.fromEntries(mounts),
      ready: healthcheck && { command: healthcheck.test.slice(1) },
    });
    return Array(scale[name] ?? 1).fill(container);
  });
  const shareNetwork = (one, other) => Object.keys(services[one].networks).some((id) => id in services[other].networks);
  const route = (host, port, caller) => services[host] && shareNetwork(host, caller) && { name: host, port };
  return { containers, route };
}
