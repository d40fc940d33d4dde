import type { Config } from './config/schema.ts';

export type { StepContext } from '@visual-uat/executor';
export type { Config };

export function defineConfig(config: Config): Config {
  return config;
}
