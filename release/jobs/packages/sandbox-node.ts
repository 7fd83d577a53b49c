import assert from 'node:assert/strict';
import { defaultLimits } from '@skillhelm/core';
import { createNodeSandbox, freshWorkspace } from '@skillhelm/sandbox-node';

const sandbox = await createNodeSandbox();
const { stdout } = await sandbox.run({
  program: { kind: 'shell', command: 'echo hello | tee out.txt', skills: [] },
  workspace: freshWorkspace(),
  limits: defaultLimits,
});
await sandbox.close();

assert.equal(stdout, 'hello\n');
