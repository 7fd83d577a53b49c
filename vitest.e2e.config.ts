// `npm run test:e2e`: the tests that `npm test` leaves out for their time.
import { defineConfig } from 'vitest/config';
import { endToEndTests, node, otherSuites } from './vitest.config.ts';

export default defineConfig({
  test: { ...node.test, include: endToEndTests, exclude: otherSuites, maxWorkers: '100%' },
});
