import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{apps,packages,services}/*/src/**/*.test.ts', '{scripts,test}/*.test.ts'],
    setupFiles: ['test/support/setup.ts'],
    // Most of a test's time goes to waiting for browsers and servers.
    maxWorkers: 2,
    // These catch a hang. No test measures speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
