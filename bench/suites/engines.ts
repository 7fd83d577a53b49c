// Times a small Python script on the portable engine in the `process` tier, from the call to its result. The first start
// has an empty cache, so it includes making the snapshot; Pyodide alone, in a new Node process with no snapshot, is
// reported beside it. A later call is timed twice: in a new sandbox, which has only the cached snapshot, as a new
// command would; and after a pause as a model's turn would give, which is when a guest starts ahead.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { defaultLimits as limits } from '@skillhelm/core';
import type { Language, Sandbox } from '@skillhelm/sandbox-core';
import { createNodeSandbox, freshWorkspace } from '@skillhelm/sandbox-node';
import { adderSkill } from '../adder-skill.ts';
import { median, milliseconds, report, reportSpeedup } from '../figure.ts';

const rounds = 3;
const pauseMilliseconds = 1500;

const sources = {
  python: 'import argparse, json\nprint(json.dumps(41 + 1))',
  shell: 'echo $((41 + 1))',
};
const root = mkdtempSync(join(tmpdir(), 'skillhelm-bench-'));
mkdirSync(join(root, 'work'));
const workspace = freshWorkspace(join(root, 'work'));
const skill = adderSkill(sources);

async function time(work: () => Promise<{ stdout: string; stderr: string }>): Promise<number> {
  const start = performance.now();
  const { stdout, stderr } = await work();
  assert.equal(stdout, '42\n', stderr);
  return performance.now() - start;
}

function timeCall(sandbox: Sandbox, language: Language): Promise<number> {
  const program = { kind: 'script', skill, path: language, language, args: [] } as const;
  return time(() => sandbox.run({ program, workspace, limits }));
}

function timePyodideAlone(): Promise<number> {
  const code = `(await (await import('pyodide')).loadPyodide()).runPython(${JSON.stringify(sources.python)})`;
  return time(() =>
    promisify(execFile)(process.execPath, ['--input-type=module', '-e', code], { cwd: import.meta.dirname }),
  );
}

const times = { alone: [], first: [], cached: [], ahead: [], shell: [] } as Record<string, number[]>;
const record = (name: string, value: number): number => times[name]!.push(value);
for (let round = 0; round < rounds; round++) {
  const options = { tier: 'process', cacheFolder: join(root, `cache-${round}`) } as const;
  record('alone', await timePyodideAlone());

  const first = await createNodeSandbox({ ...options, spares: 0 });
  record('first', await timeCall(first, 'python'));
  record('shell', await timeCall(first, 'shell'));
  await first.close();

  const later = await createNodeSandbox(options);
  record('cached', await timeCall(later, 'python'));
  await sleep(pauseMilliseconds);
  record('ahead', await timeCall(later, 'python'));
  await later.close();
}
rmSync(root, { recursive: true });

const timeOf = (name: string): number => median(times[name]!);
const firstStart = { name: 'its first start', time: timeOf('first') };
reportSpeedup('Portable Python after its first start, guest started ahead', timeOf('ahead'), firstStart, 5);
reportSpeedup('The same with only the cached snapshot', timeOf('cached'), firstStart, 5);
report({
  work: 'The same beside Pyodide with no snapshot',
  ours: milliseconds(timeOf('cached')),
  peer: `Pyodide alone ${milliseconds(timeOf('alone'))}`,
  result: `${(timeOf('alone') / timeOf('cached')).toFixed(1)}× faster`,
});
report({ work: 'A portable shell script, no guest ready', ours: milliseconds(timeOf('shell')), result: '' });
