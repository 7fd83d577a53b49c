// A session in the tiers that have no mounts. Each program gets a guest of its own, and only files last between them.
import { basename, join } from 'node:path';
import { cleanRelativePath } from '@skillhelm/core';
import {
  skillPath,
  supervise,
  type Enforcement,
  type Job,
  type ProcessExit,
  type ProcessOptions,
  type Program,
  type SkillFiles,
  type Supervisor,
} from '@skillhelm/sandbox-core';
import { backgroundNotes } from '@skillhelm/sandbox-core/engines';
import type { BackendSession, SandboxServices, SessionPlace } from '../session/backend.ts';
import { watchDisk } from '../session/disk.ts';
import type { Mount } from '../session/paths.ts';
import { compiledSources } from '../typescript.ts';
import { viewFiles } from './files.ts';
import { guestOutput } from './guest-output.ts';
import { guestPaths, layoutOf, type Layout } from './layout.ts';

/** Starts a guest, and gives the function that ends it and waits until it is gone. */
export type StartGuest = (supervisor: Supervisor, onOutput: ProcessOptions['onOutput']) => () => Promise<unknown>;

/** Does all that takes time before a guest starts. It holds on to nothing, since a kill abandons it. */
export type PrepareGuest = (program: Program, layout: Layout, options: ProcessOptions) => Promise<StartGuest>;

const noResult = {
  code: 'SCRIPT_FAILED',
  message: 'The script exited before its run() returned.',
  remedy: 'Read its stderr. A typed script returns or throws, and does not call process.exit().',
};

export const hostSkillFolder = ({ skills }: SessionPlace, skill: SkillFiles): string =>
  join(skills, basename(skillPath(skill)));

/** `folder` is where the skill is on the host, since Node loads it from there. */
export async function typedJob(
  { skill, path, input, operationId, env }: Extract<Program, { kind: 'typed' }>,
  place: SessionPlace,
  folder: string,
): Promise<Extract<Job, { kind: 'typed' }>> {
  return {
    kind: 'typed',
    workspace: place.root,
    skillFolders: [folder],
    env: { ...env },
    path: join(folder, cleanRelativePath(path)),
    input,
    operationId,
    compiled: await compiledSources(skill, folder, folder),
  };
}

export function viewSession(
  place: SessionPlace,
  services: SandboxServices,
  { enforced, prepare }: { enforced: Enforcement; prepare: PrepareGuest },
): BackendSession {
  const running = new Map<Supervisor, Promise<unknown>>();
  let latest: Promise<Layout> | undefined;
  let stopWatching: (() => void) | undefined;

  function renewLayout(): Promise<Layout> {
    const layout = (latest = layoutOf(place));
    layout.catch(() => latest === layout && (latest = undefined));
    return layout;
  }

  const paths = guestPaths(place);
  const folders: Mount[] = [
    { source: place.root, target: paths.workspace },
    { source: place.home, target: paths.home },
    { source: place.temporary, target: paths.temporary },
    { source: place.skills, target: '/skills' },
  ];

  async function isHidden(path: string): Promise<boolean> {
    if (!path.startsWith(`${paths.workspace}/`)) return false;
    return (await place.guard?.access(path.slice(paths.workspace.length + 1))) === 'hidden';
  }

  return {
    enforced,
    paths,
    files: viewFiles(() => latest ?? renewLayout(), isHidden),
    spawn(program, options = {}) {
      stopWatching ??= watchDisk(place, () => running.forEach((_exit, each) => each.exceed('diskBytes')));
      // The engines know only the guest's paths, so their output passes as it is.
      const isNode = program.kind === 'typed' || (program.kind === 'script' && program.language.endsWith('script'));
      const output = guestOutput(isNode ? folders : [], options.onOutput);
      const supervisor = supervise(place.limits, { ...options, onOutput: output.write });

      async function run(): Promise<ProcessExit> {
        // The guard is never left at work, since the caller sweeps as soon as this ends.
        const preparing = prepare(program, await renewLayout(), options);
        const start = await Promise.race([supervisor.ended.then(() => undefined), preparing]);
        const stop = start?.(supervisor, output.write);
        const exit = await supervisor.ended;
        await stop?.();
        const notes = program.kind === 'shell' ? backgroundNotes(program.command) : [];
        const lacksResult = program.kind === 'typed' && exit.exitCode !== null && exit.value === undefined;
        return output.finish({ ...(lacksResult && { error: noResult }), ...exit, ...(notes.length > 0 && { notes }) });
      }

      const exit = run().finally(() => {
        running.delete(supervisor);
        // The program may have moved what the rules name.
        if (running.size === 0) latest = undefined;
      });
      running.set(supervisor, exit);
      return { exit, kill: () => supervisor.end({ exitCode: null }) };
    },
    async close() {
      stopWatching?.();
      for (const supervisor of running.keys()) supervisor.end({ exitCode: null });
      await Promise.allSettled([...running.values(), latest]);
    },
  };
}
