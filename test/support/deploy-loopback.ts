// Runs containers as local processes. Host names, ports and mounted folders are mapped; all else stays as it is.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { onTestFinished } from 'vitest';
import { answers, Daemon } from '../../scripts/local-cluster/daemon.ts';
import { freePort } from '../../scripts/local-cluster/ports.ts';
import { program, ROOT } from '../../scripts/local-cluster/programs.ts';
import { scratchFolder } from '../../scripts/local-cluster/scratch-folder.ts';
import { createDatabase, innerSeaweedPorts } from '../../scripts/local-cluster/servers.ts';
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
  const ports = await toPairs([...variables.map(([, port]) => port), ...flags], freePort);
  const { folder: root, remove } = scratchFolder();
  onTestFinished(remove);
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

async function prepare(container, addressOf) {
  const { name, root, ports, ready } = container;
  const local = (text) => localise(text, container, addressOf);
  const commandOf = ([file, ...args]) => [program(file), ...args.map(local)];
  const command = commandOf(container.command);
  const env = mapValues(container.env, (value, key) => {
    // These are outside the containers, so they are on loopback already.
    if (key === 'VISUAL_UAT_ALLOWED_TARGETS') return value;
    return key.endsWith('PORT') ? `${ports[value]}` : local(value);
  });
  const options = { command, env, logFile: join(root, 'log'), probe: async () => {} };

  if (ready?.path) options.probe = answers(`http://127.0.0.1:${ports[ready.port]}${ready.path}`);
  if (ready?.command) {
    const [file, ...args] = commandOf(ready.command);
    options.probe = () => execa(file, args);
  }
  if (name === 's3') command.push(...(await innerSeaweedPorts()));
  if (name === 'postgres') {
    command.push('--unix_socket_directories=');
    const account = { user: env.POSTGRES_USER, password: env.POSTGRES_PASSWORD, database: env.POSTGRES_DB };
    Object.assign(options, { user: await createDatabase(env.PGDATA, account), endSignal: 'SIGQUIT' });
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
