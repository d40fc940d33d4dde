import { defineConfig } from 'vitest/config';
import { LongestFirst } from './test/support/longest-first.ts';

export default defineConfig({
  test: {
    include: ['{apps,packages,services}/*/src/**/*.test.ts', '{scripts,test}/*.test.ts'],
    setupFiles: ['test/support/setup.ts'],
    // A third of a test's time goes to waiting for servers and timeouts, so three files keep two cores busy.
    maxWorkers: 3,
    sequence: { sequencer: LongestFirst },
    // These catch a hang. No test measures speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
