import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { folderWith, write } from '../../../../test/support/folders.ts';
import { borrowPackages } from './borrowed-packages.ts';
import { revisionKeyFile, serverRevision, urlRevision } from './revision.ts';

const project = { root: folderWith(), config: { targetRunner: { startCommand: 'node server.js' } } };
vi.stubEnv('TMPDIR', folderWith());

test("a server's revision follows its sources, commands and variables, and not the shell", async () => {
  const revision = await serverRevision(['commit'], project, { A: '1', B: '2', SHLVL: '1' });
  expect(await serverRevision(['commit'], project, { B: '2', A: '1', TERM: 'dumb', OLDPWD: '/' })).toBe(revision);
  const otherCommand = { ...project, config: { targetRunner: { startCommand: 'node other.js' } } };
  expect([
    await serverRevision(['other'], project, { A: '1', B: '2' }),
    await serverRevision(['commit'], project, { A: '1', B: '3' }),
    await serverRevision(['commit'], otherCommand, { A: '1', B: '2' }),
  ]).not.toContain(revision);
  expect(await serverRevision(undefined, project, {})).toBe('');
});

test('a revision that a secret went into cannot be made again without the private key', async () => {
  const url = { url: 'http://shop.test/', revision: 'v1', credentials: 'ann:1234' };
  const both = async () => [await serverRevision([], project, { PIN: '1234' }), await urlRevision(url, project)];
  const before = await both();
  expect(await both()).toEqual(before);
  rmSync(await revisionKeyFile(project.root));
  expect(new Set([...before, ...(await both())]).size).toBe(4);
});

test('a URL has a revision only when one is named, and shares it with no other URL', async () => {
  const of = (url, revision) => urlRevision({ url, revision }, project);
  expect(await of('http://a.test/')).toBe('');
  expect([await of('http://b.test/', 'v1'), await of('http://a.test/', 'v2')]).not.toContain(
    await of('http://a.test/', 'v1'),
  );
});

test('borrowed packages are known by their install, and not at all when one is linked from elsewhere', async () => {
  const top = folderWith({ 'node_modules/theme/package.json': '{"version":"1.0.0"}' });
  const marks = () => borrowPackages(top, folderWith(), '');
  const before = await marks();
  expect(await marks()).toEqual(before);
  write(top, { 'node_modules/theme/package.json': '{"version":"1.10.0"}' });
  expect(await marks()).not.toEqual(before);
  symlinkSync(folderWith(), join(top, 'node_modules/linked'));
  expect(await marks()).toBeUndefined();
});
