import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { defaultLimits, memoryFiles } from '@skillhelm/core';
import { runProcess } from '@skillhelm/sandbox-core';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { findProgram } from '../../../test-support/programs.ts';
import { createNodeSandbox, freshWorkspace, namedWorkspace } from '../src/index.ts';
import { hasOsTier } from './subject.ts';
import { toolHarness } from './tool-harness.ts';

const os = { sandbox: { tier: 'os' } };
const patience = { timeout: 60_000, interval: 50 };
const textOf = (...path) => fs.readFileSync(join(...path), 'utf8');

/** The processes whose command line holds `mark`. */
function processesWith(mark) {
  return fs.readdirSync('/proc').filter((pid) => {
    try {
      return /^\d+$/.test(pid) && textOf('/proc', pid, 'cmdline').includes(mark);
    } catch {
      return false;
    }
  });
}

function stubPath(path) {
  vi.stubEnv('PATH', path);
  onTestFinished(() => void vi.unstubAllEnvs());
}

/** Puts a `bwrap` on PATH that runs this shell code first. */
function wrapBubblewrap(code) {
  const folder = tempFolder({ bwrap: `#!/bin/sh\n${code}\nexec ${findProgram('bwrap')} "$@"\n` });
  fs.chmodSync(join(folder, 'bwrap'), 0o755);
  stubPath(`${folder}:${process.env.PATH}`);
}

describe('auto', () => {
  test.runIf(hasOsTier)('takes os where only setting a host name is forbidden, as in a container', async () => {
    wrapBubblewrap(`case "$*" in *--hostname*) echo "bwrap: Can't set hostname to sandbox" >&2; exit 1 ;; esac`);
    const sandbox = await createNodeSandbox();
    await sandbox.close();
    expect(sandbox.isolation.tier).toBe('os');
  });

  test.each([
    ['is missing', () => stubPath(tempFolder()), 'not installed'],
    ['cannot start', () => wrapBubblewrap('echo "bwrap: No permissions" >&2; exit 1'), 'No permissions'],
  ])('takes process when bubblewrap %s, while os says why it fails', async (_name, arrange, reason) => {
    arrange();
    // The machine may have the default image.
    vi.stubEnv('CONTAINER_HOST', `unix://${tempFolder()}/absent.sock`);
    const onFallback = vi.fn();
    const sandbox = await createNodeSandbox({ onFallback });
    await sandbox.close();
    const error = { code: 'SANDBOX_UNAVAILABLE', message: expect.stringContaining(reason) };
    expect(sandbox.isolation.tier).toBe('process');
    expect(onFallback.mock.calls[0][0]).toMatchObject({ ...error, remedy: sandbox.upgrade });
    await expect(createNodeSandbox({ tier: 'os' })).rejects.toMatchObject(error);
  });
});

describe.runIf(hasOsTier)('os', () => {
  const shell = async (command, settings = {}) =>
    (await toolHarness({}, { ...os, ...settings })).call('shell', { command });

  test('runs python on an active skill by its located path, and hides one that is not active', async () => {
    const files = { 'scripts/x.py': 'from scripts.y import word\nprint(word)', 'scripts/y.py': 'word = "found"' };
    const harness = await toolHarness(files, os);
    const command = 'python /skills/demo/scripts/x.py';
    expect((await harness.call('shell', { command })).status).toBe('failed');
    await harness.activate();
    expect((await harness.call('shell', { command })).output.stdout).toBe('found\n');
  });

  test('runs a shell script that was saved with a byte-order mark and CRLF', async () => {
    const harness = await toolHarness({ 'a.sh': '\uFEFFif true; then\r\n  cat /dev/stdin\r\nfi\r\n' }, os);
    expect((await harness.run('a.sh', { stdin: 'piped' })).output).toMatchObject({ stdout: 'piped', stderr: '' });
  });

  test("shows nothing of the host's home, no capability and no writable system", async () => {
    const command = `grep CapEff /proc/self/status; for f in /usr/bin /etc / /dev /skills; do [ -w $f ] && echo $f; done
      ls -d /etc/shadow /etc/ssh /etc/pip.conf /etc/hostname ${homedir()}/.bashrc 2>/dev/null`;
    expect((await shell(command)).output.stdout).toMatch(/^CapEff:\s+0+\n$/);
  });

  test.each([
    ['at the process limit', 'for n in {1..20}; do sleep 600 & done; wait', { scriptProcesses: 10 }, 'scriptProcesses'],
    [
      'at the memory limit, summed over its processes',
      `for n in 1 2 3; do python3 -c 'import time; held = b"x" * 40_000_000; time.sleep(600)' & done; wait`,
      { scriptMemoryBytes: 100_000_000 },
      'scriptMemoryBytes',
    ],
  ])('ends the whole tree %s', async (_name, then, limits, limit) => {
    const mark = randomUUID();
    const result = await shell(`setsid sh -c 'sleep 600; : ${mark}' >/dev/null 2>&1 & ${then}`, { limits });
    expect(result.error?.details.limit).toBe(limit);
    expect(processesWith(mark)).toEqual([]);
  });

  test('writes through no link that the workspace already held', async () => {
    const outside = tempFolder({ canary: 'canary' });
    const folder = tempFolder();
    fs.symlinkSync(outside, join(folder, 'out'));
    await shell('rm out; mkdir out; echo changed > out/canary', { workspace: namedWorkspace(folder) });
    expect([textOf(outside, 'canary'), textOf(folder, 'out/canary')]).toEqual(['canary', 'changed\n']);
  });
});

