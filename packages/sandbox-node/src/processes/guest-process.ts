import { spawn, type ChildProcess } from 'node:child_process';
import { closeSync } from 'node:fs';
import type { Socket } from 'node:net';
import { constants } from 'node:os';
import { SkillhelmError } from '@skillhelm/core';
import type { ScriptLimits } from '@skillhelm/sandbox-core';
import type { Channel, HostMessage, Supervisor } from '@skillhelm/sandbox-core/internal';
import type { Scratch } from './scratch.ts';
import type { Streams } from './streams.ts';
import { watchUsage } from './usage.ts';

/** A command that is already wrapped in its boundary. */
export interface Launch {
  command: readonly string[];
  env: Record<string, string>;
  cwd: string;
  /** It writes bubblewrap's JSON about the first process of its namespace to descriptor 5. */
  reportsInit?: boolean;
  /** How many of its processes belong to the boundary, and so do not count against the script. */
  ownProcesses?: number;
  /** Called once its processes have ended. */
  release?(): void | Promise<void>;
}

/** A guest that speaks the protocol reads descriptor 3 and writes descriptor 4, one JSON value a line. */
export type GuestInput = { protocol: true } | { protocol: false; stdin?: string };

export interface GuestProcess {
  /** Sends its output, messages, exit and use of resources to a supervisor. Gives the line to the guest. */
  attach(supervisor: Supervisor, limits: ScriptLimits): Channel<HostMessage>;
  isAlive(): boolean;
  /** Whether it keeps the host from exiting. */
  hold(held: boolean): void;
  /** Ends the whole tree. Resolves when it is gone and its output is read. */
  stop(): Promise<void>;
}

// Only a process that left the tree, which takes a boundary without a namespace, keeps a pipe open for this long.
const drainMilliseconds = 2000;

function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It has ended by itself.
  }
}

function cannotStart(reason: string, cause?: unknown): SkillhelmError {
  const tooLong = reason.includes('E2BIG');
  return new SkillhelmError('SANDBOX_FAILED', `The guest could not start: ${reason}`, {
    remedy: tooLong ? 'Pass long text as stdin or in a file.' : 'Run: skillhelm doctor',
    cause,
  });
}

function readLines(stream: Socket, longest: number, onLine: (line: string) => void, onOverflow: () => void): void {
  let pending = '';
  stream.setEncoding('utf8').on('data', (chunk: string) => {
    const parts = chunk.split('\n');
    const unfinished = parts.pop() ?? '';
    for (const part of parts) {
      onLine(pending + part);
      pending = '';
    }
    pending += unfinished;
    if (pending.length <= longest) return;
    stream.destroy();
    onOverflow();
  });
}

