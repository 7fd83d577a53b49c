// `npm run check`: the tests that need no build and no sandbox. Every package resolves to its source.
import { defineConfig } from 'vitest/config';
import { sourceFiles } from './scripts/sources.ts';

const sources = sourceFiles();

// These start a built program, a browser or an interpreter.
const needMore = [
  'packages/agent-loop/test/crash.test.ts',
  'packages/catalog/test/{publishing,vite}.test.ts',
  'packages/installer/test/{chromium,git,interruptions,submodules}.test.ts',
  'packages/sandbox-core/test/{python,shell}*.test.ts',
  'packages/state-journal/test/stores/sqlite-{file,processes}.test.ts',
];

export default defineConfig({
  plugins: [{ name: 'skillhelm-sources', enforce: 'pre', resolveId: (specifier) => sources[specifier] }],
  test: {
    name: 'unit',
    include: [
      'packages/{skill-parser,core,validator,catalog,state-journal,models,agent-loop,sandbox-core,mcp-bridge,page-skills,installer,governance,ui-core}/test/**/*.test.ts',
    ],
    exclude: ['**/*.{browser,scale}.test.ts', '**/node_modules/**', ...needMore],
    maxWorkers: '100%',
    testTimeout: 120_000,
  },
});
