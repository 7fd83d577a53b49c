// One Node process of the process tier, from its start to its end.
import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { constants } from 'node:os';
import { SkillhelmError } from '@skillhelm/core';
import type { Job, ProcessOptions, SessionLimits, Supervisor } from '@skillhelm/sandbox-core';
import { nodeProgram } from '../node-program.ts';
import { lineReader } from './lines.ts';
import type { Scratch } from './scratch.ts';
import { watchUsage } from './usage.ts';

export interface GuestLaunch {
  /** Node's. */
  args: readonly string[];
  env: Record<string, string>;
  cwd: string;
  stdin?: string;
  /** The guest reads descriptor 3 and writes descriptor 4, one JSON value a line. */
  job: Job;
  /** Answers each line that the guest writes to descriptor 5. */
  answer?(this: void, line: string): unknown;
}

export interface GuestHost {
  supervisor: Supervisor;
  onOutput: ProcessOptions['onOutput'];
  limits: SessionLimits;
  scratch: Scratch;
}

function cannotStart(cause: Error): SkillhelmError {
  return new SkillhelmError('SANDBOX_FAILED', `The guest could not start: ${cause.message}`, {
    remedy: cause.message.includes('E2BIG') ? 'Pass long text as stdin or in a file.' : 'Run: skillhelm doctor',
    cause,
  });
}

function readLines(stream: Socket, longest: number, onLine: (line: string) => void, onOverflow: () => void): void {
  const read = lineReader(longest, onLine, () => {
    stream.destroy();
    onOverflow();
  });
  stream.setEncoding('utf8').on('data', read);
}

/** Not `parseJson`, which would drop a message that is too deep. The supervisor ends the call over one, and says why. */
export function parseMessage(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

/** Gives the function that ends it. That resolves once its output is read, and rejects if it never started. */
export function startGuest(
  { args, env, cwd, stdin, job, answer }: GuestLaunch,
  { supervisor, onOutput, limits, scratch }: GuestHost,
): () => Promise<void> {
  const line = (wanted: unknown): 'pipe' | 'ignore' => (wanted === undefined ? 'ignore' : 'pipe');
  let child;
  try {
    // A session of its own keeps the guest away from the user's terminal.
    child = spawn(nodeProgram().path, args, {
      stdio: [line(stdin), 'pipe', 'pipe', 'pipe', 'pipe', line(answer)],
      env,
      cwd,
      detached: process.platform !== 'win32',
      windowsHide: true,
    });
  } catch (error) {
    throw cannotStart(error as Error);
  }
  if (child.pid === undefined) {
    const failure = new Promise<Error>((resolve) => child.once('error', resolve));
    supervisor.end({ exitCode: null });
    return async () => Promise.reject(cannotStart(await failure));
  }

  const sockets = child.stdio as unknown as (Socket | null)[];
  const [input, stdout, stderr, toGuest, fromGuest, requests] = sockets;
  // A broken pipe only says that the guest has ended, which its exit reports.
  for (const socket of sockets) socket?.on('error', () => {});
  input?.end(stdin ?? '');
  stdout?.on('data', (bytes: Buffer) => onOutput?.(bytes, 'stdout'));
  stderr?.on('data', (bytes: Buffer) => onOutput?.(bytes, 'stderr'));

  // Room for one file in base64, or for all output with escapes.
  const longest = Math.min(2 * (limits.artifactBytes + limits.scriptOutputBytes) + 0x200000, 2 ** 28);
  const overflow = (): void => supervisor.exceed('artifactBytes');
  function send(socket: Socket, message: unknown): void {
    // Replies that the guest leaves unread are memory that it makes the host hold.
    if (socket.writableLength > longest) supervisor.exceed('scriptMemoryBytes');
    else socket.write(`${JSON.stringify(message)}\n`);
  }
  if (requests && answer) readLines(requests, longest, (text) => send(requests, answer(text)), overflow);
  if (toGuest && fromGuest) {
    supervisor.start(
      {
        send: (message) => send(toGuest, message),
        listen: (receive) => readLines(fromGuest, longest, (text) => receive(parseMessage(text)), overflow),
      },
      job,
    );
  }

  const unguard = scratch.guard(child.pid);
  const stopWatching = watchUsage(child.pid, ({ memoryBytes }) => {
    if (memoryBytes > limits.scriptMemoryBytes) supervisor.exceed('scriptMemoryBytes');
  });
  child.once('exit', () => {
    stopWatching();
    unguard();
  });
  const gone = new Promise<void>((resolve) => {
    child.once('close', (code, signal) => {
      supervisor.end({ exitCode: code ?? 128 + constants.signals[signal ?? 'SIGKILL'] });
      resolve();
    });
  });
  return () => {
    child.kill('SIGKILL');
    return gone;
  };
}
