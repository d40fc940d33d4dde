import { once } from 'node:events';
import { createServer } from 'node:http';
import { type Health, PROBE_PATHS } from './health.ts';

/** The whole HTTP face of a service that has no API. */
export async function listenForProbes(health: Health, host: string, port: number): Promise<{ stop(): Promise<void> }> {
  const server = createServer(async (request, response) => {
    const path = PROBE_PATHS.find((known) => known === request.url?.split('?')[0]);
    if (!path) return void response.writeHead(404).end();
    const { status, contentType, body } = await health.answer(path);
    response.writeHead(status, { 'content-type': contentType }).end(body);
  });
  await once(server.listen(port, host), 'listening');
  return { stop: async () => server.close().closeAllConnections() };
}
