import { fromBase64, toBase64, toBytes } from '@skillhelm/core';
import type { Host } from '../guest.ts';
import type { Job } from '../protocol.ts';
import { wheelsThrough } from '../wheels/channel.ts';
import { programsFolder } from '../wheels/places.ts';
import type { Disk } from './disk.ts';
import type { Engine, EngineJob } from './job.ts';
import { runPersistentShell } from './persistent-shell.ts';
import { addEntry, type FileTree } from './tree.ts';

/** A job that an engine can do. */
export type PortableJob = Extract<Job, { kind: 'script' | 'shell' }>;

export interface PortableGuest {
  host: Host;
  /** Copies of the skills, the workspace, `/tmp`, `/home/guest` and whatever else the script may read. */
  files?: FileTree;
  /** The real folders, in place of `files`. */
  disk?: Disk;
  /** Folders besides the skills that cannot be changed. */
  readOnly?: readonly string[];
  python: Engine;
  shell: Engine;
}

const home = '/home/guest';
const temporary = '/tmp';

interface BrokerReply {
  url: string;
  status: number;
  statusText?: string;
  headers: [string, string][];
  base64: string;
}

function fetchThrough(host: Host): EngineJob['fetch'] {
  return async ({ url, method, headers, body = new Uint8Array() }) => {
    const request = { url, method, redirect: 'follow', headers: Object.entries(headers), base64: toBase64(body) };
    const { base64, statusText = '', ...reply } = (await host.request('fetch', request)) as unknown as BrokerReply;
    return { ...reply, statusText, headers: Object.fromEntries(reply.headers), body: fromBase64(base64) };
  };
}

function environmentOf({ env, skillFolders }: PortableJob): Record<string, string> {
  // Skills import their own modules as `scripts.utils` as often as they import a sibling.
  const PYTHONPATH = [env.PYTHONPATH, ...skillFolders].filter(Boolean).join(':');
  const PATH = `/usr/bin:/bin:${programsFolder}`;
  return { LANG: 'C.UTF-8', ...env, PATH, HOME: home, TMPDIR: temporary, PYTHONPATH };
}

/** Does a guest's job with the portable engines. Its changes are then in `files`, or on the disk. */
export async function runPortableJob(
  job: PortableJob,
  { host, files = new Map(), disk, readOnly = [], python, shell }: PortableGuest,
): Promise<{ exitCode: number }> {
  if (!disk) for (const folder of [job.workspace, home, temporary]) addEntry(files, folder, { kind: 'folder' });
  const run: EngineJob = {
    args: job.kind === 'shell' ? ['-c', job.command] : [job.path, ...job.args],
    cwd: job.workspace,
    env: environmentOf(job),
    stdin: toBytes(job.stdin ?? ''),
    files,
    disk,
    readOnly: [...job.skillFolders, ...readOnly],
    onOutput: (bytes, stream) => host.write(bytes, stream),
    fetch: fetchThrough(host),
    wheels: wheelsThrough(host),
  };
  const engine = job.kind === 'script' && job.language === 'python' ? python : shell;
  const exitCode = await (job.kind === 'shell' ? runPersistentShell(shell, run, job.shellId) : engine(run));
  return { exitCode };
}
