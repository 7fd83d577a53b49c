import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sandboxSuite, skipCases } from '@skillhelm/sandbox-core/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { tempFolder } from '../../../test-support/folders.ts';
import { available, findProgram } from '../../../test-support/programs.ts';
import { hasOsTier, useSubject } from './subject.ts';

const runner = { test, expect };
const isLinux = process.platform === 'linux';
const onlyTyped = { runs: ['typed'] } as const;
const withoutNodeProxy = process.allowedNodeEnvironmentFlags.has('--use-env-proxy')
  ? {}
  : skipCases(/^(java|type)script: cannot reach the test's/, 'this Node takes no proxy from the environment');
const withoutPythonRequests =
  'Suspending' in WebAssembly ? {} : skipCases(/^python: cannot reach the test's/, 'this Node lacks stack switching');

/** The parent of each living process, by id. */
function parents(): Map<number, number> {
  const found = new Map();
  for (const id of readdirSync('/proc').map(Number).filter(Boolean)) {
    try {
      const [state, parent] = readFileSync(`/proc/${id}/stat`, 'utf8').split(') ').at(-1)!.split(' ');
      if (state !== 'Z') found.set(id, Number(parent));
    } catch {
      // It ended meanwhile.
    }
  }
  return found;
}

function descendants(id: number, all = parents()): number[] {
  return [...all].flatMap(([child, parent]) => (parent === id ? [child, ...descendants(child, all)] : []));
}

function testKilledHost(options) {
  test.runIf(isLinux)('no process outlives a killed host', async () => {
    const host = spawn(process.execPath, [join(import.meta.dirname, 'busy-host.ts'), JSON.stringify(options)], {
      cwd: tempFolder({
        'skill/spin.mjs': "console.log('started'); for (const end = Date.now() + 60_000; Date.now() < end; );",
      }),
      env: { ...process.env, TMPDIR: tempFolder() },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    onTestFinished(() => void host.kill('SIGKILL'));
    const [first] = await Promise.race([once(host.stdout, 'data'), once(host, 'exit')]);
    expect(String(first)).toContain('started');
    const guests = descendants(host.pid!);
    expect(guests).not.toEqual([]);
    host.kill('SIGKILL');
    const living = () => [...parents().keys()].filter((id) => guests.includes(id));
    onTestFinished(() => living().forEach((id) => process.kill(id, 'SIGKILL')));
    await expect.poll(living, { timeout: 20_000 }).toEqual([]);
  });
}

describe.runIf(hasOsTier)('os', () => {
  sandboxSuite(runner, {
    create: useSubject({ tier: 'os' }),
    features: { loopback: isLinux },
    exclude: withoutNodeProxy,
  });
  testKilledHost({ tier: 'os' });
});

// On macOS the suite above is this one.
const hasItsPrograms =
  isLinux && hasOsTier && available(findProgram('socat') && findProgram('rg'), 'socat and ripgrep');

describe.runIf(hasItsPrograms)('os through sandbox-runtime', () => {
  const options = { tier: 'os', backend: 'sandbox-runtime' };
  sandboxSuite(runner, { create: useSubject(options), exclude: withoutNodeProxy });
  testKilledHost(options);
});

describe('process', () => {
  sandboxSuite(runner, {
    create: useSubject({ tier: 'process' }),
    features: { background: false, packages: false },
    exclude: withoutPythonRequests,
  });
  testKilledHost({ tier: 'process' });
});

describe('worker', () => {
  sandboxSuite(runner, { create: useSubject({ tier: 'worker' }), features: onlyTyped });
});

describe('inline', () => {
  sandboxSuite(runner, {
    create: useSubject({ tier: 'inline' }),
    features: onlyTyped,
    exclude: {
      ...skipCases(/^typed: (cannot (read|change|reach)|can neither|gets)/, "it shares the host's realm and rights"),
      ...skipCases(
        /^typed: (is ended at the memory|goes on|streams)/,
        "it shares the host's thread, memory and console",
      ),
    },
  });
});
