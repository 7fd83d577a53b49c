// Runs where `small` is a file system of a few megabytes, which holds both the workspace and its checkpoints.
import assert from 'node:assert/strict';
import { createRuntime } from '@skillhelm/runtime/node';
import { bash, treeOf } from './trees.ts';

const [home, small] = process.argv.slice(2);
const workspace = `${small}/folder`;
bash(small, `mkdir folder checkpoints; ln -s ${small}/checkpoints ${home}/checkpoints`);
bash(
  workspace,
  'head -c 20000000 /dev/zero | gzip > a.gz; mkdir notes; for n in 1 2 3; do seq $n 9999 > notes/$n; done',
);
const first = treeOf(workspace);
const runtime = await createRuntime({ cwd: home, home, workspace, roots: [], model: null });

const command = 'gunzip a.gz; mv notes texts; seq 7 > texts/1; cat /dev/zero > filler; true';
const { result } = await runtime.callTool('shell', { command }, { runId: 'r' });
assert.match(JSON.stringify(result), /No space left/);
const full = treeOf(workspace);
assert.deepEqual([full['a.gz'], full['texts/2'], full['texts/3']], [first['a.gz'], first['notes/2'], first['notes/3']]);

const next = await runtime.callTool('shell', { command: 'rm -r texts' }, { runId: 'next' });
assert.match(JSON.stringify(next.question), /cannot be undone/);

await runtime.undo('r').catch((error) => {
  assert.equal(error.code, 'UNDO_FAILED');
  bash(workspace, 'rm filler');
  return runtime.undo('r');
});
assert.deepEqual(treeOf(workspace), first);
await runtime.close();
console.log('whole');
