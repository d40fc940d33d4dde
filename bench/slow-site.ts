import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '../scripts/local-cluster/ports.ts';

/** Answers each path with a page of its own, after `delayMs`. */
export async function openSlowSite(delayMs: number): Promise<{ url: string; server: Server }> {
  const server = createServer(async ({ url = '' }, response) => {
    await sleep(delayMs);
    response.writeHead(200, { 'content-type': 'text/html' });
    response.end(`<!doctype html><link rel="icon" href="data:,"><h1>${encodeURI(url)}</h1><p>In stock</p>`);
  });
  const port = await freePort();
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return { server, url: `http://127.0.0.1:${port}` };
}
