import { sandboxSuite, skipCases } from '@skillhelm/sandbox-core/testing';
import { expect, test } from 'vitest';
import { useSubject } from './subject.ts';

// Each case starts a container or more. So by default only those run that depend on what differs from the os tier,
// each in one of the two ways of holding files. CONTAINER_CASES=all runs all in both.
const byDefault = {
  copies:
    /^packages: |^session: (keeps|mounts|shows)|^files: (moves|removes)|^command: (reads|cannot|loses|sees|is stopped)|^background: (goes on|no process)|^shell: (can neither|cannot read \.env|streams)/,
  'in place':
    /^loopback: a later|^python: (does|cannot (read \.env|change|reach)|can neither)|^typed: (is ended|cannot reach)|^(java|type)script: does|^background: (kill|is not)|^command: (cannot|is stopped)/,
};

export function containerSuite(way: keyof typeof byDefault, image): void {
  const others = new RegExp(`^(?!${byDefault[way].source})`);
  sandboxSuite(
    { test, expect },
    {
      create: useSubject({ image, container: { copyFiles: way === 'copies' } }),
      skip: {
        ...(process.env.CONTAINER_CASES !== 'all' && skipCases(others, 'it runs with CONTAINER_CASES=all')),
        ...(!process.allowedNodeEnvironmentFlags.has('--use-env-proxy') &&
          skipCases(/^(java|type)script: cannot reach the test's/, 'this Node takes no proxy from the environment')),
      },
    },
  );
}
