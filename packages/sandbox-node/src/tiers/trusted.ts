// The tiers for trusted code. They share the host's process, and are no security boundary.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import {
  onlyTypedScripts,
  type Enforcement,
  type HostMessage,
  type Program,
  type SkillFiles,
} from '@skillhelm/sandbox-core';
import { runTyped, serveJob, type TypedModule } from '@skillhelm/sandbox-core/guest';
import { guestFiles } from '../guest-files.ts';
import { loadCompiled } from '../guest/typed.ts';
import type { Backend, SandboxServices, SessionPlace } from '../session/backend.ts';
import { skillCopies } from '../session/skills.ts';
import { hostSkillFolder, typedJob, viewSession, type StartGuest } from '../view/session.ts';

/** The built-in modules that reach neither files, the network nor other processes. */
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

function trustedBackend(
  tier: 'worker' | 'inline',
  services: SandboxServices,
  prepare: (program: Extract<Program, { kind: 'typed' }>, place: SessionPlace) => Promise<StartGuest>,
): Backend {
  const isolation: Enforcement = { tier, files: 'none', network: 'none' };
  return {
    isolation,
    runs: ['typed'],
    describe: async () => "It runs only skills' typed scripts. There is no shell, and no process outlasts a call.",
    open: (place) =>
      viewSession(place, services, {
        enforced: isolation,
        async prepare(program) {
          if (program.kind !== 'typed') throw onlyTypedScripts(tier);
          return prepare(program, place);
        },
      }),
  };
}

export function workerBackend(services: SandboxServices, builtins: readonly string[]): Backend {
  const workerData = { runtimePath: guestFiles.runtime, builtins: builtins.map((name) => name.replace(/^node:/, '')) };
  return trustedBackend('worker', services, async (program, place) => {
    const job = await typedJob(program, place, hostSkillFolder(place, program.skill));
    const heap = place.limits.scriptMemoryBytes / 2 ** 20;
    return (supervisor) => {
      const worker = new Worker(guestFiles.worker, {
        workerData,
        env: job.env,
        execArgv: ['--no-warnings', ...(job.env.NODE_PATH ? [`--require=${guestFiles.packages}`] : [])],
        resourceLimits: Number.isFinite(heap) ? { maxOldGenerationSizeMb: heap } : {},
      });
      worker.on('error', (error: NodeJS.ErrnoException) => {
        if (error?.code === 'ERR_WORKER_OUT_OF_MEMORY') return supervisor.exceed('scriptMemoryBytes');
        supervisor.end({
          exitCode: 1,
          error: { code: 'SCRIPT_FAILED', message: String(error), remedy: 'Fix the script.' },
        });
      });
      worker.on('exit', (exitCode) => supervisor.end({ exitCode }));
      supervisor.start(
        { send: (message) => worker.postMessage(message), listen: (receive) => void worker.on('message', receive) },
        job,
      );
      return () => worker.terminate();
    };
  });
}

export function inlineBackend(services: SandboxServices): Backend {
  const { placeSkill } = skillCopies(services.scratch);
  const folders = new Map<string, Promise<string>>();

  /** Node keeps a module for good, so each version of a skill has one path, whatever the session. */
  function folderOf(skill: SkillFiles): Promise<string> {
    if (!folders.has(skill.digest)) {
      const folder = join(services.scratch.folder(), 'skill');
      const placed = placeSkill(skill, folder).then(() => folder);
      folders.set(skill.digest, placed);
      placed.catch(() => folders.delete(skill.digest));
    }
    return folders.get(skill.digest)!;
  }

  return trustedBackend('inline', services, async (program, place) => {
    const job = await typedJob(program, place, await folderOf(program.skill));
    return (supervisor) => {
      let toGuest: (message: HostMessage) => void;
      let toHost: (message: unknown) => void;
      const removeHooks = loadCompiled(job.compiled);
      serveJob({ send: (message) => toHost(message), listen: (receive) => (toGuest = receive) }, async (_job, host) => {
        const module = (await import(/* @vite-ignore */ pathToFileURL(job.path).href)) as TypedModule;
        return runTyped(module, { ...job, input: structuredClone(job.input) }, host);
      });
      supervisor.start(
        { send: (message) => toGuest(structuredClone(message)), listen: (receive) => (toHost = receive) },
        job,
      );
      return async () => removeHooks();
    };
  });
}
