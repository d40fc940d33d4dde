import { beforeAll, expect, test } from 'vitest';
import { CHART, EVERY_OPTION, environmentOf, helm, OWN_SERVERS, ofKind, podsOf } from './support/deploy-chart.ts';
import { startKubernetes } from './support/deploy-kubernetes.ts';

const kubernetes = {};

beforeAll(async () => {
  Object.assign(kubernetes, await startKubernetes());
});

const create = (object) => kubernetes.kubectl(['create', '--filename=-'], object);

/** A release's commands, in a new namespace under the restricted profile. */
async function releaseIn(namespace) {
  const labels = {
    'pod-security.kubernetes.io/enforce': 'restricted',
    'pod-security.kubernetes.io/warn': 'restricted',
  };
  await create({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: namespace, labels } });
  const run = async (args, values) => {
    const { stderr } = await helm([...args, kubernetes.kubeconfig, `--namespace=${namespace}`], values);
    return stderr.split('\n').filter((line) => line && !line.includes('found symbolic link'));
  };
  return {
    // Each gives Helm's warnings.
    install: (values = {}, name = 'uat') => run(['install', name, CHART], values),
    upgrade: (values) => run(['upgrade', 'uat', CHART], values),
    rollback: (revision) => run(['rollback', 'uat', revision]),
    uninstall: () => run(['uninstall', 'uat', '--wait=hookOnly']),
    async get(kinds = 'deployments,statefulsets,secrets,horizontalpodautoscalers') {
      const { stdout } = await kubernetes.kubectl(['get', kinds, `--namespace=${namespace}`, '--output=json']);
      return JSON.parse(stdout).items;
    },
  };
}

const environments = (objects) =>
  Object.fromEntries(Object.entries(podsOf(objects)).map(([name, pod]) => [name, environmentOf(pod, objects)]));

test('the chart installs, upgrades and rolls back with no warning, and its secrets stay', async () => {
  const release = await releaseIn('lifecycle');
  expect(await release.install()).toEqual([]);
  const first = await release.get();
  expect(ofKind(first, 'Deployment')).toHaveLength(5);
  expect(ofKind(first, 'StatefulSet')).toHaveLength(3);
  expect(environments(first).planner.VISUAL_UAT_TOKEN).toMatch(/^\w{40}$/);

  expect(await release.upgrade({ image: { tag: 'next' } })).toEqual([]);
  const second = await release.get();
  expect(podsOf(second).executor.spec.containers[0].image).toBe('visual-uat-browser:next');
  expect(podsOf(second).postgres, 'the database does not restart').toEqual(podsOf(first).postgres);
  expect(environments(second)).toEqual(environments(first));

  expect(await release.rollback('1')).toEqual([]);
  const third = await release.get();
  expect(podsOf(third)).toEqual(podsOf(first));
  expect(environments(third)).toEqual(environments(first));

  await release.uninstall();
  expect(podsOf(await release.get())).toEqual({});
  expect(await release.install()).toEqual([]);
  expect(environments(await release.get()), 'the old volumes still open').toEqual(environments(first));
});

test('a pod that breaks the restricted profile does give a warning', async () => {
  const release = await releaseIn('unrestricted');
  const warnings = await release.install({ podSecurityContext: { runAsNonRoot: false } });
  expect(warnings.join('\n')).toContain('would violate PodSecurity');
});

test('an upgrade swaps the bundled servers for your own, and a rollback brings them back', async () => {
  const release = await releaseIn('swap');
  await release.install();
  const bundled = environments(await release.get());

  const { nats, s3, postgres } = OWN_SERVERS;
  const secrets = { ...nats.secrets, ...s3.secrets, ...postgres.secrets };
  expect(await release.upgrade({ ...nats, ...s3, ...postgres, secrets })).toEqual([]);
  const swapped = await release.get();
  expect(ofKind(swapped, 'StatefulSet')).toEqual([]);
  expect(environments(swapped).planner).toMatchObject(secrets);

  expect(await release.rollback('1')).toEqual([]);
  expect(environments(await release.get())).toEqual(bundled);
});

test('the longest release name installs', async () => {
  const release = await releaseIn('long');
  expect(await release.install({}, 'a'.repeat(53))).toEqual([]);
  const names = ofKind(await release.get(), 'StatefulSet').map(({ metadata }) => metadata.name);
  // The controller puts a StatefulSet's name and an 11-character suffix into a label of at most 63.
  expect(Math.max(...names.map((name) => name.length))).toBeLessThanOrEqual(52);
});

/** Stands in for an operator's definition: the API exists, and takes any fields. */
async function addApi(group, version, kind) {
  const plural = `${kind.toLowerCase()}s`;
  const schema = { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } };
  const versions = [{ name: version, served: true, storage: true, schema }];
  await create({
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${plural}.${group}` },
    spec: { group, scope: 'Namespaced', names: { kind, plural }, versions },
  });
  await kubernetes.kubectl(['wait', '--for=jsonpath={.status.acceptedNames.kind}', `crd/${plural}.${group}`]);
}

test('every option installs, and KEDA takes over from the HPA once its API exists', async () => {
  await addApi('monitoring.coreos.com', 'v1', 'PodMonitor');
  await addApi('monitoring.coreos.com', 'v1', 'PrometheusRule');
  const release = await releaseIn('options');
  expect(await release.install(EVERY_OPTION)).toEqual([]);
  const kinds = async (wanted) => (await release.get(wanted)).map(({ kind }) => kind);
  expect(await kinds('hpa,ingresses,podmonitors,prometheusrules')).toEqual([
    'HorizontalPodAutoscaler',
    'Ingress',
    'PodMonitor',
    'PrometheusRule',
  ]);

  await addApi('keda.sh', 'v1alpha1', 'ScaledObject');
  expect(await release.upgrade(EVERY_OPTION)).toEqual([]);
  expect(await kinds('hpa,scaledobjects')).toEqual(['ScaledObject']);
});
