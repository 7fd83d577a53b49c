// `npm run test:node`: the tests whose result can depend on Node's version, for CI to repeat on the oldest and the newest.
// That is the permission model, type stripping, `fetch`, the file system, native addons, WebAssembly and the command's start.
import { defineConfig } from 'vitest/config';
import { node } from './vitest.config.ts';

const include = [
  'packages/core/test/{files,text,text-content}.test.ts',
  'packages/catalog/test/{changes,discovery}.test.ts',
  'packages/installer/test/{archives,exchange,web}.test.ts',
  'packages/state-journal/test/stores/{conformance,sqlite-file}.test.ts',
  'packages/models/test/{connections,providers}.test.ts',
  'packages/mcp-bridge/test/http.test.ts',
  'packages/sandbox-node/test/{boundaries,conformance,guest-network}.test.ts',
  'packages/runtime/test/{fetch-url,runtime}.test.ts',
  'packages/runtime/test/workspace/in-place.test.ts',
  'packages/skillhelm/test/entries.test.ts',
  'apps/cli/test/{demo,main}.test.ts',
];

export default defineConfig({ test: { ...node.test, include, maxWorkers: '100%' } });
