import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';

/** Past these, reading the folder takes longer than a cache is likely to save. */
const MOST_ENTRIES = 20_000;
const MOST_BYTES = 512 * 1024 ** 2;

/** Stands for all that `serveFolder` would serve. Undefined for a folder that is too large or cannot be read whole. */
export function folderDigest(folder: string, spa: boolean): Promise<string | undefined> {
  return digestOf(folder, spa).catch(() => undefined);
}

async function digestOf(folder: string, spa: boolean): Promise<string | undefined> {
  const files: string[] = [];
  const folders = ['.'];
  let bytes = 0;
  for (const parent of folders) {
    const names = (await readdir(join(folder, parent))).filter((name) => !name.startsWith('.')).sort();
    for (const path of names.map((name) => `${parent}/${name}`)) {
      const entry = await stat(join(folder, path));
      if (entry.isDirectory()) folders.push(path);
      if (entry.isFile()) files.push(path);
      bytes += entry.size;
      if (files.length + folders.length > MOST_ENTRIES || bytes > MOST_BYTES) return undefined;
    }
  }
  const whole = createHash('sha256').update(JSON.stringify([spa, folders, files]));
  for (const path of files) {
    const content = createHash('sha256');
    await pipeline(createReadStream(join(folder, path)), content, { end: false });
    whole.update(content.digest());
  }
  return whole.digest('hex');
}
