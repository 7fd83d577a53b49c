// Times a later call of a run under default settings, from the model's reply to its next request, so the policy, both
// commits to SQLite and both checkpoints are in it. The peers run in the model's turn, on the same command and
// interpreter: Node's own `execFile`, and sandbox-runtime with no network and one writable folder, set up once.
// Python is a virtual environment over the machine's packages, as a run's is, so all sides pay for the same start-up hooks.
// The soak then makes 200 runs with a session each, 8 at a time, and counts what is left once they are deleted.
import assert from 'node:assert/strict';
import { exec, execFile, execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { SandboxManager } from '@anthropic-ai/sandbox-runtime';
import { isSkillhelmError, type Model, type ModelReply } from '@skillhelm/core';
import { toolCall } from '@skillhelm/models/testing';
import { createRuntime } from '@skillhelm/runtime/node';
import { createNodeSandbox } from '@skillhelm/sandbox-node';
import { findProgram } from '../../test-support/programs.ts';
import { skillText } from '../../test-support/skills.ts';
import { median, milliseconds, report, reportSpeedup } from '../figure.ts';

const rounds = 31;
const pauseMilliseconds = 30;
const soak = { runs: 200, together: 8 };

const root = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'skillhelm-bench-')));
const skill = join(root, 'skills/adder');
const sources = {
  'SKILL.md': skillText('adder'),
  'add.py': 'import sys\nprint(int(sys.argv[1]) + 1)',
  'add.mjs': 'export const run = ({ n }) => n + 1;',
  'call.mjs': "console.log((await import('./add.mjs')).run({ n: 41 }));",
};
fs.mkdirSync(skill, { recursive: true });
for (const [name, source] of Object.entries(sources)) fs.writeFileSync(join(skill, name), source);
process.env.XDG_STATE_HOME = join(root, 'state');

const command = 'echo $((41 + 1))';
const python = join(root, 'python/bin/python3');
const calls = {
  shell: toolCall('shell', { command }),
  python: toolCall('run_skill_script', { skill: 'adder', script: 'add.py', args: ['41'] }),
  typed: toolCall('run_skill_script', { skill: 'adder', script: 'add.mjs', args: [], input: '{"n":41}' }),
};

async function bare(program: string, ...args: string[]): Promise<void> {
  assert.equal(Number((await promisify(execFile)(program, args, { env: { PATH: '/usr/bin:/bin' } })).stdout), 42);
}

async function inPeer(line: string): Promise<void> {
  const { stdout } = await promisify(exec)(await SandboxManager.wrapWithSandbox(line), { cwd: root });
  SandboxManager.cleanupAfterCommand();
  assert.equal(Number(stdout), 42);
}

const peers = {
  bash: () => bare('bash', '-c', command),
  barePython: () => bare(python, join(skill, 'add.py'), '41'),
  peerShell: () => inPeer(command),
  peerPython: () => inPeer(`'${python}' '${skill}/add.py' 41`),
  peerTyped: () => inPeer(`'${process.execPath}' '${skill}/call.mjs'`),
};

