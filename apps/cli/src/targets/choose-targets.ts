import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { unescape as decode } from 'node:querystring';
import { CommandError, EXIT } from '../exit.ts';
import type { Project } from '../project.ts';
import type { Side } from './app-runner.ts';

export interface TargetFlags {
  base?: string;
  baseUrl?: string;
  currentUrl?: string;
  baseDir?: string;
  currentDir?: string;
  spa?: boolean;
}

export type TargetChoice =
  | { from: 'url'; label: string; url: string; credentials?: string }
  | { from: 'folder'; label: string; folder: string; spa: boolean }
  | { from: 'git' };

export interface TargetChoices {
  /** Absent in a functional run. */
  base: TargetChoice | undefined;
  current: TargetChoice;
}

/** What the flags ask for, checked before anything is started. */
export function chooseTargets(flags: TargetFlags, project: Project, cwd: string): TargetChoices {
  const spa = flags.spa ?? project.config.targetRunner?.spa ?? false;
  const named = (side: Side, url?: string, folder?: string): TargetChoice | undefined => {
    if (url && folder) throw new CommandError(EXIT.usage, `Give --${side}-url or --${side}-dir, and not both.`);
    if (url) return urlTarget(side, url);
    if (!folder) return undefined;
    if (statSync(resolve(cwd, folder), { throwIfNoEntry: false })?.isDirectory())
      return { from: 'folder', label: folder, folder: resolve(cwd, folder), spa };
    throw new CommandError(EXIT.usage, `--${side}-dir: there is no folder ${folder}`);
  };
  const base = named('base', flags.baseUrl, flags.baseDir);
  const current = named('current', flags.currentUrl, flags.currentDir);

  if (base && flags.base) throw new CommandError(EXIT.usage, 'Give one of --base, --base-url and --base-dir.');
  if (base && !current)
    throw new CommandError(EXIT.usage, 'A base needs something to compare with: add --current-url or --current-dir.');
  if (current && !flags.base) return { base, current };
  refuseWithoutRunner(project);
  return { base: { from: 'git' }, current: current ?? { from: 'git' } };
}

export function refuseWithoutRunner({ configFile, config }: Project): void {
  const otherwise = 'Or name the targets: --base-url and --current-url, or --base-dir and --current-dir.';
  if (!configFile) {
    throw new CommandError(
      EXIT.usage,
      'No visual-uat.config.{ts,js,mjs,cjs,json} in this folder. `visual-uat init` writes one.',
      otherwise,
    );
  }
  if (!config.targetRunner?.startCommand && !config.targetRunner?.staticDir) {
    throw new CommandError(
      EXIT.usage,
      'The config does not say how to serve the app. Set targetRunner.startCommand or targetRunner.staticDir.',
      otherwise,
    );
  }
}

/** No message repeats the URL, which may hold a password. */
function urlTarget(side: Side, text: string): TargetChoice {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !['http:', 'https:'].includes(url.protocol)) {
    throw new CommandError(EXIT.usage, `--${side}-url must be an http or https URL, such as http://localhost:3000`);
  }
  if (url.search || url.hash) {
    throw new CommandError(EXIT.usage, `--${side}-url must have no query or fragment: a spec's paths are added to it.`);
  }
  const address = `${url.origin}${url.pathname.replace(/\/?$/, '/')}`;
  const credentials = url.username ? `${decode(url.username)}:${decode(url.password)}` : undefined;
  return { from: 'url', label: address, url: address, credentials };
}
