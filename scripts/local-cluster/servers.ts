// NATS, SeaweedFS and PostgreSQL as local processes on loopback. Each keeps its data in `folder`.
import { randomBytes } from 'node:crypto';
import { chownSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa, execaSync } from 'execa';
import { answers, Daemon, type DaemonOptions } from './daemon.ts';
import { freePort } from './ports.ts';
import { program } from './programs.ts';

export const SERVER_NAMES = ['nats', 's3', 'postgres'] as const;

export type ServerName = (typeof SERVER_NAMES)[number];

export interface LocalServer {
  daemon: Daemon;
  /** The variables by which services find it. */
  env: Record<string, string>;
  dataFolder: string;
}

export const randomSecret = (): string => randomBytes(24).toString('hex');

async function nats(dataFolder: string, logFile: string): Promise<LocalServer> {
  const [port, monitoring, password] = [await freePort(), await freePort(), randomSecret()];
  const config = `${dataFolder}.conf`;
  writeFileSync(config, `authorization { user: services, password: "${password}" }\n`, { mode: 0o600 });
  const flags = ['-js', '-a', '127.0.0.1', '-p', `${port}`, '-m', `${monitoring}`, '-sd', dataFolder, '-c', config];
  const probe = answers(`http://127.0.0.1:${monitoring}/healthz`);
  const daemon = new Daemon({ command: [program('nats-server'), ...flags], logFile, probe });
  return { daemon, dataFolder, env: { NATS_URL: `nats://services:${password}@127.0.0.1:${port}` } };
}

/** SeaweedFS's inner ports have fixed defaults, which only a container has to itself. */
export async function innerSeaweedPorts(): Promise<string[]> {
  const flags = ['master', 'volume', 'filer'].flatMap((server) => [`-${server}.port`, `-${server}.port.grpc`]);
  return Promise.all([...flags, '-s3.port.grpc'].map(async (flag) => `${flag}=${await freePort()}`));
}

export const SEAWEED_FLAGS = [
  '-s3',
  '-s3.port.iceberg=0',
  '-master.volumeSizeLimitMB=64',
  '-volume.max=100',
  '-volume.preStopSeconds=0',
];

async function s3(dataFolder: string, logFile: string): Promise<LocalServer> {
  const port = await freePort();
  const keys = { AWS_ACCESS_KEY_ID: 'services', AWS_SECRET_ACCESS_KEY: randomSecret() };
  const place = [
    `-dir=${dataFolder}`,
    '-ip=127.0.0.1',
    '-ip.bind=127.0.0.1',
    `-s3.port=${port}`,
    ...(await innerSeaweedPorts()),
  ];
  const command = [program('weed'), 'server', ...SEAWEED_FLAGS, ...place];
  const endpoint = `http://127.0.0.1:${port}`;
  const daemon = new Daemon({ command, env: keys, logFile, probe: answers(endpoint, 403) });
  return { daemon, dataFolder, env: { ...keys, S3_ENDPOINT: endpoint, S3_ARTIFACTS_BUCKET: 'visual-uat' } };
}

/** Makes a data folder with one user and one database. Gives whom to run as: PostgreSQL refuses root. */
export async function createDatabase(
  dataFolder: string,
  { user: name, password, database }: { user: string; password: string; database: string },
): Promise<DaemonOptions['user']> {
  const id = (flag: string): number => Number(execaSync('id', [flag, 'postgres']).stdout);
  const user = process.getuid?.() === 0 ? { uid: id('-u'), gid: id('-g') } : undefined;
  const passwordFile = `${dataFolder}.password`;
  writeFileSync(passwordFile, password, { mode: 0o600 });
  mkdirSync(dataFolder, { recursive: true });
  if (user) for (const path of [dataFolder, passwordFile]) chownSync(path, user.uid, user.gid);
  const run = execa({ ...user, cwd: '/', env: { PGDATA: dataFolder } });
  await run`${program('initdb')} --no-sync --encoding=UTF8 --username=${name} --pwfile=${passwordFile} --auth=scram-sha-256`;
  await run({ input: `create database ${database}` })`${program('postgres')} --single postgres`;
  return user;
}

async function postgres(dataFolder: string, logFile: string): Promise<LocalServer> {
  const [port, password] = [await freePort(), randomSecret()];
  const user = await createDatabase(dataFolder, { user: 'services', password, database: 'visual_uat' });
  const daemon = new Daemon({
    command: [program('postgres'), '-D', dataFolder, '-h', '127.0.0.1', '-p', `${port}`, '--unix_socket_directories='],
    logFile,
    probe: () =>
      execa(program('pg_isready'), ['-h', '127.0.0.1', '-p', `${port}`, '-U', 'services', '-d', 'visual_uat']),
    endSignal: 'SIGQUIT',
    user,
  });
  return { daemon, dataFolder, env: { DATABASE_URL: `postgres://services:${password}@127.0.0.1:${port}/visual_uat` } };
}

export async function startServer(name: ServerName, folder: string): Promise<LocalServer> {
  const dataFolder = join(folder, name);
  mkdirSync(dataFolder);
  const server = await { nats, s3, postgres }[name](dataFolder, join(folder, `${name}.log`));
  await server.daemon.start();
  return server;
}