async function compareWithPeers(): Promise<void> {
  execFileSync('python3', ['-m', 'venv', '--without-pip', '--system-site-packages', join(root, 'python')]);
  process.env.PATH = `${dirname(python)}:${process.env.PATH}`;
  await SandboxManager.initialize({
    network: { allowedDomains: [], deniedDomains: [] },
    filesystem: { denyRead: [], allowWrite: [root], denyWrite: [] },
  });
  const times = new Map<string, number[]>();
  const note = (name: string, start: number): unknown =>
    times.set(name, [...(times.get(name) ?? []), performance.now() - start]);
  const turns = Array.from({ length: rounds + 1 }, () => Object.entries(calls)).flat();
  let last: { name: string; start: number } | undefined;

  const model: Model['reply'] = async ({ messages }): Promise<ModelReply> => {
    if (last) {
      note(last.name, last.start);
      assert.match(messages.at(-1)?.text ?? '', /"stdout":"42\\n"|"result":42/);
    }
    for (const [name, peer] of turns.length % 3 === 0 ? Object.entries(peers) : []) {
      await sleep(pauseMilliseconds);
      const start = performance.now();
      await peer();
      note(name, start);
    }
    await sleep(pauseMilliseconds);
    const [name = '', reply = { text: 'Done.', toolCalls: [] }] = turns.shift() ?? [];
    last = { name, start: performance.now() };
    return reply;
  };
  await using runtime = await createRuntime({ cwd: root, model });
  assert.equal((await runtime.run('Add.')).status, 'completed');
  await SandboxManager.reset();

  const time = (name: keyof typeof calls | keyof typeof peers): number => median(times.get(name)?.slice(1) ?? []);
  function reportCost(work: string, ours: number, name: string, baseline: number, most: number): void {
    const target = { text: `at most ${most}×`, met: ours / baseline <= most };
    report({
      work,
      ours: milliseconds(ours),
      peer: `${name} ${milliseconds(baseline)}`,
      result: `${(ours / baseline).toFixed(2)}× the time`,
      target,
    });
  }
  const peer = (name: keyof typeof peers): { name: string; time: number } => ({
    name: 'sandbox-runtime',
    time: time(name),
  });
  reportCost('A later `shell` call, journalled', time('shell'), 'bare `bash -c`', time('bash'), 2);
  reportSpeedup('The same', time('shell'), peer('peerShell'), 8);
  reportCost('A later Python script, journalled', time('python'), 'bare Python', time('barePython'), 1.3);
  reportSpeedup('The same', time('python'), peer('peerPython'));
  reportSpeedup('A later typed script, journalled', time('typed'), peer('peerTyped'));
  report({
    work: "A process's first call, which starts the session",
    ours: milliseconds(times.get('shell')?.[0] ?? Number.NaN),
    result: '',
  });
}

/** Every guest's `sleep` holds the benchmark's mark, so one that lost its parent is found too. */
function countProcesses(): number {
  const lines = execFileSync('ps', ['-A', '-ww', '-o', 'ppid=,args='], { encoding: 'utf8' }).split('\n');
  return lines.filter((line) => line.includes(`sleep 600.${process.pid}`) || Number.parseInt(line) === process.pid)
    .length;
}

async function heldMegabytes(): Promise<number> {
  await sleep(200);
  globalThis.gc?.();
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / 1e6;
}

async function soakRun(): Promise<void> {
  process.env.TMPDIR = fs.mkdtempSync(join(root, 'temporary-'));
  const count = (): number[] => [
    countProcesses(),
    ...['/proc/self/fd', tmpdir()].map((at) => fs.readdirSync(at).length),
  ];
  const before = count();
  const replies = [
    toolCall('shell', { command: `echo a > a; echo b > /tmp/b; sleep 600.${process.pid} &` }),
    calls.python,
  ];
  const runtime = await createRuntime({
    cwd: root,
    model: async ({ messages }) =>
      replies[messages.filter(({ role }) => role === 'tool').length] ?? { text: 'Done.', toolCalls: [] },
  });
  let made = 0;

  async function runUpTo(total: number): Promise<number> {
    async function lane(): Promise<void> {
      while (made < total) {
        made++;
        const { runId, status, artifacts } = await runtime.run('Add.');
        assert.deepEqual([status, artifacts.length], ['completed', 1]);
        await runtime.journal.delete(runId);
      }
    }
    await Promise.all(Array.from({ length: soak.together }, lane));
    return heldMegabytes();
  }

  const early = await runUpTo(soak.runs / 4);
  const late = await runUpTo(soak.runs);
  await runtime.close();
  await sleep(200);
  const left = count().map((number, index) => Math.max(0, number - (before[index] ?? 0)));
  report({
    work: '200 runs with sessions, 8 at a time',
    ours: `${left[0]} processes, ${left[1]} descriptors and ${left[2]} folders left`,
    result: `heap ${early.toFixed(1)} MB after 50 runs, ${late.toFixed(1)} MB after 200`,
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
    await compareWithPeers();
    await soakRun();
  }
} finally {
  fs.rmSync(root, { recursive: true, force: true });
}
