// A host for a test to kill: it has a detached background process where it can, and a script that never yields.
import { resolve } from 'node:path';
import { defaultLimits } from '@skillhelm/core';
import { nodeFiles } from '@skillhelm/core/node';
import { runProcess } from '@skillhelm/sandbox-core';
import { createNodeSandbox, freshWorkspace } from '../src/index.ts';

const sandbox = await createNodeSandbox(JSON.parse(process.argv[2]!));
const session = await sandbox.open({ workspace: freshWorkspace('workspace'), limits: defaultLimits });
if (sandbox.isolation.tier === 'os') await runProcess(session, { kind: 'shell', command: '(setsid sleep 60 &)' });

const folder = { files: nodeFiles(), path: resolve('skill') };
const skill = { name: 'spin', digest: 'sha256:0', origin: { kind: 'local' as const }, folder, files: ['spin.mjs'] };
await runProcess(
  session,
  { kind: 'script', skill, path: 'spin.mjs', language: 'javascript', args: [] },
  { onOutput: (bytes) => void process.stdout.write(bytes) },
);
