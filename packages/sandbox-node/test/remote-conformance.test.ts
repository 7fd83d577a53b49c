import { sandboxSuite, skipCases } from '@skillhelm/sandbox-core/testing';
import { describe, expect, test } from 'vitest';
import { createRemoteSandbox } from '../src/index.ts';
import { hasRoundTrip, justBash, roundTrip } from './remote-machines.ts';
import { useSubject } from './subject.ts';

const runner = { test, expect };
const ownNetwork = skipCases(
  /^(?!typed).*cannot reach the test's server/,
  "the network is the provider's, and no grant opens it",
);

describe('remote, on just-bash', () => {
  sandboxSuite(runner, {
    create: useSubject(justBash, createRemoteSandbox),
    features: { languages: ['shell'], background: false, packages: false },
    exclude: {
      ...ownNetwork,
      ...skipCases(/^typed: (?!is inspected)/, 'just-bash has no Node'),
      ...skipCases(/streams output/, 'just-bash gives output only at the end'),
    },
  });
});

describe.runIf(hasRoundTrip)('remote, on our own session', () => {
  sandboxSuite(runner, {
    create: useSubject({}, roundTrip),
    features: { languages: ['python', 'typescript'], packages: false },
    exclude: {
      ...ownNetwork,
      ...skipCases(/memory limit/, "the machine's size is the provider's"),
      ...skipCases(/diskBytes/, 'it is checked when a command ends, which just-bash shows'),
    },
  });
});
