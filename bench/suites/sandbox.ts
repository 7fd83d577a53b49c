// Times one call under the `os` tier, from the call to its result, beside sandbox-runtime running the same script with
// the same interpreter, no network and one writable folder. Both are set up and used once before the timing.
// They take turns, with a pause before each call as a model's turn would give, which is when a guest starts ahead.
// Python is an empty virtual environment, so that neither side pays for a shim or for the machine's start-up hooks.
// The soak run then makes 1,000 calls, 8 at a time, and counts what is left once the sandbox is closed.
import assert from 'node:assert/strict';
import { exec, execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { SandboxManager } from '@anthropic-ai/sandbox-runtime';
import { defaultLimits as limits, isSkillhelmError } from '@skillhelm/core';
import { nodeFiles } from '@skillhelm/core/node';
import type { SkillFiles, Program, Sandbox, Workspace } from '@skillhelm/sandbox-core';
import { createNodeSandbox, freshWorkspace, namedWorkspace } from '@skillhelm/sandbox-node';
import { findProgram } from '../../test-support/programs.ts';
import { median, report, reportSpeedup } from '../figure.ts';

const rounds = 11;
const pauseMilliseconds = 200;
const soak = { calls: 1000, together: 8 };

const sources = {
  'add.mjs': 'export const run = ({ n }) => n + 1;',
  'add.ts': 'export const run = ({ n }: { n: number }): number => n + 1;',
  'add.py': 'import sys\nprint(int(sys.argv[1]) + 1)',
  'add.sh': 'echo $(($1 + 1))',
  'call.mjs': 'console.log((await import(process.argv[2])).run({ n: 41 }));',
};
const root = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'skillhelm-bench-')));
const folder = (name: string): string => fs.mkdirSync(join(root, name), { recursive: true }) ?? join(root, name);
for (const [name, source] of Object.entries(sources)) fs.writeFileSync(join(folder('skill'), name), source);

const skill: SkillFiles = {
  name: 'adder',
  digest: 'sha256:bench',
  origin: { kind: 'local' },
  folder: { files: nodeFiles(), path: folder('skill') },
  files: Object.keys(sources),
};
const fresh = freshWorkspace(folder('fresh'));
const named = namedWorkspace(folder('named'));
const typed = (path: string): Program => ({ kind: 'typed', skill, path, input: { n: 41 }, operationId: 'bench' });
const python: Program = { kind: 'script', skill, path: 'add.py', language: 'python', args: ['41'] };
const shell: Program = { kind: 'script', skill, path: 'add.sh', language: 'shell', args: ['41'] };

// As in a run: the way to the proxy is set up, and every host is refused.
const network = { authorize: async (): Promise<boolean> => false };

async function callOurs(sandbox: Sandbox, program: Program, workspace: Workspace = fresh): Promise<void> {
  const { value, stdout, stderr } = await sandbox.run({ program, workspace, limits, network });
  assert.equal(value ?? Number(stdout), 42, stderr);
}

async function callPeer(...words: string[]): Promise<void> {
  const command = await SandboxManager.wrapWithSandbox(words.map((word) => `'${word}'`).join(' '));
  const { stdout } = await promisify(exec)(command, { cwd: fresh.path });
  SandboxManager.cleanupAfterCommand();
  assert.equal(Number(stdout), 42);
}

/** The median milliseconds of each call, leaving out its first. */
async function timeInTurns<Name extends string>(
  calls: Record<Name, () => Promise<void>>,
): Promise<Record<Name, number>> {
  const entries = Object.entries<() => Promise<void>>(calls).map(([name, call]) => ({
    name,
    call,
    times: [] as number[],
  }));
  for (let round = 0; round <= rounds; round++) {
    for (const { call, times } of entries) {
      await sleep(pauseMilliseconds);
      const start = performance.now();
      await call();
      if (round > 0) times.push(performance.now() - start);
    }
  }
  return Object.fromEntries(entries.map(({ name, times }) => [name, median(times)])) as Record<Name, number>;
}

