import { once } from 'node:events';
import { createServer } from 'node:http';
import serveStatic from 'serve-static';

export interface ServedFolder {
  url: string;
  close(): void;
}

/**
 * Serves a folder on loopback. Only with `spa` does an unknown page get index.html: otherwise a page
 * that is missing on both sides would look the same on both, and pass.
 */
export async function serveFolder(folder: string, spa: boolean): Promise<ServedFolder> {
  const serve = serveStatic(folder);
  const server = createServer((request, response) => {
    const { url = '/' } = request;
    const wantsPage = spa && request.headers.accept?.includes('text/html');
    // about.html comes first: beside a folder named about, /about would be redirected into that.
    const attempts = [`${url.split('?')[0]}.html`, url, ...(wantsPage ? ['/index.html'] : [])];
    const tryNext = (): void => {
      request.url = attempts.shift();
      if (request.url) serve(request, response, tryNext);
      else response.writeHead(404, { 'content-type': 'text/plain' }).end('Not found');
    };
    tryNext();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = server.address();
  if (typeof address !== 'object' || !address) throw new Error('The static server has no port');
  return { url: `http://127.0.0.1:${address.port}/`, close: () => server.close().closeAllConnections() };
}
