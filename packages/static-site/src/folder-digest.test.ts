import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, write } from '../../../test/support/folders.ts';
import { folderDigest } from './index.ts';

const files = { 'index.html': 'a', 'css/site.css': 'b' };
const digestOf = (contents, spa = false) => folderDigest(folderWith(contents), spa);

test('a digest goes by what is served, wherever the folder is', async () => {
  const digest = await digestOf(files);
  expect(await digestOf({ ...files, '.git/HEAD': 'c' })).toBe(digest);
  const others = await Promise.all([
    digestOf(files, true),
    digestOf({ ...files, 'css/site.css': 'c' }),
    digestOf({ 'index.html': 'a', 'css/other.css': 'b' }),
    digestOf({ 'index.html': '', 'css/site.css': 'ba' }),
  ]);
  expect(new Set([digest, ...others]).size).toBe(5);
});

test('a digest follows links, and a folder with a circle of them has none', async () => {
  const [folder, elsewhere] = [folderWith(), folderWith(files)];
  symlinkSync(elsewhere, join(folder, 'shared'));
  const before = await folderDigest(folder, false);
  write(elsewhere, { 'index.html': 'c' });
  expect(await folderDigest(folder, false)).not.toBe(before);
  symlinkSync(folder, join(folder, 'self'));
  expect(await folderDigest(folder, false)).toBeUndefined();
});
