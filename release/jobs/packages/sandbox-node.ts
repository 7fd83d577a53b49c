import assert from 'node:assert/strict';
import { defaultLimits } from '@skillhelm/core';
import { createSandbox, freshWorkspace } from '@skillhelm/sandbox-node';

const sandbox = await createSandbox();
const { stdout } = await sandbox.run({
  program: { kind: 'shell', command: 'echo hello | tee out.txt', skills: [] },
  workspace: freshWorkspace(),
  limits: defaultLimits,
});
await sandbox.close();

assert.equal(stdout, 'hello\n');
