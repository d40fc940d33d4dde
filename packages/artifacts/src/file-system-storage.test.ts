import { expect, test } from 'vitest';
import { folderWith } from '../../../test/support/folders.ts';
import { FileSystemStorage } from './index.ts';

test('bytes are stored once, under their hash, until they are deleted', async () => {
  const storage = new FileSystemStorage(folderWith(), 'store');
  expect(await storage.list()).toEqual([]);
  const [a, again, b] = await Promise.all(['a', 'a', 'b'].map((text) => storage.save(Buffer.from(text), 'txt')));
  expect(again).toEqual(a);
  expect(String(await storage.get(b))).toBe('b');
  await storage.delete(b);
  expect(await storage.list()).toEqual([a]);
});

test('a key cannot lead out of the folder', async () => {
  const storage = new FileSystemStorage(folderWith({ 'private.txt': 'x' }), 'store');
  await expect(storage.get({ key: '../private.txt' })).rejects.toThrow('Not an artifact key');
});
