import type { ChildProcess } from 'node:child_process';
import type { Socket } from 'node:net';
import type { OutputStream } from '@skillhelm/sandbox-core';
import type { AgentSettings, FromAgent, SpawnRequest } from './messages.ts';
import { createPipes, type Pipe } from './pipes.ts';
import { createShellState } from './shell-state.ts';

const { spawn } = process.getBuiltinModule('node:child_process');
const fs = process.getBuiltinModule('node:fs');
const { signals } = process.getBuiltinModule('node:os').constants;

export interface Programs {
  /** Resolves once the program's exit has been sent. */
  spawn(id: number, request: SpawnRequest): Promise<void>;
  write(id: number, text: string): void;
  kill(id: number): void;
  killAll(): void;
}

// Output may still be on its way through a process such as `tee`, when the command itself has ended.
const lingerMilliseconds = 100;

/** Whether any process took the signal. */
function signalGroup(group: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(-group, signal);
  } catch {
    return false;
  }
}

/** A program's process group, and those that its descendants or its session have made, as `timeout` and `setsid` do. */
function groupsBelow(leader: number): Set<number> {
  const rows = (fs.existsSync('/proc/self/stat') ? fs.readdirSync('/proc') : []).flatMap((name) => {
    try {
      const stat = /^\d+$/.test(name) ? fs.readFileSync(`/proc/${name}/stat`, 'latin1') : '';
      const [, , parent, group, session] = stat.slice(stat.lastIndexOf(')')).split(' ').map(Number);
      return group ? { pid: Number(name), parent, group, session } : [];
    } catch {
      // It has just ended.
      return [];
    }
  });
  const family = new Set(rows.filter(({ session }) => session === leader));
  for (const { pid } of family) for (const row of rows) if (row.parent === pid) family.add(row);
  return new Set([leader, ...Array.from(family, ({ group }) => group)]);
}

function closed(socket: Socket): Promise<unknown> {
  return socket.destroyed ? Promise.resolve() : new Promise((resolve) => socket.once('close', resolve));
}

export function createPrograms(settings: AgentSettings, send: (message: FromAgent) => void): Programs {
  const openPipe = createPipes(settings.folder);
  const prepareShell = createShellState(settings);
  const running = new Map<number, ChildProcess>();
  const groups = new Set<number>();

  function openInput(id: number, text: string): number {
    const path = `${settings.folder}/input-${id}`;
    fs.writeFileSync(path, text);
    const descriptor = fs.openSync(path, 'r');
    fs.unlinkSync(path);
    return descriptor;
  }

  function hasOtherProcesses(): boolean {
    for (const group of groups) if (!signalGroup(group, 0)) groups.delete(group);
    // -1 stands for every process but the namespace's first and this one, so it finds those that left their group too.
    return settings.ownsNamespace ? signalGroup(1, 0) : groups.size > 0;
  }

  /** Gives the function that sends what is left, and has later output go to a file, whose path it gives. */
  function forwardOutput(id: number, pipes: Record<OutputStream, Pipe>): () => string | undefined {
    let log: string | undefined;
    function take(stream: OutputStream, bytes: Buffer): void {
      if (bytes.length === 0) return;
      if (log === undefined) return send({ type: 'output', id, stream, base64: bytes.toString('base64') });
      fs.appendFile(log, bytes, () => pipes[stream].reader.resume());
      pipes[stream].reader.pause();
    }
    const streams = ['stdout', 'stderr'] as const;
    for (const stream of streams) pipes[stream].reader.on('data', (bytes: Buffer) => take(stream, bytes));
    return () => {
      for (const stream of streams) for (const bytes of pipes[stream].drain()) take(stream, bytes);
      if (streams.every((stream) => pipes[stream].reader.destroyed)) return undefined;
      return (log = `${settings.temporary}/background-${Date.now().toString(36)}.log`);
    };
  }

  return {
    async spawn(id, request) {
      const { env, cwd, stdin, shell, protocol } = request;
      const [program = '', ...args] = request.command;
      const state = shell === undefined ? undefined : prepareShell(id, request);
      const pipes = { stdout: openPipe(), stderr: openPipe() };
      const descriptors = [
        stdin === undefined ? undefined : openInput(id, stdin),
        pipes.stdout.descriptor,
        pipes.stderr.descriptor,
      ];
      const detach = forwardOutput(id, pipes);
      let child: ChildProcess;
      try {
        const stdio = [
          ...descriptors.map((descriptor) => descriptor ?? ('ignore' as const)),
          ...(protocol ? (['pipe', 'pipe'] as const) : []),
        ];
        child = spawn(program, [...args, ...(state?.args ?? [])], { stdio, env, cwd, detached: true });
      } finally {
        for (const descriptor of descriptors) if (descriptor !== undefined) fs.closeSync(descriptor);
      }
      running.set(id, child);
      if (child.pid !== undefined) groups.add(child.pid);
      const line = (child.stdio.slice(3) as Socket[]).map((socket) => socket.on('error', () => {}));
      line[1]?.setEncoding('utf8').on('data', (text: string) => send({ type: 'received', id, text }));

      const exitCode = await new Promise<number>((resolve, reject) => {
        child.once('error', reject).once('exit', (code, signal) => resolve(code ?? 128 + signals[signal ?? 'SIGKILL']));
      }).finally(() => running.delete(id));
      const stateLost = state?.finish() === false && /\b(cd|pushd|export|source|unset)\s/.test(shell ?? '');
      let timer: NodeJS.Timeout | undefined;
      const lingered = new Promise((resolve) => (timer = setTimeout(resolve, lingerMilliseconds)));
      await Promise.race([
        Promise.all([pipes.stdout.reader, pipes.stderr.reader, ...line.slice(1)].map(closed)),
        lingered,
      ]);
      clearTimeout(timer);
      for (const socket of line) socket.destroy();
      const log = detach();
      send({ type: 'exit', id, exitCode, log, stateLost, background: hasOtherProcesses() });
    },
    write: (id, text) => void (running.get(id)?.stdio[3] as Socket | undefined)?.write(text),
    kill(id) {
      const pid = running.get(id)?.pid;
      if (pid === undefined) return;
      for (const group of groupsBelow(pid)) signalGroup(group, 'SIGKILL');
    },
    killAll() {
      for (const group of groups) signalGroup(group, 'SIGKILL');
    },
  };
}
