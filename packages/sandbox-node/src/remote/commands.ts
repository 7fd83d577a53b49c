// How each kind of program starts on a remote machine.
import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { cleanRelativePath, shellWord } from '@skillhelm/core';
import { skillPath, type Job, type Program } from '@skillhelm/sandbox-core';
import { guestFiles } from '../guest-files.ts';
import { pythonArguments } from '../os/commands.ts';
import type { Mount } from '../session/paths.ts';
import { compiledSources } from '../typescript.ts';
import type { Machine } from './machine.ts';

const withGuestCode = new WeakMap<Machine, Promise<unknown>>();
const quiet = '--disable-warning=ExperimentalWarning --disable-warning=MODULE_TYPELESS_PACKAGE_JSON';
// Only the machine's own Node can say whether it has this flag.
const transform = "$(node --experimental-transform-types -e '' 2>/dev/null && echo --experimental-transform-types)";

async function placeGuestCode({ paths, write }: Machine): Promise<unknown> {
  const own = (name: string): Buffer => readFileSync(join(dirname(guestFiles.main), name));
  const files = {
    'package.json': '{"type":"module"}',
    'remote.js': own('remote.js'),
    'typed.js': own('typed.js'),
    'runtime.js': readFileSync(guestFiles.runtime),
  };
  return Promise.all(Object.entries(files).map(([name, content]) => write(`${paths.state}/${name}`, content)));
}

/** A script's command line. A typed one also gets a job, by way of files in `folder`, and starts its lines with `word`. */
export async function scriptCommand(
  program: Exclude<Program, { kind: 'shell' }>,
  { machine, skills, folder, word }: { machine: Machine; skills: Mount; folder: string; word: string },
): Promise<{ script: string; job?: Job }> {
  const name = basename(skillPath(program.skill));
  const inner = cleanRelativePath(program.path);
  const [skillFolder, path] = [`${skills.target}/${name}`, `${skills.target}/${name}/${inner}`];
  const words = (...args: string[]): string => args.map(shellWord).join(' ');

  if (program.kind === 'typed') {
    const { state, workspace } = machine.paths;
    if (!withGuestCode.has(machine)) withGuestCode.set(machine, placeGuestCode(machine));
    await withGuestCode.get(machine);
    const sources = await compiledSources(program.skill, join(skills.source, name), skillFolder);
    const compiled = Object.fromEntries(Object.entries(sources).map(([at, code]) => [at.replaceAll(sep, '/'), code]));
    const { input, operationId } = program;
    return {
      script: `node ${quiet} ${words(`${state}/remote.js`, `${state}/runtime.js`, folder, word)}`,
      // Its variables are the process's own, so that no secret is written to a file.
      job: {
        kind: 'typed',
        workspace,
        skillFolders: [skillFolder],
        env: {},
        path,
        input,
        operationId,
        compiled,
        ownLoopback: true,
      },
    };
  }

  const { language, args } = program;
  if (language === 'shell') return { script: `bash ${words(path, ...args)}` };
  if (language !== 'python')
    return { script: `node ${quiet} ${language === 'typescript' ? transform : ''} ${words(path, ...args)}` };
  const start = existsSync(join(skills.source, name, inner)) ? pythonArguments(skills, name, inner) : [path];
  return { script: `python3 ${words(...start, ...args)}` };
}
