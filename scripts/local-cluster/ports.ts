// Ports that stay free while their server restarts.
import { once } from 'node:events';
import { createServer, type Server } from 'node:net';

/** Below the range from which the system gives ports to outgoing connections. */
const RANGE = { first: 20_000, last: 32_000 };
const BLOCK = 50;

async function listenOn(port: number): Promise<Server | undefined> {
  const server = createServer().listen(port, '127.0.0.1').unref();
  return once(server, 'listening').then(
    () => server,
    () => undefined,
  );
}

/** Holding the first port of a block keeps other processes that use this file out of the rest. */
async function* unusedPorts(): AsyncGenerator<number, never> {
  for (let block = RANGE.first; block < RANGE.last; block += BLOCK) {
    if (!(await listenOn(block))) continue;
    for (let port = block + 1; port < block + BLOCK; port += 1) {
      const probe = await listenOn(port);
      if (!probe) continue;
      await once(probe.close(), 'close');
      yield port;
    }
  }
  throw new Error(`No port from ${RANGE.first} to ${RANGE.last} is free`);
}

const ports = unusedPorts();

export async function freePort(): Promise<number> {
  return (await ports.next()).value;
}
