// `npm run test:install`: every way of installing, in empty folders outside the checkout.
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    root: import.meta.dirname,
    include: ['test/*.test.ts'],
    globalSetup: 'test/setup.ts',
    maxWorkers: '100%',
    maxConcurrency: 2,
    // An install from git builds the whole workspace. These limits only end what hangs.
    testTimeout: 900_000,
    hookTimeout: 1_800_000,
  },
});
