import { join } from 'node:path';
import { execa } from 'execa';
import { parseAllDocuments } from 'yaml';
import { program, ROOT } from '../../scripts/local-cluster/programs.ts';
import { folderWith } from './folders.ts';

export const CHART = join(ROOT, 'deploy/helm');

export const SERVICES = ['differ', 'evaluator', 'executor', 'healer', 'planner'];

export const EVERY_OPTION = {
  allowedTargets: ['*.staging.example.test', 'shop:3000'],
  image: { pullSecrets: ['registry'] },
  ingress: { enabled: true, host: 'uat.example.test', className: 'traefik', tlsSecret: 'tls', annotations: { a: 'b' } },
  serviceAccount: { annotations: { role: 'artifacts' } },
  evaluator: { model: 'claude-haiku-5-5', baseUrl: 'https://gateway.example.test' },
  executor: {
    extraEnv: [{ name: 'TZ', value: 'UTC' }],
    podLabels: { team: 'qa' },
    podAnnotations: { owner: 'qa' },
    nodeSelector: { pool: 'browsers' },
    tolerations: [{ key: 'browsers', operator: 'Exists' }],
    autoscaling: { queueMetric: 'execute_queue_depth' },
  },
  postgres: { storage: { storageClass: 'fast' } },
  monitoring: {
    podMonitor: { enabled: true, labels: { release: 'prometheus' } },
    rules: { enabled: true, labels: { release: 'prometheus' } },
    dashboards: { enabled: true },
  },
};

export const OWN_SERVERS = {
  nats: { nats: { bundled: false, streamReplicas: 3 }, secrets: { NATS_URL: 'nats://token@nats.example.test:4222' } },
  postgres: { postgres: { bundled: false }, secrets: { DATABASE_URL: 'postgres://me:pass@db.example.test/uat' } },
  s3: {
    s3: { bundled: false, bucket: 'shots', endpoint: 'https://s3.example.test' },
    secrets: { AWS_ACCESS_KEY_ID: 'key', AWS_SECRET_ACCESS_KEY: 'secret' },
  },
};

const home = folderWith();

/** Sees no kubeconfig but one that `args` name. `values` arrive on stdin. */
export function helm(args, values) {
  return execa(program('helm'), values ? [...args, '--values=-'] : args, {
    input: JSON.stringify(values ?? {}),
    env: { HOME: home },
    extendEnv: false,
  });
}

export async function render(values = {}, ...flags) {
  const { stdout } = await helm(['template', 'visual-uat', CHART, '--namespace=qa', ...flags], values);
  return parseAllDocuments(stdout).map((document) => document.toJS());
}

export const ofKind = (objects, ...kinds) => objects.filter(({ kind }) => kinds.includes(kind));

export const componentOf = ({ metadata }) => metadata.labels['app.kubernetes.io/component'];

/** The pod templates, by component. */
export function podsOf(objects) {
  const workloads = ofKind(objects, 'Deployment', 'StatefulSet');
  return Object.fromEntries(workloads.map((workload) => [componentOf(workload), workload.spec.template]));
}

export const selects = (labels, pod) =>
  Object.entries(labels).every(([name, value]) => pod.metadata.labels[name] === value);

/** The variables as the kubelet would set them: Secrets read, and `$(NAME)` filled in from earlier variables. */
export function environmentOf(pod, objects) {
  const env = {};
  for (const { name, value, valueFrom } of pod.spec.containers[0].env) {
    if (!valueFrom) {
      env[name] = value.replace(/\$\((\w+)\)/g, (reference, earlier) => env[earlier] ?? reference);
      continue;
    }
    const { name: secret, key, optional } = valueFrom.secretKeyRef;
    const encoded = ofKind(objects, 'Secret').find(({ metadata }) => metadata.name === secret)?.data[key];
    if (encoded) env[name] = Buffer.from(encoded, 'base64').toString();
    else if (!optional) throw new Error(`${name} needs the key ${key} of the Secret ${secret}`);
  }
  return env;
}

/** Each `host:port` of a Service, with the component and the container port behind it. */
export function routesOf(objects) {
  const routes = ofKind(objects, 'Service').flatMap(({ metadata, spec }) => {
    const [name, pod] = Object.entries(podsOf(objects)).find(([, pod]) => selects(spec.selector, pod));
    return spec.ports.map(({ port, targetPort }) => [
      `${metadata.name}:${port}`,
      { name, port: containerPort(pod, targetPort) },
    ]);
  });
  return Object.fromEntries(routes);
}

export const containerPort = (pod, portName) =>
  pod.spec.containers[0].ports.find(({ name }) => name === portName).containerPort;
