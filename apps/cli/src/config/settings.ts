import { availableParallelism } from 'node:os';
import { browserSchema, DEFAULT_SETTINGS, evaluatorOf, viewportSchema } from '@visual-uat/api';
import { type Box, type EvaluatorSettings, formatViewport, type Viewport } from '@visual-uat/contracts';
import { z } from 'zod';
import type { Environment } from './environment.ts';
import type { ParsedConfig } from './schema.ts';
import { validate } from './validate.ts';

export interface SettingFlags {
  browser?: string[];
  viewport?: string[];
  workers?: number;
  blockExternal?: boolean;
  /** False with --no-cache. */
  cache?: boolean;
  /** False with --no-commit-messages. */
  commitMessages?: boolean;
}

export interface Settings {
  browsers: z.output<typeof browserSchema>[];
  viewports: Viewport[];
  workers: number;
  stepTimeoutMs: number;
  blockExternal: boolean;
  ignore: (string | Box)[];
  cache: boolean;
  evaluator: EvaluatorSettings;
  commitMessages: boolean;
}

const MOST_DEFAULT_WORKERS = 8;

export function defaultWorkers(): number {
  return Math.min(availableParallelism(), MOST_DEFAULT_WORKERS);
}

/** Flags beat the environment, which beats the file. */
export function resolveSettings(flags: SettingFlags, environment: Environment, config: ParsedConfig): Settings {
  const each = <Item>(schema: z.ZodType<Item>, flag: string, values: string[] | undefined): Item[] | undefined =>
    values?.map((value) => validate(schema, value, `${flag} ${value}`));
  const {
    PLAYWRIGHT_BROWSER: browser,
    PLAYWRIGHT_VIEWPORT_WIDTH: width,
    PLAYWRIGHT_VIEWPORT_HEIGHT: height,
  } = environment;
  const ofFile = config.viewports ?? [DEFAULT_SETTINGS.viewport];
  const ofEnvironment = ofFile.map((size) => ({ width: width ?? size.width, height: height ?? size.height }));
  const viewports = each(viewportSchema, '--viewport', flags.viewport) ?? ofEnvironment;
  const browsers = each(z.string().toLowerCase().pipe(browserSchema), '--browser', flags.browser);
  return {
    browsers: [...new Set(browsers ?? (browser ? [browser] : (config.browsers ?? [DEFAULT_SETTINGS.browser])))],
    viewports: [...new Map(viewports.map((size) => [formatViewport(size), size])).values()],
    workers: flags.workers ?? config.workers ?? defaultWorkers(),
    stepTimeoutMs: environment.PLAYWRIGHT_TIMEOUT,
    blockExternal: flags.blockExternal ?? config.blockExternal ?? false,
    ignore: config.ignore ?? [],
    cache: flags.cache !== false && config.cache !== false,
    evaluator: evaluatorOf(config.evaluator),
    commitMessages: flags.commitMessages !== false && config.evaluator?.commitMessages !== false,
  };
}
