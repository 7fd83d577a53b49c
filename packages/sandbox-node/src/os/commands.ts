// How each kind of program starts in a guest that has the machine's own interpreters.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, posix } from 'node:path';
import { cleanRelativePath } from '@skillhelm/core';
import { skillPath, type Job, type Program } from '@skillhelm/sandbox-core';
import { guestFiles } from '../guest-files.ts';
import type { SpawnRequest } from '../guest/agent/messages.ts';
import type { PortableSetting } from '../guest/portable.ts';
import { nodeFlags, nodeProgram } from '../node-program.ts';
import type { Mount } from '../session/paths.ts';
import { compiledSources } from '../typescript.ts';

/** The environment that a program finds in a guest. */
export interface GuestEnvironment {
  env: Record<string, string>;
  workspace: string;
  /** The workspace on the host. */
  root: string;
  /** `target` is where the guest really has it. */
  skills: Mount;
  ownLoopback: boolean;
  /** How it starts Node and our guest, where that is not as the host does. */
  own?: { node(this: void, typescript: boolean): string[]; main: string; runtime: string };
  /** For a machine that lacks this language. */
  engine(language: 'python' | 'shell'): PortableSetting | undefined;
  /** Turns the paths that a model knows into those that the guest has. */
  translate(this: void, text: string): string;
}

/** With a `job`, the program is our guest, which gets it as a message. */
export type Command = SpawnRequest & { job?: Job };

const runAsModule =
  'import runpy, sys; name = sys.argv.pop(1); sys.path[:1] = [sys.argv.pop(1), sys.argv.pop(1)]; runpy.run_module(name, run_name="__main__", alter_sys=True)';

const asOnHost = { ...guestFiles, node: (typescript: boolean) => [nodeProgram().path, ...nodeFlags(typescript)] };

// A guest's paths are POSIX paths, also in a container on Windows.
const joinPaths = (...parts: (string | undefined)[]): string =>
  [...new Set(parts.filter(Boolean))].join(posix.delimiter);

/** Python's arguments for a script. One with relative imports runs only as a module of its package. */
export function pythonArguments(skills: Mount, name: string, path: string): string[] {
  const source = readFileSync(join(skills.source, name, path), 'utf8');
  const levels = Array.from(
    source.matchAll(/^[ \t]*from[ \t]+(\.+)[\w.]*[ \t]+import\b/gm),
    ([, dots = '']) => dots.length,
  );
  const file = posix.join(skills.target, name, path);
  if (levels.length === 0 || !/^[^.]+\.py$/.test(path)) return [file];
  const parts = path.slice(0, -'.py'.length).split('/');
  const reachesTop = Math.max(...levels) >= parts.length;
  const [root, module] = reachesTop ? [skills.target, [name, ...parts]] : [posix.join(skills.target, name), parts];
  return ['-c', runAsModule, module.join('.'), root, posix.dirname(file)];
}

/** For `python -m scripts.pack` or `from scripts.pack import …` in a command: the one skill that has such a module. */
function skillWithModules(command: string, names: readonly string[], { skills, root }: GuestEnvironment): string[] {
  const modules = Array.from(command.matchAll(/(?:\s-m|\bfrom|\bimport)\s+(\w+(?:\.\w+)+)/g), ([, name = '']) =>
    name.replaceAll('.', '/'),
  );
  const has = (folder: string, module: string): boolean =>
    [`${module}.py`, module].some((path) => existsSync(join(folder, path)));
  const wanted = modules.filter((module) => !has(root, module));
  const owners = names.filter((name) => wanted.some((module) => has(join(skills.source, name), module)));
  return owners.length === 1 ? owners.map((name) => posix.join(skills.target, name)) : [];
}

export async function commandFor(program: Program, around: GuestEnvironment): Promise<Command> {
  const { workspace, skills, translate, own = asOnHost } = around;
  const names = program.kind === 'shell' ? readdirSync(skills.source) : [basename(skillPath(program.skill))];
  const skillFolders = names.map((name) => posix.join(skills.target, name));
  const given = program.env ?? {};
  const { PATH, NODE_PATH, PYTHONPATH, ...others } = given;
  const imported = program.kind === 'shell' ? skillWithModules(program.command, names, around) : [];
  const added = Object.entries({ PATH, NODE_PATH, PYTHONPATH: joinPaths(PYTHONPATH, ...imported) });
  const searchPaths = Object.fromEntries(added.filter(([, folders]) => folders)) as Record<string, string>;
  // The installer keeps the files that a plugin's skills share in this folder of each.
  const plugin = names.find((name) => existsSync(join(skills.source, name, '_plugin')));
  const base = {
    ...around.env,
    SKILLHELM_SKILLS: skills.target,
    ...(plugin && { CLAUDE_PLUGIN_ROOT: posix.join(skills.target, plugin, '_plugin') }),
    ...others,
  } as Record<string, string>;
  const env = { ...base };
  for (const [name, folders] of Object.entries(searchPaths)) env[name] = joinPaths(folders, base[name]);
  const common = { env, cwd: workspace };
  const setting = { workspace, skillFolders, env: given };

  function ownGuest(job: Job, engine?: PortableSetting): Command {
    const command = [...own.node(false), own.main, own.runtime];
    return { ...common, command: engine ? [...command, JSON.stringify(engine)] : command, protocol: true, job };
  }

  if (program.kind === 'shell') {
    const { stdin, shellId } = program;
    const [command, engine] = [translate(program.command), around.engine('shell')];
    return engine
      ? ownGuest({ ...setting, kind: 'shell', command, stdin, shellId }, engine)
      : {
          ...common,
          env: base,
          searchPaths,
          unsaved: Object.keys(others),
          command: ['bash'],
          shell: command,
          shellId,
          stdin,
        };
  }

  const name = names[0] as string;
  const inner = cleanRelativePath(program.path);
  const path = posix.join(skills.target, name, inner);
  if (program.kind === 'typed') {
    const { input, operationId, skill } = program;
    const compiled = await compiledSources(skill, join(skills.source, name), posix.join(skills.target, name));
    return ownGuest({ ...setting, kind: 'typed', path, input, operationId, compiled, ownLoopback: around.ownLoopback });
  }

  const { language, stdin } = program;
  const args = program.args.map(translate);
  if (language === 'javascript' || language === 'typescript') {
    return { ...common, stdin, command: [...own.node(language === 'typescript'), path, ...args] };
  }
  const engine = around.engine(language);
  if (engine) return ownGuest({ ...setting, kind: 'script', path, language, args, stdin }, engine);
  const isThere = existsSync(join(skills.source, name, inner));
  const command =
    language === 'shell' ? ['bash', path] : ['python', ...(isThere ? pythonArguments(skills, name, inner) : [path])];
  return { ...common, stdin, command: [...command, ...args] };
}
