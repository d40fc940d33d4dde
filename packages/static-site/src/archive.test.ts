import { linkSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { create, Header } from 'tar';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { folderWith } from '../../../test/support/folders.ts';
import { ArchiveTooLarge, BadArchive, inspectArchive, packFolder, unpackArchive } from './index.ts';

const fileOf = (bytes) => join(folderWith({ 'site.tgz': bytes }), 'site.tgz');

function archiveOf(entries) {
  const blocks = entries.map((entry) => {
    const block = Buffer.alloc(512);
    new Header({ type: 'File', size: 0, ...entry }).encode(block);
    return block;
  });
  return gzipSync(Buffer.concat([...blocks, Buffer.alloc(1024)]));
}

test('a folder comes back as it is served: links followed, dot files left out, and always as the same bytes', async () => {
  const files = { 'index.html': 'Home', 'größe/@a b.css': 'p {}', [`${'long/'.repeat(40)}a.js`]: '1' };
  const pack = async () => {
    const [folder, file] = [folderWith({ ...files, '.env': 'KEY=1' }), fileOf('')];
    symlinkSync('index.html', join(folder, 'soft.html'));
    linkSync(join(folder, 'index.html'), join(folder, 'hard.html'));
    await packFolder(folder, file);
    return file;
  };
  const [file, again, cwd] = [await pack(), await pack(), folderWith()];
  expect(readFileSync(again)).toEqual(readFileSync(file));
  expect(await inspectArchive(file)).toEqual({ files: 5, bytes: 17 });
  await unpackArchive(file, cwd);
  const unpacked = globSync('**', { cwd, dot: true }).map((path) => [path, readFileSync(join(cwd, path), 'utf8')]);
  expect(Object.fromEntries(unpacked)).toEqual({ ...files, 'soft.html': 'Home', 'hard.html': 'Home' });
});

test.each([
  [{ path: '../outside.html' }, /leads out/],
  [{ path: 'a/../../outside.html' }, /leads out/],
  [{ path: '..\\outside.html' }, /leads out/],
  [{ path: 'up', type: 'SymbolicLink', linkpath: '..' }, /is a SymbolicLink/],
  [{ path: 'twin', type: 'Link', linkpath: '../kept.txt' }, /is a Link/],
  [{ path: 'pipe', type: 'FIFO' }, /is a FIFO/],
])('the entry %j is refused, and would not be written even so', async (entry, message) => {
  const file = fileOf(archiveOf([entry]));
  await expect(inspectArchive(file)).rejects.toThrow(message);
  const around = folderWith({ 'kept.txt': '', 'site/index.html': '' });
  await unpackArchive(file, join(around, 'site'));
  expect(readdirSync(around, { recursive: true }).sort()).toEqual(['kept.txt', 'site', 'site/index.html']);
});

test.each([
  ['cut short', () => archiveOf([{ path: 'a.html', size: 9000 }]), BadArchive, /not a whole/],
  ['not a tar', () => gzipSync('<h1>Shop</h1>'.repeat(99)), BadArchive, /not a whole/],
  ['over 2 GiB', () => archiveOf([{ path: 'a.bin', size: 2 ** 31 + 1 }]), ArchiveTooLarge, /2 GiB/],
  ['of too many files', () => archiveOf(Array(100_001).fill({ path: 'a' })), ArchiveTooLarge, /100,000/],
])('an archive that is %s is refused', async (_, make, kind, message) => {
  const error = await inspectArchive(fileOf(make())).catch((each) => each);
  expect([error.constructor, error.message]).toEqual([kind, expect.stringMatching(message)]);
});

test('names that no file system holds are refused without naming a folder of the server', async () => {
  const long = await create({ gzip: true, cwd: folderWith({ a: '' }), prefix: '購'.repeat(100) }, ['a']).concat();
  await expect(inspectArchive(fileOf(long))).rejects.toThrow('over 255 bytes');
  const clash = fileOf(archiveOf([{ path: 'a' }, { path: 'a/b' }]));
  await expect(unpackArchive(clash, folderWith())).rejects.toThrow(/^The upload cannot be unpacked \(\w+\)\.$/);
});
