import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import type { Job } from '@skillhelm/sandbox-core/internal';
import type { PortableJob } from '@skillhelm/sandbox-core/internal/engines';
import { guestFiles } from '../guest-files.ts';
import { findPrograms, findPython, hostNode, nodeFlags, type Interpreter } from '../interpreters.ts';
import type { Engines } from '../portable/engines.ts';
import type { Scratch } from '../processes/scratch.ts';

/** How a job starts: as a program of its own, or as a message to our guest. */
export interface Command {
  command: string[];
  env: Record<string, string>;
  /** What the interpreters need to read. */
  paths: string[];
  protocol: boolean;
}

const systemPath = '/usr/local/bin:/usr/bin:/bin:/usr/local/sbin:/usr/sbin:/sbin';
const joinPaths = (...parts: (string | undefined)[]): string => [...new Set(parts.filter(Boolean))].join(delimiter);

/** A guess, which decides only whether Python's snapshot is worth making first. */
function mentionsPython(job: PortableJob): boolean {
  if (job.kind === 'shell') return /python|\.py\b/.test(job.command);
  return existsSync(job.path) && /python|\.py\b/.test(readFileSync(job.path, 'utf8'));
}

export function createCommands(scratch: Scratch, native: boolean, engines: Engines): (job: Job) => Promise<Command> {
  const node = hostNode();
  let python: Promise<Interpreter | undefined> | undefined;
  let aliases: string | undefined;

  /** Instructions say `python`, where many systems have only `python3`. */
  function aliasFolder({ executable }: Interpreter): string[] {
    if (existsSync(join(dirname(executable), 'python'))) return [];
    if (aliases === undefined) symlinkSync(executable, join((aliases = scratch.folder()), 'python'));
    return [aliases];
  }

  function ownGuest(job: Job): Command {
    const command = [node.executable, ...nodeFlags(false), guestFiles.main, guestFiles.runtime];
    const env = { LANG: 'C.UTF-8', PATH: joinPaths(dirname(node.executable), systemPath), ...job.env };
    return { command, env, paths: [...(native ? node.paths : []), ...guestFiles.paths], protocol: true };
  }

  async function portableGuest(job: PortableJob, language: 'python' | 'shell'): Promise<Command> {
    const { setting, paths } = await engines.prepare(language, language === 'shell' && mentionsPython(job));
    const guest = ownGuest(job);
    return { ...guest, command: [...guest.command, JSON.stringify(setting)], paths: [...guest.paths, ...paths] };
  }

  return async (job) => {
    if (job.kind === 'typed') return ownGuest(job);
    const language = job.kind === 'shell' ? 'shell' : job.language;
    const isNode = language === 'javascript' || language === 'typescript';
    const found = native ? await (python ??= findPython()) : undefined;
    const [bash] = native ? [...findPrograms('bash', systemPath), ...findPrograms('bash')] : [];

    let interpreter = [node.executable, ...nodeFlags(language === 'typescript')];
    if (!isNode) {
      const executable = language === 'python' ? found?.executable : bash;
      if (executable === undefined) return portableGuest(job, language);
      interpreter = [executable];
    }

    const interpreters = [...(found ? [found] : []), node];
    const folders = interpreters.map(({ executable }) => dirname(executable));
    const alias = found ? aliasFolder(found) : [];
    // An interpreter in a system folder must not put that folder ahead of one from pyenv or nvm.
    const ownFolders = folders.filter((folder) => !systemPath.split(':').includes(folder));
    const env = {
      LANG: 'C.UTF-8',
      PYTHONUTF8: '1',
      PYTHONUNBUFFERED: '1',
      PYTHONDONTWRITEBYTECODE: '1',
      ...job.env,
      PATH: joinPaths(job.env.PATH, ...ownFolders, systemPath, ...alias),
      // Skills import their own modules as `scripts.utils` as often as they import a sibling.
      PYTHONPATH: joinPaths(job.env.PYTHONPATH, ...job.skillFolders),
    };
    return {
      command: [...interpreter, ...(job.kind === 'shell' ? ['-c', job.command] : [job.path, ...job.args])],
      env,
      paths: native ? [...interpreters.flatMap(({ paths }) => paths), ...alias] : [],
      protocol: false,
    };
  };
}
