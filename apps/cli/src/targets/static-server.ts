import { once } from 'node:events';
import { createServer } from 'node:http';
import serveStatic from 'serve-static';
import type { Cleanups } from '../cleanups.ts';

/**
 * Serves a folder on loopback, and gives its URL. Only with `spa` does an unknown page get index.html: otherwise a page
 * that is missing on both sides would look the same on both, and pass.
 */
export async function serveFolder(folder: string, spa: boolean, cleanups: Cleanups): Promise<string> {
  const serve = serveStatic(folder, { extensions: ['html'] });
  const server = createServer((request, response) => {
    const notFound = (): void => {
      response.writeHead(404, { 'content-type': 'text/plain' }).end('Not found');
    };
    serve(request, response, () => {
      if (!spa || !request.headers.accept?.includes('text/html')) return notFound();
      request.url = '/index.html';
      serve(request, response, notFound);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  cleanups.defer(() => server.close().closeAllConnections());
  const address = server.address();
  if (typeof address !== 'object' || !address) throw new Error('The static server has no port');
  return `http://127.0.0.1:${address.port}/`;
}
