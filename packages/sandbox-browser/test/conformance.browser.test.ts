import { sandboxSuite, skipCases } from '@skillhelm/sandbox-core/testing';
import { afterAll, describe, expect, test } from 'vitest';
import { createBrowserSandbox } from '../src/index.ts';

const features = { languages: ['python', 'shell'], inPlace: false, background: false, packages: false } as const;
const exclude = {
  ...skipCases(/^typed: gets named variables/, 'a typed script in a browser has no process.env'),
  ...skipCases(/^typed: is ended at the memory limit/, "a browser cannot bound a worker's heap"),
  ...skipCases(
    /cannot reach the test's server/,
    'a page cannot listen, so app.test.ts runs these against a real server',
  ),
};

describe.each(['iframe', 'worker'] as const)('%s', (tier) => {
  const sandbox = createBrowserSandbox({ tier });
  const hostVariable = { name: 'HOST_SECRET', value: 'host-secret-value' };
  afterAll(() => sandbox.close());
  sandboxSuite({ test, expect }, { create: () => ({ sandbox, hostVariable }), features, exclude });
});
