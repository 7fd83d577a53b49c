import assert from 'node:assert/strict';
import { defaultLimits } from '@skillhelm/core';
import { runProcess } from '@skillhelm/sandbox-core';
import { createNodeSandbox, freshWorkspace } from '@skillhelm/sandbox-node';

const sandbox = await createNodeSandbox();
const session = await sandbox.open({ workspace: freshWorkspace(), limits: defaultLimits });
await runProcess(session, { kind: 'shell', command: 'echo hello > ~/out.txt' });
const { stdout } = await runProcess(session, { kind: 'shell', command: 'cat ~/out.txt' });
await sandbox.close();

assert.equal(stdout, 'hello\n');