async function compareWithPeer(): Promise<void> {
  execFileSync('python3', ['-m', 'venv', '--without-pip', join(root, 'python')]);
  process.env.PATH = `${join(root, 'python/bin')}:${process.env.PATH}`;
  const interpreter = join(root, 'python/bin/python3');
  const inSkill = (name: string): string => join(skill.folder.path, name);
  const ahead = await createNodeSandbox({ tier: 'os' });
  const cold = await createNodeSandbox({ tier: 'os', spares: 0 });
  await SandboxManager.initialize({
    network: { allowedDomains: [], deniedDomains: [] },
    filesystem: { denyRead: [], allowWrite: [fresh.path], denyWrite: [] },
  });
  const times = await timeInTurns({
    peerJs: () => callPeer(process.execPath, inSkill('call.mjs'), inSkill('add.mjs')),
    peerTs: () => callPeer(process.execPath, inSkill('call.mjs'), inSkill('add.ts')),
    peerPython: () => callPeer(interpreter, inSkill('add.py'), '41'),
    ahead: () => callOurs(ahead, typed('add.mjs')),
    coldJs: () => callOurs(cold, typed('add.mjs')),
    coldTs: () => callOurs(cold, typed('add.ts')),
    python: () => callOurs(cold, python),
    namedPython: () => callOurs(cold, python, named),
  });
  await Promise.all([ahead.close(), cold.close(), SandboxManager.reset()]);

  const peer = (time: number): { name: string; time: number } => ({ name: 'sandbox-runtime', time });
  reportSpeedup('A typed call under `os`, guest started ahead', times.ahead, peer(times.peerJs), 20);
  reportSpeedup('The same with no guest ready', times.coldJs, peer(times.peerJs), 4);
  reportSpeedup('The same in TypeScript', times.coldTs, peer(times.peerTs), 4);
  reportSpeedup('A Python script', times.python, peer(times.peerPython), 4);
  reportSpeedup('A Python script in a named workspace', times.namedPython, peer(times.peerPython), 4);
}

/** Every guest's command line holds the path of the benchmark's folder, so one that lost its parent is found too. */
function countProcesses(): number {
  const lines = execFileSync('ps', ['-A', '-ww', '-o', 'ppid=,args='], { encoding: 'utf8' }).split('\n');
  return lines.filter((line) => line.includes(root) || Number.parseInt(line) === process.pid).length;
}

async function heldMegabytes(): Promise<number> {
  await sleep(pauseMilliseconds);
  globalThis.gc?.();
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / 1e6;
}

async function soakRun(): Promise<void> {
  process.env.TMPDIR = folder('temporary');
  const count = (): number[] => [
    countProcesses(),
    ...['/proc/self/fd', tmpdir()].map((at) => fs.readdirSync(at).length),
  ];
  const before = count();
  const sandbox = await createNodeSandbox({ tier: 'os' });
  const programs = [typed('add.mjs'), python, shell];
  let made = 0;

  async function callUpTo(total: number): Promise<number> {
    const lane = async (): Promise<void> => {
      while (made < total) await callOurs(sandbox, programs[made % 3] as Program, made++ % 2 ? fresh : named);
    };
    await Promise.all(Array.from({ length: soak.together }, lane));
    return heldMegabytes();
  }

  const early = await callUpTo(soak.calls / 5);
  const late = await callUpTo(soak.calls);
  await sandbox.close();
  await sleep(pauseMilliseconds);
  const left = count().map((number, index) => Math.max(0, number - (before[index] ?? 0)));
  report({
    work: '1,000 calls, 8 at a time',
    ours: `${left[0]} processes, ${left[1]} descriptors and ${left[2]} folders left`,
    result: `heap ${early.toFixed(1)} MB after 200 calls, ${late.toFixed(1)} MB after 1,000`,
    target: { text: 'none left, heap within 1 MB', met: left.every((number) => number === 0) && late - early < 1 },
  });
}

async function whatIsMissing(): Promise<string | undefined> {
  if (process.platform !== 'linux') return 'they are taken on Linux, with bubblewrap.';
  try {
    await (await createNodeSandbox({ tier: 'os' })).close();
  } catch (error) {
    if (isSkillhelmError(error, 'SANDBOX_UNAVAILABLE')) return error.message;
    throw error;
  }
  // sandbox-runtime needs socat and ripgrep.
  const absent = ['python3', 'socat', 'rg'].filter((program) => !findProgram(program));
  return absent.length > 0 ? `install ${absent.join(', ')}.` : undefined;
}

try {
  const missing = await whatIsMissing();
  if (missing) console.error(`Skipped the sandbox figures: ${missing}`);
  else {
    await compareWithPeer();
    await soakRun();
  }
} finally {
  fs.rmSync(root, { recursive: true, force: true });
}
