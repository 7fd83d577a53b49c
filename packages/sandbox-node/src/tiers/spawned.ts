import { mkdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { skillsOf, supervise, type Job } from '@skillhelm/sandbox-core/internal';
import type { Program, Sandbox, ScriptCall, ScriptOutcome } from '@skillhelm/sandbox-core';
import { createEngines } from '../portable/engines.ts';
import { startGuest, type GuestProcess } from '../processes/guest-process.ts';
import type { Scratch } from '../processes/scratch.ts';
import { createSpares } from '../processes/spares.ts';
import { createStreams } from '../processes/streams.ts';
import { cleanShellScript, leadsOutside, locateSkill, skillFolders } from '../skill-folders.ts';
import { inspect } from '../typescript.ts';
import type { Stage } from '../workspace/stage.ts';
import { relativeInside, removeTree } from '../workspace/tree.ts';
import type { Boundary, GuestSpec } from './boundary.ts';
import { createCalls } from './calls.ts';
import { createCommands } from './commands.ts';
import { jobFor, movePaths } from './jobs.ts';
import { stageFor, workspaceRoot } from './staging.ts';

const noResult = {
  code: 'SCRIPT_FAILED',
  message: 'The script exited before its run() returned.',
  remedy: 'Read its stderr. A typed script returns or throws, and does not call process.exit().',
};

function needsCleaning(program: Program, folder: string): boolean {
  if (program.kind !== 'script' || program.language !== 'shell') return false;
  const bytes = readFileSync(join(folder, program.path));
  return cleanShellScript(bytes).length !== bytes.length;
}

function hasSucceeded(job: Job, { value, exitCode }: Pick<ScriptOutcome, 'value' | 'exitCode'>): boolean {
  return job.kind === 'typed' ? value !== undefined : exitCode === 0;
}

/** A mount holds on to a folder, not to its path, so a folder that was replaced needs another guest. */
function spareKey(spec: GuestSpec): string {
  const folders = [spec.workspace, ...spec.readOnly].map(({ source }) => statSync(source).ino);
  return JSON.stringify([spec, folders]);
}

/** The tiers that give each call a process of its own. `spares` is how many guests may wait, started ahead. */
export function spawnedSandbox(
  boundary: Boundary,
  scratch: Scratch,
  options: { spares: number; cacheFolder: string },
): Sandbox {
  const calls = createCalls();
  const spares = createSpares(options.spares, calls.leave);
  const services = { scratch, streams: createStreams(scratch) };
  const folderOf = skillFolders(scratch);
  const engines = createEngines(scratch, { cacheFolder: options.cacheFolder, mounts: boundary.mounts });
  const commandFor = createCommands(scratch, boundary.native, engines);

  async function runStaged(call: ScriptCall, root: string | undefined, stage: Stage): Promise<ScriptOutcome> {
    const { program, limits } = call;
    const needsCopy = (folder: string): boolean =>
      needsCleaning(program, folder) ||
      (!boundary.mounts &&
        (leadsOutside(folder) || (root !== undefined && relativeInside(folder, root) !== undefined)));
    const skills = await Promise.all(skillsOf(program).map((skill) => folderOf(skill, needsCopy)));
    for (const { source, target } of boundary.mounts ? skills : []) {
      // A workspace inside a skill is mounted on the skill's copy, which has no empty folders.
      const inner = source === target ? undefined : relativeInside(target, stage.view.target);
      if (inner) mkdirSync(join(source, inner), { recursive: true });
    }
    const job = await jobFor(call, stage.view, skills, boundary.mounts ? 'target' : 'source');
    const { command, env, paths, protocol } = await commandFor(job);

    const shared = [...new Set([...paths, ...(call.mounts ?? [])])].map((path) => ({ source: path, target: path }));
    const network = protocol ? undefined : call.network;
    const spec: GuestSpec = { command, env, limits, network, workspace: stage.view, readOnly: [...shared, ...skills] };
    const input = protocol ? { protocol } : { protocol, stdin: job.kind === 'typed' ? undefined : job.stdin };
    const start = async (): Promise<GuestProcess> => startGuest(await boundary.launch(spec), input, services);
    // A staged workspace is made for one call, so only a guest in a direct one can start ahead.
    const key = protocol && stage.direct ? spareKey(spec) : undefined;
    const guest = (key === undefined ? undefined : spares.take(key)) ?? (await start());

    const supervisor = supervise(call);
    const channel = guest.attach(supervisor, limits);
    if (protocol) supervisor.start(channel, job);
    await supervisor.ended;
    const stopped = guest.stop();
    // Such a guest has sent all its output, and nothing has to be carried back, so the caller need not wait for its end.
    if (key !== undefined && !call.signal?.aborted && hasSucceeded(job, supervisor.outcome())) calls.leave(stopped);
    else await stopped;

    const outcome = supervisor.outcome();
    const changes = await stage.collect();
    if (key !== undefined) spares.prepare(key, start);
    if (job.kind === 'typed' && outcome.value === undefined) outcome.error ??= noResult;
    const restore = (text: string): string =>
      boundary.mounts ? text : movePaths(text, [stage.view, ...skills], 'source', 'target');
    return { ...outcome, stdout: restore(outcome.stdout), stderr: restore(outcome.stderr), changes };
  }

  async function run(call: ScriptCall): Promise<ScriptOutcome> {
    const folders: string[] = [];
    const folder = (): string => folders[folders.push(scratch.folder()) - 1] as string;
    try {
      const root = workspaceRoot(call);
      return await runStaged(call, root, await stageFor(call, root, folder, { ...options, boundary, scratch }));
    } finally {
      folders.forEach(removeTree);
    }
  }

  return {
    isolation: boundary.isolation,
    runs: ['script', 'typed', 'shell'],
    locate: locateSkill,
    inspect,
    run: (call) => calls.run(call, run),
    async close() {
      engines.close();
      spares.close();
      await calls.close();
      await boundary.close?.();
      await scratch.close();
    },
  };
}