/** Not `parseJson`, which would drop a message that is too deep. The supervisor ends the call over one, and says why. */
function parseMessage(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

export async function startGuest(
  launch: Launch,
  input: GuestInput,
  { scratch, streams }: { scratch: Scratch; streams: Streams },
): Promise<GuestProcess> {
  const posix = process.platform !== 'win32';
  const pipes = posix && !input.protocol ? [await streams.output(), await streams.output()] : [];
  const stdin = !input.protocol && input.stdin !== undefined ? streams.input(input.stdin) : 'ignore';
  const line = input.protocol ? 'pipe' : 'ignore';
  const [program = '', ...args] = launch.command;
  let child: ChildProcess;
  try {
    const [out = 'pipe', err = 'pipe'] = pipes.map(({ descriptor }): number | 'pipe' => descriptor);
    // A session of its own also keeps the guest away from the user's terminal.
    child = spawn(program, args, {
      stdio: [stdin, out, err, line, line, launch.reportsInit ? 'pipe' : 'ignore'],
      env: launch.env,
      cwd: launch.cwd,
      detached: posix,
      windowsHide: true,
    });
    if (child.pid === undefined) await new Promise((_resolve, reject) => child.once('error', reject));
  } catch (error) {
    for (const { reader } of pipes) reader.destroy();
    await launch.release?.();
    throw cannotStart((error as Error).message, error);
  } finally {
    for (const { descriptor } of pipes) closeSync(descriptor);
    if (stdin !== 'ignore') closeSync(stdin);
  }

  const pid = child.pid as number;
  const unguard = scratch.guard(pid);
  const [, ownOut, ownErr, toGuest, fromGuest, info] = child.stdio as unknown as (Socket | null)[];
  const stdout = pipes[0]?.reader ?? (ownOut as Socket);
  const stderr = pipes[1]?.reader ?? (ownErr as Socket);
  const sockets = [stdout, stderr, toGuest, fromGuest, info].filter(
    (socket) => socket !== null && socket !== undefined,
  );
  // A broken pipe only says that the guest has ended, which its exit reports.
  for (const socket of sockets) socket.on('error', () => {});

  let report = '';
  info?.setEncoding('utf8').on('data', (chunk: string) => (report += chunk));

  let alive = true;
  let stopWatching = (): void => {};
  const drained = Promise.all(
    [stdout, stderr, fromGuest].map((socket) => new Promise((resolve) => socket?.once('close', resolve) ?? resolve(0))),
  );
  const exited = new Promise<number>((resolve) => {
    child.once('exit', (code, signal) => {
      alive = false;
      stopWatching();
      if (posix && !launch.reportsInit) kill(-pid);
      unguard();
      resolve(code ?? 128 + constants.signals[signal ?? 'SIGKILL']);
    });
  });
  const gone = exited.then(async (exitCode) => {
    const timer = setTimeout(() => sockets.forEach((socket) => socket.destroy()), drainMilliseconds);
    await drained;
    clearTimeout(timer);
    for (const socket of sockets) socket.destroy();
    await launch.release?.();
    return exitCode;
  });

  function hold(held: boolean): void {
    for (const handle of [child, ...sockets.filter((socket) => !socket.destroyed)]) handle[held ? 'ref' : 'unref']();
  }

  return {
    isAlive: () => alive,
    hold,
    attach(supervisor, limits) {
      stdout.setEncoding('utf8').on('data', (text: string) => supervisor.write(text, 'stdout'));
      stderr.setEncoding('utf8').on('data', (text: string) => supervisor.write(text, 'stderr'));
      void gone.then((exitCode) => supervisor.end({ exitCode }));
      if (alive) {
        stopWatching = watchUsage(pid, ({ processes, memoryBytes }) => {
          if (processes - (launch.ownProcesses ?? 0) > limits.scriptProcesses) supervisor.exceed('scriptProcesses');
          if (memoryBytes > limits.scriptMemoryBytes) supervisor.exceed('scriptMemoryBytes');
        });
      }
      // Room for one file in base64, or for all output with escapes.
      const longest = Math.min(2 * (limits.artifactBytes + limits.scriptOutputBytes) + 0x100000, 2 ** 28);
      return {
        send(message) {
          // Replies that the guest leaves unread are memory that it makes the host hold.
          if (toGuest && toGuest.writableLength > longest) supervisor.exceed('scriptMemoryBytes');
          else toGuest?.write(`${JSON.stringify(message)}\n`);
        },
        listen(receive) {
          const overflow = (): void => supervisor.exceed('artifactBytes');
          if (fromGuest) readLines(fromGuest, longest, (text) => receive(parseMessage(text)), overflow);
        },
      };
    },
    async stop() {
      hold(true);
      for (const socket of [stdout, stderr, fromGuest]) socket?.resume();
      if (launch.reportsInit && !report && info?.readable) {
        await new Promise((resolve) => info.once('data', resolve).once('close', resolve));
      }
      // When the first process of a namespace dies the kernel ends all others, and bubblewrap exits only after that.
      const init = /"child-pid": (\d+)/.exec(report)?.[1];
      const group = posix ? -pid : pid;
      if (alive) kill(init === undefined ? group : Number(init));
      await gone;
    },
  };
}
