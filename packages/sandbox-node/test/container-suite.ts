import { sandboxSuite, skipCases } from '@skillhelm/sandbox-core/testing';
import { expect, test } from 'vitest';
import { useSubject } from './subject.ts';

// Each case starts a container or more. So by default a case runs in only one of the two ways of holding files, and
// those that differ from another only in their language run in neither. CONTAINER_CASES=all runs all in both.
const byDefault = {
  copies:
    /^(session|files|command|packages): |^background: (goes on|no process)|^shell: (can neither|cannot read \.env|streams)/,
  'in place':
    /^(loopback|python): |^typed: (is ended|cannot reach)|^(java|type)script: does|^background: (kill|is not)|^command: (cannot|is stopped)/,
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
