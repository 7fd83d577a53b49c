// `npm run test:limits`: each limit at its real default, which takes gigabytes of scratch files and minutes of waiting.
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    name: 'limits',
    include: ['apps/cli/test/limits/*.limits.ts'],
    // One worker only waits, on the time limits.
    maxWorkers: 3,
    testTimeout: 1_200_000,
    hookTimeout: 120_000,
  },
});
