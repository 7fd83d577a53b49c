import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { createRuntime } from '@skillhelm/runtime/node';
import type { RunEvent } from '@skillhelm/state-journal';
import { inject, onTestFinished } from 'vitest';
import { tempFolder } from '../../../../test-support/folders.ts';
import { testRegistry } from '../../../../test-support/registry-fixture.ts';
import { memberOptions } from '../../../../test-support/scale/fleet.ts';
import { skillText } from '../../../../test-support/skills.ts';
import { bundleWorkflow, createTemporalRuns } from '../../src/index.ts';

// Only the client has it. Each worker takes it from the journal, and installs its package.
const skill = {
  'notes/SKILL.md': skillText('notes'),
  'notes/requirements.txt': 'stamp',
  'notes/note.py': 'import sys, stamp\nwith open("note", "a") as note: note.write(stamp.line(sys.argv[1]))\n',
};

/** Worker processes that share nothing but the servers, and a client of theirs. */
export async function createFleet(journal: string, effects: string) {
  const address = inject('temporalAddress');
  const namespace = crypto.randomUUID();
  const home = tempFolder({ 'bundle.js': (await bundleWorkflow()).code });
  const registry = await testRegistry({ python: [{ name: 'stamp', source: 'def line(text): return text + ";"' }] });
  const roots = [tempFolder(skill)];
  const runtime = await createRuntime({ ...memberOptions({ journal, namespace, home }), roots, model: null });
  onTestFinished(() => runtime.close());
  const runs = await createTemporalRuns({ runtime, address, heartbeatSeconds: 6, stepsPerActivity: 3 });
  onTestFinished(() => runs.close());

  const acknowledged: { pid: number; event: RunEvent }[] = [];
  const warnings: { pid: number; warning: string }[] = [];
  const workers = new Map<number, { signal(name: NodeJS.Signals): void; exited: Promise<unknown[]> }>();

  async function startWorker() {
    const settings = { journal, namespace, address, effects, home: tempFolder(), bundle: join(home, 'bundle.js') };
    const child = spawn(process.execPath, [join(import.meta.dirname, 'worker.ts'), JSON.stringify(settings)], {
      env: {
        ...registry.env,
        PATH: process.env.PATH,
        XDG_STATE_HOME: settings.home,
        XDG_CACHE_HOME: tempFolder(),
        TMPDIR: tempFolder(),
      },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    const pid = child.pid as number;
    const exited = once(child, 'close').finally(() => workers.delete(pid));
    const signal = (name: NodeJS.Signals) => void child.kill(name);
    workers.set(pid, { signal, exited });
    onTestFinished(async () => {
      signal('SIGKILL');
      await exited;
    });

    let stderr = '';
    child.stderr.on('data', (chunk) => (stderr += chunk));
    const ready = Promise.withResolvers<true>();
    createInterface(child.stdout).on('line', (line) => {
      // A kill can cut the last line short.
      const message = line.endsWith('}') ? JSON.parse(line) : {};
      if (message.ready) ready.resolve(true);
      if (message.event) acknowledged.push({ pid, ...message });
      if (message.warning) warnings.push({ pid, ...message });
    });
    if ((await Promise.race([ready.promise, exited])) === true) return;
    // One that starts while the database is away ends, and a supervisor starts it again.
    if (!stderr.includes('JOURNAL_UNAVAILABLE')) throw new Error(`A worker did not start:\n${stderr}`);
    await startWorker();
  }

  /** Gives the exit code of the one that ended. */
  async function replace(pid: number, signal: NodeJS.Signals) {
    const worker = workers.get(pid);
    worker?.signal(signal);
    const [code] = (await worker?.exited) ?? [];
    await startWorker();
    return code;
  }

  return { journal: runtime.journal, runs, acknowledged, warnings, workers, startWorker, replace };
}
