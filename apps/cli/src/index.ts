import type { Config } from './config/schema.ts';

export type { StepContext } from './config/step-context.ts';
export type { Config };

export function defineConfig(config: Config): Config {
  return config;
}
