// One remote machine, by way of the methods that every AI SDK sandbox session has.
import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { isSkillhelmError, shellWord, SkillhelmError, toErrorInfo } from '@skillhelm/core';
import type { RemoteMachine, RemoteSandboxOptions } from './options.ts';

/** The folders of a machine. All but `temporary` are in the option `folder`. */
export type MachinePaths = Record<'workspace' | 'home' | 'temporary' | 'skills' | 'state', string>;

export function machinePaths(folder: string): MachinePaths {
  const [workspace, home, skills] = [`${folder}/workspace`, `${folder}/home`, `${folder}/skills`];
  return { workspace, home, skills, state: `${folder}/state`, temporary: '/tmp' };
}

/** Its methods throw an error that `isLost` knows when the machine does not answer, or is no longer the one set up. */
export interface Machine {
  id: string;
  paths: MachinePaths;
  /** It has GNU find, tar and coreutils, so that files are listed and moved in bulk. */
  hasGnuTools: boolean;
  /** What was in `/tmp` before we came. */
  othersFiles: Set<string>;
  /** Runs a script that does no harm if it runs twice. */
  run(this: void, script: string): Promise<{ exitCode: number; stdout: string; stderr: string }>;
  /** Gives nothing for a missing file, and stops after `most` bytes. */
  read(this: void, path: string, most: number): Promise<Buffer | undefined>;
  write(this: void, path: string, content: string | Uint8Array): Promise<void>;
  spawn: RemoteMachine['spawn'];
  release(): Promise<void>;
}

/** Every process that we start inherits this variable, which is how they are found again. */
export const tagVariable = 'SKILLHELM_CALL';

/** A script that prints the ids of the processes whose tag starts with this. */
export const taggedProcesses = (prefix: string): string =>
  `grep -lz ${shellWord(`^${tagVariable}=${prefix}`)} /proc/[0-9]*/environ 2>/dev/null | cut -d / -f 3`;

/** Kills the tagged processes, and then looks again, since one may have forked meanwhile. */
export const killTagged = (prefix: string): string =>
  `for turn in 1 2 3 4 5; do ids=$(${taggedProcesses(prefix)}); [ -n "$ids" ] || break; kill -9 $ids 2>/dev/null; done`;

const patienceMilliseconds = 300_000;
const retryDelays = [100, 1000];
const longestInlineScript = 30_000;
const notOurs = 97;
const inUse = new WeakSet<object>();

export function machineLost(cause: unknown): SkillhelmError {
  return new SkillhelmError('SANDBOX_LOST', `The remote machine was lost: ${toErrorInfo(cause).message}`, {
    remedy: 'The next call starts another, with the files as they were before this one.',
    cause,
  });
}

export const isLost = (error: unknown): error is SkillhelmError =>
  isSkillhelmError(error) && error.code === 'SANDBOX_LOST';

/** A provider that ignores the signal must not hold the run either. */
async function patiently<Result>(request: (abortSignal: AbortSignal) => PromiseLike<Result>): Promise<Result> {
  const controller = new AbortController();
  const { promise: late, reject } = Promise.withResolvers<never>();
  const timer = setTimeout(() => {
    controller.abort(new Error('It did not answer.'));
    reject(controller.signal.reason);
  }, patienceMilliseconds);
  try {
    return await Promise.race([request(controller.signal), late]);
  } finally {
    clearTimeout(timer);
  }
}

/** One failed request is more likely the network's fault than the machine's. */
async function withRetries<Result>(request: (abortSignal: AbortSignal) => PromiseLike<Result>): Promise<Result> {
  for (let attempt = 0; ; attempt++) {
    const started = Date.now();
    try {
      return await patiently(request);
    } catch (error) {
      const wait = retryDelays[attempt];
      if (wait === undefined || Date.now() - started >= patienceMilliseconds) throw machineLost(error);
      await delay(wait);
    }
  }
}

