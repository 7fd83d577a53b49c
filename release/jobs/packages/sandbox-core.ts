import assert from 'node:assert/strict';
import { runShell } from '@skillhelm/sandbox-core/shell';

let printed = '';
const exitCode = await runShell({
  args: ['-c', 'echo hello | tr a-z A-Z'],
  cwd: '/',
  env: {},
  stdin: new Uint8Array(),
  files: new Map(),
  readOnly: [],
  onOutput: (bytes) => void (printed += new TextDecoder().decode(bytes)),
});

assert.deepEqual([exitCode, printed], [0, 'HELLO\n']);
