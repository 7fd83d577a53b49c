import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { languageOf, type SkillFiles, type TypedScript } from '@skillhelm/sandbox-core';
import { nodeProgram } from './node-program.ts';
import { tasks, type Sources } from './syntax/tasks.ts';

type Results = { [Name in keyof typeof tasks]: Awaited<ReturnType<(typeof tasks)[Name]>> };

// oxc recurses natively, so some thousands of nested brackets crash its process. A file this short cannot hold them.
const longestSafeSource = 2000;
const mostFiles = 100;
const mostRemembered = 50;
const remembered = new Map<string, Promise<Sources>>();

/** Gives nothing for sources that crash the parser. */
async function runTask<Name extends keyof Results>(name: Name, sources: Sources): Promise<Results[Name]> {
  if (Object.values(sources).every(({ length }) => length <= longestSafeSource)) {
    return (await tasks[name](sources)) as Results[Name];
  }
  const entry = join(import.meta.dirname, '../dist/syntax/main.js');
  const running = promisify(execFile)(nodeProgram().path, [entry, name], {
    env: {},
    maxBuffer: 2 ** 28,
    timeout: 60_000,
  });
  running.child.stdin?.on('error', () => {}).end(JSON.stringify(sources));
  try {
    return JSON.parse((await running).stdout) as Results[Name];
  } catch (error) {
    const { signal, stderr } = error as { signal?: string; stderr?: string };
    if (signal || stderr?.includes('RangeError')) return {};
    throw error;
  }
}

export async function inspect(path: string, source: string): Promise<TypedScript | undefined> {
  return (await runTask('inspect', { [path]: source }))[path];
}

/**
 * A skill's TypeScript as JavaScript, by the path at which the guest sees each file. Compiling once here spares every
 * guest the start of Node's own type stripper, which takes as long as the start of Node.
 */
export async function compiledSources(skill: SkillFiles, folder: string, seenAt: string): Promise<Sources> {
  const paths = skill.files.filter((path) => languageOf(path) === 'typescript' && !path.endsWith('.cts'));
  if (paths.length === 0) return {};
  const read = (path: string): [string, string] => [path, readFileSync(join(folder, path), 'utf8')];
  const compiled =
    remembered.get(skill.digest) ?? runTask('compile', Object.fromEntries(paths.slice(0, mostFiles).map(read)));
  if (remembered.size === mostRemembered) remembered.clear();
  remembered.set(skill.digest, compiled);
  compiled.catch(() => remembered.delete(skill.digest));
  return Object.fromEntries(Object.entries(await compiled).map(([path, code]) => [join(seenAt, path), code]));
}
