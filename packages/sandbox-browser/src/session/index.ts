// All of the sandbox that a page does not need until it inspects or runs a script.
import {
  skillPath,
  type Enforcement,
  type Sandbox,
  type SandboxProcess,
  type SandboxSession,
  type SessionOptions,
  type SkillFiles,
  type TypedScript,
} from '@skillhelm/sandbox-core';
import { servingWheels, type WheelSources } from '@skillhelm/sandbox-core/engines';
import { createGuests, type Guests } from '../guests.ts';
import { sandboxClosed, type Launcher } from '../launchers.ts';
import { guestPaths } from '../messages.ts';
import { memoize } from '../memoize.ts';
import type { BrowserSandboxOptions } from '../sandbox.ts';
import { withDeclaredPackages, type Spawn } from './declared.ts';
import { openSessionFiles } from './files.ts';
import { startProgram } from './run.ts';
import { skillMount } from './skills.ts';

export type Sessions = Pick<Sandbox, 'inspect' | 'open' | 'close'>;

interface Shared {
  guests: Guests;
  enforced: Enforcement;
  wheels(this: void): Promise<WheelSources>;
}

async function openSession({ guests, enforced, wheels }: Shared, options: SessionOptions): Promise<SandboxSession> {
  const files = await openSessionFiles(options);
  const running = new Set<SandboxProcess>();
  const mounted = new Map<string, SkillFiles>();
  let isClosed = false;

  const spawn: Spawn = (program, given = {}) => {
    const broker = program.kind === 'typed' ? given.broker : servingWheels(given.broker, wheels, options.network);
    return startProgram({ guests, files, limits: options.limits }, program, { ...given, broker });
  };
  const spawnWithPackages = withDeclaredPackages(spawn, files, mounted);

  async function close(): Promise<void> {
    isClosed = true;
    for (const started of running) started.kill();
    // One whose changes are being saved completes that.
    await Promise.allSettled(Array.from(running, ({ exit }) => exit));
  }

  return {
    enforced,
    paths: guestPaths,
    files,
    close,
    async mount(skill) {
      files.mounts.set(skillPath(skill), skillMount(skill));
      mounted.set(skillPath(skill), skill);
      return skillPath(skill);
    },
    spawn(program, processOptions) {
      if (isClosed) return { exit: Promise.reject(sandboxClosed()), kill() {} };
      const started = spawnWithPackages(program, processOptions);
      running.add(started);
      const exit = started.exit.then((ending) => {
        if (isClosed && ending.exitCode === null) throw sandboxClosed();
        return ending;
      });
      return { ...started, exit: exit.finally(() => running.delete(started)) };
    },
  };
}

export function createSessions(launcher: Launcher, enforced: Enforcement, options: BrowserSandboxOptions): Sessions {
  const guests = createGuests(launcher, options);
  const wheels = memoize(async () => (await import('../wheels.ts')).openWheelSources(options));
  const sessions = new Set<SandboxSession>();
  return {
    inspect: (path, source) => guests.perform({ name: 'inspect', path, source }) as Promise<TypedScript | undefined>,
    async open(sessionOptions) {
      const session = await openSession({ guests, enforced, wheels }, sessionOptions);
      sessions.add(session);
      return { ...session, close: () => session.close().finally(() => sessions.delete(session)) };
    },
    async close() {
      await Promise.all(Array.from(sessions, (session) => session.close()));
      guests.close();
    },
  };
}
