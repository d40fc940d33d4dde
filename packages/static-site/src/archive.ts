// A static build as a gzipped tar: what the CLI uploads, the planner checks and an executor unpacks.
import { createReadStream, Stats } from 'node:fs';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { LIMITS } from '@visual-uat/contracts';
import type { ReadEntry } from 'tar';
import { glob } from 'tinyglobby';

export class BadArchive extends Error {}
export class ArchiveTooLarge extends BadArchive {}

export const UPLOAD_TOO_LARGE = 'An upload is 512 MiB at most, packed.';
const UNPACKED_TOO_LARGE = 'An upload is 2 GiB at most, unpacked.';
const TOO_MANY_FILES = 'An upload has 100,000 files at most.';

const LONGEST_NAME_BYTES = 255;

/** Tar's own headers and padding, generously. */
const OVERHEAD_BYTES = 4096 * LIMITS.filesInUpload;

/** Packs what `serveFolder` would serve: no dot files, and the targets of links. Equal folders give equal bytes. */
export async function packFolder(folder: string, file: string): Promise<void> {
  const paths = (await glob('**', { cwd: folder })).sort();
  if (paths.length > LIMITS.filesInUpload) throw new ArchiveTooLarge(TOO_MANY_FILES);
  let bytes = 0;
  for (const path of paths) bytes += (await stat(join(folder, path))).size;
  if (bytes > LIMITS.unpackedBytes) throw new ArchiveTooLarge(UNPACKED_TOO_LARGE);

  const { create } = await import('tar');
  const options = { file, cwd: folder, gzip: true, follow: true, portable: true, noMtime: true, noDirRecurse: true };
  await create({ ...options, strict: true, filter: asPlainFile }, ['.', ...paths.map((path) => `./${path}`)]);
  if ((await stat(file)).size > LIMITS.uploadBytes) throw new ArchiveTooLarge(UPLOAD_TOO_LARGE);
}

/** Tar would store the second name of a hard-linked file as a link, which an upload may not hold. */
function asPlainFile(_path: string, entry: Stats | ReadEntry): boolean {
  if (entry instanceof Stats) entry.nlink = 1;
  return true;
}

/** Reads the whole archive and writes nothing. Rejects with BadArchive at the first entry that is not allowed. */
export async function inspectArchive(file: string): Promise<{ files: number; bytes: number }> {
  const { Parser } = await import('tar');
  const total = { files: 0, folders: 0, bytes: 0, read: 0 };
  let fault: Error | undefined;
  const parser = new Parser({
    strict: true,
    onReadEntry(entry) {
      total[entry.type === 'Directory' ? 'folders' : 'files'] += 1;
      total.bytes += entry.size;
      fault ??= faultOf(entry);
      if (Math.max(total.files, total.folders) > LIMITS.filesInUpload) fault ??= new ArchiveTooLarge(TOO_MANY_FILES);
      if (total.bytes > LIMITS.unpackedBytes) fault ??= new ArchiveTooLarge(UNPACKED_TOO_LARGE);
      entry.resume();
    },
  });
  const damaged = ({ message }: Error): void => {
    fault ??= new BadArchive(`The upload is not a whole gzipped tar file (${message}).`);
  };
  parser.on('error', damaged);
  parser.on('ignoredEntry', (entry: ReadEntry) => {
    fault ??= faultOf(entry);
  });

  await pipeline(createReadStream(file), createGunzip(), async (chunks) => {
    for await (const chunk of chunks) {
      total.read += chunk.length;
      if (total.read > LIMITS.unpackedBytes + OVERHEAD_BYTES) fault ??= new ArchiveTooLarge(UNPACKED_TOO_LARGE);
      parser.write(chunk);
      if (fault) throw fault;
    }
    parser.end();
  }).catch(damaged);
  if (fault) throw fault;
  return { files: total.files, bytes: total.bytes };
}

/** For an archive that `inspectArchive` has accepted. It keeps to `folder` whatever the archive holds. */
export async function unpackArchive(file: string, folder: string): Promise<void> {
  const { extract } = await import('tar');
  await extract({
    file,
    cwd: folder,
    strict: true,
    preserveOwner: false,
    maxDecompressionRatio: Number.POSITIVE_INFINITY,
    filter(_path, entry) {
      // A mode of the archive's choosing could make a file unreadable or a folder unremovable.
      if (!(entry instanceof Stats)) entry.mode = entry.type === 'Directory' ? 0o700 : 0o600;
      return !(entry instanceof Stats) && !faultOf(entry);
    },
  }).catch(({ code }: NodeJS.ErrnoException) => {
    // The message would name the server's folders.
    throw new BadArchive(`The upload cannot be unpacked (${code}).`);
  });
}

function faultOf({ path, type }: ReadEntry): BadArchive | undefined {
  const name = JSON.stringify(path.slice(0, 200));
  if (/^([/\\]|[a-z]:)|(^|[/\\])\.\.([/\\]|$)/i.test(path))
    return new BadArchive(`${name} leads out of the upload's folder.`);
  if (path.split('/').some((part) => Buffer.byteLength(part) > LONGEST_NAME_BYTES))
    return new BadArchive(`${name} has a name of over ${LONGEST_NAME_BYTES} bytes, which a server cannot store.`);
  if (['File', 'OldFile', 'Directory'].includes(type)) return undefined;
  return new BadArchive(
    `${name} is a ${type}. An upload holds files and folders only: pack with tar --dereference --hard-dereference.`,
  );
}
