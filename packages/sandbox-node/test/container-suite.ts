import { sandboxSuite, skipCases } from '@skillhelm/sandbox-core/testing';
import { expect, test } from 'vitest';
import { useSubject } from './subject.ts';

export function containerSuite(way: 'copies' | 'in place', image): void {
  sandboxSuite(
    { test, expect },
    {
      create: useSubject({ image, container: { copyFiles: way === 'copies' } }),
      skip: process.allowedNodeEnvironmentFlags.has('--use-env-proxy')
        ? {}
        : skipCases(/^(java|type)script: cannot reach the test's/, 'this Node takes no proxy from the environment'),
    },
  );
}
