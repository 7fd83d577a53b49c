// A shell command starts with the working folder and the exported variables that the last one left.
import { isRecord, parseJson, toBytes } from '@skillhelm/core';
import { findOnDisk, kindOf, readFromDisk, writeToDisk } from './disk.ts';
import type { Engine, EngineJob } from './job.ts';
import { addEntry, treeFile } from './tree.ts';

/** `env` holds only what the commands changed, so none of the host's variables is stored. `null` is one that they unset. */
interface PersistentShell {
  cwd: string;
  env: Record<string, string | null>;
}

const version = 1;
// A shell sets these by itself.
const ownVariables = new Set(['PWD', 'SHLVL', '_']);

function readState({ disk, files }: EngineJob, statePath: string): unknown {
  const entry = files.get(statePath);
  try {
    if (disk) return parseJson(new TextDecoder().decode(readFromDisk(disk, statePath)));
    return entry?.kind === 'file' ? parseJson(new TextDecoder().decode(entry.read())) : undefined;
  } catch {
    // No command has changed anything yet, or one has cleared /tmp.
    return undefined;
  }
}

function writeState({ disk, files, onOutput }: EngineJob, statePath: string, state: PersistentShell): void {
  const bytes = toBytes(JSON.stringify({ version, ...state }));
  try {
    if (disk) writeToDisk(disk, statePath, bytes, 0o600);
    else addEntry(files, statePath, treeFile(bytes));
  } catch (error) {
    onOutput(toBytes(`bash: the working folder and variables were not kept: ${(error as Error).message}\n`), 'stderr');
  }
}

function isFolder({ disk, files }: EngineJob, path: string): boolean {
  const stats = disk && findOnDisk(disk, path);
  const kind = stats ? kindOf(stats) : files.get(path)?.kind;
  return path === '/' || kind === 'folder' || kind === 'link';
}

function changesOf(given: EngineJob['env'], left: EngineJob['env']): PersistentShell['env'] {
  const names = Object.keys({ ...given, ...left }).filter((name) => !ownVariables.has(name));
  return Object.fromEntries(
    names.filter((name) => given[name] !== left[name]).map((name) => [name, left[name] ?? null]),
  );
}

export async function runPersistentShell(shell: Engine, job: EngineJob, shellId?: string): Promise<number> {
  const statePath = `/tmp/.skillhelm-shell${shellId ? `-${encodeURIComponent(shellId)}` : ''}.json`;
  const stored = readState(job, statePath);
  const { cwd = job.cwd, env = {} } = isRecord(stored) && stored.version === version ? stored : {};
  const kept = { cwd: String(cwd), env: isRecord(env) ? env : {} };
  const variables = Object.entries({ ...job.env, ...kept.env }).filter(([, value]) => typeof value === 'string');
  const start = { cwd: kept.cwd, env: Object.fromEntries(variables) as EngineJob['env'] };
  if (!isFolder(job, start.cwd)) {
    job.onOutput(toBytes(`bash: ${start.cwd} is gone, so this command starts in ${job.cwd}\n`), 'stderr');
    start.cwd = job.cwd;
  }

  let end = start;
  const exitCode = await shell({ ...job, ...start, onExit: (state) => (end = state) });

  // just-bash gives OLDPWD the starting folder where Bash leaves it unset.
  const given = end.env.OLDPWD === end.cwd && end.cwd === job.cwd ? { ...job.env, OLDPWD: job.cwd } : job.env;
  const left = { cwd: end.cwd, env: changesOf(given, end.env) };
  const isNewer = isRecord(stored) && Number(stored.version) > version;
  const hasChanged =
    JSON.stringify(left) !== JSON.stringify(kept) || (stored !== undefined && !readState(job, statePath));
  if (hasChanged && !isNewer) writeState(job, statePath, left);
  return exitCode;
}
