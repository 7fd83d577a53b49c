import { fileURLToPath } from 'node:url';
import { playwright } from '@vitest/browser-playwright';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import { sandboxAssetsPlugin } from './packages/sandbox-browser/src/vite.ts';
import { chromiumLaunchOptions, hasChromium } from './test-support/programs.ts';

const testFolders = '{packages,apps,examples,docs}/*/test';
const browserTests = `${testFolders}/**/*.browser.test.{ts,tsx}`;

export const otherSuites = [browserTests, '**/*.scale.test.ts', '**/node_modules/**'];

/** These walk whole apps, run the manual's samples, start other machines, or drive package managers and shells. */
export const endToEndTests = [
  '{apps/studio,examples/*}/test/**/*.test.ts',
  'apps/cli/test/{completion,needs}.test.ts',
  'docs/check/test/samples.test.ts',
  'packages/runtime/test/packages*.test.ts',
  'packages/sandbox-browser/test/app.test.ts',
  'packages/sandbox-node/test/{container*,remote*,toolchain}.test.ts',
];

// No test measures time, so these limits only end one that hangs.
const timeouts = { testTimeout: 120_000, hookTimeout: 120_000 };

export const node: TestProjectInlineConfiguration = {
  test: {
    name: 'node',
    include: [`${testFolders}/**/*.test.{ts,tsx}`, 'scripts/test/*.test.ts'],
    exclude: [...otherSuites, ...endToEndTests],
    // No test speaks to a Docker daemon that the machine may have.
    env: { SKILLHELM_CONTAINER_ENGINE: 'podman' },
    // Built packages load as users load them, without a second pass through Vite.
    server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
    ...timeouts,
  },
};

const openTelemetry = 'packages/agent-loop/node_modules/@opentelemetry/api/dist/index.mjs';

const browser: TestProjectInlineConfiguration = {
  plugins: [sandboxAssetsPlugin()],
  worker: { format: 'es' },
  // Vitest keeps this dependency of the MCP SDK out of Vite's bundles, from where only a path can then reach it.
  resolve: { alias: { '@opentelemetry/api': fileURLToPath(new URL(openTelemetry, import.meta.url)) } },
  test: {
    name: 'browser',
    include: [browserTests],
    browser: {
      enabled: true,
      headless: true,
      screenshotFailures: false,
      instances: [{ browser: 'chromium' }],
      provider: playwright({ launchOptions: chromiumLaunchOptions }),
    },
    ...timeouts,
  },
};

// Most tests wait on other processes, so a worker per core is not too many.
export default defineConfig({ test: { maxWorkers: '100%', projects: hasChromium() ? [node, browser] : [node] } });
