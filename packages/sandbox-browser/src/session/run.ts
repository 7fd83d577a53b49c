import { isRecord, SkillhelmError } from '@skillhelm/core';
import {
  skillPath,
  supervise,
  type Job,
  type ProcessExit,
  type ProcessOptions,
  type Program,
  type SandboxProcess,
  type SessionLimits,
} from '@skillhelm/sandbox-core';
import { backgroundNotes } from '@skillhelm/sandbox-core/engines';
import type { Guest, Guests } from '../guests.ts';
import { guestPaths, type EngineName } from '../messages.ts';
import { copyFiles } from './copies.ts';
import { writableFolders, type SessionFiles } from './files.ts';
import { saveChanges } from './save.ts';
import { readModule } from './skills.ts';

export interface SessionParts {
  guests: Guests;
  files: SessionFiles;
  limits: SessionLimits;
}

function engineFor(program: Program): EngineName | undefined {
  if (program.kind === 'shell') return /python|\.py\b/.test(program.command) ? 'pythonShell' : 'shell';
  if (program.kind === 'typed') return /\.m?ts$/.test(program.path) ? 'typescript' : undefined;
  if (program.language === 'python' || program.language === 'shell') return program.language;
  throw new SkillhelmError('SCRIPT_UNSUPPORTED', `${program.path} is a script for Node, which a browser cannot run.`, {
    remedy: 'Make it a typed script, which exports run(input, context), or run it on Node.',
  });
}

function jobFor(program: Program, files: SessionFiles): Job {
  const mounted = [...files.mounts.keys()].filter((folder) => !writableFolders.includes(folder));
  const setting = { workspace: guestPaths.workspace, skillFolders: mounted, env: { ...program.env } };
  if (program.kind === 'shell')
    return { ...setting, kind: 'shell', command: program.command, stdin: program.stdin, shellId: program.shellId };
  const { skill, ...work } = program;
  const own = skillPath(skill);
  // Python takes the first skill that has a module, so a script's own comes first.
  return { ...work, ...setting, skillFolders: [...new Set([own, ...mounted])], path: `${own}/${work.path}` };
}

/** Runs a program in a worker of its own. */
export function startProgram(
  { guests, files, limits }: SessionParts,
  program: Program,
  options: ProcessOptions = {},
): SandboxProcess {
  const supervisor = supervise(limits, options);
  const kill = (): void => supervisor.end({ exitCode: null });
  let claimedChanges: unknown;
  let failure: unknown;

  function fail(error: unknown): void {
    failure = error;
    kill();
  }

  function begin(guest: Guest): void {
    guest.supply(
      program.kind === 'typed'
        ? { module: (path) => readModule(files, skillPath(program.skill), path) }
        : { files: () => copyFiles(files), save: async (changes) => void (claimedChanges = changes) },
    );
    guest.onLoading((load) => options.onWait?.(load));
    void guest.failure.then(fail);
    guest.send({ type: 'limitMemory', bytes: limits.scriptMemoryBytes });
    const listen: Guest['listen'] = (receive) =>
      guest.listen((message) =>
        isRecord(message) && message.type === 'outOfMemory' ? supervisor.exceed('scriptMemoryBytes') : receive(message),
      );
    supervisor.start({ send: guest.send, listen }, jobFor(program, files));
    void supervisor.ended.then(guest.end);
  }

  async function run(): Promise<ProcessExit> {
    const taking = guests.take(engineFor(program));
    options.onWait?.(taking);
    taking.then(begin).catch(fail);
    const exit = await supervisor.ended;
    if (failure) throw failure;

    const saved = await saveChanges(files, claimedChanges, limits);
    const notes = [...(program.kind === 'shell' ? backgroundNotes(program.command) : []), ...(saved.notes ?? [])];
    if (program.kind !== 'typed' && claimedChanges === undefined) {
      notes.push('It did not run to its end, so none of its changes to files were saved.');
    }
    return { ...saved, ...exit, ...(notes.length > 0 && { notes }) };
  }

  return { exit: run(), kill };
}
