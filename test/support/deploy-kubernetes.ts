import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { execa } from 'execa';
import getPort from 'get-port';
import { afterAll } from 'vitest';
import { answers, Daemon } from '../../scripts/local-cluster/daemon.ts';
import { program } from '../../scripts/local-cluster/programs.ts';
import { folderWith } from './folders.ts';

const daemons = [];

afterAll(() => Promise.all(daemons.map((daemon) => daemon.stop())));

async function startEtcd(folder) {
  const [url, peer] = [`http://127.0.0.1:${await getPort()}`, `http://127.0.0.1:${await getPort()}`];
  const etcd = new Daemon({
    command: [
      program('etcd'),
      `--data-dir=${join(folder, 'etcd')}`,
      `--listen-client-urls=${url}`,
      `--advertise-client-urls=${url}`,
      `--listen-peer-urls=${peer}`,
      `--initial-advertise-peer-urls=${peer}`,
      `--initial-cluster=default=${peer}`,
    ],
    logFile: join(folder, 'etcd.log'),
    probe: answers(`${url}/health`),
  });
  daemons.push(etcd);
  await etcd.start();
  return url;
}

/** A real API server. It has no controllers and no nodes, so it admits and stores objects, and no pod runs. */
export async function startKubernetes() {
  const [port, token] = [await getPort(), randomUUID()];
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const folder = folderWith({
    'key.pem': privateKey.export({ type: 'pkcs1', format: 'pem' }),
    'tokens.csv': `${token},admin,1,system:masters\n`,
    kubeconfig: JSON.stringify({
      'current-context': 'test',
      contexts: [{ name: 'test', context: { cluster: 'test', user: 'admin' } }],
      clusters: [{ name: 'test', cluster: { server: `https://127.0.0.1:${port}`, 'insecure-skip-tls-verify': true } }],
      users: [{ name: 'admin', user: { token } }],
    }),
  });
  const kubeconfig = `--kubeconfig=${join(folder, 'kubeconfig')}`;
  const kubectl = (args, object = {}) =>
    execa(program('kubectl'), [kubeconfig, ...args], { input: JSON.stringify(object), env: { HOME: folder } });

  const server = new Daemon({
    command: [
      program('kube-apiserver'),
      `--etcd-servers=${await startEtcd(folder)}`,
      '--bind-address=127.0.0.1',
      '--advertise-address=127.0.0.1',
      '--endpoint-reconciler-type=none',
      `--secure-port=${port}`,
      `--cert-dir=${folder}`,
      `--service-account-key-file=${join(folder, 'key.pem')}`,
      `--service-account-signing-key-file=${join(folder, 'key.pem')}`,
      '--service-account-issuer=https://localhost',
      `--token-auth-file=${join(folder, 'tokens.csv')}`,
      '--service-cluster-ip-range=10.96.0.0/24',
    ],
    logFile: join(folder, 'kube-apiserver.log'),
    probe: () => kubectl(['get', '--raw=/readyz']),
  });
  daemons.push(server);
  await server.start();
  return { kubeconfig, kubectl };
}
