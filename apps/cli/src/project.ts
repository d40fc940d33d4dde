import { realpath } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { findConfigFile, loadConfigFile } from './config/config-file.ts';
import type { ParsedConfig } from './config/schema.ts';
import type { Context } from './context.ts';

/** The folder of the config file; without one, the working folder. All paths are absolute. */
export interface Project {
  root: string;
  configFile: string | undefined;
  config: ParsedConfig;
  baseBranch: string;
  specsDir: string;
  generatedDir: string;
}

export const DEFAULT_SPECS_DIR = 'tests/specs';

export function projectRoot(context: Context): Promise<string> {
  const configFile = findConfigFile(context);
  return realpath(configFile ? dirname(configFile) : context.cwd);
}

export async function openProject(context: Context): Promise<Project> {
  const configFile = findConfigFile(context);
  const config = configFile ? await loadConfigFile(configFile, context.env) : {};
  const root = await projectRoot(context);
  return {
    root,
    configFile,
    config,
    baseBranch: config.baseBranch ?? 'main',
    specsDir: resolve(root, config.specsDir ?? DEFAULT_SPECS_DIR),
    generatedDir: resolve(root, config.generatedDir ?? 'tests/generated'),
  };
}
