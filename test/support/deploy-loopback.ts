// Runs containers as local processes. Host names, ports and mounted folders are mapped; all else stays as it is.
import { chownSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa, execaSync } from 'execa';
import getPort from 'get-port';
import { onTestFinished } from 'vitest';
import { answers, Daemon } from '../../scripts/local-cluster/daemon.ts';
import { program, ROOT } from '../../scripts/local-cluster/programs.ts';
import { SERVICES } from './deploy-chart.ts';
import { write } from './folders.ts';

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

const toPairs = async (keys, make) =>
  Object.fromEntries(await Promise.all(keys.map(async (key) => [key, await make()])));

/** A free port for each that the container is told to listen on, and a folder for its file system. */
async function place(container) {
  const variables = Object.entries(container.env).filter(([name]) => /^(GRPC_)?PORT$/.test(name));
  const flags = container.command.flatMap((word) => word.match(/port=(\d{4,})$/)?.[1] ?? []);
  const ports = await toPairs([...variables.map(([, port]) => port), ...flags], getPort);
  const root = mkdtempSync(join(tmpdir(), 'visual-uat-'));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  for (const [path, files] of Object.entries(container.mounts)) {
    mkdirSync(join(root, path), { recursive: true });
    write(join(root, path), files);
  }
  return { ...container, ports, root };
}

function localise(text, container, addressOf) {
  const path = text.match(/(?:^|=)(\/.*)$/)?.[1];
  if (path?.startsWith('/app/')) return text.replace('/app/', ROOT);
  if (path && !Object.keys(container.mounts).some((mount) => `${path}/`.startsWith(`${mount}/`))) {
    throw new Error(`${container.name} uses ${path}, which is on no volume`);
  }
  if (path) return text.replace(path, join(container.root, path));
  return text
    .replace(/=(0\.0\.0\.0|\*)$/, '=127.0.0.1')
    .replace(/(?<=port=|127\.0\.0\.1:)\d{4,}/, (port) => container.ports[port])
    .replace(/(?<=^|@|\/\/)([a-z][\w-]*):(\d+)(?=$|\/)/, (_, host, port) => addressOf(host, port, container.name));
}

/** SeaweedFS's inner ports have fixed defaults, which a container has to itself. */
async function innerPorts() {
  const flags = ['master', 'volume', 'filer'].flatMap((server) => [`-${server}.port`, `-${server}.port.grpc`]);
  return Object.entries(await toPairs([...flags, '-s3.port.grpc'], getPort)).map((pair) => pair.join('='));
}

/** What the image's entry script does on an empty volume. PostgreSQL refuses to run as root. */
async function createDatabase(root, { PGDATA, POSTGRES_USER, POSTGRES_PASSWORD, POSTGRES_DB }) {
  const id = (flag) => Number(execaSync('id', [flag, 'postgres']).stdout);
  const user = process.getuid() === 0 ? { uid: id('-u'), gid: id('-g') } : undefined;
  write(root, { password: POSTGRES_PASSWORD });
  mkdirSync(PGDATA);
  if (user) for (const folder of [root, PGDATA]) chownSync(folder, user.uid, user.gid);
  const run = execa({ ...user, cwd: '/', env: { PGDATA } });
  const credentials = [`--username=${POSTGRES_USER}`, `--pwfile=${join(root, 'password')}`, '--auth=scram-sha-256'];
  await run`${program('initdb')} --no-sync ${credentials}`;
  await run({ input: `create database ${POSTGRES_DB}` })`${program('postgres')} --single postgres`;
  return user;
}

async function prepare(container, addressOf) {
  const { name, root, ports, ready } = container;
  const local = (text) => localise(text, container, addressOf);
  const commandOf = ([file, ...args]) => [program(file), ...args.map(local)];
  const command = commandOf(container.command);
  const env = mapValues(container.env, (value, key) => (key.endsWith('PORT') ? `${ports[value]}` : local(value)));
  const options = { command, env, logFile: join(root, 'log'), probe: async () => {} };

  if (ready?.path) options.probe = answers(`http://127.0.0.1:${ports[ready.port]}${ready.path}`);
  if (ready?.command) {
    const [file, ...args] = commandOf(ready.command);
    options.probe = () => execa(file, args);
  }
  if (name === 's3') command.push(...(await innerPorts()));
  if (name === 'postgres') {
    command.push('--unix_socket_directories=');
    Object.assign(options, { user: await createDatabase(root, env), endSignal: 'SIGQUIT' });
  }
  if (SERVICES.includes(name)) {
    Object.assign(env, { HOST: '127.0.0.1', TMPDIR: local('/tmp') });
    options.endSignal = 'SIGTERM';
  }

  return { ...container, env, daemon: new Daemon(options) };
}

/** Starts them all at once, as Kubernetes does, for the length of one test. */
export async function startOnLoopback({ containers, route }) {
  const placed = await Promise.all(containers.map(place));

  function addressesOf(host, port, caller) {
    const target = route(host, port, caller);
    const listeners = placed.filter(({ name, ports }) => name === target?.name && ports[target.port]);
    if (listeners.length === 0) throw new Error(`${caller} finds nothing at ${host}:${port}`);
    return listeners.map(({ ports }) => `127.0.0.1:${ports[target.port]}`);
  }

  const addressOf = (...address) => addressesOf(...address)[0];
  const processes = await Promise.all(placed.map((container) => prepare(container, addressOf)));
  const stop = (some) => Promise.all(some.map(({ daemon }) => daemon.stop()));
  onTestFinished(async () => {
    await stop(processes.filter(({ name }) => SERVICES.includes(name)));
    await stop(processes);
  });
  await Promise.all(processes.map(({ daemon }) => daemon.start()));
  return { processes, addressesOf };
}
