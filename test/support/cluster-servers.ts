// A real NATS, S3 or PostgreSQL for the tests of one file: in a container where Docker answers, else a local process.
import { randomUUID } from 'node:crypto';
import { execa } from 'execa';
import pg from 'pg';
import { afterAll } from 'vitest';
import which from 'which';
import { scratchFolder } from '../../scripts/local-cluster/scratch-folder.ts';
import { randomSecret, SEAWEED_FLAGS, type ServerName, startServer } from '../../scripts/local-cluster/servers.ts';

const started = new Map();
const cleanUps = [];

afterAll(async () => {
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
});

/** The variables by which a service finds this server. It starts at the first call. */
export function clusterServer(name: ServerName): Promise<Record<string, string>> {
  if (!started.has(name))
    started.set(
      name,
      hasDocker().then((has) => (has ? inContainer(name) : asProcess(name))),
    );
  return started.get(name);
}

/** The URL of a new database on the file's PostgreSQL. */
export async function emptyDatabase(): Promise<string> {
  const { DATABASE_URL } = await clusterServer('postgres');
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const client = new pg.Client(DATABASE_URL);
  await client.connect();
  await client.query(`create database ${name}`).finally(() => client.end());
  return new URL(name, DATABASE_URL).href;
}

async function hasDocker() {
  const docker = await which('docker', { nothrow: true });
  return docker !== null && !(await execa(docker, ['info'], { reject: false, timeout: 20_000 })).failed;
}

async function asProcess(name) {
  const { folder, remove } = scratchFolder();
  cleanUps.push(remove);
  const { daemon, env } = await startServer(name, folder);
  cleanUps.push(() => daemon.stop());
  return env;
}

async function inContainer(name) {
  const { GenericContainer, Wait } = await import('testcontainers');
  const secret = randomSecret();
  const addressOf = async (container, port) => {
    const running = await container.withExposedPorts(port).withStartupTimeout(90_000).start();
    cleanUps.push(() => running.stop());
    return `${running.getHost()}:${running.getMappedPort(port)}`;
  };

  if (name === 'nats') {
    const nats = new GenericContainer('nats:2.12-alpine')
      .withEntrypoint(['nats-server'])
      .withCommand(['--jetstream', '--user', 'services', '--pass', secret])
      .withWaitStrategy(Wait.forLogMessage('Server is ready'));
    return { NATS_URL: `nats://services:${secret}@${await addressOf(nats, 4222)}` };
  }
  if (name === 's3') {
    const keys = { AWS_ACCESS_KEY_ID: 'services', AWS_SECRET_ACCESS_KEY: secret };
    const s3 = new GenericContainer('chrislusf/seaweedfs:4.18')
      .withEntrypoint(['weed'])
      .withCommand(['server', ...SEAWEED_FLAGS, '-dir=/data', '-ip=127.0.0.1', '-s3.ip.bind=0.0.0.0', '-s3.port=8333'])
      .withEnvironment(keys)
      .withWaitStrategy(Wait.forHttp('/', 8333).forStatusCode(403));
    return { ...keys, S3_ENDPOINT: `http://${await addressOf(s3, 8333)}`, S3_ARTIFACTS_BUCKET: 'visual-uat' };
  }
  const postgres = new GenericContainer('postgres:17-bookworm')
    .withEnvironment({ POSTGRES_USER: 'services', POSTGRES_PASSWORD: secret, POSTGRES_DB: 'visual_uat' })
    // The image starts it once to set it up, and then for good.
    .withWaitStrategy(Wait.forLogMessage('database system is ready to accept connections', 2));
  return { DATABASE_URL: `postgres://services:${secret}@${await addressOf(postgres, 5432)}/visual_uat` };
}
