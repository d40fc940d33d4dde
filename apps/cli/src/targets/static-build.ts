import { serveFolder } from '@visual-uat/static-site';
import type { Cleanups } from '../cleanups.ts';

export interface StaticBuild {
  folder: string;
  spa: boolean;
}

/** Gives the URL at which it is served until the command ends. */
export async function serveBuild({ folder, spa }: StaticBuild, cleanups: Cleanups): Promise<string> {
  const { url, close } = await serveFolder(folder, spa);
  cleanups.defer(close);
  return url;
}
