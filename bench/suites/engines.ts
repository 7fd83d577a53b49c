// Times a small Python script on the portable engine in the `process` tier, from the call to its result. The first start
// has an empty cache, so it includes making the snapshot; Pyodide alone, in a new Node process with no snapshot, is
// reported beside it. A later call is timed in a new sandbox, which has only the cached snapshot, as a new command
// would. It is timed again in a workspace of 5,000 files, which should cost nothing, since nothing is copied or listed.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { defaultLimits as limits } from '@skillhelm/core';
import { runProcess, type Language, type SandboxSession } from '@skillhelm/sandbox-core';
import { createNodeSandbox, freshWorkspace } from '@skillhelm/sandbox-node';
import { adderSkill } from '../adder-skill.ts';
import { median, milliseconds, report, reportSpeedup } from '../figure.ts';

const rounds = 3;
const manyFiles = 5000;

const sources = {
  python: 'import argparse, json\nprint(json.dumps(41 + 1))',
  shell: 'echo $((41 + 1))',
};
const root = mkdtempSync(join(tmpdir(), 'skillhelm-bench-'));
const workspace = freshWorkspace(join(root, 'work'));
const large = freshWorkspace(join(root, 'large'));
for (let index = 0; index < manyFiles; index++) writeFileSync(join(large.path, `${index}.txt`), 'text');
const skill = adderSkill(sources);

async function time(work: () => Promise<{ stdout: string; stderr: string }>): Promise<number> {
  const start = performance.now();
  const { stdout, stderr } = await work();
  assert.equal(stdout, '42\n', stderr);
  return performance.now() - start;
}

function timeCall(session: SandboxSession, language: Language): Promise<number> {
  const program = { kind: 'script', skill, path: language, language, args: [] } as const;
  return time(() => runProcess(session, program));
}

function timePyodideAlone(): Promise<number> {
  const code = `(await (await import('pyodide')).loadPyodide()).runPython(${JSON.stringify(sources.python)})`;
  return time(() =>
    promisify(execFile)(process.execPath, ['--input-type=module', '-e', code], { cwd: import.meta.dirname }),
  );
}

const times = { alone: [], first: [], cached: [], large: [], shell: [] } as Record<string, number[]>;
const record = (name: string, value: number): number => times[name]!.push(value);
for (let round = 0; round < rounds; round++) {
  const options = { tier: 'process', cacheFolder: join(root, `cache-${round}`) } as const;
  record('alone', await timePyodideAlone());

  const first = await createNodeSandbox(options);
  const session = await first.open({ workspace, limits });
  record('first', await timeCall(session, 'python'));
  record('shell', await timeCall(session, 'shell'));
  await first.close();

  const later = await createNodeSandbox(options);
  record('cached', await timeCall(await later.open({ workspace, limits }), 'python'));
  record('large', await timeCall(await later.open({ workspace: large, limits }), 'python'));
  await later.close();
}
rmSync(root, { recursive: true });

const timeOf = (name: string): number => median(times[name]!);
const firstStart = { name: 'its first start', time: timeOf('first') };
reportSpeedup('Portable Python after its first start', timeOf('cached'), firstStart, 5);
report({
  work: 'The same beside Pyodide with no snapshot',
  ours: milliseconds(timeOf('cached')),
  peer: `Pyodide alone ${milliseconds(timeOf('alone'))}`,
  result: `${(timeOf('alone') / timeOf('cached')).toFixed(1)}× faster`,
});
report({
  work: 'The same in a workspace of 5,000 files',
  ours: milliseconds(timeOf('large')),
  peer: `an empty one ${milliseconds(timeOf('cached'))}`,
  result: `${(timeOf('large') / timeOf('cached')).toFixed(1)}× the time`,
});
report({ work: 'A portable shell script', ours: milliseconds(timeOf('shell')), result: '' });
