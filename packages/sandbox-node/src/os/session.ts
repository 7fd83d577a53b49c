import { SkillhelmError, type Files, type GuestRules } from '@skillhelm/core';
import {
  stoppedAt,
  type ProcessExit,
  type ProcessOptions,
  type Program,
  type SandboxProcess,
  type SessionLimits,
} from '@skillhelm/sandbox-core';
import { createEgress, type Egress } from '../network/egress.ts';
import { watchUsage } from '../processes/usage.ts';
import type { BackendSession, SessionPlace } from '../session/backend.ts';
import { watchDisk } from '../session/disk.ts';
import { movePaths } from '../session/paths.ts';
import { agentFiles, lazyFiles } from './agent-files.ts';
import type { Machine } from './backend.ts';
import { commandFor } from './commands.ts';
import { launchGuest, layoutOf, type Layout, type RunningGuest } from './layout.ts';
import { runCommand } from './run-command.ts';

export interface LaunchOptions {
  rules(this: void): Promise<GuestRules | undefined>;
  egress?: Egress;
  /** Stops the guest for passing this limit. */
  exceed(this: void, limit: keyof SessionLimits): void;
}

/** Synchronizes the session's folders with the copies that a guest works in. */
export interface FolderSync {
  around(program: Program, run: () => Promise<ProcessExit>): Promise<ProcessExit>;
  files(guestFiles: Files): Files;
  /** Called once the guest has ended. */
  close(): Promise<void>;
}

/** What differs between the tiers whose guest holds our agent. */
export interface GuestDriver extends Pick<Machine, 'gateway'>, Pick<Machine['boundary'], 'mounts' | 'ownLoopback'> {
  tier: 'os' | 'container';
  layout: Layout;
  launch(options: LaunchOptions): Promise<RunningGuest>;
  /** It is known only once a guest has started. */
  sync?(): FolderSync | undefined;
}

interface Live {
  guest: RunningGuest;
  /** The rules that its mounts were made for. */
  rules: string;
  hasBackground: boolean;
  /** The limit that stopped it. */
  ending?: ProcessExit;
  stop(): Promise<void>;
}

export function openOsSession(machine: Machine, place: SessionPlace): BackendSession {
  const { mounts, ownLoopback } = machine.boundary;
  const layout = layoutOf(place, mounts);
  const launch = (options: LaunchOptions): Promise<RunningGuest> => launchGuest(machine, place, layout, options);
  return openAgentSession(place, { tier: 'os', layout, mounts, ownLoopback, gateway: machine.gateway, launch });
}

/** The guest starts with the first call. Its mounts are fixed, so it starts again when the workspace's rules change. */
export function openAgentSession(place: SessionPlace, driver: GuestDriver): BackendSession {
  const { limits, guard, network } = place;
  const { mounts, ownLoopback, layout } = driver;
  const moved = mounts ? [] : [layout.skills];
  const translate = {
    in: (text: string) => movePaths(text, moved, 'target', 'source'),
    out: (text: string) => movePaths(text, moved, 'source', 'target'),
  };
  const egress = network && createEgress(network, driver.gateway);
  const untold: string[] = [];
  let live: Live | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  let stopWatchingDisk: (() => void) | undefined;
  let isClosed = false;

  function exceed(limit: keyof SessionLimits): void {
    if (!live?.guest.isAlive()) return;
    live.ending = stoppedAt(limit, limits);
    void live.stop();
  }

  async function start(git: boolean): Promise<Live> {
    let applied: GuestRules | undefined;
    // Taken again, since a process of the last guest could move things until it ended.
    const rules = async (): Promise<GuestRules | undefined> => (applied = await guard?.rules({ git, enforced: true }));
    const guest = await driver.launch({ rules, egress, exceed });
    if (!driver.sync?.()) stopWatchingDisk ??= watchDisk(place, () => exceed('diskBytes'));
    const { ownProcesses } = guest;
    const stopWatching =
      ownProcesses === undefined
        ? undefined
        : watchUsage(guest.pid, ({ processes, memoryBytes }) => {
            if (processes - ownProcesses > limits.scriptProcesses) exceed('scriptProcesses');
            if (memoryBytes > limits.scriptMemoryBytes) exceed('scriptMemoryBytes');
          });
    return {
      guest,
      rules: JSON.stringify(applied),
      hasBackground: false,
      stop: () => guest.stop().finally(stopWatching),
    };
  }

  /** Without `git`, any guest that is running will do. */
  function ensureGuest(git?: boolean): Promise<Live> {
    const ensured = queue.then(async () => {
      if (isClosed) throw new SkillhelmError('SANDBOX_CLOSED', 'The session was closed.', { remedy: 'Open another.' });
      const isAlive = live?.guest.isAlive() === true;
      if (
        live &&
        isAlive &&
        (git === undefined || live.rules === JSON.stringify(await guard?.rules({ git, enforced: true })))
      )
        return live;
      if (live?.hasBackground) {
        const reason = isAlive
          ? "The workspace's rules changed, so the sandbox was restarted."
          : (live.ending?.error?.message ?? 'The sandbox had ended.');
        untold.push(`${reason} Earlier background processes have ended.`);
        live.hasBackground = false;
      }
      await live?.stop();
      return (live = await start(git ?? false));
    });
    queue = ensured.catch(() => {});
    return ensured;
  }

  function spawn(program: Program, options: ProcessOptions = {}): SandboxProcess {
    let started: SandboxProcess | undefined;
    let isKilled = false;
    async function run(): Promise<ProcessExit> {
      const ensuring = ensureGuest(program.git === true);
      options.onWait?.(ensuring);
      const current = await ensuring;
      const { guest } = current;
      const skills = mounts ? layout.skills : { ...layout.skills, target: layout.skills.source };
      const around = {
        ...guest,
        workspace: layout.workspace.target,
        root: place.root,
        skills,
        ownLoopback,
        translate: translate.in,
      };
      const command = await commandFor(program, around);
      async function execute(): Promise<ProcessExit> {
        if (isKilled) return { exitCode: null };
        started = runCommand(guest, command, { limits, whyEnded: () => current.ending }, options);
        return started.exit;
      }
      const exit = await (driver.sync?.()?.around(program, execute) ?? execute());
      if (!started) return exit;
      const hadBackground = current.hasBackground;
      current.hasBackground = exit.background === true;
      if (hadBackground && !guest.isAlive()) untold.push('Earlier background processes have ended too.');
      const notes = [...untold.splice(0), ...(exit.notes ?? [])];
      return notes.length > 0 ? { ...exit, notes } : exit;
    }
    return {
      exit: run(),
      kill() {
        isKilled = true;
        started?.kill();
      },
    };
  }

  const seen = agentFiles(async () => (await ensureGuest()).guest, translate);
  async function synced(): Promise<Files> {
    await ensureGuest();
    return driver.sync?.()?.files(seen) ?? seen;
  }

  return {
    enforced: { tier: driver.tier, files: 'enforced', network: 'enforced' },
    paths: { workspace: layout.workspace.target, home: layout.home.target, temporary: layout.temporary.target },
    files: driver.sync ? lazyFiles(synced) : seen,
    spawn,
    async close() {
      isClosed = true;
      await queue;
      stopWatchingDisk?.();
      await live?.stop();
      egress?.close();
      await driver.sync?.()?.close();
    },
  };
}