function unavailable(reason: string, remedy: string, cause?: unknown): SkillhelmError {
  return new SkillhelmError('SANDBOX_UNAVAILABLE', `The remote sandbox cannot start: ${reason}`, { remedy, cause });
}

async function create(options: RemoteSandboxOptions): Promise<RemoteMachine> {
  let remote: RemoteMachine;
  try {
    remote = await options.create();
  } catch (error) {
    throw unavailable(toErrorInfo(error).message, "Check the provider's credentials and quota.", error);
  }
  if (typeof remote?.spawn !== 'function' || inUse.has(remote)) {
    throw unavailable('create() gave no new sandbox session.', 'Have it make a new one each time: runs share nothing.');
  }
  inUse.add(remote);
  return remote;
}

/** Makes a machine, with our folders on it empty. */
export async function startMachine(options: RemoteSandboxOptions, paths: MachinePaths): Promise<Machine> {
  const remote = await create(options);
  const id = randomUUID();
  const ours = [paths.workspace, paths.home, paths.skills, paths.state].map(shellWord).join(' ');
  const marker = shellWord(`${paths.state}/${id}`);
  let scripts = 0;

  const write: Machine['write'] = (path, content) =>
    withRetries((abortSignal) => remote.writeBinaryFile({ path, content: Buffer.from(content), abortSignal }));

  async function run(script: string): ReturnType<Machine['run']> {
    const file = `${paths.state}/script-${++scripts}`;
    if (script.length > longestInlineScript) await write(file, script);
    // A provider may answer from a blank machine, on which every file would seem to have been removed.
    const command = `[ -f ${marker} ] || exit ${notOurs}\n${script.length > longestInlineScript ? `. ${shellWord(file)}` : script}`;
    const result = await withRetries((abortSignal) => remote.run({ command, abortSignal }));
    if (result.exitCode === notOurs) throw machineLost(new Error('Its files are gone.'));
    return result;
  }

  async function release(): Promise<void> {
    const destroy = options.destroy?.bind(options, remote) ?? (remote.destroy ?? remote.stop)?.bind(remote);
    const command = `${killTagged(id)}; rm -rf ${ours}`;
    await patiently((abortSignal) => remote.run({ command, abortSignal })).catch(() => {});
    await patiently(async () => destroy?.()).catch(() => {});
    inUse.delete(remote);
  }

  const probe = `find / -maxdepth 0 -readable -printf '' && tar --version | grep GNU && sha256sum -z ${marker}`;
  const command = `rm -rf ${ours} && mkdir -p ${ours} /tmp && : > ${marker} && sha256sum ${marker} >/dev/null &&
    find ${marker} -maxdepth 0 >/dev/null && mapfile -d '' -t none < ${marker} || exit 1
    if { ${probe}; } >/dev/null 2>&1; then echo gnu; else echo plain; fi; ls -A /tmp`;
  const { exitCode, stdout, stderr } = await withRetries((abortSignal) => remote.run({ command, abortSignal })).catch(
    (error: Error) => ({ exitCode: 1, stdout: '', stderr: toErrorInfo(error.cause).message }),
  );
  if (exitCode !== 0) {
    await release();
    throw unavailable(
      stderr.trim(),
      'It needs Bash 4.4, find, sha256sum, and an option folder that its user may write to.',
    );
  }
  const [tools, ...names] = stdout.split('\n');

  return {
    id,
    paths,
    hasGnuTools: tools === 'gnu',
    othersFiles: new Set(names),
    run,
    write,
    read: (path, most) =>
      withRetries(async (abortSignal) => {
        const stream = await remote.readFile({ path, abortSignal });
        const chunks: Uint8Array[] = [];
        let length = 0;
        for await (const chunk of stream ?? []) {
          chunks.push(chunk);
          if ((length += chunk.length) >= most) break;
        }
        return stream ? Buffer.concat(chunks).subarray(0, most) : undefined;
      }),
    spawn: (request) => remote.spawn(request),
    release,
  };
}
