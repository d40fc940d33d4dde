import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { cli } from './support/cli.ts';
import { folderWith } from './support/folders.ts';
import { page, spec } from './support/servers.ts';

test('a local run loads none of the clients that only a cluster or a server needs', async () => {
  const cwd = folderWith({
    'home.md': spec('Home', 'Go to /'),
    'site/index.html': page('Shop'),
    'register.mjs': `import { register } from 'node:module'; register('./hooks.mjs', import.meta.url);`,
    'hooks.mjs': `import { appendFileSync } from 'node:fs';
      export function resolve(specifier, context, next) {
        appendFileSync(new URL('imports.txt', import.meta.url), specifier + '\\n');
        return next(specifier, context);
      }`,
  });
  const env = { NODE_OPTIONS: `--import ${pathToFileURL(join(cwd, 'register.mjs'))}` };
  const { exitCode, all } = await cli(cwd, ['run', 'home.md', '--base-dir', 'site', '--current-dir', 'site'], env);
  expect(exitCode, all).toBe(0);
  const imports = readFileSync(join(cwd, 'imports.txt'), 'utf8').split('\n');
  expect(imports).toContain('libsql');
  expect(imports.filter((name) => /^(@nats-io|@aws-sdk|@grpc|grpc-|pg$|@?fastify)/.test(name))).toEqual([]);
});
