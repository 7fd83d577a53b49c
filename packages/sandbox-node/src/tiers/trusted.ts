// The tiers for trusted code. They share the host's process, and are no security boundary.
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import {
  onlyTypedScripts,
  supervise,
  type HostMessage,
  type Job,
  type Supervisor,
} from '@skillhelm/sandbox-core/internal';
import type { Sandbox, ScriptCall, ScriptOutcome } from '@skillhelm/sandbox-core';
import { runTyped, serveJob, type TypedModule } from '@skillhelm/sandbox-core/internal/guest';
import { guestFiles } from '../guest-files.ts';
import type { Scratch } from '../processes/scratch.ts';
import { locateSkill, skillFolders } from '../skill-folders.ts';
import { inspect } from '../typescript.ts';
import { createCalls } from './calls.ts';
import { jobFor } from './jobs.ts';

/** Starts a job, and gives the function that ends its guest. */
type StartJob = (job: Job, call: ScriptCall, supervisor: Supervisor) => () => Promise<unknown>;

/** The built-in modules that reach neither files, the network nor other processes. @experimental */
export const defaultBuiltins: readonly string[] = [
  'assert',
  'assert/strict',
  'buffer',
  'crypto',
  'events',
  'path',
  'path/posix',
  'querystring',
  'stream',
  'stream/promises',
  'stream/web',
  'string_decoder',
  'timers',
  'timers/promises',
  'url',
  'util',
  'zlib',
];

function trustedSandbox(tier: 'worker' | 'inline', scratch: Scratch, startJob: StartJob): Sandbox {
  const calls = createCalls();
  const folderOf = skillFolders(scratch);

  async function run(call: ScriptCall): Promise<ScriptOutcome> {
    const { program, workspace } = call;
    if (program.kind !== 'typed') throw onlyTypedScripts(tier);
    // Node keeps a module for good, so inline each version of a skill needs a path of its own.
    const skill = await folderOf(program.skill, () => tier === 'inline');
    const job = await jobFor(call, { source: workspace.path, target: workspace.path }, [skill], 'source');
    const supervisor = supervise(call);
    const stop = startJob(job, call, supervisor);
    await supervisor.ended;
    await stop();
    // These guests reach the workspace through the broker, which keeps its own account of what they write.
    return { ...supervisor.outcome(), changes: { written: [], removed: [], refused: [] } };
  }

  return {
    isolation: { tier, files: 'none', network: 'none' },
    runs: ['typed'],
    locate: locateSkill,
    inspect,
    run: (call) => calls.run(call, run),
    async close() {
      await calls.close();
      await scratch.close();
    },
  };
}

export function workerSandbox(scratch: Scratch, builtins: readonly string[]): Sandbox {
  return trustedSandbox('worker', scratch, (job, { limits }, supervisor) => {
    const heap = limits.scriptMemoryBytes / 2 ** 20;
    const worker = new Worker(guestFiles.worker, {
      workerData: { runtimePath: guestFiles.runtime, builtins: builtins.map((name) => name.replace(/^node:/, '')) },
      env: job.env,
      execArgv: ['--no-warnings'],
      resourceLimits: Number.isFinite(heap) ? { maxOldGenerationSizeMb: heap } : {},
    });
    const fail = (exitCode: number, message: string): void =>
      supervisor.end({ exitCode, error: { code: 'SCRIPT_FAILED', message, remedy: 'Mend the script.' } });
    worker.on('error', (error: NodeJS.ErrnoException) => {
      if (error?.code === 'ERR_WORKER_OUT_OF_MEMORY') supervisor.exceed('scriptMemoryBytes');
      else fail(1, String(error));
    });
    worker.on('exit', (exitCode) => fail(exitCode, 'The script exited before its run() returned.'));
    supervisor.start(
      { send: (message) => worker.postMessage(message), listen: (receive) => void worker.on('message', receive) },
      job,
    );
    return () => worker.terminate();
  });
}

export function inlineSandbox(scratch: Scratch): Sandbox {
  return trustedSandbox('inline', scratch, (job, _call, supervisor) => {
    let toGuest: (message: HostMessage) => void;
    let toHost: (message: unknown) => void;
    serveJob({ send: (message) => toHost(message), listen: (receive) => (toGuest = receive) }, async (work, host) => {
      if (work.kind !== 'typed') throw new Error('Only typed scripts run inline.');
      return runTyped((await import(/* @vite-ignore */ pathToFileURL(work.path).href)) as TypedModule, work, host);
    });
    supervisor.start(
      { send: (message) => toGuest(structuredClone(message)), listen: (receive) => (toHost = receive) },
      job,
    );
    return async () => {};
  });
}
