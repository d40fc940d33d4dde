import { mkdir, readFile } from 'node:fs/promises';
import { dirname, isAbsolute, relative, sep } from 'node:path';
import writeFileAtomic from 'write-file-atomic';

/** UTF-8, without a byte order mark. Rejects other bytes. */
export async function readText(file: string): Promise<string> {
  return new TextDecoder('utf-8', { fatal: true }).decode(await readFile(file));
}

/** A reader sees the old file or the new one, and never a part. */
export async function writeText(file: string, text: string): Promise<void> {
  await mkdir(dirname(file), { recursive: true });
  await writeFileAtomic(file, text);
}

export function toJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

/** With forward slashes on every system. */
export function relativePath(from: string, to: string): string {
  return relative(from, to).split(sep).join('/');
}

export function isInside(folder: string, file: string): boolean {
  const path = relativePath(folder, file);
  return path !== '..' && !path.startsWith('../') && !isAbsolute(path);
}
