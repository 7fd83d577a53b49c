// Gives a program the Python packages that its skill declares. Each file's are kept apart, as on Node.
import { joinPath, parentPath, sha256, shellWord } from '@skillhelm/core';
import {
  skillPath,
  type ProcessExit,
  type ProcessOptions,
  type Program,
  type SandboxProcess,
  type SkillFiles,
} from '@skillhelm/sandbox-core';
import { neededDeclarations, startedScripts, type Declaration } from '@skillhelm/sandbox-core/declarations';
import { declaredVariable } from '@skillhelm/sandbox-core/engines';
import { guestPaths } from '../messages.ts';
import type { SessionFiles } from './files.ts';

export type Spawn = (program: Program, options?: ProcessOptions) => SandboxProcess;

export function withDeclaredPackages(spawn: Spawn, files: SessionFiles, mounted: Map<string, SkillFiles>): Spawn {
  /** By folder, why an install failed. A session tries, and asks, only once. */
  const setbacks = new Map<string, string>();

  /** Gives the folder of wheels. */
  async function install(skill: SkillFiles, { packages, from }: Declaration, start: Spawn): Promise<string> {
    const specs = packages.map((wanted) =>
      wanted.file ? joinPath(skillPath(skill), parentPath(wanted.from), wanted.spec) : wanted.spec,
    );
    const key = await sha256(JSON.stringify([specs, packages.some(({ file }) => file) && skill.digest]));
    const folder = `${guestPaths.home}/.local/declared/${key.slice(-24)}`;
    if (setbacks.has(folder) || (await files.stat(`${folder}/complete`))) return folder;

    const decoder = new TextDecoder();
    let said = '';
    const command = `pip download --quiet --dest ${folder} -- ${specs.map(shellWord).join(' ')}`;
    const { exitCode, error } = await start(
      { kind: 'shell', command, shellId: 'declared-packages' },
      { onOutput: (bytes) => void (said += decoder.decode(bytes)) },
    ).exit;
    if (exitCode === 0 && !error) await files.write(`${folder}/complete`, '');
    else if (exitCode !== null || error) {
      const reason = error?.message ?? said.replace('ERROR: ', '').trim();
      setbacks.set(folder, `The packages in ${from} of ${skill.name} are not installed. ${reason}`);
    }
    return folder;
  }

  async function provide(program: Program, start: Spawn): Promise<{ folders: string[]; notes: string[] }> {
    const folders: string[] = [];
    const notes: string[] = [];
    for (const skill of program.kind === 'shell' ? mounted.values() : [program.skill]) {
      const scripts = startedScripts(skill, program);
      if (scripts.length === 0) continue;
      const needed = await neededDeclarations(skill, scripts, program.kind === 'script' ? program.language : undefined);
      notes.push(...needed.notes);
      for (const declaration of needed.declarations) {
        if (declaration.registry !== 'python' || declaration.packages.length === 0) continue;
        folders.push(await install(skill, declaration, start));
      }
    }
    return { folders, notes: [...notes, ...folders.flatMap((folder) => setbacks.get(folder) ?? [])] };
  }

  return (program, options) => {
    if (program.kind === 'typed') return spawn(program, options);
    let current: SandboxProcess | undefined;
    let isKilled = false;
    const start: Spawn = (...args) =>
      isKilled ? { exit: Promise.resolve({ exitCode: null }), kill() {} } : (current = spawn(...args));

    async function run(): Promise<ProcessExit> {
      const providing = provide(program, start);
      options?.onWait?.(providing);
      const { folders, notes } = await providing;
      const env = { ...program.env, ...(folders.length > 0 && { [declaredVariable]: folders.join(':') }) };
      const exit = await start({ ...program, env }, options).exit;
      return notes.length > 0 ? { ...exit, notes: [...notes, ...(exit.notes ?? [])] } : exit;
    }

    return {
      exit: run(),
      kill() {
        isKilled = true;
        current?.kill();
      },
    };
  };
}
