// Finds spec files, and reads them.
import { stat } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { refusalOf } from '@visual-uat/spec';
import { messageOf } from '@visual-uat/telemetry';
import { glob } from 'tinyglobby';
import { CommandError, EXIT } from '../exit.ts';
import { readText, relativePath } from '../files.ts';
import type { Project } from '../project.ts';

const NOT_UTF8 = 'The file is not UTF-8 text. Save it as UTF-8.';

export function isSpecFile(file: string): boolean {
  return /\.(md|markdown|feature)$/i.test(file) && !/^readme\.\w+$/i.test(basename(file));
}

export async function specFilesIn(folder: string): Promise<string[]> {
  const files = await glob('**', { cwd: folder, ignore: ['**/node_modules'] });
  return files
    .filter(isSpecFile)
    .sort()
    .map((file) => resolve(folder, file));
}

export async function findSpecFiles(project: Project, cwd: string, paths: string[]): Promise<string[]> {
  const places = paths.length > 0 ? paths.map((path) => resolve(cwd, path)) : [project.specsDir];
  return [...new Set((await Promise.all(places.map((place) => filesAt(place, cwd)))).flat())];
}

async function filesAt(place: string, cwd: string): Promise<string[]> {
  const shown = relativePath(cwd, place) || '.';
  const advice = 'A spec is a Markdown file with a list of steps. `visual-uat init` writes a first one.';
  const found = await stat(place).catch(() => undefined);
  if (!found) throw new CommandError(EXIT.usage, `No specs found: ${shown} does not exist.`, advice);
  if (!found.isDirectory()) return [place];
  const files = await specFilesIn(place);
  if (files.length === 0) throw new CommandError(EXIT.usage, `No specs found in ${shown}.`, advice);
  return files;
}

/** An error says why the file is not read. */
export async function readSpecFile(file: string): Promise<string | Error> {
  const refusal = refusalOf((await stat(file)).size);
  if (refusal) return new Error(refusal);
  return readText(file).catch((error: unknown) => new Error(error instanceof TypeError ? NOT_UTF8 : messageOf(error)));
}
