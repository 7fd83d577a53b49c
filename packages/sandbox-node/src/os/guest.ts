import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { isRecord, parseJson, SkillhelmError } from '@skillhelm/core';
import type { FromAgent, Notice, ToAgent } from '../guest/agent/messages.ts';
import { lineReader } from '../processes/lines.ts';
import type { Scratch } from '../processes/scratch.ts';
import type { Launch } from './boundary.ts';

type WithoutId<Message> = Message extends unknown ? Omit<Message, 'id'> : never;

/** One request to the agent, and what follows from it. */
export interface Exchange {
  send(message: WithoutId<ToAgent>): void;
  end(): void;
}

/** A running guest, by way of its agent. */
export interface Guest {
  pid: number;
  /** The proxy that the boundary told the agent of. */
  proxy?: string;
  /** The variables for programs, where the agent sets them up. */
  env?: Record<string, string>;
  /** `receive` gets `undefined` if the guest ends first. An open exchange keeps the host from exiting. */
  exchange(receive: (message: FromAgent | undefined) => void): Exchange;
  isAlive(): boolean;
  /** Ends all its processes, and resolves when they are gone. */
  stop(): Promise<void>;
}

// Room for the largest file that the agent reads, in base64.
const longestMessage = 2 ** 28;
// Without a process namespace the agent has this long to end its programs.
const graceMilliseconds = 1000;

function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It has ended by itself.
  }
}

export async function startGuest(launch: Launch, scratch: Scratch): Promise<Guest> {
  const [program = '', ...args] = launch.command;
  const extra = launch.arguments ? (['pipe', 'pipe'] as const) : [];
  // A session of its own also keeps the guest away from the user's terminal.
  const child = spawn(program, args, {
    stdio: ['pipe', 'pipe', 'pipe', ...extra],
    env: launch.env,
    cwd: '/',
    detached: true,
    windowsHide: true,
  });
  const sockets = ((child.stdio ?? []) as unknown as Socket[]).map((socket) => socket.on('error', () => {}));
  const [toAgent, fromAgent, errors, argumentPipe, info] = sockets;
  const unguard = child.pid === undefined || launch.kill ? undefined : scratch.guard(child.pid);
  const exchanges = new Map<number, (message: FromAgent | undefined) => void>();
  let [complaint, report] = ['', ''];
  let lastId = -1;
  let alive = true;
  let stopping = false;

  argumentPipe?.end(launch.arguments?.map((argument) => `${argument}\0`).join('') ?? '');
  if (launch.input) toAgent?.write(launch.input);
  info?.setEncoding('utf8').on('data', (chunk: string) => (report += chunk));
  errors?.setEncoding('utf8').on('data', (chunk: string) => (complaint = (complaint + chunk).slice(0, 2000)));
  function receive(line: string): void {
    const message = parseJson(line);
    if (!isRecord(message)) return;
    if (message.id === -1) launch.onNotice?.(message as unknown as Notice, (notice) => post(-1, notice));
    else exchanges.get(message.id as number)?.(message as unknown as FromAgent);
  }
  function post(id: number, message: WithoutId<ToAgent>): void {
    // What the agent leaves unread is memory that it makes the host hold.
    if (toAgent && toAgent.writableLength > 2 * longestMessage) void stop();
    else toAgent?.write(`${JSON.stringify({ ...message, id })}\n`);
  }
  fromAgent?.setEncoding('utf8').on(
    'data',
    lineReader(longestMessage, receive, () => void stop()),
  );

  const gone = new Promise<void>((resolve) => {
    child
      .once('error', (error) => resolve(void (complaint = error.message)))
      .once('exit', () => {
        // The last of what it wrote may not have been read yet.
        const timer = setTimeout(resolve, graceMilliseconds);
        child.once('close', () => {
          clearTimeout(timer);
          resolve();
        });
        alive = false;
        if (!launch.arguments && !launch.kill) kill(-(child.pid as number));
      });
  }).then(() => {
    alive = false;
    unguard?.();
    for (const socket of sockets) socket.destroy();
    launch.release(child.exitCode);
    for (const listener of exchanges.values()) listener(undefined);
  });

  function hold(): void {
    const method = exchanges.size > 0 || stopping ? 'ref' : 'unref';
    for (const handle of [child, ...sockets.filter((socket) => !socket.destroyed)]) handle[method]?.();
  }

  async function stop(): Promise<void> {
    if (alive && !stopping) {
      stopping = true;
      hold();
      // When the first process of a namespace dies the kernel ends all others, and bubblewrap exits only after that.
      const init = /"child-pid": (\d+)/.exec(report)?.[1];
      if (init !== undefined) kill(Number(init));
      toAgent?.end();
      const force = (): unknown => launch.kill?.().then(() => child.kill('SIGKILL')) ?? kill(-(child.pid as number));
      const timer = setTimeout(() => alive && force(), init === undefined ? graceMilliseconds : 10 * graceMilliseconds);
      void gone.then(() => clearTimeout(timer));
    }
    await gone;
  }

  const exchange: Guest['exchange'] = (listener) => {
    const id = ++lastId;
    exchanges.set(id, listener);
    hold();
    if (!alive) void gone.then(() => exchanges.get(id)?.(undefined));
    return {
      send: (message) => post(id, message),
      end() {
        if (exchanges.delete(id)) hold();
      },
    };
  };

  const ready = Promise.withResolvers<FromAgent | undefined>();
  const greeting = exchange(ready.resolve);
  const first = await ready.promise;
  greeting.end();
  if (first?.type === 'ready') {
    const { proxy, env } = first;
    return { pid: child.pid as number, proxy, env, exchange, stop, isAlive: () => alive && !stopping };
  }
  await stop();
  throw new SkillhelmError('SANDBOX_FAILED', `The guest could not start: ${complaint.trim()}`, {
    remedy: 'Run: skillhelm doctor',
  });
}
