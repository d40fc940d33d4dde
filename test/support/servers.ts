import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll } from 'vitest';

const started = [];

afterAll(() => {
  for (const server of started) server.close().closeAllConnections();
});

export async function listen(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  started.push(server);
  await once(server, 'listening');
  return { server, url: `http://127.0.0.1:${server.address().port}` };
}

/** Each route is a page's HTML or a handler. Any other path is a 404. */
export async function site(routes) {
  const requested = [];
  const { server, url } = await listen((request, response) => {
    requested.push(request.url);
    const route = routes[request.url.split('?')[0]];
    if (typeof route === 'function') return route(request, response);
    response.writeHead(route === undefined ? 404 : 200, { 'content-type': 'text/html; charset=utf-8' });
    response.end(route ?? 'Page not found');
  });
  return { server, url, requested };
}

export const page = (body) =>
  `<!doctype html><meta charset="utf-8"><title>Shop</title><link rel="icon" href="data:,">${body}`;

export const spec = (title, ...steps) =>
  `# ${title}\n\n${steps.map((step, index) => `${index + 1}. ${step}`).join('\n')}\n`;

/** A route that answers nothing until `release`, and tells when it was asked and when the browser hung up. */
export function heldPage(html) {
  const signal = () => {
    let fire = () => {};
    const fired = new Promise((resolve) => {
      fire = resolve;
    });
    return [fired, fire];
  };
  const [[asked, ask], [abandoned, abandon], [released, release]] = [signal(), signal(), signal()];
  const route = async (_request, response) => {
    response.once('close', () => response.writableEnded || abandon());
    ask();
    await released;
    response.writeHead(200, { 'content-type': 'text/html' }).end(html);
  };
  return { route, asked, abandoned, release };
}