describe.each(hasOsTier ? ['os', 'process'] : ['process'])('%s', (tier) => {
  const sandbox = { tier };
  const read = `for (const path of process.argv.slice(2)) {
    try { console.log(require('fs').readFileSync(path, 'utf8')); } catch { console.log('denied'); } }`;

  test('follows no link out of the skill or the workspace, and shows no .env of the skill', async () => {
    const canary = join(tempFolder({ canary: 'canary' }), 'canary');
    for (const files of [{}, { '.env': 'secret' }]) {
      const harness = await toolHarness({ 'read.cjs': read, 'data.txt': 'data', ...files }, { sandbox });
      fs.symlinkSync(canary, harness.skillPath('link'));
      fs.symlinkSync(canary, harness.workspacePath('link'));
      const args = [...['data.txt', 'link', '.env'].map((name) => `/skills/demo/${name}`), 'link', 'notes.txt'];
      expect((await harness.run('read', { args })).output.stdout).toBe(
        'data\ndenied\ndenied\ndenied\nthree short words\n',
      );
    }
  });

  test('runs a skill and a workspace that are only in memory', async () => {
    const subject = await createNodeSandbox({ tier } as any);
    onTestFinished(() => subject.close());
    const files = memoryFiles({ '/s/a.cjs': "require('fs').renameSync('in', 'out')", '/w/in': 'text' });
    const skill: any = { name: '天气', digest: 'd', folder: { files, path: '/s' }, files: ['a.cjs'] };
    const program = { kind: 'script', skill, path: 'a.cjs', language: 'javascript', args: [] } as const;
    const session = await subject.open({ workspace: { files, path: '/w' }, limits: defaultLimits });
    expect((await runProcess(session, program)).exitCode).toBe(0);
    expect(await files.list('/w')).toEqual([{ name: 'out', kind: 'file' }]);
  });

  test('runs the present version of a skill', async () => {
    const harness = await toolHarness({ 'a.ts': 'export const run = (): number => 0;' }, { sandbox });
    for (const version of [1, 2, 3]) {
      fs.writeFileSync(harness.skillPath('a.ts'), `export const run = (): number => ${version};`);
      expect((await harness.run('a')).output.result).toBe(version);
    }
  });

  test('says what to do about arguments that are too long', async () => {
    const harness = await toolHarness({ 'read.cjs': read }, { sandbox });
    const remedy = 'Pass long text as stdin or in a file.';
    await expect(harness.run('read', { args: ['x'.repeat(3_000_000)] })).rejects.toMatchObject({ remedy });
  });

  test('ends a running guest when it is closed', async () => {
    const harness = await toolHarness({ 'a.js': "console.log('up'); for (;;);" }, { sandbox });
    const running = harness.run('a').catch((error) => error.code);
    await vi.waitUntil(() => harness.log.progress, patience);
    await harness.sandbox.close();
    expect(await running).toBe('SANDBOX_CLOSED');
  });
});

describe('what a guest in Node lacks', () => {
  async function attempts(sandbox, actions) {
    const source = `export async function run() { const results = {};
      ${Object.entries(actions)
        .map(
          ([name, code]) =>
            `results.${name} = await (async () => { ${code as string}; return 'allowed'; })().catch(() => 'denied');`,
        )
        .join('\n')}
      return results; }`;
    return (await (await toolHarness({ 'a.js': source }, { sandbox })).run('a')).output.result;
  }
  const allBut = (actions, allowed) =>
    Object.fromEntries(Object.keys(actions).map((name) => [name, name === allowed ? 'allowed' : 'denied']));

  test('process: child processes, workers, addons, SQLite, links and signals', async () => {
    const actions = {
      file: "(await import('node:fs')).writeFileSync('a', '')",
      child: "(await import('node:child_process')).execFileSync(process.execPath, ['-v'])",
      worker: "new (await import('node:worker_threads')).Worker('', { eval: true })",
      addon:
        "try { process.dlopen({}, 'a'); } catch (error) { if (error.code === 'ERR_DLOPEN_DISABLED') throw error; }",
      sqlite: "await import('node:sqlite')",
      link: "(await import('node:fs')).symlinkSync('a', 'b')",
      signal: 'process.kill(process.ppid, 0)',
    };
    expect(await attempts({ tier: 'process' }, actions)).toEqual(allBut(actions, 'file'));
  });

  test('worker: unlisted built-in modules, and the ways round the list', async () => {
    const actions = {
      listed: "await import('node:os')",
      unlisted: "await import('fs')",
      lookup: "process.getBuiltinModule('node:fs')",
      binding: "process.binding('fs')",
      dlopen: 'process.dlopen.name',
      abort: 'process.abort.name',
    };
    expect(await attempts({ tier: 'worker', builtins: ['node:os'] }, actions)).toEqual(allBut(actions, 'listed'));
  });
});

test('a workspace that is a file is refused', () => {
  const file = join(tempFolder({ file: '' }), 'file');
  for (const make of [freshWorkspace, namedWorkspace]) expect(() => make(file)).toThrow(/is not a folder/);
});
