import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { PAGES } from './pages.mjs';

const FILES = { '/shop.css': 'text/css', '/shop.js': 'text/javascript' };

createServer((request, response) => {
  const { pathname } = new URL(request.url, 'http://localhost');
  if (pathname in FILES) {
    response.writeHead(200, { 'content-type': FILES[pathname] });
    response.end(readFileSync(new URL(`public${pathname}`, import.meta.url)));
  } else {
    response.writeHead(pathname in PAGES ? 200 : 404, { 'content-type': 'text/html; charset=utf-8' });
    response.end(PAGES[pathname] ?? 'Not found');
  }
}).listen(process.env.PORT ?? 3000, '127.0.0.1');
